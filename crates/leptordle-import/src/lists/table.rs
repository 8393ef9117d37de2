//! Finds the word, the date and the number of each row of a table, by the names and the contents of its columns.

use super::scan::{runs, scan, when_in};
use super::{Entry, Found, IsWord, ListError, days, is_one_of};
use itertools::Itertools;

/// A column with one of these in its name holds the words, and the later the name, the surer that is.
const WORDS: [&str; 8] = ["word", "final", "secret", "target", "solution", "answer", "used", "past"];
const PUZZLE_NUMBER: &str = "# no num number puzzle wordle game index puzzleno puzzlenumber wordlenumber";
/// The figures in these columns don't say when a puzzle was played.
const BOOKKEEPING: [&str; 8] = ["creat", "updat", "fetch", "scrap", "added", "saved", "streak", "count"];
/// A column is an aside, such as a script's colours, if another has this many times as many words.
const ASIDE_RATIO: usize = 20;
/// The items of an array are a column too, whose name ends with this.
pub const ITEMS: &str = "[]";

/// A row is an entry that has only its place so far, and its cells. A cell is the name of its column, and its text.
pub type Row = (Entry, Vec<Cell>);
pub type Cell = (String, String);

/// Gives `None` if no column holds the words, and an error if nothing tells two such columns apart.
pub fn read(rows: &[Row], is_word: IsWord, is_history: bool) -> Option<Result<Found, ListError>> {
    let columns = Some(word_columns(rows, is_word, is_history)).filter(|columns| !columns.is_empty())?;
    // The lists in a file of words are joined, but only one list can be the past answers.
    let are_joined = !is_history && columns.iter().all(|column| column.ends_with(ITEMS));
    let names = columns.iter().map(|column| column.trim_end_matches(ITEMS));
    if let Some((one, other)) = names.take(2).collect_tuple().filter(|_| !are_joined) {
        return Some(Err(ListError(format!("{one} and {other} could each be the words; keep only one"))));
    }
    let (mut heading, mut found) = (None, Found::default());
    for (entry, cells) in rows {
        let word = cells.iter().find(|(column, _)| columns.binary_search(&column).is_ok());
        let word = word.map_or("", |(_, cell)| word_in(cell)).to_owned();
        let when = when_in(&scan(&figures(cells), &mut heading));
        found.words.push(Entry { word, when, ..entry.clone() });
    }
    found.pass_over(|entry| entry.word.is_empty() && !entry.when.is_day());
    found.slips.extend(found.words.extract_if(.., |entry| !is_word(&entry.word)));
    days::settle_numbers(&mut found.words);
    Some(Ok(found))
}

/// The columns that are likeliest to hold the words, in order. There are several if nothing tells them apart.
fn word_columns<'a>(rows: &'a [Row], is_word: IsWord, is_history: bool) -> Vec<&'a String> {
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
        let is_small = size > 0 && size * if name.is_empty() { 1 } else { ASIDE_RATIO } < most;
        (is_list || is_named) && !is_one_of(&name, "tags keywords") && (!is_small || name.starts_with("used"))
    });
    // Rows come before a plain array, since they may have dates, and then the surest name. Arrays of words are all equal.
    let best = likely.max_set_by_key(|(column, cells)| {
        let name = if column.ends_with(ITEMS) && !is_history { String::new() } else { plain(column) };
        let sureness = WORDS.iter().rposition(|part| name.replace("unused", "").contains(part));
        (cells.len() > 1 && !column.ends_with(ITEMS), sureness, names_words(&name), name.starts_with("word"))
    });
    best.into_iter().map(|(column, _)| column).sorted().collect()
}

/// Writes a row's date and number as a line of text would have them. The first date is the one that counts.
fn figures(cells: &[Cell]) -> String {
    let cells = cells.iter().map(|(column, cell)| (plain(column), cell));
    let cells = cells.filter(|(name, _)| !BOOKKEEPING.iter().any(|part| name.contains(part)));
    let write = |(name, cell): (String, &String)| {
        if is_one_of(&name, PUZZLE_NUMBER) { format!("#{}", cell.replace(' ', "")) } else { cell.clone() }
    };
    cells.sorted_by_key(|(name, _)| !name.contains("date")).map(write).join("\t")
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
