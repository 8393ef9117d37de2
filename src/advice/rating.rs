//! The value of playing given words.

use super::Suggestion;
use crate::rules::{ROWS, Word};
use serde::{Deserialize, Serialize};

/// Words so alike that the guesses run out before they are told apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    /// Such as `_IGHT`.
    pub pattern: String,
    pub words: u32,
}

/// What comes of playing `words` and then as well as the search can.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub words: Vec<Word>,
    pub expected: f64,
    pub loss: f64,
    /// The chance of winning with the next guess, the one after, and so on.
    pub spread: [f64; ROWS],
    /// Whether this is the true value, rather than one that play can reach but might beat.
    pub exact: bool,
    /// Where most of the lost games are lost.
    pub trap: Option<Trap>,
}

impl Rating {
    /// The trap, if it loses at least one game in a thousand more than `best` does.
    pub fn avoidable_trap(&self, best: &Suggestion) -> Option<&Trap> {
        self.trap.as_ref().filter(|_| best.loss.is_some_and(|least| self.loss >= least + 0.001))
    }
}
