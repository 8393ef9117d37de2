//! A game's skill and luck, in guesses: taken = par + Σ cost − Σ luck.

use super::{Position, Terms};
use crate::filter::Pool;
use crate::rules::{Clue, Draft, Word};
use serde::{Deserialize, Serialize};

/// A game to review, with the one pool and objective that all its rows are judged by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    pub start: Position,
    pub clues: Vec<Clue>,
    /// The best opener known, which spares a search of the empty board.
    pub opener: Option<Word>,
}

impl Reviewed {
    /// `None` if no word of `pool` fits the clues.
    pub fn new(pool: &Pool, clues: &[Clue], terms: Terms) -> Option<Self> {
        let mut start = Position::new(&pool.left_after(&[]), &[], terms);
        let rows: Vec<Draft> = clues.iter().map(|clue| Draft::from(*clue)).collect();
        let survivors = Position::new(&pool.left_after(&rows), &rows, terms).answers;
        // The answer may have been too unlikely to cover at first.
        if survivors.iter().all(|(word, _)| start.weight_of(*word) == 0) {
            survivors.iter().for_each(|(word, _)| start.cover(*word));
        }
        (!survivors.is_empty()).then(|| Self { start, clues: clues.to_vec(), opener: None })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewRow {
    pub clue: Clue,
    /// Covered words left before the row, and after it.
    pub before: usize,
    pub after: usize,
    /// The word played, unless another expects fewer guesses.
    pub best: Word,
    /// The played word's expected guesses, less the position's value.
    pub cost: f64,
    /// Its expected guesses, less one, less the value of the position that followed.
    pub luck: f64,
    /// False where `cost` or `luck` rests on an estimate.
    pub exact: bool,
}

/// Fills in from the last row up, since those are the quickest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub rows: Vec<Option<ReviewRow>>,
    /// The value of the empty board.
    pub par: Option<f64>,
    /// How the solver would have played the same answer, where that is known.
    pub solver_game: Vec<Clue>,
    pub done: bool,
}

impl Review {
    /// The summed cost and luck, once every row is in.
    pub fn totals(&self) -> Option<(f64, f64)> {
        self.rows.iter().try_fold((0.0, 0.0), |(cost, luck), row| {
            row.as_ref().map(|row| (cost + row.cost, luck + row.luck))
        })
    }

    pub fn is_exact(&self) -> bool {
        self.rows.iter().flatten().all(|row| row.exact)
    }
}
