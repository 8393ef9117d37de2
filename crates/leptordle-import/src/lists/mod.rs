//! Reads lists of words and of past answers, as people keep them.
//!
//! `json`, `source_code` and `delimited` give the rows of a `table`, and what is no table is `text`. Either way, what is
//! `found` is words with their dates and numbers, less any `strays`. Then `past_answers` or `word_list` checks them.

mod align;
mod days;
mod delimited;
mod found;
mod history_file;
mod json;
mod past_answers;
mod scan;
mod source_code;
mod strays;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod word_list;

pub use history_file::{read_history_file, write_history_file};
pub use past_answers::{PastAnswers, read_past_answers};
pub use word_list::{WordList, read_word_list};

use crate::MAX_TEXT_BYTES;
use days::When;
use found::{Entry, Found};
use regex_lite::Regex;

/// Comments, a chat's fences, a lone key, a copyright and "today's" are no part of a list, but `# March 2024` is.
const ASIDES: &str = r"(?m)^[ \t]*(?:# ([a-z]+ 20\d\d)$|(?:#[ !]|//|#[a-z]+:)[^\d\n][^\n]*|(?:```\w*|words:)$)|(?:©|&copy;)[\w .-]*|\btoday['’]s ";
/// A saved web page is read without these, and so with each of its cells on a line.
const TAGS: &str = r"<(script|style|nav|footer)\b.*?(</(script|style|nav|footer)>|$)|<[^<>]*>|&\w+;";

/// Why a list could not be read: it is over [`MAX_TEXT_BYTES`], has no words, or is ambiguous. It prints as part of a
/// sentence, and names the line at fault.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct ListError(String);

type IsWord<'a> = &'a dyn Fn(&str) -> bool;

/// Finds the words in a file of any format. They are past answers if `is_history` is set.
fn find(file: &str, is_word: IsWord, is_history: bool) -> Result<Found, ListError> {
    if file.len() > MAX_TEXT_BYTES {
        return Err(ListError(format!("the list is over the limit of {} MB", MAX_TEXT_BYTES / 1_000_000)));
    } else if file.contains("\0\0") {
        return Err(ListError("this file is not text; save a spreadsheet as CSV first".into()));
    }
    let file = pattern(r"\r\n?").replace_all(file.trim_start_matches('\u{feff}'), "\n");
    let mut file = pattern(ASIDES).replace_all(&file, "$1").replace('\u{a0}', " ");
    if file.trim_start().starts_with('<') && !file.contains("<?php") {
        file = pattern(TAGS).replace_all(&file, "\n").into();
    }
    let table = |rows: Vec<_>| table::read(&rows, is_word, is_history);
    let mut tables = "\t;|,".chars().filter_map(|separator| delimited::rows(&file, separator, is_word));
    let mut found = match json::parse(&file).or_else(|| source_code::parse(&file)) {
        Some(value) => table(json::rows(&value, is_word)).transpose()?.unwrap_or_default(),
        None => tables.find_map(table).unwrap_or_else(|| text::read(&file, is_word, is_history))?,
    };
    strays::settle(&mut found);
    Ok(found)
}

/// The patterns here all ignore case, and let a dot match a line break.
fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?is){source}")).expect("the patterns are valid")
}

/// Tells `About` from `ABOUT` and `about`.
fn is_capitalised(word: &str) -> bool {
    word.contains(char::is_uppercase) && word.contains(char::is_lowercase)
}

/// Whether `text` is one of the `names`, which spaces separate, in any case.
fn is_one_of(text: &str, names: &str) -> bool {
    names.split(' ').any(|name| name.eq_ignore_ascii_case(text))
}
