//! The shape of a game.

use crate::rules::Word;
use serde::{Deserialize, Serialize};

/// How long a game's words are, and how many guesses it allows.
///
/// ```
/// use leptordle_core::variant::Variant;
///
/// assert_eq!((Variant::WORDLE.length(), Variant::WORDLE.max_guesses()), (5, 6));
/// assert!(Variant::new(7, 8).is_ok());
/// assert!(Variant::new(3, 6).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Variant {
    length: u8,
    max_guesses: u8,
}

/// Why [`Variant::new`] refused its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// The words would be too short or too long.
    #[error("a game's words have {} to {} letters, not {_0}", Word::MIN_LENGTH, Word::MAX_LENGTH)]
    Length(usize),
    /// The game would allow no guess, or too many.
    #[error("a game allows 1 to {MOST_GUESSES} guesses, not {_0}")]
    MaxGuesses(usize),
}

const MOST_GUESSES: usize = 99;

impl Variant {
    /// Wordle itself: five letters and six guesses.
    pub const WORDLE: Self = Self { length: 5, max_guesses: 6 };

    /// A game with words of 4 to 8 letters, and 1 to 99 guesses.
    pub fn new(length: usize, max_guesses: usize) -> Result<Self, VariantError> {
        if !Word::LENGTHS.contains(&length) {
            return Err(VariantError::Length(length));
        }
        if !(1..=MOST_GUESSES).contains(&max_guesses) {
            return Err(VariantError::MaxGuesses(max_guesses));
        }
        Ok(Self { length: length as u8, max_guesses: max_guesses as u8 })
    }

    /// The number of letters in a word.
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// The number of guesses after which the game is lost.
    pub const fn max_guesses(self) -> usize {
        self.max_guesses as usize
    }
}

/// A variant as it is deserialised, before its limits are checked.
#[derive(Deserialize)]
struct Unchecked {
    length: u8,
    max_guesses: u8,
}

impl TryFrom<Unchecked> for Variant {
    type Error = VariantError;

    fn try_from(fields: Unchecked) -> Result<Self, VariantError> {
        Self::new(fields.length.into(), fields.max_guesses.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_limit() {
        let refusal = |length, guesses| Variant::new(length, guesses).unwrap_err().to_string();
        assert_eq!(refusal(9, 6), "a game's words have 4 to 8 letters, not 9");
        assert_eq!(refusal(5, 0), "a game allows 1 to 99 guesses, not 0");
        assert!(serde_json::from_str::<Variant>(r#"{"length":9,"max_guesses":6}"#).is_err());
    }
}
