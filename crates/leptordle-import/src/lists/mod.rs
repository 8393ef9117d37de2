//! Reads lists of words and of past answers, as people keep them.
//!
//! `json`, `source_code` and `delimited` give the rows of a `table`, and what is no table is `text`. Either way, what is
//! `found` is words with their dates and numbers. Then `past_answers` dates them, or `word_list` takes the words.

mod align;
mod days;
mod delimited;
mod found;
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
mod when;
mod word_list;

pub use history_file::{read_history_file, write_history_file};
pub use past_answers::{PastAnswers, read_past_answers};
pub use word_list::{WordList, read_word_list};

use crate::MAX_TEXT_BYTES;
use found::Found;
use regex_lite::Regex;

/// These give a saved web page as a browser would copy it, with a line for each row and a tab between cells.
const TAGS: [(&str, &str); 4] = [
    (r"<(?:script|style|nav|footer)\b.*?</(?:script|style|nav|footer)>|&\w+;", " "),
    (r"\s*</t[dh]>\s*", "\t"),
    (r"</(?:tr|li|p|div|h\d)>|<br\b[^>]*>", "\n"),
    (r"<[^>]*>", " "),
];

/// Why a list could not be read. It prints as part of a sentence, and names the line at fault.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct ListError(String);

#[derive(Clone, Copy)]
struct Wanted<'a> {
    is_word: &'a dyn Fn(&str) -> bool,
    /// A file's lists of words can be joined, but only one of them can be the past answers.
    is_history: bool,
}

fn find(file: &str, wanted: Wanted<'_>) -> Result<Found, ListError> {
    if file.len() > MAX_TEXT_BYTES {
        return Err(ListError(format!("the list is over the limit of {} MB", MAX_TEXT_BYTES / 1_000_000)));
    }
    let file = file.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // Web pages have spaces that don't break, and chats put a fence around code.
    let mut file = pattern(r"(?m)^```\w*$").replace_all(&file, "").replace('\u{a0}', " ");
    if let Some(value) = json::parse(&file) {
        return json::read(&value, wanted);
    } else if file.trim_start().starts_with('<') && !file.contains("<?php") {
        file = TAGS.iter().fold(file, |page, (tags, plain)| pattern(tags).replace_all(&page, *plain).into());
    }
    let plain =
        delimited::read(&file, wanted).unwrap_or_else(|| Ok(text::read(file.lines().collect(), wanted)));
    // A page may quote a few words in brackets, but in source code the quoted words are most of them.
    let words = plain.as_ref().map_or(0, |plain| plain.count(wanted));
    match source_code::parse(&file).map(|value| json::read(&value, wanted)) {
        Some(Ok(code)) if 3 * (code.count(wanted) + code.other_text.len()) <= words => plain,
        code => code.unwrap_or(plain),
    }
    .map(Found::without_totals)
}

/// The patterns here all ignore case, and let a dot match a line break.
fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?is){source}")).expect("the patterns are valid")
}

/// Whether `text` is one of the `names`, which spaces separate, in any case.
fn is_one_of(text: &str, names: &str) -> bool {
    names.split(' ').any(|name| name.eq_ignore_ascii_case(text))
}

fn has_one_of(text: &str, parts: &str) -> bool {
    parts.split(' ').any(|part| text.contains(part))
}
