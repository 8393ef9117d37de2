//! Reads lists of words and of past answers, as people keep them.
//!
//! A file is first turned into entries, each a word with the date and number that belong to it. `json`,
//! `source_code` and `delimited` make a `table`, whose columns give the entries. What is no table is
//! `text`. Then `past_answers` dates the entries, or `word_list` takes their words.

mod align;
mod delimited;
mod entry;
mod error;
mod history_file;
mod json;
mod past_answers;
mod scan;
mod source_code;
mod table;
mod text;
mod word_list;

#[cfg(test)]
mod tests;

pub use error::ListError;
pub use history_file::{read_history_file, write_history_file};
pub use past_answers::{PastAnswers, read_past_answers};
pub use word_list::{WordList, read_word_list};

use crate::MAX_TEXT_BYTES;
use entry::{Found, Wanted};
use error::ListErrorKind;
use regex_lite::Regex;

fn find(file: &str, wanted: Wanted<'_>) -> Result<Found, ListError> {
    if file.len() > MAX_TEXT_BYTES {
        return Err(ListError(ListErrorKind::TooLong));
    }
    let file = file.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // Web pages have spaces that don't break, and chats put a fence around code.
    let file = pattern(r"(?m)^```\w*$").replace_all(&file, "").replace('\u{a0}', " ");
    if let Some(value) = json::parse(&file) {
        return json::read(&value, wanted);
    }
    let is_page = file.trim_start().starts_with('<') && !file.contains("<?php");
    let file = if is_page { without_tags(&file) } else { file };
    let plain =
        delimited::read(&file, wanted).unwrap_or_else(|| Ok(text::read((1..).zip(file.lines()), wanted)));
    let code = source_code::parse(&file).map(|value| json::read(&value, wanted));
    let count = |found: &Result<Found, ListError>| found.as_ref().map_or(0, |found| found.count(wanted));
    let dated = |found: &Result<Found, ListError>| {
        found.iter().flat_map(|found| &found.entries).filter(|entry| entry.when.date.is_some()).count()
    };
    match code {
        // Source code may have each word's date in a comment.
        Some(code @ Ok(_)) if dated(&code) == 0 && count(&code) > 0 && dated(&plain) >= count(&code) => plain,
        // A page may quote a few words in brackets, but in source code the quoted words are most of them.
        Some(Ok(code)) if 3 * (code.count(wanted) + code.other_text.len()) > count(&plain) => Ok(code),
        Some(Err(ambiguity)) => Err(ambiguity),
        _ => plain,
    }
}

/// Gives a saved web page as a browser would copy it, with a line for each row and a tab between cells.
fn without_tags(page: &str) -> String {
    let steps = [
        (r"<(?:script|style|nav|footer)\b.*?</(?:script|style|nav|footer)>|&\w+;", " "),
        (r"\s*</t[dh]>\s*", "\t"),
        (r"</(?:tr|li|p|div|h\d)>|<br\b[^>]*>", "\n"),
        (r"<[^>]*>", " "),
    ];
    steps
        .into_iter()
        .fold(page.to_owned(), |page, (tags, plain)| pattern(tags).replace_all(&page, plain).into())
}

/// The patterns here all ignore case, and let a dot match a line break.
fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?is){source}")).expect("the patterns are valid")
}

/// Whether `text` is one of the `names`, which spaces separate, in any case.
fn is_one_of(text: &str, names: &str) -> bool {
    names.split(' ').any(|name| name.eq_ignore_ascii_case(text))
}
