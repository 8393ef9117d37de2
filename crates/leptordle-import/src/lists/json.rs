//! Gives the items of all the lists in JSON as the rows of one table, with their keys for its columns.

use super::column::{Cell, Column};
use super::scan::{Token, runs, scan, when_in};
use super::table::Row;
use super::{Place, Wanted};
use itertools::Itertools;
use serde_json::{Map, Value};

/// An array or an object with fewer members than this may be one row, and not a list.
const FEW: usize = 12;

/// Reads one value, or one on each line as JSON Lines has them. A damaged line is kept as a string, to be named later.
pub fn parse(file: &str) -> Option<Value> {
    let lines = file.trim().lines().map(|line| serde_json::from_str(line).unwrap_or(Value::from(line)));
    serde_json::from_str(file).ok().or_else(|| lines.clone().next()?.is_object().then(|| lines.collect()))
}

pub fn rows(value: &Value, wanted: Wanted<'_>) -> Vec<Row> {
    let mut rows = Vec::new();
    let outside = cells(&mut rows, Column::Array(String::new()), value, wanted);
    // What stands outside every list only describes the file, unless the file is one day's puzzle.
    let rows = if rows.is_empty() { vec![outside] } else { rows };
    let quote = |cells: &[Cell]| cells.iter().map(|(_, cell)| cell).join(", ");
    (1..).zip(rows).map(|(at, cells)| (Place::new("item", at, &quote(&cells)), cells)).collect()
}

/// Gives the cells that `value` adds to its own row, and adds the items of its lists to `rows`.
fn cells(rows: &mut Vec<Vec<Cell>>, column: Column, value: &Value, wanted: Wanted<'_>) -> Vec<Cell> {
    let mut inner = |column: Column, value| cells(rows, column, value, wanted);
    let array = || Column::Array(column.name().to_owned());
    let keyed = |key: &String, cells: Vec<Cell>| [vec![(Column::Keys, key.clone())], cells].concat();
    let items = match value {
        Value::Array(items) if column.is_array() && is_row(items, wanted) => {
            return (1..).zip(items).flat_map(|(at, item)| inner(Column::Numbered(at), item)).collect();
        }
        Value::Object(object) if !has_data_for_keys(object, wanted) => {
            return object.iter().flat_map(|(key, value)| inner(Column::Named(key.clone()), value)).collect();
        }
        Value::Array(items) => items.iter().map(|item| inner(array(), item)).collect_vec(),
        Value::Object(object) => object.iter().map(|(key, item)| keyed(key, inner(array(), item))).collect(),
        // A whole list may be kept in one string.
        Value::String(text) if text.len() > FEW && runs(text).all(wanted.is_word) => {
            runs(text).map(|word| vec![(array(), word.to_owned())]).collect()
        }
        Value::String(text) => return vec![(column, text.clone())],
        Value::Number(number) => return vec![(column, number.to_string())],
        Value::Null | Value::Bool(_) => Vec::new(),
    };
    rows.extend(items.into_iter().filter(|cells| cells.iter().any(|(_, cell)| cell.len() > 1)));
    Vec::new()
}

/// An array such as `[986, "forty"]` is one row.
fn is_row(items: &[Value], wanted: Wanted<'_>) -> bool {
    items.len() < FEW
        && !items.iter().any(Value::is_object)
        && items.iter().any(|item| is_figure(item, wanted))
}

/// Keys are data where most of them are dates, numbers, first letters or words.
fn has_data_for_keys(object: &Map<String, Value>, wanted: Wanted<'_>) -> bool {
    // A few words are names, as in `{"count": 5, "error": "retry"}`, unless each has just a figure.
    let may_be_words = object.len() >= FEW || object.values().all(|value| is_figure(value, wanted));
    let is_data = |key: &str| is_figure(&key.into(), wanted) || (may_be_words && (wanted.is_word)(key));
    let data = object.iter().filter(|(key, value)| is_data(key) || (key.len() == 1 && value.is_array()));
    2 * data.count() > object.len()
}

/// A weekday may stand beside a date, as in "Sat Feb 19 2022", but a word makes it a whole row.
fn is_figure(value: &Value, wanted: Wanted<'_>) -> bool {
    let tokens = scan(value.as_str().unwrap_or_default(), &mut None);
    let names_a_day = when_in(&tokens).names_a_day();
    let is_aside = |token: &Token| names_a_day && !(wanted.is_word)(token.text);
    value.is_number()
        || (!tokens.is_empty() && tokens.iter().all(|token| token.when.is_some() || is_aside(token)))
}
