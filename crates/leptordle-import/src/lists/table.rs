//! Finds the words, dates and numbers of a table among its columns.

use super::found::{Entry, Found, Place};
use super::scan::{Scanner, runs};
use super::when::When;
use super::{ListError, Wanted, has_one_of, is_one_of};
use leptordle_core::history::Day;
use std::collections::{BTreeMap, BTreeSet};

/// Spreadsheets store a date as a count of days, and this is their count for puzzle 0.
const FIRST_SERIAL_DATE: u32 = 44_366;
pub const GUESS_NAMES: &str = "guess guesses";
const PUZZLE_NUMBER: &str =
    "# no num number puzzle wordle game puzzleno puzzlenumber wordlenumber dayssincelaunch";
/// A number under any other name, such as a streak, is no puzzle's.
const MAY_COUNT_PUZZLES: &str = "column date id day num no # index offset wordle puzzle game";
/// These columns say when the file was made, and not when a puzzle was played.
const BOOKKEEPING: &str = "creat updat fetch scrap added refresh saved";

/// Each cell comes after its column's plain name, or after one such as `column 2`.
pub type Row = (Place, Vec<(String, String)>);

pub fn plain_name(name: &str) -> String {
    name.to_lowercase().replace(|sign: char| !sign.is_alphanumeric() && sign != '#', "")
}

/// How surely a plain name says "these are the words". From 3 up, it says nothing else.
pub fn rank(name: &str) -> usize {
    match name {
        "answer" | "answers" | "solution" | "solutions" => 4,
        "word" | "words" | "wordleword" => 3,
        _ if has_one_of(name, "answer solution target") => 2,
        _ => usize::from(name.contains("word")),
    }
}

/// The one word of a cell, without the quotes, stars, link or remark around it, or else the whole cell.
pub fn word_in(cell: &str) -> &str {
    let mut runs = runs(cell.split('(').next().unwrap_or_default());
    runs.next().filter(|_| runs.next().is_none()).unwrap_or(cell)
}

/// Gives `None` if no column holds the words, and an error if nothing tells two such columns apart.
pub fn read(rows: &[Row], wanted: Wanted<'_>) -> Option<Result<Found, ListError>> {
    let mut columns: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (name, word) in rows.iter().flat_map(|(_, cells)| cells).map(|(name, cell)| (name, word_in(cell))) {
        // A column that is named for them holds the words even if they are another game's.
        let is_word = (wanted.is_word)(word) || (rank(name) >= 3 && word.starts_with(char::is_alphabetic));
        columns.entry(name).or_default().extend(is_word.then_some(word));
    }
    let judge = |(name, words): (&&str, &Vec<&str>)| {
        let different = BTreeSet::from_iter(words).len();
        let is_named = rank(name) >= 3 || (!wanted.is_history && is_one_of(name, GUESS_NAMES));
        // Labels such as "green" and an editor's name are words too, but they repeat.
        let is_list = 2 * words.len() > rows.len() && 4 * different > words.len();
        (is_list || (is_named && different > 0)).then(|| (rank(name), different, name.to_string()))
    };
    let mut rivals = Vec::from_iter(columns.iter().filter_map(judge));
    let (best, most, column) = rivals.iter().max()?.clone();
    rivals.retain(|(rank, different, _)| *rank == best && 2 * different > most);
    if let [(.., one), (.., other), ..] = &rivals[..] {
        let [one, other] =
            [one, other].map(|name| if name.contains(' ') { name.clone() } else { format!("“{name}”") });
        let advice = "keep one of them, or name it “word”";
        return Some(Err(ListError(format!("{one} and {other} could each be the words; {advice}"))));
    }
    let (mut scanner, mut found) = (Scanner::default(), Found::default());
    found.entries.extend(rows.iter().map(|(place, cells)| Entry {
        place: place.clone(),
        word: word_in(cell(cells, &column).unwrap_or_default()).to_owned(),
        when: if wanted.is_history { When::of(&scanner.scan(&figures(cells))) } else { When::default() },
        is_loose: matches!(&cells[..], [(name, _)] if name == "column 1"),
    }));
    found.pass_over(|entry| {
        (entry.word.is_empty() && !entry.when.names_a_day())
            || (entry.is_loose && !(wanted.is_word)(&entry.word))
    });
    Some(Ok(found))
}

fn cell<'a>(cells: &'a [(String, String)], column: &str) -> Option<&'a str> {
    cells.iter().find(|(name, _)| name == column).map(|(_, cell)| cell.as_str())
}

/// Writes a row's date and number as a line of text would have them, going by the names of its columns.
fn figures(cells: &[(String, String)]) -> String {
    let date =
        ["year", "month", "day"].map(|column| cell(cells, column)).into_iter().collect::<Option<Vec<_>>>();
    let mut cells = Vec::from_iter(cells.iter().filter(|(name, _)| !has_one_of(name, BOOKKEEPING)));
    cells.sort_by_key(|(name, _)| !name.contains("date"));
    let write = |(name, cell): &(String, String)| match cell.parse() {
        Ok(serial @ FIRST_SERIAL_DATE..50_000) if name.contains("date") => {
            Day::from_number(serial - FIRST_SERIAL_DATE).to_string()
        }
        _ if is_one_of(name, PUZZLE_NUMBER) => format!("#{}", cell.replace(' ', "")),
        Ok(_) if name.len() > 1 && !has_one_of(name, MAY_COUNT_PUZZLES) => String::new(),
        _ => cell.clone(),
    };
    Vec::from_iter(date.map(|parts| parts.join("-")).into_iter().chain(cells.into_iter().map(write)))
        .join("\t")
}
