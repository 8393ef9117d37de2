//! Joins words to their dates and numbers where lines don't, as in a table that was copied with a cell on each line.

use super::days::settle_numbers;
use super::headings::is_page_word;
use super::{Entry, Found, ListError, When};
use itertools::Itertools;
use leptordle_core::history::{Day, History};
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// The packaged answers are those of the first puzzles, so they tell an early answer from a late one.
static EARLY: LazyLock<BTreeSet<String>> =
    LazyLock::new(|| History::packaged().undated().map(|word| word.upper()).collect());

/// Each of the `cells` is a lone word, a figure with no word, or a whole row. Adds the words to `found`.
pub fn join_rows(mut cells: Vec<Entry>, found: &mut Found) -> Result<(), ListError> {
    // A date and a number that agree are of one row, and so is a word between them.
    for (first, last) in (0..cells.len()).flat_map(|at| [(at, at + 1), (at, at + 2)]) {
        let Some([one, .., other]) = cells.get(first..=last) else { continue };
        let when = When::of([one.when, other.when].into_iter());
        let are_halves = [one, other].iter().all(|cell| cell.word.is_empty() && cell.when != when);
        if are_halves && (when.agreed().is_some() || (when.is_labelled && last == first + 1)) {
            (cells[first].when, cells[last].when) = Default::default();
            cells[first + 1].when = when;
        }
    }
    // Beside dates, a bare number that agrees with none of them is a score or a count.
    let has_dates = cells.iter().any(|cell| cell.word.is_empty() && cell.when.date.is_some());
    let is_figure = |when: When| when.names_a_day() || (when.number.is_some() && !has_dates);
    cells.retain(|cell| !cell.word.is_empty() || is_figure(cell.when));
    let [after, before] = [1, -1].map(|side| pairs(&cells, side));
    let [for_after, for_before] = [&after, &before].map(|pairs| support(&cells, pairs));
    if for_after == for_before && !after.is_empty() && !cells[0].word.is_empty() {
        let Entry { place, word, .. } = &cells[0];
        // Tables put a word after its date and number, but either side of a date alone.
        if cells[after[0].1].when.agreed().is_none() || after.len() != before.len() {
            return Err(ListError(format!(
                "{place}: cannot tell whether each word comes before its day or after it; keep only whole rows"
            )));
        }
        found.warn(format!("I took {} for a heading, and each word to come after its date. If not, every date is a day out: remove the last word and try again.", word.to_uppercase()));
    }
    let pairs = if for_before > for_after { before } else { after };
    pairs.into_iter().for_each(|(word, figure)| cells[word].when = std::mem::take(&mut cells[figure].when));
    found.entries.extend(cells.extract_if(.., |cell| !cell.word.is_empty()));
    let read = BTreeSet::from_iter(found.entries.iter().map(|entry| entry.place.number));
    cells.retain(|cell| cell.when.names_a_day() && !read.contains(&cell.place.number));
    found.other_text.extend(cells.into_iter().map(|cell| cell.place));
    found.entries.sort_by_key(|entry| entry.place.number);
    settle_numbers(&mut found.entries);
    Ok(())
}

/// Gives the places of each lone word and the figure that it stands on one `side` of.
fn pairs(cells: &[Entry], side: isize) -> Vec<(usize, usize)> {
    let is_lone = |at: &usize| cells.get(*at).is_some_and(|cell| cell.when == When::default());
    let lone_word = |at: usize| at.checked_add_signed(side).filter(is_lone);
    let figures = cells.iter().positions(|cell| cell.word.is_empty());
    let pairs = figures.filter_map(|at| Some((lone_word(at)?, at))).collect_vec();
    // A date beside a plain list, or above rows that have their own, only says when the page was written.
    let in_lists = pairs.iter().filter_map(|(at, _)| lone_word(*at)).count();
    let rows = cells.iter().filter(|cell| !cell.word.is_empty() && cell.when != When::default()).count();
    if 2 * in_lists <= pairs.len() && rows <= 2 * pairs.len() { pairs } else { Vec::new() }
}

/// Rates a way of pairing. A pair earns two points unless its word may be a button, and loses one for each lesser doubt.
fn support(cells: &[Entry], pairs: &[(usize, usize)]) -> isize {
    let points = pairs.iter().map(|(at, figure)| {
        let (cell, word, when) = (&cells[*at], cells[*at].word.to_uppercase(), cells[*figure].when);
        let written = [false, true].into_iter().filter_map(|day_first| when.written(day_first)?.ok());
        let days = when.number.map_or_else(|| written.map(Day::number).collect(), |number| vec![number]);
        let is_in_time = days.iter().any(|day| ((*day as usize) < EARLY.len()) == EARLY.contains(&word));
        let is_usual = cell.is_capitalised() == cells[pairs[pairs.len() / 2].0].is_capitalised();
        let is_button = cell.is_alone() && is_page_word(&word);
        2 * isize::from(!is_button) - isize::from(!is_in_time) - isize::from(!is_usual)
    });
    points.sum()
}
