//! Tells which of a table's columns holds the words.

use super::scan::runs;
use super::{Entry, IsWord, is_one_of};
use itertools::Itertools;

/// A column with one of these in its name holds the words, and the later the name, the surer that is.
const WORDS: [&str; 8] = ["word", "final", "secret", "target", "solution", "answer", "used", "past"];
/// A name with one of these, such as "Starting word", is that of other words than the answers.
const OTHER_WORDS: [&str; 8] = ["unused", "start", "open", "first", "second", "seed", "myword", "wordused"];
/// A column is an aside, such as a script's colours, if another has this many times as many words.
const ASIDE_RATIO: usize = 20;
/// The items of an array are a column too, whose name ends with this.
pub const ITEMS: &str = "[]";

/// The name of its column, and its text.
pub type Cell = (String, String);
/// An entry that has only its place so far, and its cells.
pub type Row = (Entry, Vec<Cell>);

/// The columns that are likeliest to hold the words, in order. There are several if nothing tells them apart.
pub fn word_columns<'a>(rows: &'a [Row], is_word: IsWord, is_history: bool) -> Vec<&'a String> {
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
        // A game has far fewer answers than accepted words.
        let has_answers = sureness(&name) >= sureness("solution");
        (is_list || is_named) && (!is_aside || has_answers)
    });
    // Rows come before a plain array, since they may have dates, and then the surest name. Arrays of words are all equal.
    let best = likely.max_set_by_key(|(column, cells)| {
        let name = if column.ends_with(ITEMS) && !is_history { String::new() } else { plain(column) };
        let has_rows = cells.len() > 1 && !column.ends_with(ITEMS);
        (has_rows, sureness(&name), names_words(&name), name.starts_with("word"))
    });
    best.into_iter().map(|(column, _)| column).sorted().collect()
}

/// How surely a plain name says that its column holds the words, by the order of `WORDS`.
fn sureness(name: &str) -> Option<usize> {
    WORDS.iter().rposition(|part| name.contains(part)).filter(|_| !names_other_words(name))
}

/// Whether a plain name has one of `OTHER_WORDS`.
pub fn names_other_words(name: &str) -> bool {
    OTHER_WORDS.iter().any(|part| name.contains(part))
}

/// A name without its capitals, spaces and punctuation, so that `Puzzle No.` and `puzzle_no` are alike.
pub fn plain(name: &str) -> String {
    name.to_lowercase().replace(|sign: char| !sign.is_alphanumeric() && sign != '#', "")
}

pub fn names_words(name: &str) -> bool {
    is_one_of(&plain(name), "guess guesses word words target solution solutions answer answers")
}

/// The one word of a cell, without the quotes, stars, link or remark around it, or else the whole cell.
pub fn word_in(cell: &str) -> &str {
    runs(cell.split('(').next().unwrap_or_default()).exactly_one().unwrap_or(cell)
}
