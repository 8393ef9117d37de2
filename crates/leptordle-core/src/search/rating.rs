//! The value of playing given words.

use super::Suggestion;
use crate::rules::Word;
use serde::{Deserialize, Serialize};

/// A trap is worth a warning if it loses this much more often than the best guess does.
const NOTABLE_LOSS: f64 = 0.001;

/// Words so alike that the guesses run out before they are told apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    pub(super) pattern: String,
    pub(super) size: usize,
}

impl Trap {
    /// The letters that the words share, such as `_IGHT`.
    pub fn pattern(&self) -> &str {
        &self.pattern
    }

    /// How many words share them.
    pub fn size(&self) -> usize {
        self.size
    }
}

/// What comes of playing some given words, and then playing as well as the search can.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub(super) words: Vec<Word>,
    pub(super) expected: f64,
    pub(super) loss: f64,
    pub(super) distribution: Vec<f64>,
    pub(super) exact: bool,
    /// The look-alikes among which the most games are lost.
    pub(super) trap: Option<Trap>,
}

impl Rating {
    /// The words that were rated, in the order of play.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The mean number of further guesses, as in [`Suggestion::expected`].
    pub fn expected(&self) -> f64 {
        self.expected
    }

    /// The chance of losing the game.
    pub fn loss(&self) -> f64 {
        self.loss
    }

    /// The chance of winning with the next guess, with the one after, and so on to the last.
    pub fn distribution(&self) -> &[f64] {
        &self.distribution
    }

    /// Whether these are true values. Otherwise play can reach them, but might beat them.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The trap that these words walk into, if they lose at least one game in a thousand more than `best`.
    pub fn avoidable_trap(&self, best: &Suggestion) -> Option<&Trap> {
        self.trap.as_ref().filter(|_| best.loss.is_some_and(|least| self.loss >= least + NOTABLE_LOSS))
    }
}
