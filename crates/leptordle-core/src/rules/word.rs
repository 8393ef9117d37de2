//! A word of four to eight letters.

use super::{Letter, NotationError};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::ops::RangeInclusive;
use std::{fmt, str::FromStr};

/// Any four to eight letters, whether or not a game accepts them. Words sort letter by letter.
///
/// ```
/// use leptordle_core::rules::Word;
///
/// let word: Word = "Señores".parse()?;
/// assert_eq!((word.length(), word.to_string(), word.upper()), (7, "señores".into(), "SEÑORES".into()));
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word([Letter; Word::MAX_LENGTH]);

impl Word {
    /// The fewest letters that a word can have.
    pub const MIN_LENGTH: usize = 4;
    /// The most letters that a word can have.
    pub const MAX_LENGTH: usize = 8;
    pub(crate) const LENGTHS: RangeInclusive<usize> = Self::MIN_LENGTH..=Self::MAX_LENGTH;

    /// Makes a word of four to eight letters.
    pub fn new(letters: impl IntoIterator<Item = Letter>) -> Result<Self, NotationError> {
        Self::collect(letters.into_iter().map(Ok))
    }

    fn collect(letters: impl Iterator<Item = Result<Letter, NotationError>>) -> Result<Self, NotationError> {
        let (mut word, mut length) = ([Letter::PADDING; Self::MAX_LENGTH], 0);
        for letter in letters {
            let letter = letter?;
            if let Some(slot) = word.get_mut(length) {
                *slot = letter;
            }
            length += 1;
        }
        if Self::LENGTHS.contains(&length) {
            Ok(Self(word))
        } else {
            Err(NotationError::UnsupportedLength(length))
        }
    }

    /// How many letters it has.
    #[inline]
    pub fn length(&self) -> usize {
        Self::MAX_LENGTH - self.count(Letter::PADDING)
    }

    /// Its letters, in order.
    #[inline]
    pub fn letters(&self) -> &[Letter] {
        &self.0[..self.length()]
    }

    /// How many times it has `letter`.
    #[inline]
    pub fn count(&self, letter: Letter) -> usize {
        self.0.iter().map(|own| u8::from(*own == letter)).sum::<u8>().into()
    }

    /// Each of its letters once, in order of first use.
    pub fn distinct_letters(self) -> impl Iterator<Item = Letter> {
        (0..self.length()).filter(move |&at| !self.0[..at].contains(&self.0[at])).map(move |at| self.0[at])
    }

    /// The word in capitals, as messages name it.
    pub fn upper(self) -> String {
        self.letters().iter().map(|letter| letter.upper()).collect()
    }
}

impl FromStr for Word {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::collect(text.trim().chars().map(Letter::try_from))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letters().iter().try_for_each(|letter| fmt::Write::write_char(out, letter.lower()))
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A message to a worker carries thousands of words, so this makes no `String` for each.
        let (mut bytes, mut used) = ([0; Self::MAX_LENGTH * char::MAX_LEN_UTF8], 0);
        for letter in self.letters() {
            used += letter.lower().encode_utf8(&mut bytes[used..]).len();
        }
        serializer.serialize_str(str::from_utf8(&bytes[..used]).expect("whole characters were encoded"))
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{word, words};

    #[test]
    fn holds_four_to_eight_letters_of_any_alphabet() {
        for text in ["four", "crane", "straße", "солнышко"] {
            assert_eq!(
                (word(text).to_string(), word(text).length()),
                (text.to_owned(), text.chars().count())
            );
            assert_eq!(word(&word(text).upper()), word(text));
            assert_eq!(serde_json::to_string(&word(text)).unwrap(), format!("\"{text}\""));
            assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&word(text)).unwrap()), Ok(word(text)));
        }
        assert!(words("plan plane planet planets plans").is_sorted());
    }

    #[test]
    fn names_faults() {
        assert_eq!("cat".parse::<Word>(), Err(NotationError::UnsupportedLength(3)));
        assert_eq!("crocodile".parse::<Word>(), Err(NotationError::UnsupportedLength(9)));
        assert_eq!("cr4ne".parse::<Word>(), Err(NotationError::NotALetter('4')));
    }
}
