//! Finds the word, the date and the number of each row of a table, by the names and the contents of its columns.

use super::column::{Cell, ITEMS, Row, names_other_words, plain, word_columns, word_in};
use super::found::MOST_NAMED;
use super::scan::{scan, when_in};
use super::{Entry, Found, IsWord, ListError, days, doubts, headings, is_one_of};
use itertools::Itertools;
use jiff::Timestamp;
use leptordle_core::history::Day;
use std::{collections::BTreeSet, ops::Range};

const PUZZLE_NUMBER: &str = "# no num number puzzle wordle game puzzleno puzzlenumber wordlenumber";
/// The figures in these columns don't say when a puzzle was played.
const BOOKKEEPING: [&str; 8] = ["creat", "updat", "fetch", "scrap", "added", "saved", "streak", "count"];
/// A spreadsheet keeps a date as a count of days, and this one is the day of the first puzzle.
const FIRST_SERIAL_DATE: i64 = 44_366;
/// These are the Unix times, in seconds, from the eve of the first puzzle to the year 2096.
const UNIX_TIMES: Range<i64> = 1_623_974_400..4_000_000_000;
const HALF_HOUR: i64 = 30 * 60;

/// Gives `None` if no column holds the words, and an error if nothing tells two such columns apart.
pub fn read(rows: &[Row], is_word: IsWord, is_history: bool) -> Option<Result<Found, ListError>> {
    let columns = Some(word_columns(rows, is_word, is_history)).filter(|columns| !columns.is_empty())?;
    // The lists in a file of words are joined, but only one list can be the past answers.
    let are_joined = !is_history && columns.iter().all(|column| column.ends_with(ITEMS));
    let names = columns.iter().map(|column| column.trim_end_matches(ITEMS));
    if let Some((one, other)) = names.clone().take(2).collect_tuple().filter(|_| !are_joined) {
        return Some(Err(ListError(format!("{one} and {other} could each be the words; keep only one"))));
    }
    let (mut heading, mut found, stamped) = (None, Found::default(), stamped_columns(rows));
    if columns.len() > 1 {
        let names = names.take(MOST_NAMED).join(", ");
        let advice = "If one doesn’t belong, remove it and try again.";
        found.warnings.push(format!("I joined the lists {names}. {advice}"));
    } else if let Some(name) = names.clone().find(|name| is_history && names_other_words(&plain(name))) {
        found.warnings.push(format!("I took the words under {name}, which may not be past answers."));
    }
    for (entry, cells) in rows {
        let word = cells.iter().find(|(column, _)| columns.binary_search(&column).is_ok());
        let word = word.map_or("", |(_, cell)| word_in(cell)).to_owned();
        let when = when_in(&scan(&figures(cells, &stamped), &mut heading));
        found.words.push(Entry { word, when, ..entry.clone() });
    }
    found.pass_over(|entry| entry.word.is_empty() && !entry.when.is_day());
    found.slips.extend(found.words.extract_if(.., |entry| !is_word(&entry.word)));
    headings::pass_over_totals(&mut found);
    if found.is_page() {
        headings::pass_over_capitalised(&mut found);
    }
    // The numbers are settled first, since a puzzle's number tells the answer COUNT from a sum.
    if is_history {
        settle_days(&mut found, rows);
    }
    doubts::settle_ends(&mut found);
    if is_history {
        warn_of_undated(&mut found);
    }
    Some(Ok(found))
}

/// Keeps the numbers that are those of puzzles, and warns if only a column of ids gives them.
fn settle_days(found: &mut Found, rows: &[Row]) {
    let has_ids = rows.iter().flat_map(|(_, cells)| cells).any(|(column, _)| plain(column) == "id");
    let has_only_ids = has_ids && found.count(|entry| entry.when.is_day()) == 0;
    days::settle_numbers(&mut found.words);
    // Numbers from 0 are borne out by the first answer, but any others could be a database's own.
    if has_only_ids && found.words.iter().all(|entry| entry.when.number > Some(0)) {
        found.warnings.push("I took the ids for puzzle numbers. If they aren’t, the dates are wrong.".into());
    }
}

/// Where only some rows have a date, the others may not have been played.
fn warn_of_undated(found: &mut Found) {
    let (dated, undated): (Vec<_>, Vec<_>) = found.words.iter().partition(|entry| entry.when.is_day());
    if let Some(word) = undated.first().filter(|_| !dated.is_empty()).map(|entry| entry.word.to_uppercase()) {
        let warning =
            format!("Some rows have a date and some don’t, such as {word}, but all count as played.");
        found.warnings.push(warning);
    }
}

/// Writes a row's date and number as a line of text would have them, going by the names of its columns.
fn figures(cells: &[Cell], stamped: &BTreeSet<&String>) -> String {
    let cells = cells.iter().filter(|(column, _)| !stamped.contains(column));
    let cells = cells.map(|(column, cell)| (plain(column), cell)).collect_vec();
    let part = |wanted: &str| cells.iter().find(|(name, _)| name == wanted).map(|(_, cell)| cell);
    let parts: Option<Vec<_>> = ["year", "month", "day"].into_iter().map(part).collect();
    let write = |(name, cell): &(String, &String)| match whole_part(cell) {
        _ if is_one_of(name, PUZZLE_NUMBER) => format!("#{}", cell.replace(' ', "")),
        Some(serial @ FIRST_SERIAL_DATE..60_000) if name.contains("date") => {
            Day::from_number((serial - FIRST_SERIAL_DATE) as u32).to_string()
        }
        _ => unix_time(cell).map_or_else(|| cell.to_string(), |time| time.to_string()),
    };
    let cells = cells.iter().filter(|(name, _)| !BOOKKEEPING.iter().any(|part| name.contains(part)));
    // The first date and the first number win, and an `index` is likelier to be the puzzle's than a `day` is.
    let cells = cells
        .sorted_by_key(|(name, cell)| (unix_time(cell).is_some(), !name.contains("date"), name != "index"));
    parts.map(|parts| parts.iter().join("-")).into_iter().chain(cells.map(write)).join("\t")
}

/// Python and spreadsheets write a count of days or seconds with a point, as in `45366.0`.
fn whole_part(cell: &str) -> Option<i64> {
    cell.parse::<f64>().ok().map(|count| count as i64)
}

/// Reads seconds or milliseconds.
fn unix_time(cell: &str) -> Option<Timestamp> {
    let mut seconds = whole_part(cell).into_iter().flat_map(|count| [count, count / 1000]);
    Timestamp::from_second(seconds.find(|seconds| UNIX_TIMES.contains(seconds))?).ok()
}

/// The columns that have a Unix time which is nowhere midnight, and so may only say when a row was saved.
fn stamped_columns(rows: &[Row]) -> BTreeSet<&String> {
    let is_stamp = |cell| unix_time(cell).is_some_and(|time| time.as_second() % HALF_HOUR != 0);
    let cells = rows.iter().flat_map(|(_, cells)| cells);
    cells.filter(|(_, cell)| is_stamp(cell)).map(|(column, _)| column).collect()
}
