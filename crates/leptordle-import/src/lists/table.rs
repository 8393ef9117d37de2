//! Finds the word, the date and the number of each row of a table, by the names and the contents of its columns.

use super::scan::{runs, scan, when_in};
use super::{Entry, Found, IsWord, ListError, Place, Wanted, days, doubts, headings, is_one_of};
use itertools::Itertools;
use leptordle_core::history::Day;

/// A column with one of these in its name holds the words, and the later the name, the surer that is.
const WORDS: [&str; 8] = ["word", "final", "secret", "target", "solution", "answer", "used", "past"];
const PUZZLE_NUMBER: &str = "# no num number puzzle wordle game puzzleno puzzlenumber wordlenumber";
/// The figures in these columns don't say when a puzzle was played.
const BOOKKEEPING: [&str; 8] = ["creat", "updat", "fetch", "scrap", "added", "saved", "streak", "count"];
/// A spreadsheet keeps a date as a count of days, and this one is the day of the first puzzle.
const FIRST_SERIAL_DATE: u32 = 44_366;
/// A column is an aside, such as a script's colours, if another has this many times as many words.
const ASIDE_RATIO: usize = 20;
/// The items of an array are a column too, whose name ends with this.
pub const ITEMS: &str = "[]";

/// The name of its column, and its text.
pub type Cell = (String, String);
pub type Row = (Place, Vec<Cell>);

/// Gives `None` if no column holds the words, and an error if nothing tells two such columns apart.
pub fn read(rows: &[Row], wanted: Wanted<'_>) -> Option<Result<Found, ListError>> {
    let columns = Some(word_columns(rows, wanted)).filter(|columns| !columns.is_empty())?;
    // The lists in a file of words are joined, but only one list can be the past answers.
    let are_joined = !wanted.is_history && columns.iter().all(|column| column.ends_with(ITEMS));
    let names = columns.iter().map(|column| column.trim_end_matches(ITEMS));
    if let Some((one, other)) = names.take(2).collect_tuple().filter(|_| !are_joined) {
        return Some(Err(ListError(format!("{one} and {other} could each be the words; keep only one"))));
    }
    let (mut heading, mut found) = (None, Found::default());
    for (place, cells) in rows {
        let word = cells.iter().find(|(column, _)| columns.binary_search(&column).is_ok());
        let word = word.map_or("", |(_, cell)| word_in(cell)).to_owned();
        let when = when_in(&scan(&figures(cells), &mut heading));
        found.entries.push(Entry { place: place.clone(), word, when });
    }
    found.pass_over(|entry| entry.word.is_empty() && !entry.when.names_a_day());
    headings::pass_over_totals(&mut found);
    if found.is_page() {
        headings::pass_over_capitalised(&mut found, wanted.is_word);
    }
    if wanted.is_history {
        settle_days(&mut found, rows, wanted.is_word);
    }
    doubts::settle_ends(&mut found, wanted.is_word);
    Some(Ok(found))
}

/// Keeps the numbers that are those of puzzles, and warns where the table leaves its days in doubt.
fn settle_days(found: &mut Found, rows: &[Row], is_word: IsWord<'_>) {
    let has_ids = rows.iter().flat_map(|(_, cells)| cells).any(|(column, _)| plain(column) == "id");
    let has_only_ids = has_ids && !found.entries.iter().any(|entry| entry.when.names_a_day());
    days::settle_numbers(&mut found.entries);
    let (dated, undated): (Vec<_>, Vec<_>) =
        found.words(is_word).into_iter().partition(|entry| entry.when.names_a_day());
    if let Some(word) = undated.first().filter(|_| !dated.is_empty()).map(|entry| entry.word.to_uppercase()) {
        found
            .warn(&format!("Some rows have a date and some don’t, such as {word}, but all count as played."));
    }
    // Numbers from 0 are borne out by the first answer, but any others could be a database's own.
    if has_only_ids && found.entries.iter().all(|entry| entry.when.number > Some(0)) {
        found.warn("I took the ids for puzzle numbers. If they aren’t, the dates are wrong.");
    }
}

