//! Tells which of a table's columns holds the words.

use super::scan::runs;
use super::{Wanted, is_one_of};
use itertools::Itertools;

/// A column with one of these in its name holds the words, and the later the name, the surer that is.
const WORDS: [&str; 8] = ["word", "final", "secret", "target", "solution", "answer", "used", "past"];
/// A column is an aside, such as a script's colours, if another has this many times as many words.
const ASIDE_RATIO: usize = 20;

/// Where a cell stands. It prints as a message would name it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, thiserror::Error)]
pub enum Column {
    /// It is under this heading, or has this key in its row.
    #[error("“{0}”")]
    Named(String),
    #[error("column {0}")]
    Numbered(usize),
    /// It is an item of the array with this name.
    #[error("“{0}”")]
    Array(String),
    /// It is a key that is data itself, as the date is in `{"2024-03-01": "forty"}`.
    #[error("the keys")]
    Keys,
}

pub type Cell = (Column, String);

impl Column {
    pub fn name(&self) -> &str {
        if let Self::Named(name) | Self::Array(name) = self { name } else { "" }
    }

    pub fn is_array(&self) -> bool {
        matches!(self, Self::Array(_))
    }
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

/// The columns that are likeliest to hold the words. There are several if nothing tells them apart.
pub fn word_columns<'a>(cells: impl Iterator<Item = &'a Cell>, wanted: Wanted<'_>) -> Vec<&'a Column> {
    let mut columns = Vec::new();
    for (column, cells) in cells.map(|(column, cell)| (column, word_in(cell))).into_group_map() {
        let (name, words) = (plain(column.name()), cells.iter().filter(|cell| (wanted.is_word)(cell)));
        let (count, size) = (words.clone().count(), words.unique().count());
        // Up to half of a column may be empty, as a short month's is in a calendar.
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count().max(cells.len() / 2);
        // Labels such as "green" and an editor's name are words too, but they repeat.
        let is_list = 2 * count > filled && (column.is_array() || 4 * size > count.max(4));
        let repeats = cells.len() > 1 && cells.iter().all_equal();
        // A column that is named for them holds the words even if they are another game's.
        let is_named = names_words(&name) && !repeats && cells.concat().contains(char::is_alphabetic);
        if is_named || (is_list && name != "tags") {
            // A short list of the used words may well stand beside all the words.
            let size = Some(size).filter(|size| *size > 0 && !name.starts_with("used"));
            columns.push((rank(column, cells.len(), wanted), size, column));
        }
    }
    let most = columns.iter().filter_map(|(_, size, _)| *size).max().unwrap_or_default();
    // In code, the strings that have no name are a function's arguments, unless they are the longest list.
    let ratio = |column: &Column| if *column == Column::Array(String::new()) { 1 } else { ASIDE_RATIO };
    columns.retain(|(_, size, column)| size.is_none_or(|size| ratio(column) * size >= most));
    columns
        .iter()
        .max_set_by_key(|(rank, ..)| *rank)
        .into_iter()
        .map(|(.., column)| *column)
        .sorted()
        .collect()
}

/// Rows come before a plain array, since they may have dates, and then the surest name. Arrays of words are all equal.
fn rank(column: &Column, length: usize, wanted: Wanted<'_>) -> (bool, Option<usize>, bool, bool) {
    let has_rows = length > 1 && matches!(column, Column::Named(_) | Column::Numbered(_));
    let name = if column.is_array() && !wanted.is_history { String::new() } else { plain(column.name()) };
    let sureness = WORDS.iter().rposition(|part| name.replace("unused", "").contains(part));
    (has_rows, sureness, names_words(&name), name.starts_with("word"))
}
