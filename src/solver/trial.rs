//! One guess on trial: the groups that it makes, and a running lower bound on its cost.

use super::cost::Cost;
use super::memory::{Bounds, Memory};
use super::problem::{AnswerId, GuessId, Problem, Situation};
use super::table::Table;
use crate::rules::{Clue, Feedback, check};
use std::ops::Range;

/// A group whose cost is not known at sight.
pub struct OpenGroup {
    pub members: Range<usize>,
    pub weight: u64,
    pub key: u64,
    pub situation: Situation,
    pub bounds: Bounds,
    /// What the trial's `total` holds for it.
    pub counted: Cost,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    key: u64,
    weight: u32,
    size: u16,
    heaviest: u8,
}

/// Keeps its buffers from one guess to the next.
pub struct Trial {
    pub guess: GuessId,
    pub total: Cost,
    /// Largest first.
    pub groups: Vec<OpenGroup>,
    /// The groups' answers, end to end.
    pub members: Vec<AnswerId>,
    /// How many groups have been bounded by a scan, and how many searched.
    pub scanned: usize,
    pub searched: usize,
    codes: Vec<u8>,
    met: Vec<u8>,
    tallies: [Tally; 256],
}

impl Default for Trial {
    fn default() -> Self {
        Self {
            guess: 0,
            total: 0,
            groups: Vec::new(),
            members: Vec::new(),
            scanned: 0,
            searched: 0,
            codes: Vec::new(),
            met: Vec::new(),
            tallies: [Tally::default(); 256],
        }
    }
}

impl Trial {
    /// Splits `set` by `guess`, and adds up what is already known of the groups.
    pub fn begin(
        &mut self,
        problem: &Problem,
        memory: &Memory,
        table: Option<&Table>,
        (set, situation): (&[AnswerId], &Situation),
        guess: GuessId,
    ) {
        (self.guess, self.total, self.scanned, self.searched) = (guess, 0, 0, 0);
        self.colour(problem, table, set);
        self.met.clear();
        for (&answer, &code) in set.iter().zip(&self.codes) {
            let (tally, weight) =
                (&mut self.tallies[usize::from(code)], problem.weights[usize::from(answer)]);
            if tally.size == 0 {
                tally.heaviest = weight;
                self.met.push(code);
            }
            tally.size += 1;
            tally.weight += u32::from(weight);
            tally.key = tally.key.wrapping_add(problem.keys[usize::from(answer)]);
        }

        let mut next = Situation { guesses_left: situation.guesses_left - 1, ..*situation };
        let mut next_key = next.key();
        // Where each open group's next member goes; all other words land on a spare last slot.
        let mut cursors = [set.len() as u16; 256];
        let mut filled = 0;
        self.groups.clear();
        for &code in &self.met {
            let tally = std::mem::take(&mut self.tallies[usize::from(code)]);
            let (weight, size) = (u64::from(tally.weight), usize::from(tally.size));
            self.total += weight * problem.objective.guess;
            if code == Feedback::WIN.code() {
                continue;
            }
            let floor = problem.objective.floor(weight, tally.heaviest.into(), next.guesses_left);
            if size <= 2 || next.guesses_left <= 1 {
                self.total += floor;
                continue;
            }
            if problem.hard {
                next.rule = situation
                    .rule
                    .after(Clue { word: problem.guess(guess), feedback: Feedback::from_code(code) });
                next_key = next.key();
            }
            let key = tally.key.wrapping_add(next_key);
            let bounds = memory.get(key).unwrap_or(Bounds::at_least(floor));
            self.total += bounds.lower;
            if !bounds.is_exact() {
                let members = filled..filled + size;
                cursors[usize::from(code)] = filled as u16;
                filled += size;
                self.groups.push(OpenGroup {
                    members,
                    weight,
                    key,
                    situation: next,
                    bounds,
                    counted: bounds.lower,
                });
            }
        }

        self.members.resize(set.len() + 1, 0);
        for (&answer, &code) in set.iter().zip(&self.codes) {
            let cursor = &mut cursors[usize::from(code)];
            self.members[usize::from(*cursor)] = answer;
            *cursor += u16::from(usize::from(*cursor) < set.len());
        }
        self.groups.sort_unstable_by_key(|group| (u64::MAX - group.weight, group.members.start));
    }

    fn colour(&mut self, problem: &Problem, table: Option<&Table>, set: &[AnswerId]) {
        self.codes.clear();
        match table.and_then(|table| Some((table, table.column(self.guess)?))) {
            Some((table, column)) => {
                self.codes.extend(set.iter().map(|id| table.cells[table.row_start(*id) + column]))
            }
            None => {
                let word = problem.guess(self.guess);
                self.codes.extend(set.iter().map(|id| check(problem.answer(*id), word).code()));
            }
        }
    }

    /// What a group must cost less than, for the guess to cost less than `limit`.
    pub fn allowance(&self, group: usize, limit: Cost) -> Cost {
        limit - self.total + self.groups[group].counted
    }

    pub fn count(&mut self, group: usize, cost: Cost) {
        let counted = std::mem::replace(&mut self.groups[group].counted, cost);
        self.total = self.total - counted + cost;
    }
}
