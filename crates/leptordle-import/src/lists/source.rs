//! Cleans a file, and chooses the parser for it.

use super::headings::is_button;
use super::{
    Found, IsWord, ListError, column, delimited, is_capitalised, json, pattern, source_code, table, text,
};
use crate::MAX_TEXT_BYTES;
use itertools::Itertools;
use serde_json::Value;

/// Comments, code fences, ticked boxes and a copyright are no part of a list, but a heading such as `# March 2024` is.
const COMMENTS: &str = r"(?m)^[ \t]*(?:# ([a-z]+ 20\d\d)$|(?:#[ !]|//|#[a-z]+:)[^\d\n][^\n]*|```\w*$)|\[x\] |(?:©|&copy;)[\w .-]*";
/// A saved web page is read without these, and so with each of its cells on a line.
const TAGS: &str = r"<(script|style|nav|footer)\b.*?(</(script|style|nav|footer)>|$)|<[^<>]*>|&\w+;";
/// XML may keep a row's cells in these.
const ATTRIBUTES: &str = r#"\s(?:date|number|word|answer|solution)=["']([\w ,./:-]*)["']"#;
/// A word may be drawn as a row of tiles.
const TILE: &str = r"<(?:span|div)\b[^<>]*>([a-z])</\w+>\s*";
/// A link or an emphasis within a sentence breaks no line.
const INLINE: &str = r"([^>\s] )<(?:a|b|i|em|strong|span)\b[^<>]*>|</(?:a|b|i|em|strong|span)>( [^<\s])";
const SCRIPT: &str = r"<script\b[^<>]*>(.*?)(?:</script>|$)";
/// A web page that shows fewer words than this may be a game, whose only words are its buttons.
const FEWEST_SHOWN: usize = 20;
/// A script with fewer words than this may only have the names of events or a language's keywords.
const FEWEST_IN_GAME: usize = 100;

/// A file that has been cleaned and parsed, so that it can be searched for words of several lengths in turn.
pub struct Source {
    body: Body,
    /// A web page may keep its list in its longest script. Any other file has `Null` here.
    script: Value,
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
        let parse = |text: &str| json::parse(text).or_else(|| source_code::parse(text));
        let mut script = Value::Null;
        if file.trim_start().starts_with('<') && !file.contains("<?php") {
            let scripts = pattern(SCRIPT).captures_iter(&file).flat_map(|tag| tag.get(1)).collect_vec();
            let longest = scripts.iter().map(|script| script.as_str()).max_by_key(|script| script.len());
            script = longest.and_then(parse).unwrap_or_default();
            for (markup, text) in [(TILE, "$1"), (INLINE, "$1$2"), (ATTRIBUTES, ">$1<"), (TAGS, "\n")] {
                file = pattern(markup).replace_all(&file, text).into();
            }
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
        let may_be_game = shown.words.len() < FEWEST_SHOWN && shown.count(|entry| entry.when.is_day()) == 0;
        // Two words that don't look like buttons are a short list, unless they are a whole game's examples.
        let is_short_list = shown.count(|entry| !is_button(entry) && !is_capitalised(&entry.word)) > 1;
        let fewest = if is_short_list { FEWEST_IN_GAME } else { 2 * shown.words.len() };
        match may_be_game.then(|| table(&json::rows(&self.script, is_word))).flatten() {
            Some(Ok(mut hidden)) if hidden.words.len() >= fewest => {
                hidden.warnings.push("This web page seems to show no list, so I took the one in its script. Check that these are the words you meant.".into());
                Ok(hidden)
            }
            Some(Err(error)) if !is_short_list => Err(error),
            _ => Ok(shown),
        }
    }
}
