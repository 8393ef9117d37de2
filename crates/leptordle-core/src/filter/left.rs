//! The words that fit the board.

use super::Candidate;
use crate::rules::{Draft, Word};

/// The words that fit some rows, as [`Pool::words_left`](super::Pool::words_left) gives them.
#[derive(Clone, Debug, PartialEq)]
pub struct WordsLeft {
    candidates: Vec<Candidate>,
    rows: Vec<Draft>,
}

impl WordsLeft {
    pub(super) fn new(mut candidates: Vec<Candidate>, rows: Vec<Draft>) -> Self {
        let total: f64 = candidates.iter().map(Candidate::odds).sum();
        candidates.iter_mut().for_each(|candidate| candidate.odds /= total);
        Self { candidates, rows }
    }

    /// The words, in order, with odds that sum to 1.
    pub fn all(&self) -> &[Candidate] {
        &self.candidates
    }

    /// How many of them are likely ones.
    pub fn likely_count(&self) -> usize {
        self.candidates.iter().filter(|candidate| candidate.likely).count()
    }

    /// The chance that `word` is the answer, if it fits.
    pub fn chance_of(&self, word: Word) -> Option<f64> {
        self.candidates
            .binary_search_by_key(&word, Candidate::word)
            .ok()
            .map(|index| self.candidates[index].odds)
    }

    /// The rows that they fit, each of which has at least one colour.
    pub(crate) fn rows(&self) -> &[Draft] {
        &self.rows
    }
}
