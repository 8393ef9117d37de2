//! Branch and bound over sets of answers, on a stack of its own so that it can pause anywhere.

use super::Work;
use super::bound::{Move, Set};
use super::cost::{Cost, UNBOUNDED};
use super::dominance::Dominance;
use super::problem::{AnswerId, GuessId, Problem, Situation};
use super::scan::Scanner;
use super::subset_bounds::SubsetBounds;
use super::table::Table;
use super::transposition::{Bounds, TranspositionTable};
use super::trial::Trial;

/// How many guesses a narrow search tries at each set.
const NARROW: usize = 3;
/// Where losses come first, it goes on to try this many for as long as its best guess loses games.
const NARROW_WHILE_LOSING: usize = 12;
/// A set this large that has no table to borrow drops its dominated guesses before it makes one.
const WORTH_REDUCING: usize = 32;
/// A set starts by borrowing its parent's table. It gets a smaller one of its own once its search
/// has taken this much work for each borrowed column, by which time a new table is likely to pay.
const WORK_PER_COLUMN: Work = 150;
/// A lower bound that took this much work is kept for the supersets of its set.
const WORTH_KEEPING: Work = 10_000;

/// How many guesses a search tries at each set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// Only the most promising are tried, which soon gives a cost that play can reach.
    Narrow,
    /// All are tried, which gives the least cost.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Playing `guess` costs less than the limit.
    Cost { cost: Cost, guess: GuessId },
    /// No guess that was tried costs less than the limit. Only a full search proves this bound.
    AtLeast(Cost),
}

/// A set being searched. One is kept for each depth, so nothing is allocated for a node.
#[derive(Default)]
struct Frame {
    set: Vec<AnswerId>,
    weight: u64,
    key: u64,
    situation: Situation,
    /// This is `None` while one given guess is on trial, since its cost says nothing about the set's.
    bounds: Option<Bounds>,
    /// A guess matters only if it costs less than this.
    limit: Cost,
    outcome: Option<Outcome>,
    /// An index into `Engine::tables`.
    table: Option<usize>,
    /// Whether that table is the set's own, with the dominated guesses dropped.
    reduced: bool,
    /// The guesses still to try, most promising last. They are filled in when `listed` is set.
    moves: Vec<Move>,
    listed: bool,
    /// A narrow search tries this many of the least promising moves only to avoid a loss.
    reserves: usize,
    first_tried: Option<GuessId>,
    trial: Trial,
    on_trial: bool,
    work_at_start: Work,
}

pub struct Engine {
    pub problem: Problem,
    pub work: Work,
    width: Width,
    transpositions: TranspositionTable,
    subset_bounds: SubsetBounds,
    scanner: Scanner,
    dominance: Dominance,
    /// There is one for each depth, and a last one that all searches of the whole position share.
    tables: Vec<Table>,
    has_shared_table: bool,
    frames: Vec<Frame>,
    depth: usize,
    result: Option<Outcome>,
}

impl Engine {
    pub fn new(problem: Problem) -> Self {
        let depths = usize::from(problem.start.guesses_left);
        Self {
            work: 30 * problem.guesses.len() as Work,
            width: Width::Full,
            transpositions: TranspositionTable::new(),
            subset_bounds: SubsetBounds::new(problem.start.guesses_left),
            scanner: Scanner::new(),
            dominance: Dominance::new(),
            tables: (0..=depths).map(|_| Table::default()).collect(),
            has_shared_table: false,
            frames: (0..depths).map(|_| Frame::default()).collect(),
            depth: 0,
            result: None,
            problem,
        }
    }

    /// Drops the guesses that another does at least as well as, over all the answers.
    pub fn reduce(&mut self, guesses: &mut Vec<GuessId>, dropped: impl FnMut(GuessId, GuessId)) {
        self.work += self.dominance.reduce(&self.problem, &self.problem.all_answers(), guesses, dropped);
    }

