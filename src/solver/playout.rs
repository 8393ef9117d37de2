//! Rates given guesses by playing them, and then the search's choices, against every answer.

use super::engine::{Engine, Outcome, Width};
use super::problem::{AnswerId, Problem, Situation};
use super::{Job, Work};
use crate::advice::{Position, Rating, Trap};
use crate::rules::{Clue, Feedback, LENGTH, ROWS, Word, check};

/// Words that agree in this many places, and can't all be found in time, are a trap.
const TRAP_LETTERS: usize = 3;

/// Games that have gone alike so far.
struct Branch {
    set: Vec<AnswerId>,
    situation: Situation,
    /// An index into `Tally::traps`.
    trap: Option<usize>,
}

#[derive(Default)]
struct Tally {
    wins: [u64; ROWS],
    lost: u64,
    /// Each set of look-alikes met, with the weight lost in it.
    traps: Vec<(Trap, u64)>,
}

/// Gives an estimate by a narrow search first, and then, if asked, the true value.
pub struct Rater {
    engine: Engine,
    words: Vec<Word>,
    width: Width,
    last_width: Width,
    branches: Vec<Branch>,
    tally: Tally,
    rating: Option<Rating>,
}

impl Rater {
    /// Each of `words` after the first is skipped where one answer is left, or hard mode forbids it.
    pub fn new(position: &Position, accepted: &[Word], words: &[Word], exact: bool) -> Self {
        let mut rater = Self {
            engine: Engine::new(Problem::new(position, accepted)),
            words: words.to_vec(),
            width: Width::Narrow,
            last_width: if exact { Width::Full } else { Width::Narrow },
            branches: Vec::new(),
            tally: Tally::default(),
            rating: None,
        };
        if position.is_open() {
            rater.begin(Width::Narrow);
        }
        rater
    }

    /// The best figure so far.
    pub fn rating(&self) -> Option<&Rating> {
        self.rating.as_ref()
    }

    fn begin(&mut self, width: Width) {
        let problem = &self.engine.problem;
        (self.width, self.tally) = (width, Tally::default());
        self.branches.push(Branch { set: problem.all_answers(), situation: problem.start, trap: None });
    }

    fn choose(&mut self, deadline: Work) -> Option<Word> {
        let Branch { set, situation, .. } = self.branches.last()?;
        let turn = usize::from(self.engine.problem.start.guesses_left - situation.guesses_left);
        let given =
            self.words.get(turn).filter(|word| turn == 0 || (set.len() > 1 && situation.rule.allows(**word)));
        if given.is_some() {
            return given.copied();
        }
        if !self.engine.is_busy() {
            self.engine.start_set(set, *situation, self.width);
        }
        match self.engine.run(deadline)? {
            Outcome::Cost { guess, .. } => Some(self.engine.problem.guess(guess)),
            Outcome::AtLeast(_) => unreachable!("a search with no limit finds a guess"),
        }
    }

    fn play(&mut self, branch: Branch, word: Word) {
        let problem = &self.engine.problem;
        let turn = usize::from(problem.start.guesses_left - branch.situation.guesses_left);
        for (feedback, set) in split(problem, &branch.set, word) {
            let mut situation =
                Situation { guesses_left: branch.situation.guesses_left - 1, ..branch.situation };
            if problem.hard {
                situation.rule = situation.rule.after(Clue { word, feedback });
            }
            if feedback == Feedback::WIN {
                self.tally.wins[turn] += problem.weight_of(&set);
                continue;
            }
            let trap = branch.trap.or_else(|| {
                self.tally.traps.push((look_alikes(problem, &set)?, 0));
                Some(self.tally.traps.len() - 1)
            });
            if situation.guesses_left > 0 {
                self.branches.push(Branch { set, situation, trap });
            } else {
                self.tally.lost += problem.weight_of(&set);
                trap.inspect(|trap| self.tally.traps[*trap].1 += problem.weight_of(&set));
            }
        }
        self.engine.work += 200 + 30 * branch.set.len() as Work;
    }

    fn finish(&mut self) {
        let Tally { wins, lost, traps } = &self.tally;
        let total = (wins.iter().sum::<u64>() + lost) as f64;
        let guesses_when_lost = u64::from(self.engine.problem.start.guesses_left) + 1;
        let guesses =
            wins.iter().zip(1..).map(|(weight, turn)| weight * turn).sum::<u64>() + lost * guesses_when_lost;
        let worst_trap = traps.iter().filter(|(_, lost)| *lost > 0).max_by_key(|(_, lost)| *lost);
        self.rating = Some(Rating {
            words: self.words.clone(),
            expected: guesses as f64 / total,
            loss: *lost as f64 / total,
            spread: wins.map(|weight| weight as f64 / total),
            exact: self.width == Width::Full,
            trap: worst_trap.map(|(trap, _)| trap.clone()),
        });
        if self.width != self.last_width {
            self.begin(self.last_width);
        }
    }
}

/// The groups that `word` makes of `set`, each in the set's order.
pub fn split(problem: &Problem, set: &[AnswerId], word: Word) -> Vec<(Feedback, Vec<AnswerId>)> {
    let mut coded: Vec<(u64, u64)> =
        set.iter().map(|id| (check(problem.answer(*id), word).code().into(), (*id).into())).collect();
    coded.sort_unstable();
    let groups = coded.chunk_by(|a, b| a.0 == b.0);
    groups
        .map(|group| {
            (Feedback::from_code(group[0].0 as u8), group.iter().map(|(_, id)| *id as AnswerId).collect())
        })
        .collect()
}

fn look_alikes(problem: &Problem, set: &[AnswerId]) -> Option<Trap> {
    let first = problem.answer(set[0]).letters();
    let shared: [bool; LENGTH] =
        std::array::from_fn(|at| set.iter().all(|id| problem.answer(*id).letters()[at] == first[at]));
    (set.len() > 1 && shared.iter().filter(|shared| **shared).count() >= TRAP_LETTERS).then(|| Trap {
        pattern: (0..LENGTH).map(|at| if shared[at] { first[at].upper() } else { '_' }).collect(),
        words: set.len() as u32,
    })
}

impl Job for Rater {
    fn step(&mut self, budget: Work) -> Work {
        let start = self.engine.work;
        if self.branches.is_empty() {
            return 0;
        }
        let deadline = start.saturating_add(budget);
        while self.engine.work < deadline
            && let Some(word) = self.choose(deadline)
            && let Some(branch) = self.branches.pop()
        {
            self.play(branch, word);
            if self.branches.is_empty() {
                self.finish();
                break;
            }
        }
        (self.engine.work - start).max(1)
    }

    fn progress(&self) -> f32 {
        if self.width != self.last_width {
            return 0.0;
        }
        let problem = &self.engine.problem;
        let pending: usize = self.branches.iter().map(|branch| branch.set.len()).sum();
        1.0 - pending as f32 / problem.answers.len().max(1) as f32
    }
}
