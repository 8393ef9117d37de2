//! Finds the words, dates and numbers of a table among its columns.

use super::scan::{runs, scan, when_in};
use super::{Entry, Found, ListError, Place, Wanted, days, headings, is_one_of};
use itertools::Itertools;
use std::collections::BTreeSet;

/// A column with one of these in its name holds the words, and the later the name, the surer that is.
const WORDS: [&str; 6] = ["word", "target", "solution", "answer", "used", "past"];
const PUZZLE_NUMBER: &str = "# no num number puzzle wordle game puzzleno puzzlenumber wordlenumber";
/// The figures in these columns don't say when a puzzle was played.
const BOOKKEEPING: [&str; 8] = ["creat", "updat", "fetch", "scrap", "added", "saved", "streak", "count"];
/// A column is an aside, such as a script's colours, if another has this many times as many words.
const ASIDE_RATIO: usize = 20;

/// Each cell comes after its column's plain name, or `column 2`, or `past[]` for the items of a list named `past`.
pub type Cells = Vec<(String, String)>;

pub fn plain_name(name: &str) -> String {
    name.to_lowercase().replace(|sign: char| !sign.is_alphanumeric() && sign != '#', "")
}

pub fn names_words(name: &str) -> bool {
    is_one_of(&plain_name(name), "guess guesses word words target solution solutions answer answers")
}

/// The one word of a cell, without the quotes, stars, link or remark around it, or else the whole cell.
pub fn word_in(cell: &str) -> &str {
    runs(cell.split('(').next().unwrap_or_default()).exactly_one().unwrap_or(cell)
}

/// Gives `None` if no column holds the words, and an error if nothing tells two such columns apart.
pub fn read(rows: &[(Place, Cells)], wanted: Wanted<'_>) -> Option<Result<Found, ListError>> {
    let columns = Some(word_columns(rows, wanted)).filter(|columns| !columns.is_empty())?;
    // The lists in a file of words are joined, but only one list can be the past answers.
    let are_joined = !wanted.is_history && columns.iter().all(|name| name.ends_with("[]"));
    if let Some((one, other)) = columns.iter().next_tuple().filter(|_| !are_joined) {
        return Some(Err(ListError(format!("“{one}” and “{other}” could each be the words; keep only one"))));
    }
    let (mut heading, mut found) = (None, Found::default());
    for (place, cells) in rows {
        let word = cells.iter().find(|cell| columns.contains(&cell.0)).map_or("", |cell| word_in(&cell.1));
        let when = when_in(&scan(&figures(cells), &mut heading));
        found.entries.push(Entry { place: place.clone(), word: word.to_owned(), when });
    }
    found.pass_over(|entry| entry.word.is_empty() && !entry.when.names_a_day());
    headings::pass_over_totals(&mut found);
    days::settle_numbers(&mut found.entries);
    if !found.entries.iter().map(|entry| entry.when.names_a_day()).all_equal() {
        found.warnings.push("Some rows have a date and some don’t, but all count as played.".to_owned());
    }
    Some(Ok(found))
}

/// The columns that are likeliest to hold the words.
fn word_columns<'a>(rows: &'a [(Place, Cells)], wanted: Wanted<'_>) -> BTreeSet<&'a String> {
    let cells = rows.iter().flat_map(|(_, cells)| cells).map(|(name, cell)| (name, word_in(cell)));
    let mut columns = Vec::new();
    for (name, cells) in cells.into_group_map().into_iter().filter(|(name, _)| *name != "tags[]") {
        let words = cells.iter().filter(|cell| (wanted.is_word)(cell)).collect_vec();
        let (size, is_array) = (words.iter().unique().count(), name.ends_with("[]"));
        // Labels such as "green" and an editor's name are words too, but they repeat.
        let is_list = 2 * words.len() > cells.len() && (is_array || 4 * size > words.len().max(4));
        // A column that is named for them holds the words even if they are another game's.
        let is_named = names_words(name) && cells.concat().contains(char::is_alphabetic);
        let sureness = WORDS.iter().rposition(|part| name.replace("unused", "").contains(part));
        // Rows with keys come before a plain array, since they may have dates. A file's arrays of words are equals.
        let is_keyed = !is_array && cells.len() > 1 && name != "column 0";
        let rank = (is_keyed, sureness, is_named, name.starts_with("word"));
        let rank = if is_array && !wanted.is_history { Default::default() } else { rank };
        columns.extend((is_list || is_named).then_some((rank, size, name)));
    }
    let most = columns.iter().map(|(_, size, _)| *size).max().unwrap_or_default();
    columns.retain(|(_, size, name)| ASIDE_RATIO * size >= most || *size == 0 || name.starts_with("used"));
    columns.iter().max_set_by_key(|(rank, ..)| *rank).into_iter().map(|(.., name)| *name).collect()
}

/// Writes a row's date and number as a line of text would have them, going by the names of its columns.
fn figures(cells: &Cells) -> String {
    let write = |(name, cell): &(String, String)| {
        if is_one_of(name, PUZZLE_NUMBER) { format!("#{}", cell.replace(' ', "")) } else { cell.clone() }
    };
    let cells = cells.iter().filter(|(name, _)| !BOOKKEEPING.iter().any(|part| name.contains(part)));
    cells.sorted_by_key(|(name, _)| !name.contains("date")).map(write).join("\t")
}