    /// Makes the table that later searches start from, out of reduced `guesses`, best first.
    /// `spared` is the weight that a guess keeps from clashing.
    pub fn share_table(&mut self, guesses: Vec<GuessId>, spared: impl Fn(GuessId) -> u32) {
        let table = &mut self.tables[self.frames.len()];
        table.guesses = guesses;
        self.work += table.fill(&self.problem, &self.problem.all_answers(), self.problem.start.rule);
        table.note_spared(spared);
        self.has_shared_table = true;
    }

    /// Starts on the cost of playing `guess` now, if that is under `limit`.
    pub fn start_guess(&mut self, guess: GuessId, limit: Cost, width: Width) {
        let set = self.problem.all_answers();
        self.start(&set, self.problem.start, None, limit, width);
        let frame = &mut self.frames[0];
        frame.moves.push(Move::given(guess));
        (frame.listed, frame.reduced) = (true, true);
    }

    /// Starts on the best guess for `set`, with at least one guess left.
    pub fn start_set(&mut self, set: &[AnswerId], situation: Situation, width: Width) {
        let (weight, heaviest) = (self.problem.weight_of(set), self.problem.weight(set[0]));
        let floor = self.problem.objective.floor(weight, heaviest, situation.guesses_left);
        let bounds = if set.len() <= 2 || situation.guesses_left <= 1 {
            Bounds::exactly(floor, set[0])
        } else {
            self.transpositions.get(self.problem.key_of(set, &situation)).unwrap_or(Bounds::at_least(floor))
        };
        self.start(set, situation, Some(bounds), UNBOUNDED, width);
        if settled(&bounds, width) {
            (self.depth, self.result) = (0, Some(Outcome::Cost { cost: bounds.upper, guess: bounds.guess }));
        }
    }

    fn start(
        &mut self,
        set: &[AnswerId],
        situation: Situation,
        bounds: Option<Bounds>,
        limit: Cost,
        width: Width,
    ) {
        (self.width, self.depth, self.result) = (width, 1, None);
        let shared_table = self.has_shared_table.then_some(self.frames.len());
        let frame = &mut self.frames[0];
        (frame.weight, frame.key) = (self.problem.weight_of(set), self.problem.key_of(set, &situation));
        frame.open(set, situation, bounds, limit, self.work);
        frame.table = shared_table;
        self.work += 100 + 3 * set.len() as Work;
    }

    /// Searches until `self.work` reaches `deadline`. Gives the outcome once there is one.
    pub fn run(&mut self, deadline: Work) -> Option<Outcome> {
        while self.depth > 0 && self.work < deadline {
            if self.frames[self.depth - 1].on_trial {
                self.advance_trial();
            } else {
                self.choose_guess();
            }
        }
        self.result.take()
    }

    /// Whether a search has been started whose outcome `run` has yet to give.
    pub fn is_busy(&self) -> bool {
        self.depth > 0 || self.result.is_some()
    }

    fn choose_guess(&mut self) {
        let top = self.depth - 1;
        let frame = &self.frames[top];
        if frame.bounds.is_some_and(|bounds| bounds.lower >= frame.limit) {
            return self.close_frame();
        }
        if !frame.listed {
            return self.find_guesses();
        }
        let may_lose = self.problem.objective.has_room_for_a_loss(frame.limit);
        let has_tried_enough = frame.moves.len() <= frame.reserves && !may_lose;
        if has_tried_enough || frame.moves.last().is_none_or(|next| next.floor >= frame.limit) {
            return self.close_frame();
        }
        let columns = frame.table.map_or(0, |table| self.tables[table].guesses.len()) as Work;
        let spent = self.work - frame.work_at_start;
        if !frame.reduced && frame.moves.len() > NARROW_WHILE_LOSING && spent > WORK_PER_COLUMN * columns {
            return self.build_table(true);
        }
        if let Some(next) = self.frames[top].moves.pop() {
            self.begin_trial(next.guess);
        }
    }

