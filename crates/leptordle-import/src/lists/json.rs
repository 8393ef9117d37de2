//! Finds the lists in JSON, and makes a table of each. A key is read as data only where most of its fellows are.

use super::entry::{Entry, Found, Wanted};
use super::error::{ListError, ListErrorKind, Place};
use super::scan::{Scanner, month};
use super::table::{Table, plain_name, rank};
use super::text;
use serde_json::{Map, Value};
use std::collections::{BTreeMap, BTreeSet};

/// An object with this many words for keys is a list of them, whatever its name.
const MANY_KEYS: usize = 20;
/// A list is an aside, such as a script's colours, if another is this many times as long.
const ASIDE_RATIO: usize = 50;
/// So is a list with one of these in its name.
const ASIDE_NAMES: &str = "tags color colour theme author keys";
const PAST_NAMES: &str = "past previous history used played";

/// Reads one value, or one on each line as JSON Lines has them. A damaged line among those is kept as a string, to be named later.
pub fn parse(file: &str) -> Option<Value> {
    let file = Some(file.trim()).filter(|file| file.starts_with(['[', '{']))?;
    serde_json::from_str(file).ok().or_else(|| {
        let row =
            |line: &str| serde_json::from_str(line.trim_end_matches(',')).unwrap_or_else(|_| line.into());
        let rows: Vec<Value> =
            file.lines().filter(|line| line.contains(char::is_alphanumeric)).map(row).collect();
        let sound = rows.iter().filter(|row| row.is_object() || row.is_array()).count();
        (2 * sound > rows.len()).then(|| rows.into())
    })
}

pub fn read(value: &Value, wanted: Wanted<'_>) -> Result<Found, ListError> {
    let mut walk = Walk { wanted, tables: Vec::new(), numbers: BTreeMap::new(), sentences: Vec::new() };
    // One day's puzzle, as NYT serves it, is a list of one row.
    let is_row = |(key, value): (&String, &Value)| value.is_string() && rank(&plain_name(key)) >= 3;
    match value.as_object() {
        Some(object) if object.iter().any(is_row) && !object.values().any(Value::is_array) => {
            walk.row(&[], None, value)
        }
        _ => walk.visit(&[], value),
    }
    let mut lists: Vec<(Vec<String>, Vec<Entry>)> = Vec::new();
    walk.tables.sort_by_key(|(path, _)| path.len());
    let most_rows = walk.tables.iter().map(|(_, table)| table.rows.len()).max().unwrap_or_default();
    let mut paths = BTreeSet::new();
    for (path, table) in walk.tables {
        // A list within a word's own row has its synonyms or its guesses.
        let is_detail =
            (0..path.len()).any(|outer| paths.contains(&path[..outer])) && rank(&path.concat()) < 3;
        match table.word_columns(wanted)[..] {
            [column] if !is_detail => {
                paths.insert(path.clone());
                lists.push((path, table.entries(column, wanted)));
            }
            ref columns @ [_, _, ..] if !is_detail && ASIDE_RATIO * table.rows.len() > most_rows => {
                return Err(table.ambiguity(columns));
            }
            _ => {}
        }
    }
    if lists.is_empty() {
        return Ok(text::read((1..).zip(walk.sentences), wanted));
    }
    let longest = lists.iter().map(|(_, entries)| entries.len()).max().unwrap_or_default();
    let worth = |(path, entries): &(Vec<String>, Vec<Entry>)| {
        let name = path.concat();
        let has_any = |parts: &str| parts.split(' ').any(|part| name.contains(part));
        let is_past = wanted.is_history && has_any(PAST_NAMES) && !has_any("unused unplayed");
        let is_aside = ASIDE_RATIO * entries.len() <= longest || has_any(ASIDE_NAMES);
        let as_history = (entries.iter().any(|entry| entry.when.date.is_some()), rank(&name) > 1);
        (is_past, !is_aside, Some(as_history).filter(|_| wanted.is_history))
    };
    let best = lists.iter().map(worth).max();
    let (lists, asides): (Vec<_>, Vec<_>) = lists.into_iter().partition(|list| Some(worth(list)) == best);
    let name = |(path, _): &(Vec<String>, _)| format!("“{}”", path.last().map_or("", String::as_str));
    if wanted.is_history && lists.len() > 1 && lists[0].1.iter().all(|entry| entry.when.date.is_none()) {
        return Err(ListError(ListErrorKind::SeveralLists(
            Vec::from_iter(lists.iter().take(3).map(name)).join(" and "),
        )));
    }
    Ok(Found {
        other_text: asides.iter().flat_map(|(_, entries)| entries).map(|entry| entry.place.clone()).collect(),
        entries: lists.into_iter().flat_map(|(_, entries)| entries).collect(),
        warnings: Vec::new(),
    })
}

