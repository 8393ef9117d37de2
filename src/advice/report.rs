//! What each searcher has found, and the advice that their reports add up to.

use crate::rules::Word;
use serde::{Deserialize, Serialize};

/// How many suggestions are given.
pub const SHOWN: usize = 5;

/// One searcher's part of the guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub index: usize,
    pub count: usize,
}

impl Share {
    pub const WHOLE: Self = Self { index: 0, count: 1 };
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub word: Word,
    /// Mean further guesses, this one included; a lost game ends at guess 7.
    pub expected: f64,
    /// The chance of losing the game, once the word has been searched.
    pub loss: Option<f64>,
    /// Whether `expected` and `loss` are true values, not estimates.
    pub exact: bool,
    pub familiar: bool,
    /// The cost by the objective in force, then the tie-break. Lower is better.
    pub standing: (u64, u32),
}

/// One searcher's findings so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The guesses that looked best before the proof; the same in every share.
    pub shortlist: Vec<Suggestion>,
    pub best: Option<Suggestion>,
    pub best_familiar: Option<Suggestion>,
    /// From 0 to 1.
    pub progress: f32,
    /// No guess in this share beats `best`.
    pub swept: bool,
    /// There is nothing more to do.
    pub done: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// Best first.
    pub suggestions: Vec<Suggestion>,
    /// The best familiar word, when the best word is obscure.
    pub familiar: Option<Suggestion>,
    /// No legal guess does better than the first suggestion.
    pub proven: bool,
    pub progress: f32,
    pub done: bool,
}

impl Advice {
    /// Adds up one report from each share, in order.
    pub fn from_reports(reports: &[Report]) -> Self {
        let least = |pick: fn(&Report) -> Option<Suggestion>| {
            reports.iter().filter_map(pick).min_by_key(|found| (found.standing, !found.exact))
        };
        let best = least(|report| report.best);
        let shortlist = reports.first().map_or(&[][..], |report| &report.shortlist);
        let runners_up = shortlist.iter().filter(|other| best.is_none_or(|best| best.word != other.word));
        let suggestions: Vec<Suggestion> = best.iter().chain(runners_up).copied().take(SHOWN).collect();
        let obscure = suggestions.first().is_some_and(|first| !first.familiar);
        Self {
            familiar: least(|report| report.best_familiar).filter(|_| obscure),
            proven: best.is_some() && reports.iter().all(|report| report.swept),
            progress: reports.iter().map(|report| report.progress).sum::<f32>() / reports.len().max(1) as f32,
            done: reports.iter().all(|report| report.done),
            suggestions,
        }
    }

    pub fn best(&self) -> Option<&Suggestion> {
        self.suggestions.first()
    }
}