    /// Takes the next step towards a list of guesses: makes a table, scans it, tries the guess with the best
    /// floor, and then lists the others. That first guess sets a limit which keeps the list short.
    fn find_guesses(&mut self) {
        let frame = &mut self.frames[self.depth - 1];
        let (Some(table), Some(bounds)) = (frame.table, &mut frame.bounds) else {
            let reduce = frame.set.len() >= WORTH_REDUCING;
            return self.build_table(reduce);
        };
        let (problem, table) = (&self.problem, &self.tables[table]);
        let set =
            Set { problem, table, answers: &frame.set, weight: frame.weight, situation: &frame.situation };
        if !bounds.scanned {
            self.work += set.tighten(&mut self.scanner, bounds, frame.limit);
            if bounds.is_exact() && bounds.upper < frame.limit {
                (frame.limit, frame.outcome) =
                    (bounds.upper, Some(Outcome::Cost { cost: bounds.upper, guess: bounds.guess }));
            }
        } else if frame.first_tried.is_none() && !bounds.estimated {
            let guess = bounds.guess;
            frame.first_tried = Some(guess);
            self.begin_trial(guess);
        } else {
            self.work += set.list(&mut self.scanner, frame.limit, &mut frame.moves);
            frame.moves.retain(|next| Some(next.guess) != frame.first_tried);
            if self.width == Width::Narrow {
                frame.moves.drain(..frame.moves.len().saturating_sub(NARROW_WHILE_LOSING - 1));
                frame.reserves = frame.moves.len().saturating_sub(NARROW - 1);
            }
            frame.listed = true;
        }
    }

    /// Gives the top frame a table of just its answers and its legal guesses.
    fn build_table(&mut self, reduce: bool) {
        let top = self.depth - 1;
        let frame = &mut self.frames[top];
        let mut guesses = std::mem::take(&mut self.tables[top].guesses);
        if frame.table != Some(top) {
            guesses.clear();
            match frame.table {
                Some(borrowed) => guesses.extend(&self.tables[borrowed].guesses),
                None => guesses.extend(0..self.problem.guesses.len() as GuessId),
            }
            if self.problem.hard {
                self.work += 5 * guesses.len() as Work;
                guesses.retain(|guess| frame.situation.rule.allows(self.problem.spelling(*guess)));
            }
        }
        if reduce {
            self.work += self.dominance.reduce(&self.problem, &frame.set, &mut guesses, |_, _| {});
        }
        let table = &mut self.tables[top];
        table.guesses = guesses;
        self.work += table.fill(&self.problem, &frame.set, frame.situation.rule);
        // A dropped guess can leave the list. The guess that dominates it has a floor that is no higher,
        // so that one is on the list or has been tried.
        frame.moves.retain(|next| table.column(next.guess).is_some());
        (frame.table, frame.reduced) = (Some(top), reduce);
    }

    fn begin_trial(&mut self, guess: GuessId) {
        let frame = &mut self.frames[self.depth - 1];
        let table = frame.table.map(|table| &self.tables[table]);
        frame.trial.begin(
            &self.problem,
            &self.transpositions,
            table,
            (&frame.set, &frame.situation),
            (guess, frame.limit),
        );
        // While the limit has room for a lost game, only finding a loss can end the trial early.
        if frame.limit.saturating_sub(frame.trial.total) > self.problem.objective.loss / 2 {
            frame.trial.put_traps_first(&self.problem);
            frame.trial.refute_by_subset(
                0,
                frame.limit,
                &self.problem,
                &mut self.subset_bounds,
                &mut self.work,
            );
        }
        frame.on_trial = true;
        self.work += (100 + 8 * frame.set.len() + 30 * frame.trial.groups.len()) as Work;
    }

