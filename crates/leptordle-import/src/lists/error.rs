//! Tells the player why a list was refused, or a part of it passed over.

use crate::MAX_TEXT_BYTES;
use crate::numerals::cardinal;
use leptordle_core::history::{Day, DayError};
use leptordle_core::rules::NotationError;

/// The most characters of the list that a message repeats.
const MAX_QUOTED: usize = 60;
/// The most bad rows that are named one by one.
const MOST_NAMED: usize = 10;

/// Why a list could not be read. It prints as part of a sentence, and names the line at fault.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
pub struct ListError(pub(super) ListErrorKind);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum ListErrorKind {
    #[error("the list is over the limit of {} MB", MAX_TEXT_BYTES / 1_000_000)]
    TooLong,
    #[error("found no list of {}-letter words", cardinal(*length))]
    NoWords { length: usize },
    #[error("{0} could each be the words; keep one of them, or name it “word”")]
    SeveralColumns(String),
    #[error("{0} could each be the past answers; keep only one of those lists")]
    SeveralLists(String),
    #[error("{0}: {1}")]
    Row(Place, ListFault),
}

/// What is wrong with one row.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum ListFault {
    #[error("{}", describe_word(.0))]
    Word(NotationError),
    #[error("found no word in it")]
    NoWord,
    #[error("{0} is not in the word list")]
    Unknown(String),
    #[error(transparent)]
    Date(DayError),
    #[error("cannot tell the day from the month; write YYYY-MM-DD or add puzzle numbers")]
    AmbiguousDate,
    /// The row's date is not this day, which its puzzle number gives.
    #[error("puzzle {number} was on {0}", number = .0.number())]
    Mismatch(Day),
    #[error("another row gives {0} a different answer")]
    Conflict(Day),
}

/// A list may be in any length, so the length is told as a fact about the row and not as a rule.
fn describe_word(error: &NotationError) -> String {
    match error {
        NotationError::WordLength { expected, found } => {
            format!("its word has {found} letters, not {expected}")
        }
        error => error.to_string(),
    }
}

/// A line of a file, or an item of a list in JSON, with the start of its text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{unit} {number}, “{quote}”")]
pub(super) struct Place {
    /// It counts from 1.
    pub number: usize,
    unit: &'static str,
    pub quote: String,
}

impl Place {
    pub fn line(number: usize, text: &str) -> Self {
        Self {
            number,
            unit: "line",
            quote: text
                .trim()
                .chars()
                .take(MAX_QUOTED)
                .map(|sign| if sign.is_control() { ' ' } else { sign })
                .collect(),
        }
    }

    pub fn item(number: usize, text: &str) -> Self {
        Self { unit: "item", ..Self::line(number, text) }
    }
}

pub(super) type BadRow = (Place, ListFault);

impl ListError {
    /// For a list that gave no words. Its first bad row, if it has one, is the best clue to the cause.
    pub(super) fn for_empty(bad_rows: Vec<BadRow>, length: usize) -> Self {
        // A line with several faults is no row, and tells nothing.
        let is_row = bad_rows.get(1).is_none_or(|(next, _)| *next != bad_rows[0].0);
        Self(
            bad_rows
                .into_iter()
                .next()
                .filter(|_| is_row)
                .map_or(ListErrorKind::NoWords { length }, |(place, fault)| ListErrorKind::Row(place, fault)),
        )
    }
}

/// Names the first bad rows one by one, and sums up the rest.
pub(super) fn describe_passed_over(mut bad_rows: Vec<BadRow>, mut other_text: Vec<Place>) -> Vec<String> {
    bad_rows.sort_by_key(|(place, _)| place.number);
    bad_rows.dedup();
    other_text.sort();
    other_text.dedup();
    let mut notes: Vec<String> =
        bad_rows.iter().take(MOST_NAMED).map(|(place, fault)| format!("{place}: {fault}")).collect();
    notes.extend(
        (bad_rows.len() > MOST_NAMED).then(|| format!("{} more with faults", bad_rows.len() - MOST_NAMED)),
    );
    notes.extend(other_text.iter().take(MOST_NAMED).map(|place| format!("{place}: not part of the list")));
    notes.extend(
        (other_text.len() > MOST_NAMED)
            .then(|| format!("{} more that are not part of the list", other_text.len() - MOST_NAMED)),
    );
    notes
}
