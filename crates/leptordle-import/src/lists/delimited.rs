//! Gives the rows of a table whose cells are separated by tabs, semicolons, bars or commas.

use super::column::{Row, names_words, word_in};
use super::scan::{is_figure, runs};
use super::{Entry, IsWord, pattern};
use csv::{ReaderBuilder, StringRecord, Trim};
use itertools::Itertools;

/// Gives `None` if `separator` makes no table.
pub fn rows(file: &str, separator: char, is_word: IsWord) -> Option<Vec<Row>> {
    let has_figure = |cells: &StringRecord| cells.iter().any(|cell| is_figure(cell, is_word));
    let words = |cells: &StringRecord| cells.iter().filter(|cell| is_word(word_in(cell))).count();
    let records = file.contains(separator).then(|| parse(file, separator))?;
    let width = records.iter().map(|(_, cells)| cells.len()).sorted().nth(records.len() / 2)?;
    let full = records.iter().filter(|(_, cells)| cells.len() >= width);
    let head = full.take_while_inclusive(|(_, cells)| words(cells) == 0);
    let (start, top) = head.min_by_key(|(_, cells)| !cells.iter().any(names_words))?;
    // A header has no word, or heads figures, or names the words, or stands above Markdown's rule.
    let with_figures = records.iter().filter(|(_, cells)| has_figure(cells)).count();
    let heads_figures = 2 * with_figures >= records.len();
    let is_named = top.iter().any(names_words);
    let is_rule = |line: &str| line.contains('|') && line.contains("--") && runs(line).count() == 0;
    let is_ruled = file.lines().nth(start.place.number).is_some_and(is_rule);
    // A list that wraps has words in all the cells of its first line, and no gap or digit in the cells of others.
    let is_plain = |cell: &str| !cell.is_empty() && !cell.contains(char::is_numeric);
    let plain = |cells: &StringRecord| cells.iter().filter(|cell| is_plain(cell)).count();
    let mut body = records.iter().dropping_back(1).filter(|(_, cells)| cells.len() == top.len());
    let wraps = body.all(|(_, cells)| plain(cells) >= plain(top)) && words(top) == plain(top);
    // A sentence with commas has no word either, but it may be narrower than the lines below it.
    let is_wordless = words(top) == 0 && records.iter().all(|(_, cells)| cells.len() <= top.len());
    let is_header = is_wordless || heads_figures || (!wraps && (is_named || is_ruled));
    // A line with a figure is a row, unless it names the words and has none, as "Date,Word,1 try" does.
    let has_header = (is_header && !has_figure(top)) || (is_named && words(top) == 0);
    let uses = top.iter().counts();
    let name = |at: usize| top.get(at).filter(|name| has_header && uses[name] == 1 && !name.is_empty());
    let column = |at: usize| name(at).map_or(format!("column {}", at + 1), |name| format!("“{name}”"));
    // A title may give the month and the year. It is named as passed over, as is a header that may only seem to be one.
    let row = |(entry, cells): &(Entry, StringRecord)| match has_header && entry.place <= start.place {
        true => (entry.clone(), vec![("the title".to_owned(), entry.quote.clone())]),
        false => (entry.clone(), (0..).map(column).zip(cells.iter().map(String::from)).collect()),
    };
    let rows = records.iter().filter(|(_, cells)| !(has_header && is_named && cells == top)).map(row);
    // With neither a header nor a figure in every row, it is a plain list that wraps, or a page.
    (width > 1 && (has_header || with_figures == records.len())).then(|| rows.collect())
}

/// The records that hold anything, so not the rules of a Markdown table.
fn parse(file: &str, separator: char) -> Vec<(Entry, StringRecord)> {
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
    let entry = |number: u64| Entry::at("line", number as usize, lines[number as usize - 1]);
    records.filter_map(|cells| Some((entry(cells.position()?.line()), cells))).collect()
}
