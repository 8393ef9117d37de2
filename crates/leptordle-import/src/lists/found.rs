//! Holds the words that were found in a list, whatever its format, and what was passed over.

use super::scan::runs;
use super::{ListError, When};
use crate::numerals::cardinal;
use itertools::Itertools;
use std::collections::BTreeSet;

const MOST_QUOTED: usize = 60;
const MOST_NAMED: usize = 12;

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
}

impl Entry {
    /// Tells `About` from `ABOUT` and `about`.
    pub fn is_capitalised(&self) -> bool {
        self.word.contains(char::is_uppercase) && self.word.contains(char::is_lowercase)
    }

    /// It has a line to itself.
    pub fn is_alone(&self) -> bool {
        runs(&self.place.quote).count() == 1
    }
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
    pub fn count(&self, test: impl Fn(&Entry) -> bool) -> usize {
        self.entries.iter().filter(|entry| test(entry)).count()
    }

    pub fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }

    pub fn pass_over(&mut self, mut test: impl FnMut(&Entry) -> bool) {
        self.other_text.extend(self.entries.extract_if(.., |entry| test(entry)).map(|entry| entry.place));
    }

    /// Gives what `read` makes of each entry. One that it finds a fault in becomes a bad row.
    pub fn sift<T, E: ToString>(&mut self, read: impl Fn(&Entry) -> Result<T, E>) -> Vec<T> {
        let mut values = Vec::new();
        for entry in std::mem::take(&mut self.entries) {
            match read(&entry) {
                Ok(value) => {
                    values.push(value);
                    self.entries.push(entry);
                }
                Err(fault) => _ = self.bad_rows.insert((entry.place, fault.to_string())),
            }
        }
        values
    }

    /// Names what was passed over. With no words left it is an error, whose best clue is the first bad row.
    pub fn report(&self, length: usize) -> Result<Vec<String>, ListError> {
        let faults = self.bad_rows.iter().map(|(place, fault)| (place, fault.as_str()));
        let note = |(place, fault): (&Place, &str)| format!("{place}: {fault}");
        if self.entries.is_empty() {
            // A line with several faults is more likely a header than a slip.
            let first = faults.dedup_by_with_count(|one, next| one.0 == next.0).next();
            let clue = first.filter(|(count, _)| *count == 1).map(|(_, fault)| note(fault));
            return Err(ListError(
                clue.unwrap_or(format!("found no list of {}-letter words", cardinal(length))),
            ));
        }
        // A line that could be one of the words matters more than prose, and a page's button is named just once.
        let others = self.other_text.iter().sorted_by_key(|place| place.quote.chars().count() != length);
        let all = faults.chain(others.map(|place| (place, "not part of the list")));
        let all = all.unique_by(|(place, fault)| (&place.quote, *fault)).collect_vec();
        let more = (all.len() > MOST_NAMED).then(|| format!("{} more", all.len() - MOST_NAMED));
        Ok(all.into_iter().take(MOST_NAMED).map(note).chain(more).collect())
    }
}
