//! A plain list of words.

use super::{
    HistoryError,
    error::{Fault, numbered_lines},
    file::{SEPARATORS, cells},
    history::insert_sorted,
    tokens::{is_letter, is_one_of},
};
use crate::rules::Word;

/// Names for a column of words, none of which has five letters.
const HEADERS: &str = "word answer answers guesses solution solutions";
/// Titles and a header take at most this many lines.
const MOST_HEAD_LINES: usize = 6;

/// Reads any five-letter words, in any case and with any separator; sorted, and each once.
/// Numbers and comment lines are passed over. Of a table, only the column of words is read.
pub fn parse_words(text: &str) -> Result<Vec<Word>, HistoryError> {
    let header = numbered_lines(text)?
        .take(MOST_HEAD_LINES)
        .take_while(|(_, text)| !is_all_words(text))
        .filter_map(Header::read)
        .last();
    let mut words = Vec::new();
    let mut heading = None;
    for (line, text) in numbered_lines(text)?.skip(header.map_or(0, |header| header.line)) {
        if text.trim_start().starts_with("# ") {
            continue;
        }
        let cell = match header.and_then(|header| header.column) {
            Some((separator, at)) => cells(text, separator).get(at).copied().unwrap_or_default(),
            None => text,
        };
        let values = cell.split(|c: char| !is_letter(c) && !c.is_ascii_digit());
        for value in values.filter(|value| value.chars().any(is_letter)) {
            let word = value.parse().map_err(|error| Fault::Word(error).at(line, value))?;
            if words.is_empty() && is_one_of(text.trim(), "words") {
                heading = Some(word);
            } else {
                insert_sorted(&mut words, word);
            }
        }
    }
    // WORDS heads a list, unless the alphabet puts it first.
    if let Some(word) = heading.filter(|word| words.first().is_none_or(|first| word < first)) {
        insert_sorted(&mut words, word);
    }
    if words.is_empty() { Err(HistoryError::NoWords) } else { Ok(words) }
}

/// A header never follows such a line, lest words be skipped with it.
fn is_all_words(line: &str) -> bool {
    let mut values = line.split(|c| !is_letter(c)).filter(|value| !value.is_empty()).peekable();
    values.peek().is_some() && values.all(|value| value.parse::<Word>().is_ok())
}

#[derive(Clone, Copy)]
struct Header {
    line: usize,
    /// A table's separator, and the place of its column of words.
    column: Option<(char, usize)>,
}

impl Header {
    fn read((line, text): (usize, &str)) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let cells = cells(text, separator);
            let at = cells.iter().position(|cell| is_one_of(cell, HEADERS))?;
            // Words with spaces between them are a title, such as "My word list".
            let is_table = cells.len() > 1 && separator != ' ';
            Some(Self { line, column: is_table.then_some((separator, at)) })
        })
    }
}