    /// Bounds every group by a scan before it searches any, since most guesses fail on scans alone.
    fn advance_trial(&mut self) {
        let (above, below) = self.frames.split_at_mut(self.depth);
        let frame = &mut above[self.depth - 1];
        let trial = &mut frame.trial;
        if trial.total >= frame.limit {
            frame.on_trial = false;
            if frame.bounds.is_none() {
                frame.outcome = Some(Outcome::AtLeast(trial.total));
            }
        } else if let Some(table) = frame.table.filter(|_| trial.scanned < trial.groups.len()) {
            let index = trial.scanned;
            trial.scanned += 1;
            let limit = trial.allowance(index, frame.limit);
            let group = &mut trial.groups[index];
            if !group.bounds.scanned {
                let (problem, table, answers) =
                    (&self.problem, &self.tables[table], &trial.members[group.members.clone()]);
                let set = Set { problem, table, answers, weight: group.weight, situation: &group.situation };
                self.work += set.tighten(&mut self.scanner, &mut group.bounds, limit);
                self.transpositions.put(group.key, answers.len(), group.bounds);
                let lower = group.bounds.lower;
                trial.count(index, lower);
            }
        } else if trial.searched < trial.groups.len() {
            let index = trial.searched;
            let group = &trial.groups[index];
            if settled(&group.bounds, self.width) {
                trial.count(index, group.bounds.upper);
                trial.searched += 1;
            } else if !trial.refute_by_subset(
                index,
                frame.limit,
                &self.problem,
                &mut self.subset_bounds,
                &mut self.work,
            ) {
                let group = &trial.groups[index];
                let (child, limit) = (&mut below[0], trial.allowance(index, frame.limit));
                child.open(
                    &trial.members[group.members.clone()],
                    group.situation,
                    Some(group.bounds),
                    limit,
                    self.work,
                );
                (child.weight, child.key, child.table) = (group.weight, group.key, frame.table);
                self.depth += 1;
            }
        } else {
            frame.on_trial = false;
            frame.limit = trial.total;
            frame.outcome = Some(Outcome::Cost { cost: trial.total, guess: trial.guess });
        }
    }

    fn close_frame(&mut self) {
        self.depth -= 1;
        let frame = &self.frames[self.depth];
        let mut outcome = frame.outcome.unwrap_or(Outcome::AtLeast(frame.limit));
        if let Some(mut bounds) = frame.bounds {
            if let Outcome::Cost { cost, guess } = outcome {
                (bounds.upper, bounds.guess, bounds.estimated) = (cost, guess, true);
            }
            if self.width == Width::Full {
                bounds.lower = bounds.lower.max(frame.limit);
                if self.work - frame.work_at_start > WORTH_KEEPING {
                    self.subset_bounds.insert(&frame.set, frame.weight, &frame.situation, bounds.lower);
                }
            }
            if let Outcome::AtLeast(least) = &mut outcome {
                *least = bounds.lower.max(*least);
            }
            self.transpositions.put(frame.key, frame.set.len(), bounds);
        }
        match self.depth.checked_sub(1) {
            Some(parent) => {
                let (Outcome::Cost { cost, .. } | Outcome::AtLeast(cost)) = outcome;
                let trial = &mut self.frames[parent].trial;
                trial.count(trial.searched, cost);
                trial.searched += 1;
            }
            None => self.result = Some(outcome),
        }
    }
}

/// Whether a search of this width has nothing to add.
fn settled(bounds: &Bounds, width: Width) -> bool {
    bounds.is_exact() || (width == Width::Narrow && bounds.estimated)
}

impl Frame {
    fn open(
        &mut self,
        set: &[AnswerId],
        situation: Situation,
        bounds: Option<Bounds>,
        limit: Cost,
        work: Work,
    ) {
        self.set.clear();
        self.set.extend(set);
        self.moves.clear();
        self.reserves = 0;
        (self.situation, self.bounds, self.limit, self.work_at_start) = (situation, bounds, limit, work);
        (self.reduced, self.listed, self.on_trial, self.first_tried, self.outcome) =
            (false, false, false, None, None);
        if let Some(known) = bounds.filter(|known| known.upper < limit) {
            (self.limit, self.outcome) =
                (known.upper, Some(Outcome::Cost { cost: known.upper, guess: known.guess }));
        }
    }
}
