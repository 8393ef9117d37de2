//! Gives the items of all the lists in JSON as the rows of one table, with their keys for its columns.

use super::column::{Cell, ITEMS, Row};
use super::scan::{self, runs};
use super::{Entry, IsWord};
use itertools::Itertools;
use serde_json::{Map, Value};

/// An array or an object with fewer members than this may be one row, and not a list.
const FEW: usize = 12;
/// The keys of a list's items are a column too, with this name.
const KEYS: &str = "the keys";

/// Reads one value, or one on each line as JSON Lines has them. A damaged line is kept as a string, to be named later.
pub fn parse(file: &str) -> Option<Value> {
    let lines = file.trim().lines().map(|line| serde_json::from_str(line).unwrap_or(Value::from(line)));
    serde_json::from_str(file).ok().or_else(|| lines.clone().next()?.is_object().then(|| lines.collect()))
}

pub fn rows(value: &Value, is_word: IsWord) -> Vec<Row> {
    let mut rows = Vec::new();
    let outside = cells(&mut rows, ITEMS, by_rows(value, is_word).as_ref().unwrap_or(value), is_word);
    // What stands outside every list only describes the file, unless the file is one day's puzzle.
    let rows = if rows.is_empty() { vec![outside] } else { rows };
    let quote = |cells: &[Cell]| cells.iter().map(|(_, cell)| cell).join(", ");
    (1..).zip(rows).map(|(at, cells)| (Entry::at("item", at, &quote(&cells)), cells)).collect()
}

/// Gives the cells that `value` adds to its own row, and adds the items of its lists to `rows`.
fn cells(rows: &mut Vec<Vec<Cell>>, column: &str, value: &Value, is_word: IsWord) -> Vec<Cell> {
    let mut inner = |column: &str, value| cells(rows, column, value, is_word);
    let array = column.trim_end_matches(ITEMS).to_owned() + ITEMS;
    let keyed = |key: &String, cells| [vec![(KEYS.to_owned(), key.clone())], cells].concat();
    let items = match value {
        Value::Array(items) if column == array && is_tuple(items, is_word) => {
            return (1..).zip(items).flat_map(|(at, item)| inner(&format!("column {at}"), item)).collect();
        }
        Value::Object(object) if is_row(object, is_word) => {
            return object.iter().flat_map(|(key, value)| inner(&format!("“{key}”"), value)).collect();
        }
        Value::Array(items) => items.iter().map(|item| inner(&array, item)).collect_vec(),
        Value::Object(object) => object.iter().map(|(key, item)| keyed(key, inner(&array, item))).collect(),
        // A whole list may be kept in one string.
        Value::String(text) if text.len() > FEW && runs(text).all(is_word) => {
            runs(text).map(|word| vec![(array.clone(), word.to_owned())]).collect()
        }
        Value::String(text) => return vec![(column.to_owned(), text.clone())],
        Value::Number(number) => return vec![(column.to_owned(), number.to_string())],
        Value::Null | Value::Bool(_) => Vec::new(),
    };
    rows.extend(items.into_iter().filter(|cells| cells.iter().any(|(_, cell)| cell.len() > 1)));
    Vec::new()
}

/// Turns a file that is kept column by column, as in `{"dates": […], "words": […]}` or by pandas, into a list of rows.
fn by_rows(file: &Value, is_word: IsWord) -> Option<Value> {
    let object = file.as_object().filter(|object| is_row(object, is_word))?;
    let columns = object.iter().filter_map(|(name, column)| Some((name, members(column)?))).collect_vec();
    let keys = columns.iter().map(|(_, cells)| cells.iter().map(|(key, _)| *key).collect_vec());
    let keys = keys.dedup().exactly_one().ok()?;
    // Lists of one length are a table only if some are all figures and some are not.
    let is_figure_or_gap = |(_, cell): &(_, &Value)| cell.is_null() || is_figure(cell, is_word);
    let mut kinds = columns.iter().map(|(_, cells)| cells.iter().all(is_figure_or_gap));
    let row = |(at, key): (usize, Option<&str>)| {
        let cells = columns.iter().map(|(name, cells)| (name.as_str(), cells[at].1.clone()));
        cells.chain([(KEYS, key.into())]).collect::<Value>()
    };
    (!kinds.all_equal()).then(|| keys.into_iter().enumerate().map(row).collect())
}

/// The members of an object with their keys, or those of an array with none.
fn members(value: &Value) -> Option<Vec<(Option<&str>, &Value)>> {
    match value {
        Value::Object(object) => Some(object.iter().map(|(key, item)| (Some(key.as_str()), item)).collect()),
        _ => Some(value.as_array()?.iter().map(|item| (None, item)).collect()),
    }
}

fn is_figure(value: &Value, is_word: IsWord) -> bool {
    value.is_number() || value.as_str().is_some_and(|text| scan::is_figure(text, is_word))
}

/// An array such as `[986, "forty"]` is one row.
fn is_tuple(items: &[Value], is_word: IsWord) -> bool {
    items.len() < FEW && !items.iter().any(Value::is_object) && items.iter().any(|it| is_figure(it, is_word))
}

/// An object is one row, unless most of its keys are figures, letters or words.
fn is_row(object: &Map<String, Value>, is_word: IsWord) -> bool {
    // A few words are names, as in `{"count": 5, "error": "retry"}`, unless each has just a figure or a meaning.
    let has_meanings = object.len() > 2 && object.iter().all(|(key, text)| is_word(key) && text.is_string());
    let has_words = object.len() >= FEW || has_meanings || object.values().all(|it| is_figure(it, is_word));
    let is_data = |key: &str| scan::is_figure(key, is_word) || (has_words && is_word(key));
    let data = object.iter().filter(|(key, value)| is_data(key) || (key.len() == 1 && value.is_array()));
    2 * data.count() <= object.len()
}
