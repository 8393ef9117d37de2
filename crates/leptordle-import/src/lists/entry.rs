//! Holds what a list says of one word, whatever the file's format.

use super::error::Place;
use super::scan::{Token, WrittenDate};
use leptordle_core::history::Day;
use std::collections::BTreeSet;

/// What the caller is looking for.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub is_word: &'a dyn Fn(&str) -> bool,
    /// A file's lists of words can be joined, but only one of them can be the past answers.
    pub is_history: bool,
}

#[derive(Default)]
pub struct Found {
    pub entries: Vec<Entry>,
    /// The lines that are headings or prose.
    pub other_text: Vec<Place>,
    /// Whole sentences on anything else that the player should check.
    pub warnings: Vec<String>,
}

impl Found {
    /// How many different words it has.
    pub fn count(&self, wanted: Wanted<'_>) -> usize {
        let words = self.entries.iter().map(|entry| &entry.word).filter(|word| (wanted.is_word)(word));
        words.collect::<BTreeSet<_>>().len()
    }
}

#[derive(Clone)]
pub struct Entry {
    pub place: Place,
    /// It is as it was written, and may be no word, so that a bad row can be named.
    pub word: String,
    pub when: When,
    /// No column or key vouches for it, so it may be a heading.
    pub is_loose: bool,
}

/// The date and the number that stand by a word.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct When {
    pub date: Option<WrittenDate>,
    pub number: Option<u32>,
    /// The number is called a puzzle's. A bare one may count rows or guesses instead.
    pub is_labelled: bool,
}

impl When {
    /// Takes a date and a number that agree, or else the first date and the likeliest number.
    pub fn of(tokens: &[Token<'_>]) -> Self {
        // A row has few of either, so this bounds the pairs on a line that is a whole list.
        const MOST: usize = 20;
        let dates = tokens.iter().filter_map(|token| token.date()).take(MOST);
        let mut numbers: Vec<Self> = tokens.iter().filter_map(|token| token.number()).take(MOST).collect();
        numbers.sort_by_key(|when| !when.is_labelled);
        let mut pairs =
            dates.clone().flat_map(|date| numbers.iter().map(move |when| Self { date: Some(date), ..*when }));
        // A score such as 4/6 looks like a date, so that form needs a number to agree with it.
        let date = dates.clone().find(|date| date.year.is_some() || !date.may_swap);
        pairs
            .find(|pair| pair.agreed().is_some())
            .unwrap_or(Self { date, ..numbers.first().copied().unwrap_or_default() })
    }

    /// The day, if there are both a date and a number and they name the same one.
    pub fn agreed(self) -> Option<Day> {
        self.number.map(Day::from_number).filter(|day| self.date.is_some_and(|date| date.fits(*day)))
    }

    /// Whether it has more than a bare number.
    pub fn names_a_day(self) -> bool {
        self.date.is_some() || self.is_labelled
    }
}

/// Whether it has capitals, and whether it has small letters. This tells `About` from `ABOUT` and `about`.
pub fn casing(word: &str) -> [bool; 2] {
    [word.contains(char::is_uppercase), word.contains(char::is_lowercase)]
}

pub const CAPITALS: [bool; 2] = [true, false];

/// The casing that most of the `words` have.
pub fn usual_casing<'a>(words: impl Iterator<Item = &'a str> + Clone) -> [bool; 2] {
    let count = |usual: &[bool; 2]| words.clone().filter(|word| casing(word) == *usual).count();
    [[true, true], [false, true], CAPITALS].into_iter().max_by_key(count).unwrap_or(CAPITALS)
}
