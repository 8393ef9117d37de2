//! Rows, finished or not, and their notation: `crane:-Y--G`.

use super::{Feedback, LENGTH, Letter, Mark, Word, check};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A guess with all five of its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clue {
    pub word: Word,
    pub feedback: Feedback,
}

impl Clue {
    /// What the game shows when `word` is played against `hidden`.
    pub fn against(hidden: Word, word: Word) -> Self {
        Self { word, feedback: check(hidden, word) }
    }

    pub fn is_win(self) -> bool {
        self.feedback == Feedback::WIN
    }

    pub fn admits(self, hidden: Word) -> bool {
        check(hidden, self.word) == self.feedback
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Draft::from(*self).fmt(out)
    }
}

/// A row as it is being entered: any letter or colour may be missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Draft {
    pub letters: [Option<Letter>; LENGTH],
    pub marks: [Option<Mark>; LENGTH],
}

fn complete<T: Copy>(parts: [Option<T>; LENGTH]) -> Option<[T; LENGTH]> {
    let [a, b, c, d, e] = parts;
    Some([a?, b?, c?, d?, e?])
}

impl Draft {
    pub fn word(&self) -> Option<Word> {
        complete(self.letters).map(Word::from_letters)
    }

    pub fn feedback(&self) -> Option<Feedback> {
        complete(self.marks).map(Feedback)
    }

    pub fn clue(&self) -> Option<Clue> {
        Some(Clue { word: self.word()?, feedback: self.feedback()? })
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn has_marks(&self) -> bool {
        self.marks.iter().any(Option::is_some)
    }
}

impl From<Word> for Draft {
    fn from(word: Word) -> Self {
        Self { letters: word.letters().map(Some), ..Self::default() }
    }
}

impl From<Clue> for Draft {
    fn from(clue: Clue) -> Self {
        Self { marks: clue.feedback.0.map(Some), ..clue.word.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    Letter(char),
    Colour(char),
    LetterCount(usize),
    ColourCount(usize),
}

impl fmt::Display for NotationError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(found) => write!(out, "“{found}” is not a letter from A to Z"),
            Self::Colour(found) => {
                write!(out, "“{found}” is not a colour: use G for green, Y for yellow, - for grey")
            }
            Self::LetterCount(found) => write!(out, "a row has 5 letters, not {found}"),
            Self::ColourCount(found) => write!(out, "a row has 5 colours, not {found}"),
        }
    }
}

impl std::error::Error for NotationError {}

/// Reads five tiles, of which `_` is an unknown one.
fn read_tiles<T: Copy>(
    text: &str,
    read: fn(char) -> Option<T>,
    bad_tile: fn(char) -> NotationError,
    bad_count: fn(usize) -> NotationError,
) -> Result<[Option<T>; LENGTH], NotationError> {
    let mut tiles = Vec::new();
    for character in text.chars() {
        match character {
            '_' => tiles.push(None),
            // Emoji carry variation selectors.
            '\u{fe0e}' | '\u{fe0f}' => {}
            space if space.is_whitespace() => {}
            _ => tiles.push(Some(read(character).ok_or(bad_tile(character))?)),
        }
    }
    tiles[..].try_into().map_err(|_| bad_count(tiles.len()))
}

impl FromStr for Draft {
    type Err = NotationError;

    /// A word with no colon is a row not yet coloured.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        use NotationError as Error;
        let (letters, marks) = text.split_once(':').unwrap_or((text, "_____"));
        Ok(Self {
            letters: read_tiles(letters, Letter::from_char, Error::Letter, Error::LetterCount)?,
            marks: read_tiles(marks, Mark::from_char, Error::Colour, Error::ColourCount)?,
        })
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.letters.iter().map(|letter| letter.map_or('_', Letter::lower));
        let marks = self.marks.iter().map(|mark| mark.map_or('_', Mark::symbol));
        letters.chain([':']).chain(marks).try_for_each(|tile| fmt::Write::write_char(out, tile))
    }
}

impl Serialize for Draft {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_reads_the_same() {
        for text in ["crane:-Y--G", "CRANE:bybbg", "Crane:.y..g", "crane:⬜️🟨⬛⬜️🟩", " crane : ⬛🟦⬛⬛🟧"]
        {
            assert_eq!(text.parse::<Draft>().unwrap().to_string(), "crane:-Y--G", "{text}");
        }
        assert_eq!("cr_ne".parse::<Draft>().unwrap().to_string(), "cr_ne:_____");
    }

    #[test]
    fn faults_are_named() {
        let fault = |text: &str| text.parse::<Draft>().unwrap_err();
        assert_eq!(fault("cran:-----"), NotationError::LetterCount(4));
        assert_eq!(fault("crane:----"), NotationError::ColourCount(4));
        assert_eq!(fault("crane:--x--"), NotationError::Colour('x'));
        assert_eq!(fault("cr<ne:-----"), NotationError::Letter('<'));
    }
}
