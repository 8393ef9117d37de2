//! Costly lower bounds, kept so that they carry over to larger sets.
//!
//! Adding words never makes the others cheaper to find, and neither does a stricter hard-mode rule.

use super::Work;
use super::cost::Cost;
use super::problem::{AnswerId, Problem, Situation};
use super::rule::Rule;

/// How many are kept for each number of guesses left. A hard-mode trap needs thousands.
const KEPT: usize = 16_384;

struct SubsetBound {
    set: Vec<AnswerId>,
    weight: u64,
    rule: Rule,
    lower: Cost,
}

#[derive(Default)]
struct BoundList {
    /// The filters are kept apart from their bounds, so that they are quick to pass over.
    filters: Vec<u128>,
    bounds: Vec<SubsetBound>,
}

/// Holds one list for each number of guesses left.
pub struct SubsetBounds(Vec<BoundList>);

/// A Bloom filter of the set. A subset's has no bit that its superset's lacks, which rules most out at once.
fn bloom_filter(set: &[AnswerId]) -> u128 {
    set.iter().fold(0, |bits, id| bits | 1 << (id % 128))
}

fn is_subset(part: &[AnswerId], whole: &[AnswerId]) -> bool {
    let mut whole = whole.iter();
    part.iter().all(|id| whole.find(|other| *other >= id) == Some(id))
}

impl SubsetBounds {
    pub fn new(most_guesses_left: u8) -> Self {
        Self((0..=most_guesses_left).map(|_| BoundList::default()).collect())
    }

    pub fn insert(&mut self, set: &[AnswerId], weight: u64, situation: &Situation, lower: Cost) {
        let list = &mut self.0[usize::from(situation.guesses_left)];
        if list.bounds.len() == KEPT {
            // A bound moves towards the front each time that it is used, so the back half is the one to lose.
            list.filters.truncate(KEPT / 2);
            list.bounds.truncate(KEPT / 2);
        }
        list.filters.push(bloom_filter(set));
        list.bounds.push(SubsetBound { set: set.to_vec(), weight, rule: situation.rule, lower });
    }

    /// A bound of at least `limit` for `set`, if one is known for some part of it.
    pub fn refute(
        &mut self,
        problem: &Problem,
        set: &[AnswerId],
        weight: u64,
        situation: &Situation,
        limit: Cost,
        work: &mut Work,
    ) -> Option<Cost> {
        let list = &mut self.0[usize::from(situation.guesses_left)];
        let (missing, heaviest) = (!bloom_filter(set), problem.weight(set[0]));
        let found = (list.filters.iter().enumerate()).filter(|(_, filter)| **filter & missing == 0).find_map(
            |(index, _)| {
                let bound = &list.bounds[index];
                let rest = weight.checked_sub(bound.weight)?;
                let lower =
                    bound.lower + problem.objective.floor(rest, heaviest.min(rest), situation.guesses_left);
                (lower >= limit && situation.rule.implies(bound.rule) && is_subset(&bound.set, set))
                    .then_some((index, lower))
            },
        );
        *work += found.map_or(list.filters.len(), |(index, _)| index) as Work;
        let (index, lower) = found?;
        list.filters.swap(index, index / 2);
        list.bounds.swap(index, index / 2);
        Some(lower)
    }
}
