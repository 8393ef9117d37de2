//! What a player knows of the answer without the rows that told them.

use super::{Letter, NotationError, Word};
use crate::lexicon::Lexicon;
use crate::variant::Variant;
use serde::{Deserialize, Serialize};
use std::fmt;

/// No part of the notation needs more characters than this, even with a comma and a space after each letter.
const LONGEST_TEXT: usize = 500;
/// People write any of these for a letter that they don't know.
const GAPS: [char; 5] = ['_', '?', '.', '-', '*'];

/// Why some text does not say which letters are known. Each message fits inside a longer sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KnownError {
    /// A character is no letter of the game.
    #[error(transparent)]
    Letter(#[from] NotationError),
    /// The pattern is not as long as the game's words.
    #[error("a pattern has {expected} places, with _ for each unknown letter, not {found}")]
    PatternLength {
        /// The length of the game's words.
        expected: usize,
        /// The letters and gaps that the pattern has.
        found: usize,
    },
    /// This text is not a place in the word followed by letters.
    #[error("“{text}” is not a place from 1 to {length} with its letters, such as 3:e")]
    Place {
        /// The part at fault.
        text: String,
        /// The length of the game's words.
        length: usize,
    },
    /// The text is far longer than any game needs.
    #[error("the text is over {LONGEST_TEXT} characters long")]
    TooLong,
}

/// One thing that is known of one letter. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    At(usize),
    AtLeast(usize),
    NotAt(usize),
    Absent,
}

impl Fact {
    /// Whether it holds of a letter that fills the places whose bits are set in `placing`.
    pub(super) fn holds(self, placing: usize) -> bool {
        let fills = |at: usize| at < Word::MAX_LENGTH && placing >> at & 1 == 1;
        match self {
            Self::At(at) => fills(at),
            Self::AtLeast(copies) => placing.count_ones() as usize >= copies,
            Self::NotAt(at) => !fills(at),
            Self::Absent => placing == 0,
        }
    }

    pub(super) fn describe(self, letter: Letter) -> String {
        let letter = letter.upper();
        match self {
            Self::At(at) => format!("{letter} is {}", Ordinal(at)),
            Self::AtLeast(1) => format!("{letter} is in the word"),
            Self::AtLeast(copies) => format!("it has {copies} {letter}s"),
            Self::NotAt(at) => format!("{letter} isn’t {}", Ordinal(at)),
            Self::Absent => format!("{letter} isn’t in the word"),
        }
    }
}

/// A place counted from 0, which prints as "1st", "2nd" and so on.
pub(super) struct Ordinal(pub usize);

impl fmt::Display for Ordinal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.0 + 1, ["st", "nd", "rd"].get(self.0).unwrap_or(&"th"))
    }
}

/// Letters that are known to be in a place, in the word or out of it, and the guesses that it took to
/// learn that. The default knows nothing. Places count from 0 here, and from 1 in the notation.
///
/// ```
/// use leptordle_core::{lexicon::Lexicon, rules::KnownLetters};
///
/// let lexicon = Lexicon::english();
/// let known = KnownLetters::default()
///     .with_pattern("_r___", &lexicon)?
///     .with_present("eo", &lexicon)?
///     .with_absent("S L A T N", &lexicon)?
///     .with_not_at("3:e", &lexicon)?
///     .with_guesses_used(2);
/// assert!(known.admits("probe".parse()?) && !known.admits("prose".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownLetters {
    placed: Vec<(usize, Letter)>,
    present: Vec<Letter>,
    not_at: Vec<(usize, Letter)>,
    absent: Vec<Letter>,
    used: usize,
}

fn within_limit(text: &str) -> Result<&str, KnownError> {
    if text.chars().nth(LONGEST_TEXT).is_some() { Err(KnownError::TooLong) } else { Ok(text) }
}

/// Reads letters that may run together or stand apart, as in "eo", "E, O" or "e and o".
fn read_letters(text: &str, lexicon: &Lexicon) -> Result<Vec<Letter>, KnownError> {
    let is_separator = |character: char| character.is_whitespace() || ",;/&+.".contains(character);
    let mut parts: Vec<&str> =
        within_limit(text)?.split(is_separator).filter(|part| !part.is_empty()).collect();
    if let [earlier @ .., and, last] = &parts[..]
        && and.eq_ignore_ascii_case("and")
        && !earlier.is_empty()
        && earlier.iter().chain([last]).all(|part| part.chars().count() == 1)
    {
        parts.remove(parts.len() - 2);
    }
    let mut letters = Vec::new();
    for character in parts.concat().chars() {
        letters.extend(lexicon.alphabet().fold(character)?);
    }
    Ok(letters)
}

fn without_repeats<T: PartialEq + Copy>(items: &[T]) -> Vec<T> {
    (0..items.len()).filter(|at| !items[..*at].contains(&items[*at])).map(|at| items[at]).collect()
}

impl KnownLetters {
    /// Sets the letters by place, from text such as `_r___`. Empty text places none.
    pub fn with_pattern(self, text: &str, lexicon: &Lexicon) -> Result<Self, KnownError> {
        let mut places: Vec<Option<Letter>> = Vec::new();
        for character in within_limit(text)?.chars().filter(|character| !character.is_whitespace()) {
            match GAPS.contains(&character) {
                true => places.push(None),
                false => places.extend(lexicon.alphabet().fold(character)?.iter().copied().map(Some)),
            }
        }
        if ![0, lexicon.length()].contains(&places.len()) {
            return Err(KnownError::PatternLength { expected: lexicon.length(), found: places.len() });
        }
        let placed = places.into_iter().enumerate().filter_map(|(at, letter)| Some((at, letter?))).collect();
        Ok(Self { placed, ..self })
    }

