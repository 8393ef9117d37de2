//! Costly lower bounds, kept so that they carry over to larger sets.
//!
//! Adding words never makes the others cheaper to find, and neither does a stricter hard-mode rule.

use super::Work;
use super::cost::Cost;
use super::problem::{AnswerId, Problem, Situation};
use crate::rules::{HardRule, ROWS};

/// How many are kept for each number of guesses left. A hard-mode trap needs thousands.
const KEPT: usize = 16_384;

struct Lesson {
    set: Vec<AnswerId>,
    weight: u64,
    rule: HardRule,
    lower: Cost,
}

#[derive(Default)]
struct Shelf {
    /// Each lesson's `sketch`, apart from the rest so that they are quick to pass over.
    sketches: Vec<u128>,
    lessons: Vec<Lesson>,
}

#[derive(Default)]
pub struct Lessons([Shelf; ROWS + 1]);

/// A subset's sketch has no bit that its superset's lacks.
fn sketch(set: &[AnswerId]) -> u128 {
    set.iter().fold(0, |bits, id| bits | 1 << (id % 128))
}

fn is_subset(part: &[AnswerId], whole: &[AnswerId]) -> bool {
    let mut whole = whole.iter();
    part.iter().all(|id| whole.find(|other| *other >= id) == Some(id))
}

impl Lessons {
    pub fn learn(&mut self, set: &[AnswerId], weight: u64, situation: &Situation, lower: Cost) {
        let shelf = &mut self.0[usize::from(situation.guesses_left)];
        if shelf.lessons.len() == KEPT {
            // Useful lessons move to the front, so the back half is the one to lose.
            shelf.sketches.truncate(KEPT / 2);
            shelf.lessons.truncate(KEPT / 2);
        }
        shelf.sketches.push(sketch(set));
        shelf.lessons.push(Lesson { set: set.to_vec(), weight, rule: situation.rule, lower });
    }

    /// A bound of at least `limit` for `set`, if some part of it has taught one.
    pub fn refute(
        &mut self,
        problem: &Problem,
        set: &[AnswerId],
        weight: u64,
        situation: &Situation,
        limit: Cost,
        work: &mut Work,
    ) -> Option<Cost> {
        let shelf = &mut self.0[usize::from(situation.guesses_left)];
        let (missing, heaviest) = (!sketch(set), problem.weight(set[0]));
        let found = (shelf.sketches.iter().enumerate())
            .filter(|(_, sketch)| **sketch & missing == 0)
            .find_map(|(index, _)| {
                let lesson = &shelf.lessons[index];
                let rest = weight.checked_sub(lesson.weight)?;
                let lower =
                    lesson.lower + problem.objective.floor(rest, heaviest.min(rest), situation.guesses_left);
                (lower >= limit && situation.rule.implies(&lesson.rule) && is_subset(&lesson.set, set))
                    .then_some((index, lower))
            });
        *work += found.map_or(shelf.sketches.len(), |(index, _)| index) as Work;
        let (index, lower) = found?;
        shelf.sketches.swap(index, index / 2);
        shelf.lessons.swap(index, index / 2);
        Some(lower)
    }
}
