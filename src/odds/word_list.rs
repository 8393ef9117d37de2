//! A plain list of words.

use super::{
    HistoryError,
    error::{Fault, numbered_lines},
    history::insert_sorted,
    tokens::{is_letter, is_one_of},
};
use crate::rules::Word;

const HEADERS: &str = "word words answer answers guesses solution solutions";

/// Reads any five-letter words, in any case and with any separator; sorted, and each once.
/// A column's header, numbering and comment lines are passed over.
pub fn parse_words(text: &str) -> Result<Vec<Word>, HistoryError> {
    let mut words = Vec::new();
    let mut is_first = true;
    for (line, text) in numbered_lines(text)? {
        let values = text.split(|c: char| !is_letter(c) && !c.is_ascii_digit());
        let values: Vec<&str> = values.filter(|value| value.chars().any(is_letter)).collect();
        if values.is_empty() || text.trim_start().starts_with("# ") {
            continue;
        }
        // WORDS is a word too, but a list hardly starts with it.
        if std::mem::take(&mut is_first) && matches!(values[..], [only] if is_one_of(only, HEADERS)) {
            continue;
        }
        for value in values {
            insert_sorted(&mut words, value.parse().map_err(|error| Fault::Word(error).at(line, value))?);
        }
    }
    if words.is_empty() { Err(HistoryError::NoWords) } else { Ok(words) }
}
