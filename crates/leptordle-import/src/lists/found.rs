//! Holds the words that were found in a list, whatever its format, and names what was passed over.

use super::{IsWord, ListError, When};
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

/// The fault of a row whose word is too long or too short.
pub fn wrong_length(found: usize, expected: usize) -> String {
    format!("its word has {found} letters, not {expected}")
}

#[derive(Default)]
pub struct Found {
    pub entries: Vec<Entry>,
    /// The lines that are headings or prose.
    pub other_text: BTreeSet<Place>,
    pub warnings: Vec<String>,
}

impl Found {
    /// Whether some lines are headings or prose, as a copied page's are. JSON has only items.
    pub fn is_page(&self) -> bool {
        self.other_text.iter().any(|place| place.unit == "line")
    }

    /// The entries that are words, and so no bad rows.
    pub fn words(&self, is_word: IsWord<'_>) -> Vec<&Entry> {
        self.entries.iter().filter(|entry| is_word(&entry.word)).collect()
    }

    /// Warns that the words of these entries may not belong.
    pub fn doubt(&mut self, entries: &[Entry]) {
        let name = |Entry { word, place, .. }: &Entry| {
            format!("{} ({} {})", word.to_uppercase(), place.unit, place.number)
        };
        let words = entries.iter().map(name).unique().take(MOST_NAMED).join(", ");
        if !words.is_empty() {
            self.warn(&format!("I kept {words}, which may be from a heading, a button or a remark. If so, edit the list and try again."));
        }
    }

    pub fn warn(&mut self, warning: &str) {
        self.warnings.push(warning.to_owned());
    }

    pub fn pass_over(&mut self, mut test: impl FnMut(&Entry) -> bool) {
        self.other_text.extend(self.entries.extract_if(.., |entry| test(entry)).map(|entry| entry.place));
    }

    /// Gives what `read` makes of the entries, and notes on those that it finds a fault in and on the other text.
    pub fn finish<T>(
        &self,
        length: usize,
        read: impl Fn(&Entry) -> Result<T, String>,
    ) -> Result<(Vec<T>, Vec<String>), ListError> {
        let read = self.entries.iter().map(|entry| read(entry).map_err(|fault| (&entry.place, fault)));
        let (values, faults): (Vec<_>, Vec<_>) = read.partition_result();
        let note = |(place, fault): &(&Place, String)| format!("{place}: {fault}");
        if values.is_empty() {
            let no_list = format!("found no list of {}-letter words", cardinal(length));
            return Err(ListError(faults.iter().exactly_one().map_or(no_list, note)));
        }
        // A line that could be one of the words matters more than prose, and a page's button is named just once.
        let others = self.other_text.iter().sorted_by_key(|place| place.quote.chars().count() != length);
        let all = faults.into_iter().chain(others.map(|place| (place, "not part of the list".to_owned())));
        let all = all.unique_by(|(place, _)| &place.quote).collect_vec();
        let more = (all.len() > MOST_NAMED).then(|| format!("{} more", all.len() - MOST_NAMED));
        Ok((values, all.iter().take(MOST_NAMED).map(note).chain(more).collect()))
    }
}
