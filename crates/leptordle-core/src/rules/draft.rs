//! Rows, finished or not.

use super::notation::{read_marks, tiles};
use super::{Feedback, Letter, Mark, NotationError, Word, check};
use crate::variant::Variant;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, str::FromStr};

/// A guess with all of its colours. It prints and is stored as `crane:-Y--G`.
///
/// ```
/// use leptordle_core::rules::Clue;
///
/// let clue = Clue::against("spore".parse()?, "crane".parse()?);
/// assert_eq!(clue.to_string(), "crane:-Y--G");
/// assert!(clue.admits("store".parse()?) && !clue.admits("stare".parse()?));
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Clue {
    word: Word,
    feedback: Feedback,
}

impl Clue {
    /// What the game shows when `word` is played against `hidden`.
    ///
    /// # Panics
    ///
    /// If the two words differ in length.
    pub fn against(hidden: Word, word: Word) -> Self {
        Self { word, feedback: check(hidden, word) }
    }

    /// The word that was played.
    pub fn word(self) -> Word {
        self.word
    }

    /// Its colours.
    pub fn feedback(self) -> Feedback {
        self.feedback
    }

    /// Whether the word was the answer.
    pub fn is_win(self) -> bool {
        self.feedback.is_win()
    }

    /// Whether the game would have shown these colours, had `hidden` been the answer.
    pub fn admits(self, hidden: Word) -> bool {
        hidden.length() == self.word.length() && check(hidden, self.word) == self.feedback
    }
}

/// A row as it is being entered, in which any letter or colour may be missing.
///
/// It prints and is stored as a [`Clue`] is, with `_` for each gap. A word with no colon is a row
/// that has not been coloured.
///
/// ```
/// use leptordle_core::rules::{Draft, Mark};
///
/// let mut row: Draft = "crane:-Y--_".parse()?;
/// assert_eq!(row.clue(), None);
/// row.marks_mut()[4] = Some(Mark::Green);
/// assert_eq!(row.clue().map(|clue| clue.to_string()).as_deref(), Some("crane:-Y--G"));
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Draft {
    letters: [Option<Letter>; Word::MAX_LENGTH],
    marks: [Option<Mark>; Word::MAX_LENGTH],
    length: u8,
}

impl Draft {
    /// An empty row of this game.
    pub fn blank(variant: Variant) -> Self {
        Self::with_length(variant.length())
    }

    pub(crate) fn with_length(length: usize) -> Self {
        Self { letters: [None; Word::MAX_LENGTH], marks: [None; Word::MAX_LENGTH], length: length as u8 }
    }

    /// How many tiles it has.
    pub fn length(&self) -> usize {
        self.length.into()
    }

    /// Each tile's letter, if it has one.
    pub fn letters(&self) -> &[Option<Letter>] {
        &self.letters[..self.length()]
    }

    /// Each tile's letter, to be changed.
    pub fn letters_mut(&mut self) -> &mut [Option<Letter>] {
        &mut self.letters[..self.length.into()]
    }

    /// Each tile's colour, if it has one.
    pub fn marks(&self) -> &[Option<Mark>] {
        &self.marks[..self.length()]
    }

    /// Each tile's colour, to be changed.
    pub fn marks_mut(&mut self) -> &mut [Option<Mark>] {
        &mut self.marks[..self.length.into()]
    }

    /// Its word, once every tile has a letter.
    pub fn word(&self) -> Option<Word> {
        Word::new(self.letters.into_iter().flatten()).ok().filter(|word| word.length() == self.length())
    }

    /// Its colours, once every tile has one.
    pub fn feedback(&self) -> Option<Feedback> {
        let is_whole = !self.marks().contains(&None);
        is_whole.then(|| Feedback::from_fn(self.length(), |at| self.marks[at].unwrap_or(Mark::Grey)))
    }

    /// The finished row, once it has no gaps.
    pub fn clue(&self) -> Option<Clue> {
        Some(Clue { word: self.word()?, feedback: self.feedback()? })
    }

    /// Whether it has neither letters nor colours.
    pub fn is_blank(&self) -> bool {
        *self == Self::with_length(self.length())
    }

    /// Whether any tile has a colour. A row without one says nothing about the answer.
    pub fn has_marks(&self) -> bool {
        self.marks.iter().any(Option::is_some)
    }

    /// The place, letter and colour of each tile that has both.
    pub(crate) fn known_tiles(self) -> impl Iterator<Item = (usize, Letter, Mark)> {
        (0..self.length()).filter_map(move |at| Some((at, self.letters[at]?, self.marks[at]?)))
    }

    /// Reads the notation. `read_letter` may give several letters for one character, as œ gives o and e.
    pub(crate) fn parse_with(
        text: &str,
        read_letter: impl Fn(char) -> Result<Vec<Letter>, NotationError>,
        expected: Option<usize>,
    ) -> Result<Self, NotationError> {
        let (word, colours) = text.split_once(':').map_or((text, None), |(word, rest)| (word, Some(rest)));
        let mut letters = Vec::new();
        for tile in tiles(word) {
            match tile {
                Some(character) => letters.extend(read_letter(character)?.into_iter().map(Some)),
                None => letters.push(None),
            }
        }
        let found = letters.len();
        match expected {
            Some(expected) if expected != found => {
                return Err(NotationError::LetterCount { expected, found });
            }
            None if !Word::LENGTHS.contains(&found) => return Err(NotationError::UnsupportedLength(found)),
            _ => {}
        }
        let mut row = Self::with_length(found);
        row.letters_mut().copy_from_slice(&letters);
        if let Some(colours) = colours {
            row.marks_mut().copy_from_slice(&read_marks(colours, found)?);
        }
        Ok(row)
    }
}

impl From<Word> for Draft {
    fn from(word: Word) -> Self {
        let letters = std::array::from_fn(|at| word.letters().get(at).copied());
        Self { letters, ..Self::with_length(word.length()) }
    }
}

impl From<Clue> for Draft {
    fn from(clue: Clue) -> Self {
        Self { marks: std::array::from_fn(|at| clue.feedback.marks().get(at).copied()), ..clue.word.into() }
    }
}

impl FromStr for Draft {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::parse_with(text, |character| Ok(vec![character.try_into()?]), None)
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.letters().iter().map(|letter| letter.map_or('_', Letter::lower));
        let marks = self.marks().iter().map(|mark| mark.map_or('_', Mark::symbol));
        letters.chain([':']).chain(marks).try_for_each(|tile| fmt::Write::write_char(out, tile))
    }
}

impl fmt::Debug for Draft {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.word, self.feedback)
    }
}

impl fmt::Debug for Clue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl Serialize for Clue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Draft::from(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Clue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Draft::deserialize(deserializer)?.clue().ok_or_else(|| de::Error::custom("the row has gaps"))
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
    fn a_gap_in_a_long_row_does_not_make_a_shorter_word() {
        assert_eq!("plane_:GGGGGG".parse::<Draft>().unwrap().word(), None);
        assert!("абажурен:GGGGGGGG".parse::<Draft>().unwrap().clue().unwrap().is_win());
    }

    #[test]
    fn faults_are_named() {
        let fault = |text: &str| text.parse::<Draft>().unwrap_err();
        assert_eq!(fault("cat:---"), NotationError::UnsupportedLength(3));
        assert_eq!(fault("crane:----"), NotationError::ColourCount { expected: 5, found: 4 });
        assert_eq!(fault("crane:--x--"), NotationError::NotAColour('x'));
        assert_eq!(fault("cr<ne:-----"), NotationError::NotALetter('<'));
    }
}
