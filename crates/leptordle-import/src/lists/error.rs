//! Tells the player why a list was refused.

use crate::MAX_TEXT_BYTES;
use crate::numerals::cardinal;
use leptordle_core::history::{Day, DayError};
use leptordle_core::rules::{NotationError, Word};

/// The most characters of the list that a message repeats.
const MAX_QUOTED: usize = 60;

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
    #[error("found no header with the columns number, date and word")]
    NoHeader,
    #[error("line {line}, “{quote}”: {fault}")]
    Line { line: usize, quote: String, fault: ListFault },
}

/// What is wrong with one line.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum ListFault {
    #[error(transparent)]
    Word(NotationError),
    #[error(transparent)]
    Date(DayError),
    #[error("not a puzzle number")]
    Number,
    #[error("a row needs a number, a date and a word")]
    MissingCell,
    #[error("cannot tell the day from the month; write YYYY-MM-DD or add puzzle numbers")]
    AmbiguousDate,
    /// The line's date is not this day, which its puzzle number gives.
    #[error("puzzle {number} was on {0}", number = .0.number())]
    Mismatch(Day),
    /// An earlier line gave the day this other answer.
    #[error("{0} already has the answer {answer}", answer = .1.upper())]
    Conflict(Day, Word),
}

impl ListFault {
    /// Places the fault on a line, which counts from 1, and quotes the start of the text at fault.
    pub fn at(self, line: usize, text: &str) -> ListError {
        let quote = text.trim().chars().take(MAX_QUOTED).collect();
        ListError(ListErrorKind::Line { line, quote, fault: self })
    }
}
