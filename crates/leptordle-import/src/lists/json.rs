//! Finds the lists in JSON, and reads each as a table. A key is data only where most of its fellows are.

use super::found::{Found, Place};
use super::scan::month;
use super::table::{self, Row, plain_name, rank};
use super::when::When;
use super::{ListError, Wanted, has_one_of, text};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// An object with this many words for keys is a list of them, whatever its name.
const MANY_KEYS: usize = 20;
/// A list is an aside, such as a script's colours, if another is this many times as long.
const ASIDE_RATIO: usize = 50;
const ASIDE_NAMES: &str = "tags color colour theme author keys";
const PAST_NAMES: &str = "past previous history used played";

/// Reads one value, or one on each line as JSON Lines has them. A damaged line is kept as a string, to be named later.
pub fn parse(file: &str) -> Option<Value> {
    let file = Some(file.trim()).filter(|file| file.starts_with(['[', '{']))?;
    serde_json::from_str(file).ok().or_else(|| {
        let row = |line: &str| serde_json::from_str(line.trim_end_matches(',')).unwrap_or(Value::from(line));
        let rows = Vec::from_iter(file.lines().filter(|line| line.contains(char::is_alphanumeric)).map(row));
        (2 * rows.iter().filter(|row| is_nested(row)).count() > rows.len()).then(|| rows.into())
    })
}

/// What speaks for a list, weightiest first. Only the best lists of a file are read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    is_named_past: bool,
    is_no_aside: bool,
    is_dated: bool,
    is_named_answers: bool,
}

pub fn read(value: &Value, wanted: Wanted<'_>) -> Result<Found, ListError> {
    let mut walk = Walk { wanted, lists: BTreeMap::new(), sentences: Vec::new() };
    // One day's puzzle, as NYT serves it, is a list of one row.
    let is_answer = |(key, value): (&String, &Value)| {
        rank(&plain_name(key)) >= 3 && value.as_str().is_some_and(wanted.is_word)
    };
    let is_row = value.as_object().is_some_and(|object| object.iter().any(is_answer));
    if is_row {
        walk.row("", None, value)
    } else {
        walk.visit("", value)
    }
    let (longest, mut lists) = (walk.lists.values().map(Vec::len).max().unwrap_or_default(), Vec::new());
    for (name, rows) in &walk.lists {
        let is_no_aside = ASIDE_RATIO * rows.len() > longest && !has_one_of(name, ASIDE_NAMES);
        let list = table::read(rows, wanted).filter(|list| list.is_ok() || is_no_aside);
        let Some(list) = list.transpose()? else { continue };
        let worth = Worth {
            is_named_past: wanted.is_history
                && has_one_of(name, PAST_NAMES)
                && !has_one_of(name, "unused unplayed"),
            is_no_aside,
            is_dated: list.entries.iter().any(|entry| entry.when.date.is_some()),
            is_named_answers: wanted.is_history && rank(name) > 1,
        };
        lists.push((worth, name.trim(), list));
    }
    let Some(best) = lists.iter().map(|(worth, ..)| *worth).max() else {
        return Ok(text::read(walk.sentences, wanted));
    };
    let mut names = lists.iter().filter(|(worth, ..)| *worth == best).map(|(_, name, _)| name);
    if let (Some(one), Some(other), true) = (names.next(), names.next(), wanted.is_history && !best.is_dated)
    {
        let advice = "keep only one of those lists";
        return Err(ListError(format!("“{one}” and “{other}” could each be the past answers; {advice}")));
    }
    let mut found = Found::default();
    for (worth, _, mut list) in lists {
        list.pass_over(|_| worth != best);
        found.entries.append(&mut list.entries);
        found.other_text.append(&mut list.other_text);
    }
    Ok(found)
}

struct Walk<'a> {
    wanted: Wanted<'a>,
    /// A list is named by the keys that lead to it.
    lists: BTreeMap<String, Vec<Row>>,
    /// The strings that have spaces, since a whole list may be kept in one.
    sentences: Vec<&'a str>,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, list: &str, value: &'a Value) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.row(list, None, item)),
            Value::Object(object) if has_days_for_keys(object) || self.has_words_for_keys(list, object) => {
                object.iter().for_each(|(key, value)| self.row(list, Some(key), value))
            }
            Value::Object(object) => {
                object.iter().for_each(|(key, value)| self.visit(&within(list, key), value))
            }
            Value::String(text) if text.contains([' ', ',', '\n']) => self.sentences.extend(text.lines()),
            _ => {}
        }
    }

    fn has_words_for_keys(&self, list: &str, object: &Map<String, Value>) -> bool {
        let holds_words = |value: &Value| value.as_str().is_some_and(self.wanted.is_word) || value.is_array();
        let may_be_list = (list.is_empty() || rank(list) > 0) && !object.values().any(holds_words);
        let words =
            object.keys().filter(|key| (self.wanted.is_word)(key) && rank(&plain_name(key)) < 3).count();
        2 * words > object.len().max(MANY_KEYS) || (may_be_list && words == object.len())
    }

    fn row(&mut self, list: &str, key: Option<&str>, value: &'a Value) {
        let mut cells = Vec::from_iter(key.map(|key| ("column 0".to_owned(), key.to_owned())));
        let members = flatten("", value);
        for (name, member) in members.iter().filter(|(_, member)| member.is_string() || member.is_number()) {
            cells.push((name.clone(), member.as_str().map_or_else(|| member.to_string(), str::to_owned)));
        }
        // A list within a word's own row has its synonyms or its guesses.
        let has_word = cells.iter().any(|(_, cell)| (self.wanted.is_word)(cell));
        for (name, member) in members.iter().filter(|(name, _)| !has_word || rank(name) >= 3) {
            self.visit(&within(list, name), member);
        }
        if has_word || !members.iter().any(|(_, member)| is_nested(member)) {
            let rows = self.lists.entry(list.to_owned()).or_default();
            let quote = Vec::from_iter(cells.iter().map(|(_, cell)| cell.as_str())).join(", ");
            rows.push((Place::new("item", rows.len() + 1, &quote), cells));
        }
    }
}

/// The cells of a row, and the lists within it, each with its name. An array is a row only if it has a figure.
fn flatten<'a>(name: &str, value: &'a Value) -> Vec<(String, &'a Value)> {
    let is_figure = |item: &Value| item.is_number() || item.as_str().is_some_and(names_a_day);
    let cells = |(key, value): (&String, &'a Value)| flatten(&(name.to_owned() + &plain_name(key)), value);
    match value {
        Value::Object(object) if !has_days_for_keys(object) => object.iter().flat_map(cells).collect(),
        Value::Array(items) if name.is_empty() && items.iter().any(is_figure) => {
            (1..).zip(items).map(|(at, item)| (format!("column {at}"), item)).collect()
        }
        _ => vec![(name.to_owned(), value)],
    }
}

pub fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

fn has_days_for_keys(object: &Map<String, Value>) -> bool {
    2 * object.keys().filter(|key| names_a_day(key)).count() > object.len()
}

fn names_a_day(text: &str) -> bool {
    text.starts_with(char::is_numeric) || When::in_text(text).names_a_day()
}

/// A key that is only a letter, a month or a year groups the rows of one list, and names no other.
fn within(list: &str, key: &str) -> String {
    let is_group = key.chars().count() <= 1 || month(key).is_some() || names_a_day(key);
    if is_group { list.to_owned() } else { format!("{list} {}", plain_name(key)) }
}
