//! Gives the rows of a table whose cells are separated by tabs, semicolons, bars or commas.

use super::column::{names_words, word_in};
use super::scan::{is_figure, runs};
use super::table::Row;
use super::{IsWord, Place, pattern};
use csv::{ReaderBuilder, StringRecord, Trim};
use itertools::Itertools;

/// Gives `None` if `separator` makes no table.
pub fn rows(file: &str, separator: char, is_word: IsWord<'_>) -> Option<Vec<Row>> {
    let has_figure = |cells: &StringRecord| cells.iter().any(|cell| is_figure(cell, is_word));
    let words = |cells: &StringRecord| cells.iter().filter(|cell| is_word(word_in(cell))).count();
    let records = file.contains(separator).then(|| parse(file, separator))?;
    let width = records.iter().map(|(_, cells)| cells.len()).sorted().nth(records.len() / 2)?;
    let full = records.iter().filter(|(_, cells)| cells.len() >= width);
    let head = full.take_while_inclusive(|(_, cells)| words(cells) == 0);
    let (start, top) = head.min_by_key(|(_, cells)| !cells.iter().any(names_words))?;
    // A header names the words, or has none, or stands above Markdown's rule or a column with digits.
    let is_rule = |line: &str| line.contains('|') && line.contains("--") && runs(line).count() == 0;
    let is_ruled = words(top) < width && file.lines().nth(start.number).is_some_and(is_rule);
    let has_digit = |cell: &str| cell.contains(char::is_numeric);
    let digits = |at| records.iter().filter(|(_, cells)| cells.get(at).is_some_and(has_digit)).count();
    let heads_digits = (0..width).any(|at| !has_digit(&top[at]) && 2 * digits(at) >= records.len());
    // A list that wraps has words in all the cells of its first line, and no empty one before its last line.
    let filled = |cells: &StringRecord| cells.iter().filter(|cell| !cell.is_empty()).count();
    let mut body =
        records.iter().dropping_back(1).filter(|(at, cells)| at > start && cells.len() == top.len());
    let has_gap = body.any(|(_, cells)| filled(cells) < filled(top));
    let may_be_data = has_figure(top) || (words(top) == filled(top) && !heads_digits && !has_gap);
    let is_named = top.iter().any(|cell| names_words(cell) && !(may_be_data && is_word(cell)));
    let has_header = is_named || (!has_figure(top) && (is_ruled || heads_digits || words(top) == 0));
    let uses = top.iter().counts();
    let name = |at: usize| top.get(at).filter(|name| has_header && uses[name] == 1 && !name.is_empty());
    let column = |at: usize| name(at).map_or(format!("column {}", at + 1), |name| format!("“{name}”"));
    let row = |cells: &StringRecord| (0..).map(column).zip(cells.iter().map(String::from)).collect();
    // A title may give the month and the year. It is named as passed over, as is a header that may only seem to be one.
    let title = |at: &Place| vec![("the title".to_owned(), at.quote.clone())];
    let rows = records.iter().filter(|(_, cells)| !(is_named && cells == top));
    let rows =
        rows.map(|(at, cells)| (at.clone(), if has_header && at <= start { title(at) } else { row(cells) }));
    // With neither a header nor a figure in every row, it is a plain list that wraps, or a page.
    (width > 1 && (has_header || records.iter().all(|(_, cells)| has_figure(cells)))).then(|| rows.collect())
}

/// The records that hold anything, so not the rules of a Markdown table.
fn parse(file: &str, separator: char) -> Vec<(Place, StringRecord)> {
    let lines = file.lines().collect_vec();
    // Spaces before a quote go. Each line gets a space, or empty ones would not count.
    let file = pattern(&format!("([{separator}]) (\")|(\n)")).replace_all(file, "$1$2 $3");
    // The comma in "March 3, 2024" separates no cells, even without quotes around it.
    let file = pattern(r"([a-z]{3}\.? \d\d?(?:st|nd|rd|th)?), ?(20\d\d)\b").replace_all(&file, "$1 $2");
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true).trim(Trim::All);
    // A quote that is never closed would swallow all the rows below it.
    let reader = builder.quoting(file.matches('"').count().is_multiple_of(2)).from_reader(file.as_bytes());
    let records = reader.into_records().flatten().filter(|cells| runs(cells.as_slice()).next().is_some());
    let place = |number: u64| Place::new("line", number as usize, lines[number as usize - 1]);
    records.filter_map(|cells| Some((place(cells.position()?.line()), cells))).collect()
}
