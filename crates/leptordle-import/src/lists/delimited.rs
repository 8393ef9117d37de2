//! Reads a table whose cells are separated by tabs, semicolons, bars or commas.

use super::found::{Found, Place};
use super::scan::runs;
use super::table::{self, GUESS_NAMES, plain_name, rank, word_in};
use super::when::When;
use super::{ListError, Wanted, is_one_of, line, pattern};
use csv::{ReaderBuilder, StringRecord, Trim};

/// Names past this many are ignored, which bounds the work on a file that is no table.
const MOST_NAMES: usize = 50;

type Row = (Place, StringRecord);

/// Gives `None` if no separator makes a table with a column of words.
pub fn read(file: &str, wanted: Wanted<'_>) -> Option<Result<Found, ListError>> {
    let mut separators = "\t;|,".chars().filter(|separator| file.contains(*separator));
    separators.find_map(|separator| read_rows(rows(file, separator), wanted))
}

fn read_rows(mut rows: Vec<Row>, wanted: Wanted<'_>) -> Option<Result<Found, ListError>> {
    let is_word = |cell: &str| (wanted.is_word)(word_in(cell));
    let is_figure = |cell: &str| cell.contains(char::is_numeric) && !runs(cell).last().is_some_and(is_word);
    let has = |(_, cells): &Row, test: &dyn Fn(&str) -> bool| cells.iter().any(test);
    let is_wide = |(_, cells): &Row| cells.iter().skip(1).any(|cell| !cell.is_empty());
    let is_usual =
        |test: &dyn Fn(&Row) -> bool| 2 * rows.iter().filter(|row| test(row)).count() >= rows.len();
    let has_figures = is_usual(&is_wide).then(|| is_usual(&|row| has(row, &is_figure)))?;

    // The header is the last row to name the words, or else to differ from the data, up to the first that has a word.
    let head = &rows[..=rows.iter().position(|row| row.1.len() > 1 && has(row, &is_word))?];
    let is_as_wide = |row: &Row| is_wide(row) && row.1.len() >= head[head.len() - 1].1.len();
    let named = head.iter().rposition(|row| {
        let may_be_data = has(row, &is_figure) || row.1.iter().all(is_word);
        let is_name =
            |name: &str| (rank(name) >= 3 || is_one_of(name, GUESS_NAMES)) && !(may_be_data && is_word(name));
        is_as_wide(row) && has(row, &|cell| is_name(&plain_name(cell)))
    });
    let differs = |row: &Row| {
        is_as_wide(row)
            && !row.1.as_slice().contains(char::is_numeric)
            && (has_figures || !has(row, &is_word))
    };
    let header = named.or(head.iter().rposition(differs));
    let names = header.map_or(StringRecord::new(), |at| rows[at].1.clone());
    let mut titles = Vec::from_iter(rows.drain(..header.map_or(0, |at| at + 1)).map(|(place, _)| place));
    titles.truncate(named.unwrap_or(titles.len()));

    let plain = Vec::from_iter(names.iter().take(MOST_NAMES).map(plain_name));
    let is_unique =
        |name: &&String| !name.is_empty() && plain.iter().filter(|other| other == name).count() == 1;
    let unique = Vec::from_iter(plain.iter().map(|name| Some(name).filter(is_unique)));
    let name = |at: usize| {
        unique.get(at).copied().flatten().cloned().unwrap_or_else(|| format!("column {}", at + 1))
    };
    // The header comes again where two files were joined.
    let table =
        Vec::from_iter(rows.into_iter().filter(|(_, cells)| *cells != names).map(|(place, cells)| {
            (place, Vec::from_iter(cells.iter().enumerate().map(|(at, cell)| (name(at), cell.to_owned()))))
        }));
    let is_dated = |(place, _): &table::Row| When::in_text(&place.quote).date.is_some();
    let found = table::read(&table, wanted)?.map(|mut found| {
        found.other_text.extend(titles);
        found
    });
    // With neither names nor figures, or with several columns of undated words, it is a plain list that wraps.
    (header.is_some() || (has_figures && (found.is_ok() || table.iter().all(is_dated)))).then_some(found)
}

/// The rows that hold anything, so not the rules of a Markdown table, nor comments.
fn rows(file: &str, separator: char) -> Vec<Row> {
    let lines = Vec::from_iter(file.lines());
    // People type a space before an opening quote, which would make it a plain character.
    let file = format!("{file}\n").replace(&format!("{separator} \""), &format!("{separator}\""));
    // The comma in "March 3, 2024" separates no cells, even without quotes around it.
    let file = pattern(r"([a-z]{3}\.? \d\d?(?:st|nd|rd|th)?), ?(20\d\d)\b").replace_all(&file, "$1 $2");
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true).trim(Trim::All);
    // A quote that is never closed would swallow all the rows below it.
    let mut reader =
        builder.quoting(file.matches('"').count().is_multiple_of(2)).from_reader(file.as_bytes());
    let (mut cells, mut rows) = (StringRecord::new(), Vec::new());
    while reader.read_record(&mut cells).expect("the text is in memory, and is valid UTF-8") {
        // The record's own position is that of any empty lines before it, so count back from the next.
        let number = (reader.position().line() as usize - 1).clamp(1, lines.len());
        if cells.as_slice().contains(char::is_alphanumeric) && !line::is_comment(lines[number - 1]) {
            rows.push((Place::new("line", number, lines[number - 1]), cells.clone()));
        }
    }
    rows
}