/// The columns that are likeliest to hold the words, in order. There are several if nothing tells them apart.
fn word_columns<'a>(rows: &'a [Row], Wanted { is_word, is_history }: Wanted<'_>) -> Vec<&'a String> {
    let cells = rows.iter().flat_map(|(_, cells)| cells);
    let columns = cells.map(|(column, cell)| (column, word_in(cell))).into_group_map();
    let size = |cells: &Vec<&str>| cells.iter().filter(|cell| is_word(cell)).unique().count();
    let most = columns.values().map(size).max().unwrap_or_default();
    let likely = columns.into_iter().filter(|(column, cells)| {
        let (name, size) = (plain(column), size(cells));
        let words = cells.iter().filter(|cell| is_word(cell)).count();
        // Up to half of a column may be empty, as a short month's is in a calendar.
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count().max(cells.len() / 2);
        // Labels such as "green" and an editor's name are words too, but they repeat.
        let is_list = 2 * words > filled && (column.ends_with(ITEMS) || 4 * size > words.max(4));
        // A column that is named for them holds the words even if they are another game's.
        let is_named = names_words(column) && (cells.len() == 1 || !cells.iter().all_equal());
        // In code, the strings that have no name are a function's arguments, unless they are the longest list.
        let is_aside = is_one_of(&name, "tags keywords")
            || (size > 0 && size * if name.is_empty() { 1 } else { ASIDE_RATIO } < most);
        (is_list || is_named) && (!is_aside || name.starts_with("used"))
    });
    // Rows come before a plain array, since they may have dates, and then the surest name. Arrays of words are all equal.
    let best = likely.max_set_by_key(|(column, cells)| {
        let name = if column.ends_with(ITEMS) && !is_history { String::new() } else { plain(column) };
        let sureness = WORDS.iter().rposition(|part| name.replace("unused", "").contains(part));
        (cells.len() > 1 && !column.ends_with(ITEMS), sureness, names_words(&name), name.starts_with("word"))
    });
    best.into_iter().map(|(column, _)| column).sorted().collect()
}

/// Writes a row's date and number as a line of text would have them, going by the names of its columns.
fn figures(cells: &[Cell]) -> String {
    let cells = cells.iter().map(|(column, cell)| (plain(column), cell)).collect_vec();
    let part = |wanted: &str| cells.iter().find(|(name, _)| name == wanted).map(|(_, cell)| cell);
    let parts: Option<Vec<_>> = ["year", "month", "day"].into_iter().map(part).collect();
    let write = |(name, cell): &(String, &String)| match cell.parse::<u32>() {
        _ if is_one_of(name, PUZZLE_NUMBER) => format!("#{}", cell.replace(' ', "")),
        Ok(serial @ FIRST_SERIAL_DATE..60_000) if name.contains("date") => {
            Day::from_number(serial - FIRST_SERIAL_DATE).to_string()
        }
        _ => cell.to_string(),
    };
    let cells = cells.iter().filter(|(name, _)| !BOOKKEEPING.iter().any(|part| name.contains(part)));
    // The first date and the first number win, and an `index` is likelier to be the puzzle's than a `day` is.
    let written = cells.sorted_by_key(|(name, _)| (!name.contains("date"), name != "index")).map(write);
    parts.map(|parts| parts.iter().join("-")).into_iter().chain(written).join("\t")
}

/// A name without its capitals, spaces and punctuation, so that `Puzzle No.` and `puzzle_no` are alike.
fn plain(name: &str) -> String {
    name.to_lowercase().replace(|sign: char| !sign.is_alphanumeric() && sign != '#', "")
}

pub fn names_words(name: &str) -> bool {
    is_one_of(&plain(name), "guess guesses word words target solution solutions answer answers")
}

/// The one word of a cell, without the quotes, stars, link or remark around it, or else the whole cell.
pub fn word_in(cell: &str) -> &str {
    runs(cell.split('(').next().unwrap_or_default()).exactly_one().unwrap_or(cell)
}
