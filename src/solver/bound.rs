//! Bounds a set's cost by looking one guess ahead, and lists the guesses that could beat a limit.

use super::Work;
use super::cost::Cost;
use super::memory::Bounds;
use super::problem::{AnswerId, GuessId, Problem, Situation};
use super::scan::{Keep, Scanner};
use super::table::Table;

/// In smaller sets, one of the answers is often best, and no scan is needed.
const FEWEST_TO_SCAN_FIRST: usize = 20;

struct Best {
    floor: Cost,
    column: Option<usize>,
}

/// Three or more answers, with at least two guesses left.
pub struct Set<'a> {
    pub problem: &'a Problem,
    pub table: &'a Table,
    pub answers: &'a [AnswerId],
    pub weight: u64,
    pub situation: &'a Situation,
}

/// A guess to try: the least that it can cost, then its column when listed and the guess. A plain
/// pair, so that the worker needs only one sorting routine.
pub type Move = (Cost, u64);

pub fn guess_of(listed: &Move) -> GuessId {
    listed.1 as GuessId
}

impl Set<'_> {
    fn floor(&self, hit: u64, clashes: u32) -> Cost {
        self.problem.objective.guess_floor(self.weight, hit, clashes.into(), self.situation.guesses_left)
    }

    /// The least clashing weight that takes a guess to `limit`.
    fn cap(&self, hit: u64, limit: Cost) -> u32 {
        let clash = self.problem.objective.clash(self.situation.guesses_left);
        limit.saturating_sub(self.floor(hit, 0)).div_ceil(clash).min(self.weight) as u32
    }

    fn column_of_answer(&self, answer: AnswerId) -> usize {
        self.table.column(answer).expect("a table keeps its answers as guesses")
    }

    fn try_answers(&self, scanner: &mut Scanner, best: &mut Best) -> Work {
        let mut work = 0;
        for &answer in self.answers {
            let hit = self.problem.weight(answer);
            let cap = self.cap(hit, best.floor);
            if cap == 0 {
                // The answers after this one are no heavier.
                break;
            }
            let column = self.column_of_answer(answer);
            let clashes = scanner.clashes(self.table, column, cap);
            work += self.answers.len() as Work;
            if clashes < cap {
                *best = Best { floor: self.floor(hit, clashes), column: Some(column) };
            }
        }
        work
    }

    /// Scans as if every guess hit a word of weight `hit`, but counts no hit.
    fn try_others(&self, scanner: &mut Scanner, best: &mut Best, hit: u64) -> Work {
        let work = scanner.scan(self.table, &self.situation.rule, self.cap(hit, best.floor), Keep::Improving);
        if let Some(found) = scanner.found.last().filter(|found| self.floor(0, found.clashes) < best.floor) {
            *best = Best { floor: self.floor(0, found.clashes), column: Some(usize::from(found.column)) };
        }
        work
    }

    /// Raises `bounds.lower` to the least floor of any guess, or else to `limit`.
    pub fn tighten(&self, scanner: &mut Scanner, bounds: &mut Bounds, limit: Cost) -> Work {
        scanner.select(self.problem, self.table, self.answers);
        let mut best = Best { floor: limit, column: None };
        let mut work = 50;
        if self.answers.len() < FEWEST_TO_SCAN_FIRST {
            work += self.try_answers(scanner, &mut best);
            work += self.try_others(scanner, &mut best, 0);
        } else {
            // The answers are in the table too, so a scan with room for a hit tells whether any can matter.
            work += self.try_others(scanner, &mut best, self.problem.weight(self.answers[0]));
            if !scanner.found.is_empty() {
                work += self.try_answers(scanner, &mut best);
            }
        }
        let Best { floor: least, column: best } = best;

        bounds.lower = bounds.lower.max(least);
        if let Some(column) = best {
            let guess = self.table.guesses[column];
            if self.situation.guesses_left == 2 || scanner.leaves_pairs(self.table, column) {
                *bounds = Bounds::exactly(least, guess);
            } else if !bounds.estimated {
                bounds.guess = guess;
            }
            bounds.scanned = true;
        }
        work
    }

    /// Drops the found guesses that leave a group too large for two more guesses, at a cost over `limit`.
    ///
    /// No guess keeps more weight from clashing in a group than the best does in the whole set, and
    /// with two guesses left a clash is a loss.
    fn drop_overcrowded(&self, scanner: &mut Scanner, cap: u32, limit: Cost) -> Work {
        let (mut found, heaviest) =
            (std::mem::take(&mut scanner.found), self.problem.weight(self.answers[0]));
        let spared = self.weight - u64::from(found.iter().fold(cap, |least, found| least.min(found.clashes)));
        let mut work = 0;
        found.retain(|found| {
            let losses =
                limit.saturating_sub(self.floor(0, found.clashes)).div_ceil(self.problem.objective.loss);
            let too_heavy = spared + losses;
            too_heavy > u64::from(found.clashes) + heaviest || {
                work += 2 * self.answers.len() as Work;
                !scanner.leaves_group_of(self.table, usize::from(found.column), too_heavy as u32)
            }
        });
        scanner.found = found;
        work
    }

    /// Lists the guesses whose floor is under `limit`, most promising last.
    pub fn list(&self, scanner: &mut Scanner, limit: Cost, moves: &mut Vec<Move>) -> Work {
        scanner.select(self.problem, self.table, self.answers);
        // A guess that tells none of the words apart is never worth a turn.
        let useless = (self.weight - self.problem.weight(self.answers[0])) as u32;
        let cap = self.cap(0, limit).min(useless);
        let mut work = scanner.scan(self.table, &self.situation.rule, cap, Keep::All);
        if self.situation.guesses_left == 3 {
            work += self.drop_overcrowded(scanner, cap, limit);
        }
        moves.clear();
        for found in &scanner.found {
            let guess = self.table.guesses[usize::from(found.column)];
            if self.answers.binary_search(&guess).is_err() {
                moves.push((self.floor(0, found.clashes), u64::from(found.column) << 16 | u64::from(guess)));
            }
        }
        for &answer in self.answers {
            let hit = self.problem.weight(answer);
            let cap = self.cap(hit, limit);
            let column = self.column_of_answer(answer);
            let clashes = scanner.clashes(self.table, column, cap);
            if clashes < cap {
                moves.push((self.floor(hit, clashes), (column as u64) << 16 | u64::from(answer)));
            }
        }
        moves.sort_unstable();
        moves.reverse();
        work + (self.answers.len().pow(2) + 40 * moves.len()) as Work
    }
}
