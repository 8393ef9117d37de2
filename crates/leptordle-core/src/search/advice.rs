//! What each searcher has found, and the advice that their reports add up to.

use super::engine::{Cost, Preference};
use crate::rules::Word;
use serde::{Deserialize, Serialize};

/// Orders guesses by their cost, and equal ones by preference. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Standing {
    pub cost: Cost,
    pub preference: Preference,
}

/// A guess, with what comes of playing it and then playing well.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub(super) word: Word,
    pub(super) expected: f64,
    pub(super) loss: Option<f64>,
    pub(super) exact: bool,
    pub(super) familiar: bool,
    /// Only a search knows this, and only reports are merged by it.
    pub(super) standing: Option<Standing>,
}

impl Suggestion {
    /// A suggestion whose figures were worked out earlier, such as one from a book of openers.
    pub fn recalled(entry: &crate::lexicon::Entry, expected: f64, loss: f64, exact: bool) -> Self {
        Self {
            word: entry.word(),
            expected,
            loss: Some(loss),
            exact,
            familiar: entry.is_familiar(),
            standing: None,
        }
    }

    /// The word to play.
    pub fn word(&self) -> Word {
        self.word
    }

    /// The mean number of further guesses, this one included. A lost game ends one guess past the limit.
    pub fn expected(&self) -> f64 {
        self.expected
    }

    /// The chance of losing the game. A glance does not tell it.
    pub fn loss(&self) -> Option<f64> {
        self.loss
    }

    /// Whether its figures are true values, and not estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

/// What one [`Search`](super::Search) has found so far. The default is a search that has found nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub(super) shortlist: Vec<Suggestion>,
    pub(crate) best: Option<Suggestion>,
    pub(super) best_familiar: Option<Suggestion>,
    /// Whether every guess of the shard has been shown to be no better than `best`.
    pub(crate) swept: bool,
    pub(crate) done: bool,
}

impl Report {
    /// The guesses that looked best before the proof, best first. Every shard has the same.
    pub fn shortlist(&self) -> &[Suggestion] {
        &self.shortlist
    }

    /// The best word so far that most players know.
    pub fn best_familiar(&self) -> Option<&Suggestion> {
        self.best_familiar.as_ref()
    }
}

/// The best guesses for a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    suggestions: Vec<Suggestion>,
    familiar: Option<Suggestion>,
    proven: bool,
}

impl Advice {
    /// The most suggestions that advice holds.
    pub const MAX_SUGGESTIONS: usize = 5;

    /// Adds up the reports of all the shards of one search, in their order.
    pub fn from_reports(reports: &[Report]) -> Self {
        let least = |pick: fn(&Report) -> Option<Suggestion>| {
            reports.iter().filter_map(pick).min_by_key(|found| (found.standing, !found.exact))
        };
        let best = least(|report| report.best);
        let shortlist = reports.first().map_or(&[][..], Report::shortlist);
        let runners_up = shortlist.iter().filter(|other| best.is_none_or(|best| best.word != other.word));
        let proven = best.is_some() && reports.iter().all(|report| report.swept);
        Self::new(best.iter().chain(runners_up), least(|report| report.best_familiar), proven)
    }

    /// Advice from suggestions that were ranked earlier, best first. It claims no proof.
    pub fn from_ranking(ranked: &[Suggestion]) -> Self {
        Self::new(ranked.iter(), ranked.iter().copied().find(|suggestion| suggestion.familiar), false)
    }

    fn new<'a>(
        ranked: impl Iterator<Item = &'a Suggestion>,
        familiar: Option<Suggestion>,
        proven: bool,
    ) -> Self {
        let suggestions: Vec<Suggestion> = ranked.copied().take(Self::MAX_SUGGESTIONS).collect();
        let is_best_obscure = suggestions.first().is_some_and(|best| !best.familiar);
        Self { suggestions, familiar: familiar.filter(|_| is_best_obscure), proven }
    }

    /// The best guess found. There is none if no word fits or no guess is left.
    pub fn best(&self) -> Option<&Suggestion> {
        self.suggestions.first()
    }

    /// The best guess and its runners-up, best first.
    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }

    /// The best word that most players know, when the best of all is an obscure one.
    pub fn familiar(&self) -> Option<&Suggestion> {
        self.familiar.as_ref()
    }

    /// Whether it is proven that no legal guess does better than the first suggestion.
    pub fn is_proven(&self) -> bool {
        self.proven
    }
}
