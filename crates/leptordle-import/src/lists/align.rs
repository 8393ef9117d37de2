//! Joins words to their dates and numbers where lines don't, as in a table that was copied with a cell on each line.

use super::headings::{is_capitalised, is_page_word};
use super::{Entry, Found, ListError, When};
use itertools::Itertools;
use leptordle_core::history::{Day, History};
use std::collections::BTreeSet;

/// Each of the `cells` is a lone word, a figure with no word, or a whole row. Gives the rows that they make.
pub fn join_rows(cells: Vec<Entry>, found: &mut Found) -> Result<Vec<Entry>, ListError> {
    // A few figures beside many words only say such things as when the page was written.
    if 4 * cells.iter().filter(|cell| !has_word(cell)).count() <= cells.len() + 1 {
        return Ok(cells);
    }
    // Every row starts with the same kind of cell, so each kind is tried.
    let starts: [fn(&Entry) -> bool; 3] =
        [|cell| cell.when.date.is_some(), |cell| cell.when.number.is_some(), has_word];
    let mut best = starts.map(|starts| rows(&cells, starts)).into_iter().max_set_by_key(|rows| support(rows));
    if !best.iter().map(|rows| rows.iter().filter(|row| is_whole(row)).collect_vec()).all_equal() {
        let Entry { place, word, .. } = &cells[0];
        // Tables put a word after its date and number, but either side of a date alone.
        if !best[0].iter().any(|row| row.when.agrees()) {
            return Err(ListError(format!(
                "{place}: cannot tell whether each word comes before its day or after it; keep only whole rows"
            )));
        }
        found.warn(&format!("I took {} for a heading, and each word to come after its date. If not, every date is a day out: remove the last word and try again.", word.to_uppercase()));
    }
    Ok(best.swap_remove(0))
}

fn has_word(cell: &Entry) -> bool {
    !cell.word.is_empty()
}

fn is_whole(cell: &Entry) -> bool {
    has_word(cell) && cell.when != When::default()
}

/// Cuts the cells before each one that `starts` a row, and gives the row's figures to its first word.
fn rows(cells: &[Entry], starts: fn(&Entry) -> bool) -> Vec<Entry> {
    let mut rows = Vec::new();
    for row in cells.chunk_by(|one, next| !starts(next) && !is_whole(one) && !is_whole(next)) {
        let mut words = row.iter().filter(|cell| has_word(cell)).cloned();
        let first = words.next().unwrap_or_else(|| row[0].clone());
        rows.push(Entry { when: When::of(row.iter().map(|cell| cell.when)), ..first });
        rows.extend(words);
    }
    rows
}

/// Rates a way to make rows. Each earns two points unless its word may be a button, and loses one for each lesser doubt.
fn support(rows: &[Entry]) -> isize {
    // The packaged answers are those of the first puzzles, so they tell an early answer from a late one.
    let early = BTreeSet::from_iter(History::packaged().undated().map(|word| word.upper()));
    let rows = rows.iter().filter(|row| is_whole(row)).collect_vec();
    let points = rows.iter().map(|row @ Entry { word, when, .. }| {
        let dates =
            when.date.filter(|_| when.has_year).map(|date| date.into_iter().flatten().map(Day::number));
        let days = dates.map_or(Vec::from_iter(when.number), Vec::from_iter);
        let is_in_time =
            days.iter().any(|day| ((*day as usize) < early.len()) == early.contains(&word.to_uppercase()));
        let is_usual = is_capitalised(row) == is_capitalised(rows[rows.len() / 2]);
        2 * isize::from(!is_page_word(row)) + isize::from(when.agrees())
            - isize::from(!is_in_time)
            - isize::from(!is_usual)
    });
    points.sum()
}
