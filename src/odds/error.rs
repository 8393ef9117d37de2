//! Why a list of words or of past answers was refused.

use super::{Day, DayError};
use crate::rules::{MAX_TEXT_BYTES, Word, WordError};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryError {
    TooLong,
    NoWords,
    NoHeader,
    /// `line` counts from 1, and `value` is the start of the text at fault.
    Line {
        line: usize,
        value: String,
        fault: Fault,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Word(WordError),
    Date(DayError),
    Number,
    MissingCell,
    AmbiguousDate,
    /// The puzzle's number belongs to this other date.
    Mismatch(Day),
    /// An earlier line gave the day this other answer.
    Conflict(Day, Word),
}

impl Fault {
    pub(super) fn at(self, line: usize, value: &str) -> HistoryError {
        const LONGEST_QUOTE: usize = 60;
        HistoryError::Line { line, value: value.trim().chars().take(LONGEST_QUOTE).collect(), fault: self }
    }
}

/// The lines of a text within the size limit, numbered from 1, whatever system ended them.
pub(super) fn numbered_lines(text: &str) -> Result<impl Iterator<Item = (usize, &str)>, HistoryError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(HistoryError::TooLong);
    }
    let ending = if text.as_bytes().contains(&b'\n') { '\n' } else { '\r' };
    Ok((1..).zip(text.trim_start_matches('\u{feff}').split(ending)))
}

impl fmt::Display for HistoryError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => write!(out, "the list is over the limit of {} MB", MAX_TEXT_BYTES / 1_000_000),
            Self::NoWords => out.write_str("found no list of five-letter words"),
            Self::NoHeader => out.write_str("found no header with the columns number, date and word"),
            Self::Line { line, value, fault } => write!(out, "line {line}, “{value}”: {fault}"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(error) => error.fmt(out),
            Self::Date(error) => error.fmt(out),
            Self::Number => out.write_str("not a puzzle number"),
            Self::MissingCell => out.write_str("a row needs a number, a date and a word"),
            Self::AmbiguousDate => {
                out.write_str("cannot tell the day from the month; write YYYY-MM-DD or add puzzle numbers")
            }
            Self::Mismatch(day) => write!(out, "puzzle {} was on {day}", day.number()),
            Self::Conflict(day, word) => write!(out, "{day} already has the answer {}", word.upper()),
        }
    }
}

impl std::error::Error for HistoryError {}
