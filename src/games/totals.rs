//! The statistics that a player brings along from the real game, which stand for all their games up to a day.

use leptordle_core::history::Day;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// The last puzzle that they include.
    pub until: Day,
    pub played: usize,
    /// How many games were won in one guess, in two and so on.
    pub wins: Vec<usize>,
    pub streak: usize,
    pub best_streak: usize,
}

impl Totals {
    /// No figure is above this, which is a game a day for 270 years.
    pub const MOST: usize = 99_999;

    pub fn won(&self) -> usize {
        self.wins.iter().sum()
    }

    /// Whether these could be `earlier` after some more days of play.
    pub fn follow(&self, earlier: &Self) -> bool {
        self.until > earlier.until && self.played >= earlier.played
    }

    /// What shows that a figure was mistyped, if anything does.
    pub fn fault(&self) -> Option<String> {
        if self
            .wins
            .iter()
            .chain([&self.played, &self.streak, &self.best_streak])
            .any(|figure| *figure > Self::MOST)
        {
            Some("One of those numbers is too large to be right.".to_owned())
        } else if self.won() > self.played {
            Some(format!("The wins add up to {}, which is more than the {} played.", self.won(), self.played))
        } else if self.streak > self.best_streak {
            Some("The current streak can’t be longer than the max streak.".to_owned())
        } else if self.best_streak > self.won() {
            Some(format!(
                "A streak of {} needs that many wins, and they add up to {}.",
                self.best_streak,
                self.won()
            ))
        } else {
            None
        }
    }
}
