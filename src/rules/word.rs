//! Letters, and words of five of them.

use super::{ALPHABET, LENGTH};
use serde::{Deserialize, Serialize};
use std::{cmp::Ordering, fmt, str::FromStr};

/// One of A to Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    /// Reads A to Z in either case.
    pub fn from_char(character: char) -> Option<Self> {
        let lower = character.to_ascii_lowercase();
        lower.is_ascii_lowercase().then(|| Self(lower as u8 - b'a'))
    }

    /// The letter at `index` of the alphabet, from 0.
    pub fn at(index: usize) -> Self {
        assert!(index < ALPHABET);
        Self(index as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..ALPHABET).map(Self::at)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn lower(self) -> char {
        char::from(b'a' + self.0)
    }

    pub fn upper(self) -> char {
        char::from(b'A' + self.0)
    }
}

/// Any five letters, accepted by the game or not. Words sort alphabetically.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Word([Letter; LENGTH]);

/// Compares one number for each word, since a build for size would compare the letters in a loop of calls.
impl Ord for Word {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |Self([a, b, c, d, e]): Self| {
            u64::from(u32::from_be_bytes([a.0, b.0, c.0, d.0])) << 8 | u64::from(e.0)
        };
        key(*self).cmp(&key(*other))
    }
}

impl PartialOrd for Word {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Word {
    pub fn from_letters(letters: [Letter; LENGTH]) -> Self {
        Self(letters)
    }

    #[inline(always)]
    pub fn letters(self) -> [Letter; LENGTH] {
        self.0
    }

    pub fn count(self, letter: Letter) -> usize {
        self.0.iter().filter(|own| **own == letter).count()
    }

    /// Each of its letters once, in order of first use.
    pub fn distinct_letters(self) -> impl Iterator<Item = Letter> {
        (0..LENGTH).filter(move |&at| !self.0[..at].contains(&self.0[at])).map(move |at| self.0[at])
    }

    /// In capitals, as messages name a word.
    pub fn upper(self) -> String {
        self.0.iter().map(|letter| letter.upper()).collect()
    }

    /// The word as a base-26 number, which sorts as the word does.
    pub fn value(self) -> u32 {
        self.0.iter().fold(0, |value, letter| value * ALPHABET as u32 + u32::from(letter.0))
    }

    pub(super) fn from_value(mut value: u32) -> Self {
        let mut letters = [Letter(0); LENGTH];
        for letter in letters.iter_mut().rev() {
            *letter = Letter((value % ALPHABET as u32) as u8);
            value /= ALPHABET as u32;
        }
        Self(letters)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WordError {
    NotALetter(char),
    Length(usize),
}

impl fmt::Display for WordError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotALetter(found) => write!(out, "“{found}” is not a letter from A to Z"),
            Self::Length(found) => write!(out, "a word has 5 letters, not {found}"),
        }
    }
}

impl std::error::Error for WordError {}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        let mut letters = [Letter(0); LENGTH];
        let mut length = 0;
        for character in text.trim().chars() {
            let letter = Letter::from_char(character).ok_or(WordError::NotALetter(character))?;
            if let Some(slot) = letters.get_mut(length) {
                *slot = letter;
            }
            length += 1;
        }
        if length == LENGTH { Ok(Self(letters)) } else { Err(WordError::Length(length)) }
    }
}

impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|letter| fmt::Write::write_char(out, letter.lower()))
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// Text in JSON; a number in messages to the worker, which carry thousands.
impl Serialize for Word {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&self.to_string())
        } else {
            serializer.serialize_u32(self.value())
        }
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
        } else {
            u32::deserialize(deserializer).map(Self::from_value)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_any_case_and_names_faults() {
        assert_eq!(" CrAnE ".parse::<Word>().unwrap().to_string(), "crane");
        assert_eq!("cran".parse::<Word>(), Err(WordError::Length(4)));
        assert_eq!("cranes".parse::<Word>(), Err(WordError::Length(6)));
        assert_eq!("cr4ne".parse::<Word>(), Err(WordError::NotALetter('4')));
    }
}