    /// Sets the letters that are somewhere in the word. `ee` means at least two, and a placed one counts.
    pub fn with_present(self, text: &str, lexicon: &Lexicon) -> Result<Self, KnownError> {
        Ok(Self { present: read_letters(text, lexicon)?, ..self })
    }

    /// Sets the letters that are nowhere in the word.
    pub fn with_absent(self, text: &str, lexicon: &Lexicon) -> Result<Self, KnownError> {
        Ok(Self { absent: without_repeats(&read_letters(text, lexicon)?), ..self })
    }

    /// Sets the places that letters are not in, from text such as `3:e,1:eo`.
    pub fn with_not_at(self, text: &str, lexicon: &Lexicon) -> Result<Self, KnownError> {
        let (text, length, mut not_at) = (within_limit(text)?, lexicon.length(), Vec::new());
        // Each part begins at its place's number, so its letters may be separated in any way.
        let digits = text.match_indices(|character: char| character.is_ascii_digit()).map(|(start, _)| start);
        let numbers =
            digits.filter(|start| !text[..*start].ends_with(|before: char| before.is_ascii_digit()));
        let starts: Vec<usize> = [0].into_iter().chain(numbers).chain([text.len()]).collect();
        for part in
            starts.windows(2).map(|ends| text[ends[0]..ends[1]].trim()).filter(|part| !part.is_empty())
        {
            let fault = || KnownError::Place { text: part.trim_end_matches(',').to_owned(), length };
            let (place, letters) = part.split_once(':').ok_or_else(fault)?;
            let place = place.trim().parse().ok().filter(|place| (1..=length).contains(place));
            let letters = read_letters(letters, lexicon)?;
            let place: usize = place.filter(|_| !letters.is_empty()).ok_or_else(fault)?;
            not_at.extend(letters.into_iter().map(|letter| (place - 1, letter)));
        }
        Ok(Self { not_at: without_repeats(&not_at), ..self })
    }

    /// Sets how many guesses have been made, besides any that are given as rows.
    pub fn with_guesses_used(self, used: usize) -> Self {
        Self { used, ..self }
    }

    /// The letters by place, as [`with_pattern`](Self::with_pattern) reads them.
    pub fn pattern(&self, variant: Variant) -> String {
        let letter_at =
            |at| self.placed.iter().find(|(place, _)| *place == at).map_or('_', |(_, letter)| letter.lower());
        (0..variant.length()).map(letter_at).collect()
    }

    /// Each place whose letter is known.
    pub fn placed(&self) -> &[(usize, Letter)] {
        &self.placed
    }

    /// The letters that are somewhere in the word, each as often as it is known to be.
    pub fn present(&self) -> &[Letter] {
        &self.present
    }

    /// Each place with a letter that is not in it.
    pub fn not_at(&self) -> &[(usize, Letter)] {
        &self.not_at
    }

    /// The letters that are nowhere in the word.
    pub fn absent(&self) -> &[Letter] {
        &self.absent
    }

    /// How many guesses have been made, besides any that are given as rows.
    pub fn guesses_used(&self) -> usize {
        self.used
    }

    /// Whether it says nothing at all.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether `word` could be the answer.
    pub fn admits(&self, word: Word) -> bool {
        let is_at = |&(at, letter): &(usize, Letter)| word.letters().get(at) == Some(&letter);
        self.placed.iter().all(is_at)
            && !self.not_at.iter().any(is_at)
            && self.absent.iter().all(|letter| word.count(*letter) == 0)
            && self.present.iter().all(|letter| word.count(*letter) >= self.copies(*letter))
    }

    pub(super) fn copies(&self, letter: Letter) -> usize {
        self.present.iter().filter(|other| **other == letter).count()
    }

    pub(super) fn facts(&self) -> Vec<(Letter, Fact)> {
        let present = without_repeats(&self.present);
        (self.placed.iter().map(|&(at, letter)| (letter, Fact::At(at))))
            .chain(present.into_iter().map(|letter| (letter, Fact::AtLeast(self.copies(letter)))))
            .chain(self.not_at.iter().map(|&(at, letter)| (letter, Fact::NotAt(at))))
            .chain(self.absent.iter().map(|&letter| (letter, Fact::Absent)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{english, known, word};

    #[test]
    fn letters_are_read_as_people_write_them() {
        let clean = known("_r___", "eo", "slatn", "3:e,3:o,1:o");
        assert_eq!(known("? R . - *", "E and O", "s, l, a,\u{a0}t; n, s", " 3 : E, O; 1:o 3:e"), clean);
        assert_eq!(known("", "and", "", "").present().len(), 3);
        assert!(known(" ", " ", "", " ").is_empty());
    }

    #[test]
    fn a_fault_is_named() {
        let (none, lexicon) = (KnownLetters::default, english());
        let fault = |read: Result<KnownLetters, KnownError>| read.unwrap_err().to_string();
        assert_eq!(fault(none().with_present("e3", lexicon)), "“3” is not a letter from A to Z");
        assert!(fault(none().with_pattern("_r__", lexicon)).ends_with("not 4"));
        for text in ["6:e", "0:e", "13:e", "3:", "3e", "e"] {
            assert!(
                fault(none().with_not_at(text, lexicon))
                    .starts_with(&format!("“{text}” is not a place from 1 to 5"))
            );
        }
        assert!(fault(none().with_absent(&"a".repeat(501), lexicon)).contains("over 500"));
    }

    #[test]
    fn a_letter_given_twice_is_needed_twice_and_a_placed_one_counts() {
        let admits = |has, text| known("____e", has, "", "").admits(word(text));
        assert_eq!([admits("e", "crane"), admits("ee", "crane"), admits("ee", "geese")], [true, false, true]);
    }
}