struct Walk<'a> {
    wanted: Wanted<'a>,
    /// Each table comes with the plain names of the keys that lead to it.
    tables: Vec<(Vec<String>, Table)>,
    /// Where the table of each path stands among the `tables`.
    numbers: BTreeMap<Vec<String>, usize>,
    /// The strings that have spaces, since a whole list may be kept in one.
    sentences: Vec<&'a str>,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, path: &[String], value: &'a Value) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.row(path, None, item)),
            // Among days, a key such as "updated" is a note on the file.
            Value::Object(object)
                if 2 * object.keys().filter(|key| names_a_day(key)).count() > object.len() =>
            {
                object
                    .iter()
                    .filter(|(key, _)| names_a_day(key))
                    .for_each(|(key, value)| self.row(path, Some(key), value))
            }
            Value::Object(object) if self.has_words_for_keys(path, object) => {
                object.iter().for_each(|(key, value)| self.row(path, Some(key), value))
            }
            Value::Object(object) => {
                object.iter().for_each(|(key, value)| self.visit(&within(path, key), value))
            }
            Value::String(text) if text.contains([' ', ',', '\n']) => self.sentences.extend(text.lines()),
            _ => {}
        }
    }

    fn has_words_for_keys(&self, path: &[String], object: &Map<String, Value>) -> bool {
        let is_word = |text: &str| (self.wanted.is_word)(text);
        let holds_words = |value: &Value| value.as_str().is_some_and(is_word) || value.is_array();
        let may_be_list = path.last().is_none_or(|name| rank(name) > 0) && !object.values().any(holds_words);
        let words = object.keys().filter(|key| is_word(key)).count();
        2 * words > object.len().max(MANY_KEYS) || (may_be_list && words == object.len())
    }

    /// Adds a member of a list to the table at `path`, unless it is a list itself.
    fn row(&mut self, path: &[String], key: Option<&str>, value: &'a Value) {
        let mut cells = Vec::from_iter(key.map(|key| (String::new(), key.to_owned())));
        let is_figure = |item: &Value| item.is_number() || item.as_str().is_some_and(names_a_day);
        match value {
            Value::Array(items) if items.iter().any(is_figure) => {
                items.iter().for_each(|item| self.cells(path, "", item, &mut cells))
            }
            Value::Array(_) if key.is_none_or(names_a_day) => return self.visit(path, value),
            Value::Object(object) if object.keys().all(|key| names_a_day(key)) => {
                return self.visit(path, value);
            }
            _ => self.cells(path, "", value, &mut cells),
        }
        let at = *self.numbers.entry(path.to_vec()).or_insert_with(|| {
            self.tables.push((path.to_vec(), Table::default()));
            self.tables.len() - 1
        });
        self.tables[at].1.push_named(cells);
    }

    fn cells(&mut self, path: &[String], key: &str, value: &'a Value, cells: &mut Vec<(String, String)>) {
        match value {
            Value::Object(object) => {
                object.iter().for_each(|(key, value)| self.cells(path, key, value, cells))
            }
            Value::String(text) => cells.push((plain_name(key), text.clone())),
            Value::Number(number) => cells.push((plain_name(key), number.to_string())),
            _ => {}
        }
        if !value.is_object() {
            self.visit(&within(path, key), value);
        }
    }
}

impl Table {
    /// Adds a row, and the columns that it is the first to have. Cells of one name fill their columns in order.
    fn push_named(&mut self, named: Vec<(String, String)>) {
        let quote = Vec::from_iter(named.iter().map(|(_, cell)| cell.as_str())).join(", ");
        let mut cells: Vec<Option<String>> = vec![None; self.header.len()];
        for (name, cell) in named.into_iter().take(Self::MOST_COLUMNS) {
            match (0..cells.len()).find(|at| self.header[*at] == name && cells[*at].is_none()) {
                Some(at) => cells[at] = Some(cell),
                None if cells.len() < Self::MOST_COLUMNS => {
                    self.header.push(name);
                    cells.push(Some(cell));
                }
                None => {}
            }
        }
        self.rows.push((
            Place::item(self.rows.len() + 1, &quote),
            cells.into_iter().map(Option::unwrap_or_default).collect(),
        ));
    }
}

fn names_a_day(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit() || first == '#')
        || Scanner::default().scan(text).iter().any(|token| token.date().is_some())
}

/// A key that is only a letter, a month or a year groups the rows of one list, and names no other.
fn within(path: &[String], key: &str) -> Vec<String> {
    let is_group = key.chars().count() <= 1 || month(key).is_some() || names_a_day(key);
    path.iter().cloned().chain((!is_group).then(|| plain_name(key))).collect()
}
