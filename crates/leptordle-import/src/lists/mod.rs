//! Reads lists of words and of past answers, as people keep them.
//!
//! `json`, `source_code` and `delimited` give the rows of a `table`, and what is no table is `text`. Either way, what is
//! `found` is words with their dates and numbers. Then `past_answers` dates them, or `word_list` takes the words.

mod align;
mod column;
mod days;
mod delimited;
mod doubts;
mod found;
mod headings;
mod history_file;
mod json;
mod line;
mod past_answers;
mod scan;
mod source_code;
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
use itertools::Itertools;
use regex_lite::Regex;

/// Comments, a chat's fences around code and a copyright are no part of a list, but a heading such as `# March 2024` is.
const COMMENTS: &str =
    r"(?m)^[ \t]*(?:# ([a-z]+ 20\d\d)$|(?:#[ !]|//|#[a-z]+:)[^\d\n][^\n]*|```\w*$)|(?:©|&copy;)[\w .-]*";
/// A saved web page is read without these, and so with each of its cells on a line.
const TAGS: &str = r"<(script|style|nav|footer)\b.*?(</(script|style|nav|footer)>|$)|<[^<>]*>|&\w+;";
/// XML may keep a row's cells in these.
const ATTRIBUTES: &str = r#"\s(?:date|number|word|answer|solution)=["']([\w ,./:-]*)["']"#;

/// Why a list could not be read. It prints as part of a sentence, and names the line at fault.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct ListError(String);

type IsWord<'a> = &'a dyn Fn(&str) -> bool;

/// A file that has been cleaned and parsed, so that it can be searched for words of several lengths in turn.
enum Source {
    Json(serde_json::Value),
    Text(String),
}

impl Source {
    fn new(file: &str) -> Result<Self, ListError> {
        if file.len() > MAX_TEXT_BYTES {
            let megabytes = MAX_TEXT_BYTES / 1_000_000;
            return Err(ListError(format!("the list is over the limit of {megabytes} MB")));
        }
        if file.contains("\0\0") {
            return Err(ListError("this file is not text; save a spreadsheet as CSV first".into()));
        }
        let file = pattern(r"\r\n?").replace_all(file.trim_start_matches('\u{feff}'), "\n");
        let mut file = pattern(COMMENTS).replace_all(&file, "$1").replace('\u{a0}', " ");
        if file.trim_start().starts_with('<') && !file.contains("<?php") {
            file = pattern(TAGS).replace_all(&pattern(ATTRIBUTES).replace_all(&file, ">$1<"), "\n").into();
        }
        let value = json::parse(&file).or_else(|| source_code::parse(&file));
        Ok(value.map_or(Self::Text(file), Self::Json))
    }

    /// A file's lists of words can be joined, but if `is_history` is set, only one of them can be the past answers.
    fn find(&self, is_word: IsWord, is_history: bool) -> Result<Found, ListError> {
        let table = |rows: &[column::Row]| table::read(rows, is_word, is_history);
        let text = |text: &str| text::read(text, is_word, is_history);
        match self {
            Self::Json(value) => {
                let rows = json::rows(value, is_word);
                // With no column of words, an array's items may still be lines, as in `["2024-03-15 erupt"]`.
                let cells = rows.iter().flat_map(|(_, cells)| cells);
                let items = cells.filter(|(column, _)| column.ends_with(column::ITEMS));
                table(&rows).unwrap_or_else(|| text(&items.map(|(_, item)| item).join("\n")))
            }
            Self::Text(file) => {
                let mut tables = "\t;|,".chars().filter_map(|sign| delimited::rows(file, sign, is_word));
                tables.find_map(|rows| table(&rows)).unwrap_or_else(|| text(file))
            }
        }
    }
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
