//! The objective: guesses and lost games as one integer, so that both add up and compare at once.

use crate::advice::LOSS_PENALTY;

/// A weighted sum over answers. Lower is better.
pub type Cost = u64;

/// Above every real cost, with room to add to.
pub const UNBOUNDED: Cost = 1 << 61;

/// Above any sum of weighted guesses, so that two such sums can share a `Cost`.
const FIELD: u64 = 1 << 27;

#[derive(Clone, Copy, Debug)]
pub struct Objective {
    /// What one guess costs.
    pub guess: Cost,
    /// What running out of guesses costs, the notional seventh included.
    pub loss: Cost,
}

impl Objective {
    pub fn new(losses_first: bool) -> Self {
        if losses_first {
            Self { guess: 1, loss: FIELD + 1 }
        } else {
            // The low field counts losses, so that they can be read back.
            Self { guess: FIELD, loss: (1 + LOSS_PENALTY) * FIELD + 1 }
        }
    }

    /// The weighted guesses, and the weight of the lost games.
    pub fn unpack(self, cost: Cost) -> (u64, u64) {
        let (high, low) = (cost / FIELD, cost % FIELD);
        if self.guess == 1 { (low, high) } else { (high - LOSS_PENALTY * low, low) }
    }

    /// Whether losses come first, and a cost under `limit` could still include one.
    pub fn has_room_for_a_loss(self, limit: Cost) -> bool {
        self.guess == 1 && limit > FIELD
    }

    /// The least that words of total `weight` can cost: the heaviest falls to the first guess and
    /// all others to the second. Exact for two words, or with fewer than two guesses left.
    pub fn floor(self, weight: u64, heaviest: u64, guesses_left: u8) -> Cost {
        match guesses_left {
            0 => weight * self.loss,
            1 => weight * self.guess + (weight - heaviest) * self.loss,
            _ => (2 * weight - heaviest) * self.guess,
        }
    }

    /// What it adds, at least, when a word shares its colours with a heavier one.
    pub fn clash(self, guesses_left: u8) -> Cost {
        if guesses_left > 2 { self.guess } else { self.loss }
    }

    /// The least that a guess can cost, from the weight of the word that it hits and of the words
    /// that clash. Exact with fewer than three guesses left.
    pub fn guess_floor(self, weight: u64, hit: u64, clashes: u64, guesses_left: u8) -> Cost {
        match guesses_left {
            0 | 1 => self.floor(weight, hit, guesses_left),
            _ => (2 * weight - hit) * self.guess + clashes * self.clash(guesses_left),
        }
    }
}
