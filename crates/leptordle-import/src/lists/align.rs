//! Joins words to their dates and numbers where lines don't, as in a table that was copied with a cell on each line.

use super::headings::{is_capitalised, is_page_word};
use super::{Entry, Found, ListError, When};
use itertools::Itertools;
use leptordle_core::history::{Day, History};
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// The packaged answers are those of the first puzzles, so they tell an early answer from a late one.
static EARLY: LazyLock<BTreeSet<String>> =
    LazyLock::new(|| History::packaged().undated().map(|word| word.upper()).collect());

/// Each of the `cells` is a lone word, a figure with no word, or a whole row. Gives the rows that they make.
pub fn join_rows(mut cells: Vec<Entry>, found: &mut Found) -> Result<Vec<Entry>, ListError> {
    // A date and a number that agree are of one row, and so is a word between them.
    for (first, last) in (0..cells.len()).flat_map(|at| [(at, at + 1), (at, at + 2)]) {
        let Some([one, .., other]) = cells.get(first..=last) else { continue };
        let when = When::of([one.when, other.when].into_iter());
        let are_halves = [one, other].iter().all(|cell| cell.word.is_empty() && cell.when != when);
        if are_halves && (when.agrees() || (when.is_labelled && last == first + 1)) {
            (cells[first].when, cells[last].when) = Default::default();
            cells[first + 1].when = when;
        }
    }
    // Beside dates or puzzle numbers, a bare number that agrees with no date is a score or a count.
    let has_days = cells.iter().any(|cell| cell.word.is_empty() && cell.when.names_a_day());
    let is_figure = |when: When| when.names_a_day() || (when.number.is_some() && !has_days);
    cells.retain(|cell| !cell.word.is_empty() || is_figure(cell.when));
    let [after, before] = [1, -1].map(|side| pairs(&cells, side));
    let [for_after, for_before] = [&after, &before].map(|pairs| support(&cells, pairs));
    if for_after == for_before && !after.is_empty() && may_start_with_word(&cells) {
        let (word, figure) = after[0];
        // Tables put a word after its date and number, but either side of a date alone.
        if !cells[figure].when.agrees() || after.len() != before.len() {
            return Err(ListError(format!(
                "{}: cannot tell whether each word comes before its day or after it; keep only whole rows",
                cells[0].place
            )));
        }
        found.warn(&format!("I took each word to come after its date, starting with {}. If they come before, every date is a day out: remove any stray word or day at either end, and try again.", cells[word].word.to_uppercase()));
    }
    let pairs = if for_before > for_after { before } else { after };
    pairs.into_iter().for_each(|(word, figure)| cells[word].when = std::mem::take(&mut cells[figure].when));
    cells.retain(|cell| !cell.word.is_empty() || cell.when.names_a_day());
    Ok(cells)
}

/// Whether the table below a page's menu starts with a word, or with the newest day, whose word may be hidden.
fn may_start_with_word(cells: &[Entry]) -> bool {
    let first = cells.iter().find(|cell| !(is_page_word(cell) && is_capitalised(cell)));
    let Some((first, last)) = first.zip(cells.iter().rfind(|cell| cell.word.is_empty())) else {
        return false;
    };
    let is_newer = match (first.when, last.when) {
        (When { number: Some(first), .. }, When { number: Some(last), .. }) => first > last,
        (When { date: Some([first, _]), .. }, When { date: Some([last, _]), .. }) => first.ok() > last.ok(),
        _ => false,
    };
    is_newer || !first.word.is_empty()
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

/// Rates a way of pairing. Each word but a button earns a point if it fits its day, and one if it is written like the rest.
fn support(cells: &[Entry], pairs: &[(usize, usize)]) -> usize {
    let capitalised = pairs.iter().filter(|(at, _)| is_capitalised(&cells[*at])).count();
    let points = pairs.iter().map(|(at, figure)| {
        let (cell, word, when) = (&cells[*at], cells[*at].word.to_uppercase(), cells[*figure].when);
        let written = when.full_date().into_iter().flatten().flatten();
        let days = when.number.map_or_else(|| written.map(Day::number).collect(), |number| vec![number]);
        let is_in_time = days.iter().any(|day| ((*day as usize) < EARLY.len()) == EARLY.contains(&word));
        let is_usual = is_capitalised(cell) == (2 * capitalised > pairs.len());
        if is_page_word(cell) { 0 } else { usize::from(is_in_time) + usize::from(is_usual) }
    });
    points.sum()
}
