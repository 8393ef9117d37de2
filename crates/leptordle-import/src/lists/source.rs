//! Cleans a file, and chooses the parser for it.

use super::{Found, IsWord, ListError, column, delimited, json, pattern, source_code, table, text, web_page};
use crate::MAX_TEXT_BYTES;
use itertools::Itertools;
use serde_json::Value;

/// Comments, code fences, ticked boxes and a copyright are no part of a list, but a heading such as `# March 2024` is.
const COMMENTS: &str = r"(?m)^[ \t]*(?:# ([a-z]+ 20\d\d)$|(?:#[ !]|//|#[a-z]+:)[^\d\n][^\n]*|```\w*$)|\[x\] |(?:©|&copy;)[\w .-]*";

/// A file that has been cleaned and parsed, so that it can be searched for words of several lengths in turn.
pub struct Source {
    body: Body,
    /// A web page may keep its list in its longest script.
    script: Option<String>,
}

enum Body {
    Json(Value),
    Text(String),
}

impl Source {
    pub fn new(file: &str) -> Result<Self, ListError> {
        if file.len() > MAX_TEXT_BYTES {
            let megabytes = MAX_TEXT_BYTES / 1_000_000;
            return Err(ListError(format!("the list is over the limit of {megabytes} MB")));
        }
        if file.contains("\0\0") {
            return Err(ListError("this file is not text; save a spreadsheet as CSV first".into()));
        }
        let file = pattern(r"\r\n?").replace_all(file.trim_start_matches('\u{feff}'), "\n");
        let mut file = pattern(COMMENTS).replace_all(&file, "$1").replace('\u{a0}', " ");
        let mut script = None;
        if file.trim_start().starts_with('<') && !file.contains("<?php") {
            script = web_page::longest_script(&file);
            file = web_page::text(&file);
        }
        Ok(Self { body: parse(&file).map_or(Body::Text(file), Body::Json), script })
    }

    /// A file's lists of words can be joined, but if `is_history` is set, only one of them can be the past answers.
    pub fn find(&self, is_word: IsWord, is_history: bool) -> Result<Found, ListError> {
        let table = |rows: &[column::Row]| table::read(rows, is_word, is_history);
        let text = |text: &str| text::read(text, is_word, is_history);
        let shown = match &self.body {
            Body::Json(value) => {
                let rows = json::rows(value, is_word);
                // With no column of words, an array's items may still be lines, as in `["2024-03-15 erupt"]`.
                let cells = rows.iter().flat_map(|(_, cells)| cells);
                let items = cells.filter(|(column, _)| column.ends_with(column::ITEMS));
                table(&rows).unwrap_or_else(|| text(&items.map(|(_, item)| item).join("\n")))
            }
            Body::Text(file) => {
                let mut tables = "\t;|,".chars().filter_map(|sign| delimited::rows(file, sign, is_word));
                tables.find_map(|rows| table(&rows)).unwrap_or_else(|| text(file))
            }
        }?;
        let Some(script) = &self.script else { return Ok(shown) };
        web_page::choose_list(shown, || table(&json::rows(&parse(script)?, is_word)))
    }
}

fn parse(text: &str) -> Option<Value> {
    json::parse(text).or_else(|| source_code::parse(text))
}
