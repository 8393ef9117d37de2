//! The words that fit the board.

use super::Candidate;
use crate::rules::{Clue, Draft, Feedback, KnownLetters, Word};
use std::collections::BTreeMap;

/// The words that fit some rows, as [`Pool::words_left`](super::Pool::words_left) gives them.
#[derive(Clone, Debug, PartialEq)]
pub struct WordsLeft {
    candidates: Vec<Candidate>,
    rows: Vec<Draft>,
    known: KnownLetters,
}

impl WordsLeft {
    pub(super) fn new(mut candidates: Vec<Candidate>, rows: Vec<Draft>, known: KnownLetters) -> Self {
        let total: f64 = candidates.iter().map(Candidate::odds).sum();
        candidates.iter_mut().for_each(|candidate| candidate.odds /= total);
        Self { candidates, rows, known }
    }

    /// Takes the words that are `fitting` in place of its own, and tells whether anything changed.
    pub(super) fn replace(&mut self, fitting: &[&Candidate], rows: Vec<Draft>, known: &KnownLetters) -> bool {
        let total: f64 = fitting.iter().map(|candidate| candidate.odds).sum();
        let scaled =
            fitting.iter().map(|candidate| Candidate { odds: candidate.odds / total, ..**candidate });
        if self.rows == rows && self.known == *known && scaled.clone().eq(self.candidates.iter().copied()) {
            return false;
        }
        self.candidates.clear();
        self.candidates.reserve_exact(fitting.len());
        self.candidates.extend(scaled);
        (self.rows, self.known) = (rows, known.clone());
        true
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

    /// Each colouring that `guess` can get, with its chance and the words that it would leave. The
    /// likeliest comes first. Unlike a [`Split`](crate::search::Split), this covers even the least likely words.
    ///
    /// # Panics
    ///
    /// If `guess` is not as long as the words.
    pub fn outcomes(&self, guess: Word) -> Vec<(Clue, f64, Self)> {
        let mut groups: BTreeMap<Feedback, Vec<Candidate>> = BTreeMap::new();
        for candidate in &self.candidates {
            groups.entry(Clue::against(candidate.word, guess).feedback()).or_default().push(*candidate);
        }
        let outcome = |group: Vec<Candidate>| {
            let (clue, chance) =
                (Clue::against(group[0].word, guess), group.iter().map(Candidate::odds).sum());
            (clue, chance, Self::new(group, [&self.rows[..], &[clue.into()]].concat(), self.known.clone()))
        };
        let mut outcomes: Vec<(Clue, f64, Self)> = groups.into_values().map(outcome).collect();
        outcomes.sort_by(|a, b| b.1.total_cmp(&a.1));
        outcomes
    }

    pub(crate) fn without(mut self, is_ruled_out: impl Fn(Word) -> bool) -> Self {
        self.candidates.retain(|candidate| !is_ruled_out(candidate.word));
        Self::new(self.candidates, self.rows, self.known)
    }

    pub(crate) fn known(&self) -> &KnownLetters {
        &self.known
    }

    /// The rows that they fit, each of which has at least one colour.
    pub(crate) fn rows(&self) -> &[Draft] {
        &self.rows
    }
}
