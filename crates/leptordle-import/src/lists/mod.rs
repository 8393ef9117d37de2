//! Reads lists of words and of past answers, as people keep them.
//!
//! A `source` is tried as `json`, `source_code` and `delimited`, which give the rows of a `table`, and what is no table is
//! `text`. What is `found` is words with their dates and numbers. Then `past_answers` dates them, or `word_list` takes them.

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
mod source;
mod source_code;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod web_page;
mod when;
mod word_list;

pub use history_file::{read_history_file, write_history_file};
pub use past_answers::{PastAnswers, read_past_answers};
pub use word_list::{WordList, read_word_list};

use found::{Entry, Found};
use regex_lite::Regex;
use source::Source;
use when::When;

/// Why a list could not be read. It prints as part of a sentence, and names the line at fault.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct ListError(String);

type IsWord<'a> = &'a dyn Fn(&str) -> bool;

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
