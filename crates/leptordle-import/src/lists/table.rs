//! Finds the words, dates and numbers of a table among its columns.

use super::entry::{Entry, Wanted, When};
use super::error::{ListError, ListErrorKind, Place};
use super::is_one_of;
use super::scan::{Scanner, Token, runs};
use crate::letters::is_letter;
use leptordle_core::history::Day;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Spreadsheets store a date as a count of days, and this is their count for puzzle 0.
const FIRST_SERIAL_DATE: u32 = 44_366;
pub const GUESS_NAMES: &str = "guess guesses";
const NUMBER_NAMES: &str =
    "# no num number puzzle wordle game puzzleno puzzlenumber wordlenumber dayssincelaunch";
/// A column with one of these in its name says when the file was made, and not when a puzzle was played.
const BOOKKEEPING: [&str; 7] = ["creat", "updat", "fetch", "scrap", "added", "refresh", "saved"];

#[derive(Default)]
pub struct Table {
    /// The columns' names, in small letters and with no spaces. It is empty if they have none.
    pub header: Vec<String>,
    pub rows: Vec<(Place, Vec<String>)>,
}

pub fn plain_name(name: &str) -> String {
    name.to_lowercase().replace(|sign: char| !sign.is_alphanumeric() && sign != '#', "")
}

/// How surely a plain name says "these are the words". From 3 up, it says nothing else.
pub fn rank(name: &str) -> usize {
    match name {
        _ if is_one_of(name, "answer answers solution solutions") => 4,
        _ if is_one_of(name, "word words wordleword") => 3,
        _ if ["answer", "solution", "target"].iter().any(|part| name.contains(part)) => 2,
        _ => usize::from(name.contains("word")),
    }
}

/// The one word of a cell, without the quotes, stars, link or remark around it, or else the whole cell.
pub fn word_in(cells: &[String], column: usize) -> &str {
    let cell = cells.get(column).map_or("", String::as_str);
    let before_remark = cell.split('(').next().unwrap_or_default();
    let mut runs = runs(before_remark);
    match (runs.next(), runs.next()) {
        (Some(only), None) => only,
        _ => cell,
    }
}

fn may_count_puzzles(name: &str) -> bool {
    name.len() < 2
        || "id day num no # index offset wordle puzzle game"
            .split(' ')
            .any(|part| name.starts_with(part) || name.ends_with(part))
}

fn without_thousands_space(cell: &str) -> String {
    let joined = cell.replacen(' ', "", 1);
    if cell.find(' ') == Some(1) && joined.len() == 4 && joined.parse::<u32>().is_ok() {
        joined
    } else {
        cell.to_owned()
    }
}

impl Table {
    /// Later columns are not looked at, which bounds the work on a file that is no table.
    pub const MOST_COLUMNS: usize = 50;

    pub fn name(&self, column: usize) -> &str {
        self.header.get(column).map_or("", String::as_str)
    }

    /// The columns that could be the words. There is more than one only if nothing tells them apart.
    pub fn word_columns(&self, wanted: Wanted<'_>) -> Vec<usize> {
        let width = self.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or_default();
        let judge = |column: usize| {
            let rank = rank(self.name(column));
            // A column that is named for them holds the words even if they are another game's.
            let is_word = |cell: &&str| {
                (wanted.is_word)(cell) || (rank >= 3 && !cell.is_empty() && cell.chars().all(is_letter))
            };
            let words: Vec<&str> =
                self.rows.iter().map(|(_, cells)| word_in(cells, column)).filter(is_word).collect();
            let different = words.iter().collect::<BTreeSet<_>>().len();
            // Labels such as "green" and an editor's name are words too, but they repeat.
            let is_list = !words.is_empty()
                && (rank >= 3
                    || (!wanted.is_history && is_one_of(self.name(column), GUESS_NAMES))
                    || (2 * words.len() > self.rows.len() && 4 * different > words.len()));
            is_list.then_some((rank, different, column))
        };
        let mut columns: Vec<_> = (0..width.min(Self::MOST_COLUMNS)).filter_map(judge).collect();
        columns.sort_by_key(|(rank, different, _)| Reverse((*rank, *different)));
        let rivals = columns
            .iter()
            .filter(|(rank, different, _)| *rank == columns[0].0 && 2 * different > columns[0].1);
        rivals.map(|(.., column)| *column).collect()
    }

    pub fn ambiguity(&self, columns: &[usize]) -> ListError {
        let name = |column: &usize| match self.name(*column) {
            name if !name.is_empty() && self.name(columns[0]) != self.name(columns[1]) => format!("“{name}”"),
            _ => format!("column {}", column + 1),
        };
        ListError(ListErrorKind::SeveralColumns(Vec::from_iter(columns.iter().map(name)).join(" and ")))
    }

    /// Gives an entry for each row that has anything in the `column` of the words.
    pub fn entries(&self, column: usize, wanted: Wanted<'_>) -> Vec<Entry> {
        let mut scanner = Scanner::default();
        let entries = self.rows.iter().map(|(place, cells)| Entry {
            place: place.clone(),
            word: word_in(cells, column).to_owned(),
            when: if wanted.is_history { self.when(cells, column, &mut scanner) } else { When::default() },
            is_loose: false,
        });
        entries
            .filter(|entry| !entry.word.is_empty() || entry.when.date.is_some() || entry.when.is_labelled)
            .collect()
    }

    fn when(&self, cells: &[String], words: usize, scanner: &mut Scanner) -> When {
        let cell = |name: &str| cells.get(self.header.iter().position(|own| own == name)?);
        let mut others: Vec<(&str, String)> = (0..cells.len())
            .filter(|column| {
                *column != words && !BOOKKEEPING.iter().any(|part| self.name(*column).contains(part))
            })
            .map(|column| (self.name(column), without_thousands_space(&cells[column])))
            .collect();
        if let [Some(year), Some(month), Some(day)] = ["year", "month", "day"].map(cell) {
            others.push(("date", format!("{year}-{month}-{day}")));
        } else if self.header.is_empty() {
            // The comma in "March 3, 2024" may have split a date in two.
            others = vec![("", Vec::from_iter(others.into_iter().map(|(_, cell)| cell)).join(", "))];
        }
        others.sort_by_key(|(name, _)| !name.contains("date"));
        let (mut tokens, mut figures) = (Vec::new(), Vec::new());
        for (name, cell) in &others {
            for token in scanner.scan(cell) {
                match token {
                    Token::Number { value, .. }
                        if name.contains("date") && value / 10_000 == FIRST_SERIAL_DATE / 10_000 =>
                    {
                        let day = value.checked_sub(FIRST_SERIAL_DATE).map(Day::from_number);
                        tokens.extend(day.map(|day| Token::Date(day.into())));
                    }
                    Token::Number { value, .. } if is_one_of(name, NUMBER_NAMES) => {
                        tokens.push(Token::Number { value, is_labelled: true })
                    }
                    Token::Number { is_labelled: false, .. } if !may_count_puzzles(name) => {
                        figures.push(token)
                    }
                    _ => tokens.push(token),
                }
            }
        }
        // A number under another name, such as a streak, is a puzzle's only if the date says so.
        figures.extend(&tokens);
        Some(When::of(&figures)).filter(|when| when.agreed().is_some()).unwrap_or_else(|| When::of(&tokens))
    }
}
