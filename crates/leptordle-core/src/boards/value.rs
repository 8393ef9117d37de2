//! What a way of playing comes to, and how two are compared.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Mul, Sub};

/// A lost game costs this many guesses more than it took, as with one board.
const LOSS_PENALTY: f64 = 10.0;
/// With this penalty, one lost game in 1,000 outweighs a whole guess.
const STREAK_PENALTY: f64 = 1000.0;

/// What the search minimises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Objective {
    /// The guesses until every board is solved, and ten more for a lost game.
    #[default]
    Guesses,
    /// The same, with a thousand more for a lost game.
    Streak,
    /// The sum of the boards' solving turns, as Octordle scores it.
    Score,
}

impl Objective {
    pub(super) fn cost(self, value: Value) -> f64 {
        match self {
            Self::Guesses => value.guesses + LOSS_PENALTY * value.loss,
            Self::Streak => value.guesses + STREAK_PENALTY * value.loss,
            Self::Score => value.score,
        }
    }
}

/// What the rest of a game comes to, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Value {
    pub(super) guesses: f64,
    pub(super) loss: f64,
    pub(super) score: f64,
}

impl Value {
    /// The further guesses until every board is solved. A lost game is played to its end.
    pub fn guesses(self) -> f64 {
        self.guesses
    }

    /// The chance of running out of guesses.
    pub fn loss(self) -> f64 {
        self.loss
    }

    /// The further turns that each unsolved board takes, summed. A board stops counting one turn past the limit.
    pub fn score(self) -> f64 {
        self.score
    }
}

/// How many boards are unsolved, and how many guesses are left. Past the limit, that is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stage {
    pub unsolved: i32,
    pub guesses_left: i32,
}

impl Stage {
    /// What one more guess adds. The game is lost on the first guess past the limit.
    pub fn turn(self) -> Value {
        let score = if self.guesses_left >= 0 { self.unsolved } else { 0 };
        Value { guesses: 1.0, loss: f64::from(self.guesses_left == 0), score: score.into() }
    }

    /// Whether some guesses are left, but none to spare for clues alone.
    pub fn is_tight(self) -> bool {
        (1..=self.unsolved).contains(&self.guesses_left)
    }

    pub fn after_solving(self, boards: i32) -> Self {
        Self { unsolved: self.unsolved - boards, guesses_left: self.guesses_left - 1 }
    }

    /// The value if every guess from here on solves a board, which no play can beat.
    pub fn clean_run(self) -> Value {
        let scored_turns = self.unsolved.min(self.guesses_left + 1).max(0);
        Value {
            guesses: self.unsolved.into(),
            loss: f64::from((0..self.unsolved).contains(&self.guesses_left)),
            score: (scored_turns * self.unsolved - scored_turns * (scored_turns - 1) / 2).into(),
        }
    }

    /// What it adds to a clean run if the next guess solves nothing.
    pub fn miss(self) -> Value {
        self.after_solving(0).clean_run() - self.after_solving(1).clean_run()
    }
}

impl Add for Value {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            guesses: self.guesses + other.guesses,
            loss: self.loss + other.loss,
            score: self.score + other.score,
        }
    }
}

impl AddAssign for Value {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Value {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Value {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { guesses: self.guesses * factor, loss: self.loss * factor, score: self.score * factor }
    }
}
