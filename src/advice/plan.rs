//! How much searching to do.

use super::{Position, SHOWN};
use crate::rules::Draft;
use serde::{Deserialize, Serialize};

/// A proof over more words than this takes too long to wait for, so it is only begun on request.
const MOST_WORDS_TO_PROVE: usize = 1200;
const FEWEST_WORDS_TO_SHARE: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Effort {
    /// One look at each guess's groups.
    Glance,
    /// Narrow searches of the most promising guesses.
    Estimate,
    /// True values for those, with no claim about the others.
    Evaluate,
    /// A proof that no guess does better.
    Prove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub effort: Effort,
    /// How many of the top-ranked guesses get a narrow search.
    pub tried: usize,
    /// How many of them are reported. With 1, no work goes into runners-up.
    pub kept: usize,
}

impl Plan {
    pub fn new(effort: Effort) -> Self {
        Self { effort, tried: 2 * SHOWN, kept: SHOWN }
    }

    /// What the page does with a position.
    pub fn usual(position: &Position, rows: &[Draft]) -> Self {
        Self::new(if rows.iter().any(|row| row.has_marks() && row.clue().is_none()) {
            Effort::Glance
        } else if position.answers.len() > MOST_WORDS_TO_PROVE {
            Effort::Estimate
        } else {
            Effort::Prove
        })
    }

    /// How many searchers are worth starting, of `available`. Each repeats the work before the proof.
    pub fn useful_shares(self, position: &Position, available: usize) -> usize {
        if self.effort == Effort::Prove && position.answers.len() >= FEWEST_WORDS_TO_SHARE {
            available
        } else {
            1
        }
    }

    pub fn best_only(self) -> Self {
        Self { kept: 1, ..self }
    }
}
