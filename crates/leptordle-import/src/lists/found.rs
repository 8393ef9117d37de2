//! Holds the words that were found in a list, whatever its format, and names what was passed over.

use super::{ListError, When};
use crate::numerals::cardinal;
use itertools::{Itertools, chain};
use leptordle_core::rules::NotationError;

const MOST_QUOTED: usize = 60;
pub const MOST_NAMED: usize = 12;

/// A line of a file, or an item of a list in JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{unit} {number}")]
pub struct Place {
    pub number: usize,
    unit: &'static str,
}

#[derive(Clone, Default)]
pub struct Entry {
    pub place: Place,
    /// The start of its line or its item.
    pub quote: String,
    /// It is as it was written, and is empty in prose or in a row that has only figures.
    pub word: String,
    pub when: When,
}

impl Entry {
    pub fn at(unit: &'static str, number: usize, text: &str) -> Self {
        let quote = text.trim().chars().take(MOST_QUOTED).collect::<String>().replace(char::is_control, " ");
        Self { place: Place { number, unit }, quote, ..Self::default() }
    }

    pub fn note(&self, fault: &str) -> String {
        format!("{}, “{}”: {fault}", self.place, self.quote)
    }
}

/// Beside a row's quote, the usual "a word has 5 letters" would seem to describe the row's own word.
pub fn word_fault(error: NotationError) -> String {
    match error {
        NotationError::WordLength { expected, found } => {
            format!("its word has {found} letter{}, not {expected}", if found == 1 { "" } else { "s" })
        }
        error => error.to_string(),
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
    /// Whether some lines are headings or prose, as a copied page's are. JSON has only items.
    pub fn is_page(&self) -> bool {
        self.others.iter().any(|entry| entry.place.unit == "line")
    }

    pub fn count(&self, test: impl Fn(&Entry) -> bool) -> usize {
        self.words.iter().filter(|entry| test(entry)).count()
    }

    /// Warns that the words of these entries may not belong.
    pub fn doubt(&mut self, entries: &[Entry]) {
        let name = |entry: &Entry| format!("{} ({})", entry.word.to_uppercase(), entry.place);
        let words = entries.iter().map(name).unique().take(MOST_NAMED).join(", ");
        if !words.is_empty() {
            self.warnings.push(format!("I kept {words}, which may be from a heading, a button or a remark. If so, edit the list and try again."));
        }
    }

    pub fn pass_over(&mut self, mut test: impl FnMut(&Entry) -> bool) {
        self.others.extend(self.words.extract_if(.., |entry| test(entry)));
        self.others.extend(self.slips.extract_if(.., |entry| test(entry)));
    }

    /// Gives the values of the words, and notes on all else.
    pub fn finish<T>(&self, length: usize, read: Read<T>) -> Result<(Vec<T>, Vec<String>), ListError> {
        let rows = chain(&self.words, &self.slips).map(|entry| read(entry).map_err(|fault| (entry, fault)));
        let (values, mut faults): (Vec<_>, Vec<_>) = rows.partition_result();
        let note = |(entry, fault): &(&Entry, String)| entry.note(fault);
        if values.is_empty() {
            let no_list = format!("found no list of {}-letter words", cardinal(length));
            return Err(ListError(faults.iter().exactly_one().map_or(no_list, note)));
        }
        // A line that could be one of the words matters more than prose, and a page's button is named just once.
        let others =
            self.others.iter().sorted_by_key(|entry| (entry.quote.chars().count() != length, entry.place));
        faults.extend(others.map(|entry| (entry, "not part of the list".to_owned())));
        let all = faults.iter().unique_by(|(entry, _)| &entry.quote).collect_vec();
        let more = (all.len() > MOST_NAMED).then(|| format!("{} more", all.len() - MOST_NAMED));
        Ok((values, all.into_iter().take(MOST_NAMED).map(note).chain(more).collect()))
    }
}
