//! Holds the words that were found in a list, whatever its format, and what was passed over.

use super::when::When;
use super::{ListError, Wanted, is_one_of};
use crate::numerals::cardinal;
use leptordle_core::rules::NotationError;
use std::collections::BTreeSet;

const MOST_QUOTED: usize = 60;
const MOST_NAMED: usize = 10;

/// A line of a file, or an item of a list in JSON, with the start of its text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{unit} {number}, “{quote}”")]
pub struct Place {
    pub number: usize,
    unit: &'static str,
    pub quote: String,
}

impl Place {
    pub fn new(unit: &'static str, number: usize, text: &str) -> Self {
        let quote: String = text.trim().chars().take(MOST_QUOTED).collect();
        Self { number, unit, quote: quote.replace(char::is_control, " ") }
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

#[derive(Default)]
pub struct Found {
    pub entries: Vec<Entry>,
    pub bad_rows: BTreeSet<(Place, String)>,
    /// The lines that are headings or prose.
    pub other_text: BTreeSet<Place>,
    pub warnings: Vec<String>,
}

impl Found {
    /// How many different words it has.
    pub fn count(&self, wanted: Wanted<'_>) -> usize {
        BTreeSet::from_iter(self.words().filter(|word| (wanted.is_word)(word))).len()
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.entries.iter().map(|entry| entry.word.as_str())
    }

    pub fn pass_over(&mut self, is_other_text: impl FnMut(&mut Entry) -> bool) {
        self.other_text.extend(self.entries.extract_if(.., is_other_text).map(|entry| entry.place));
    }

    /// Gives what `read` makes of each entry. One that it finds a fault in becomes a bad row.
    pub fn sift<T>(&mut self, read: impl Fn(&Entry) -> Result<T, String>) -> Vec<T> {
        let mut values = Vec::new();
        self.entries.retain(|entry| {
            let read = read(entry).map_err(|fault| self.bad_rows.insert((entry.place.clone(), fault)));
            read.map(|value| values.push(value)).is_ok()
        });
        values
    }

    /// TOTAL is a word too, so it is a footer only if its casing stands out or its figure is a sum.
    pub fn without_totals(mut self) -> Self {
        let usual = usual_casing(self.words());
        let (mut sum, mut summed, mut is_footer) = (0.0, 0, false);
        self.pass_over(|Entry { place, word, when, .. }| {
            let mut figures = place.quote.rsplit(|sign: char| !sign.is_ascii_digit() && sign != '.');
            let figure = figures.find_map(|figure| figure.parse::<f64>().ok());
            let Some(total) = figure.filter(|_| is_one_of(word, "total") && when.date.is_none()) else {
                sum += figure.unwrap_or_default();
                summed += usize::from(figure.is_some());
                return false;
            };
            is_footer |= casing(word) != usual || (summed > 1 && total > 0.999 * sum);
            is_footer
        });
        self
    }

    /// Names what was passed over. With no words left it is an error, whose best clue is a first bad row with one fault.
    pub fn report(&self, length: usize) -> Result<Vec<String>, ListError> {
        let name = |(place, fault): &(Place, String)| format!("{place}: {fault}");
        if self.entries.is_empty() {
            let is_alone = |row: &&(Place, _)| self.bad_rows.iter().nth(1).is_none_or(|next| next.0 != row.0);
            let no_list = format!("found no list of {}-letter words", cardinal(length));
            return Err(ListError(self.bad_rows.first().filter(is_alone).map_or(no_list, name)));
        }
        let shorten = |mut notes: Vec<String>, kind: &str| {
            let more = notes.drain(notes.len().min(MOST_NAMED)..).count();
            notes.into_iter().chain((more > 0).then(|| format!("{more} more {kind}")))
        };
        let others = self.other_text.iter().map(|place| format!("{place}: not part of the list")).collect();
        let bad_rows = shorten(self.bad_rows.iter().map(name).collect(), "with faults");
        Ok(bad_rows.chain(shorten(others, "that are not part of the list")).collect())
    }
}

/// A list may be in any length, so the length is told as a fact about the row and not as a rule.
pub fn describe(error: NotationError) -> String {
    let NotationError::WordLength { expected, found } = error else { return error.to_string() };
    format!("its word has {found} letters, not {expected}")
}

/// Whether it has capitals, and whether it has small letters. This tells `About` from `ABOUT` and `about`.
pub fn casing(word: &str) -> [bool; 2] {
    [word.contains(char::is_uppercase), word.contains(char::is_lowercase)]
}

pub const CAPITALS: [bool; 2] = [true, false];
pub const CAPITALISED: [bool; 2] = [true, true];

pub fn usual_casing<'a>(words: impl Iterator<Item = &'a str> + Clone) -> [bool; 2] {
    let count = |usual: &[bool; 2]| words.clone().filter(|word| casing(word) == *usual).count();
    [CAPITALISED, CAPITALS, [false, true]].into_iter().max_by_key(count).unwrap_or(CAPITALS)
}
