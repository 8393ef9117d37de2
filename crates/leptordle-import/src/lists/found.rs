//! Holds the words that were found in a list, whatever its format, and names what was passed over.

use super::{ListError, When};
use crate::numerals::cardinal;
use itertools::{Itertools, chain};

const MOST_QUOTED: usize = 60;
pub const MOST_NAMED: usize = 12;
const OTHER: &str = "not part of the list";

#[derive(Clone, Default)]
pub struct Entry {
    /// This is a `line` of the file or an `item` of a list in JSON, with its number.
    pub place: (&'static str, usize),
    pub quote: String,
    /// It is as it was written, and is empty in prose or in a row that has only figures.
    pub word: String,
    pub when: When,
}

impl Entry {
    pub fn at(unit: &'static str, number: usize, text: &str) -> Self {
        let quote = text.trim().chars().take(MOST_QUOTED).collect::<String>().replace(char::is_control, " ");
        Self { place: (unit, number), quote, ..Self::default() }
    }

    pub fn note(&self, fault: &str) -> String {
        format!("{} {}, “{}”: {fault}", self.place.0, self.place.1, self.quote)
    }
}

#[derive(Default)]
pub struct Found {
    pub words: Vec<Entry>,
    /// These stand where a word should, but have none.
    pub slips: Vec<Entry>,
    /// These are headings, prose and the like.
    pub others: Vec<Entry>,
    pub warnings: Vec<String>,
}

/// Gives the value of an entry, or its fault.
type Read<'a, T> = &'a dyn Fn(&Entry) -> Result<T, String>;

impl Found {
    pub fn pass_over(&mut self, test: impl Fn(&Entry) -> bool) {
        self.others.extend(self.words.extract_if(.., |entry| test(entry)));
        self.others.extend(self.slips.extract_if(.., |entry| test(entry)));
    }

    /// Gives the values of the words, and notes on all else. A list is refused if most of its words have a fault.
    pub fn finish<T>(&self, length: usize, read: Read<T>) -> Result<(Vec<T>, Vec<String>), ListError> {
        let rows = self.words.iter().map(|entry| read(entry).map_err(|fault| (entry, fault)));
        let (values, mut faults): (Vec<_>, Vec<_>) = rows.partition_result();
        faults.extend(self.slips.iter().map(|slip| (slip, read(slip).err().unwrap_or(OTHER.into()))));
        // A line that could be one of the words matters more than prose, and a page's button is named just once.
        let others = self.others.iter().sorted_by_key(|it| (it.quote.chars().count() != length, it.place));
        faults.extend(others.map(|entry| (entry, OTHER.into())));
        let mut notes = faults.iter().unique_by(|(at, _)| &at.quote).map(|(at, fault)| at.note(fault));
        if self.words.is_empty() && self.slips.len() != 1 {
            return Err(ListError(format!("found no list of {}-letter words", cardinal(length))));
        } else if 2 * values.len() < self.words.len().max(1) {
            return Err(ListError(notes.next().unwrap_or_default()));
        }
        let named = notes.by_ref().take(MOST_NAMED).collect_vec();
        Ok((values, chain(named, notes.next().map(|_| format!("{} more", 1 + notes.count()))).collect()))
    }
}
