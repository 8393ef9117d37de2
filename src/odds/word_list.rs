//! A plain list of words.

use super::{
    HistoryError,
    error::{Fault, numbered_lines},
    history::insert_sorted,
    tokens::{is_letter, is_one_of},
};
use crate::rules::Word;

/// A line with more words than this is no header.
const LONGEST_HEADER: usize = 8;
const HEADERS: &str = "word answer answers guesses solution solutions list wordle";

/// Reads any five-letter words, in any case and with any separator; sorted, and each once.
/// Titles and headers above the words, numbers and comment lines are passed over.
pub fn parse_words(text: &str) -> Result<Vec<Word>, HistoryError> {
    let mut words = Vec::new();
    let mut header_word = None;
    for (line, text) in numbered_lines(text)? {
        let values = text.split(|c: char| !is_letter(c) && !c.is_ascii_digit());
        let values: Vec<&str> = values.filter(|value| value.chars().any(is_letter)).collect();
        let is_header = words.is_empty()
            && values.len() <= LONGEST_HEADER
            && values.iter().any(|value| is_one_of(value, HEADERS));
        if is_header || text.trim_start().starts_with("# ") {
            continue;
        }
        if words.is_empty() && matches!(values[..], [only] if is_one_of(only, "words")) {
            header_word = values[0].parse().ok();
            continue;
        }
        for value in values {
            insert_sorted(&mut words, value.parse().map_err(|error| Fault::Word(error).at(line, value))?);
        }
    }
    // WORDS heads a list, unless the alphabet puts it first.
    if let Some(word) = header_word.filter(|word| words.first().is_none_or(|first| word < first)) {
        words.insert(0, word);
    }
    if words.is_empty() { Err(HistoryError::NoWords) } else { Ok(words) }
}
