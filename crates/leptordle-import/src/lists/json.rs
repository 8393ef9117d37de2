//! Gives the items of all the lists in JSON as the rows of one table, with their keys for its columns.

use super::column::{Cell, ITEMS, Row};
use super::scan::{self, runs};
use super::{Entry, IsWord};
use itertools::Itertools;
use serde_json::{Map, Value};

/// An array or an object with fewer members than this may be one row, and not a list.
const FEW: usize = 12;

/// Reads one value, or one on each line as JSON Lines has them. A damaged line is kept as a string, to be named later.
pub fn parse(file: &str) -> Option<Value> {
    let lines = file.trim().lines().map(|line| serde_json::from_str(line).unwrap_or(Value::from(line)));
    serde_json::from_str(file).ok().or_else(|| lines.clone().next()?.is_object().then(|| lines.collect()))
}

pub fn rows(value: &Value, is_word: IsWord) -> Vec<Row> {
    let mut rows = Vec::new();
    let outside = cells(&mut rows, ITEMS, value, is_word);
    // What stands outside every list only describes the file, unless the file is one day's puzzle.
    let rows = if rows.is_empty() { vec![outside] } else { rows };
    let quote = |cells: &[Cell]| cells.iter().map(|(_, cell)| cell).join(", ");
    (1..).zip(rows).map(|(at, cells)| (Entry::at("item", at, &quote(&cells)), cells)).collect()
}

/// Gives the cells that `value` adds to its own row, and adds the items of its lists to `rows`.
fn cells(rows: &mut Vec<Vec<Cell>>, column: &str, value: &Value, is_word: IsWord) -> Vec<Cell> {
    let mut inner = |column: &str, value| cells(rows, column, value, is_word);
    let array = column.trim_end_matches(ITEMS).to_owned() + ITEMS;
    let keyed = |key: &String, cells| [vec![("the keys".to_owned(), key.clone())], cells].concat();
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
