//! Splits a game into skill and luck, both counted in guesses.
//!
//! A position's *value* is the number of further guesses that best play expects, and *par* is the
//! value of the empty board. A row's *cost* is what its word expects beyond the value of its
//! position. Its *luck* is what the colours then saved. So guesses taken = par + Σ cost − Σ luck.
//!
//! ```
//! use leptordle_core::review::{ReviewRequest, Reviewer};
//! use leptordle_core::search::{Job, SolveOptions, Solver, Work};
//! use leptordle_core::{filter::Pool, lexicon::Lexicon, rules::Clue, variant::Variant};
//!
//! let answers = ["light", "might", "night", "sight"].map(|word| word.parse().unwrap());
//! let game = [answers[0], answers[3]].map(|guess| Clue::against(answers[3], guess));
//! let request = ReviewRequest::new(Variant::WORDLE, &Pool::uniform(answers), &game, SolveOptions::default())?;
//!
//! let mut reviewer = Reviewer::new(&Solver::new(&Lexicon::english())?, request, true)?;
//! reviewer.run(Work::MAX, |_progress| {});
//! // A word that tests three of the first letters takes 2 guesses, and LIGHT takes 2.5.
//! assert_eq!((reviewer.review().par(), reviewer.review().totals()), (Some(2.0), Some((0.5, 0.5))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod request;
mod reviewer;

pub use request::{ReviewError, ReviewRequest};
pub use reviewer::Reviewer;

use crate::rules::{Clue, Word};
use serde::{Deserialize, Serialize};

/// The verdict on one row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewRow {
    clue: Clue,
    words_before: usize,
    words_after: usize,
    best: Word,
    cost: f64,
    luck: f64,
    exact: bool,
}

impl ReviewRow {
    /// The row itself.
    pub fn clue(&self) -> Clue {
        self.clue
    }

    /// How many of the covered words were left before it.
    pub fn words_before(&self) -> usize {
        self.words_before
    }

    /// How many were left after it. A win leaves none.
    pub fn words_after(&self) -> usize {
        self.words_after
    }

    /// The word that was played, unless another expects fewer guesses.
    pub fn best(&self) -> Word {
        self.best
    }

    /// The guesses that the played word expects, less the position's value.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// The guesses that the played word expects after itself, less the value of the position that followed.
    pub fn luck(&self) -> f64 {
        self.luck
    }

    /// Whether its cost and luck rest on true values, and on no estimate.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

/// A review as far as it has come. It fills in from the last row up, since those are the quickest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    rows: Vec<Option<ReviewRow>>,
    par: Option<f64>,
    solver_game: Vec<Clue>,
    done: bool,
}

impl Review {
    /// The verdict on each row of the game, once it has one.
    pub fn rows(&self) -> &[Option<ReviewRow>] {
        &self.rows
    }

    /// The value of the empty board, once every row is in.
    pub fn par(&self) -> Option<f64> {
        self.par
    }

    /// The summed cost and luck, once every row is in.
    pub fn totals(&self) -> Option<(f64, f64)> {
        self.par?;
        Some(
            self.rows
                .iter()
                .flatten()
                .fold((0.0, 0.0), |(cost, luck), row| (cost + row.cost, luck + row.luck)),
        )
    }

    /// How the solver would have played the same answer. It is empty until the review is done, and
    /// for a game whose answer is not known.
    pub fn solver_game(&self) -> &[Clue] {
        if self.done { &self.solver_game } else { &[] }
    }

    /// Whether every row so far rests on true values.
    pub fn is_exact(&self) -> bool {
        self.rows.iter().flatten().all(ReviewRow::is_exact)
    }
}
