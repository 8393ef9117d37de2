//! Gives the rows of a table whose cells are separated by tabs, semicolons, bars or commas.

use super::column::{Column, names_words, word_in};
use super::scan::{runs, scan, when_in};
use super::table::Row;
use super::{Place, Wanted, pattern};
use csv::{ReaderBuilder, StringRecord, Trim};
use itertools::Itertools;

/// Gives `None` if `separator` makes no table.
pub fn rows(file: &str, separator: char, wanted: Wanted<'_>) -> Option<Vec<Row>> {
    let is_word = |cell: &str| (wanted.is_word)(word_in(cell));
    let is_figure = |cell: &str| cell.contains(char::is_numeric) && !runs(cell).last().is_some_and(is_word);
    let has_figure = |cells: &StringRecord| cells.iter().any(|cell| is_figure(cell) && !is_word(cell));
    let mut records = file.contains(separator).then(|| parse(file, separator))?;
    let width = records.iter().map(|(_, cells)| cells.len()).sorted().nth(records.len() / 2)?;
    let wide = records.iter().map(|(_, cells)| cells.clone()).enumerate().filter(|row| row.1.len() >= width);
    let head = wide.take_while_inclusive(|(_, cells)| !cells.iter().any(is_word));
    let (start, top) = head.min_by_key(|(_, cells)| !cells.iter().any(names_words))?;
    // A header names the words, or differs from the rows below it.
    let may_be_data = has_figure(&top) || top.iter().all(|cell| cell.is_empty() || is_word(cell));
    let is_named = top.iter().any(|cell| names_words(cell) && !(may_be_data && is_word(cell)));
    let is_data = |cell: &str| is_word(cell) || when_in(&scan(cell, &mut None)).names_a_day();
    // A heading such as "Guess 1" has a figure, but does not start with one.
    let has_number = |cells: &StringRecord| cells.iter().any(|cell| cell.starts_with(char::is_numeric));
    let alone_lacks = |test: &dyn Fn(&StringRecord) -> bool| {
        !test(&top) && 2 * records.iter().filter(|(_, cells)| test(cells)).count() >= records.len()
    };
    let differs = !top.iter().any(is_data) || alone_lacks(&has_figure) || alone_lacks(&has_number);
    let has_header = is_named || differs;
    let uses = top.iter().counts();
    let name = |at: usize| top.get(at).filter(|name| has_header && uses[name] == 1 && !name.is_empty());
    let column = |at: usize| name(at).map_or(Column::Numbered(at + 1), |name| Column::Named(name.into()));
    let cell = |(at, cell): (usize, &str)| (column(at), cell.into());
    // Titles are passed over, and so is a header that may only seem to be one. A sure header may come again.
    let titles = if has_header { start + usize::from(!is_named) } else { 0 };
    records[..titles].iter_mut().for_each(|(_, cells)| cells.clear());
    let rows = records.iter().filter(|(_, cells)| !has_header || *cells != top);
    let rows = rows.map(|(place, cells)| (place.clone(), cells.iter().enumerate().map(cell).collect()));
    // With neither a header nor a figure in every row, it is a plain list that wraps, or a page.
    (width > 1 && (has_header || records.iter().all(|(_, cells)| has_figure(cells)))).then(|| rows.collect())
}

/// The records that hold anything, so not the rules of a Markdown table.
fn parse(file: &str, separator: char) -> Vec<(Place, StringRecord)> {
    let lines = file.lines().collect_vec();
    // Spaces before a quote and empty cells after a row go. Each line gets a space, or empty ones would not count.
    let file = pattern(&format!("([{separator}]) (\")|[{separator} ]*(\n)")).replace_all(file, "$1$2 $3");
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
