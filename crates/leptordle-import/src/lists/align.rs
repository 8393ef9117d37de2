//! Joins words to their dates and numbers where lines don't, as in a table that was copied with a cell on each line.

use super::headings::is_button;
use super::{Entry, Found, ListError, When, is_capitalised};
use itertools::Itertools;
use leptordle_core::history::History;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// The packaged answers are those of the first puzzles, so they tell an early answer from a late one.
static EARLY: LazyLock<BTreeSet<String>> =
    LazyLock::new(|| History::packaged().undated().map(|word| word.upper()).collect());
const DOUBT: &str = "cannot tell whether each word comes before its day or after it; keep only whole rows";

/// The place of each lone word among the cells, with what its figures say.
type Layout = Vec<(usize, When)>;

/// The `words` come as lone words, figures with no word, and whole rows. Each figure goes to its word.
pub fn join_rows(Found { words: cells, slips, warnings, .. }: &mut Found) -> Result<(), ListError> {
    // A row's word comes first, last, or between its date and its number.
    let [first, last, between] = [(0, usize::MAX), (usize::MAX, 0), (1, 1)].map(|sides| layout(cells, sides));
    let best = [&first, &last, &between].into_iter().max_set_by_key(|rows| support(cells, rows));
    // A date beside a plain list, or above rows that have their own, only says when the page was written.
    let words = cells.iter().filter(|cell| !cell.word.is_empty() && !is_button(cell)).count();
    let Some(rows) = best.iter().rfind(|rows| 2 * rows.len() >= words.max(1)) else {
        slips.extend(cells.extract_if(.., |cell| cell.word.is_empty()).filter(|cell| cell.when.is_day()));
        return Ok(());
    };
    // The word may come first if one stands below the page's menu, or if the newest day is on top and its word is hidden.
    let ((at, top), (_, end)) = (rows[0], rows[rows.len() - 1]);
    let is_menu = |cell: &Entry| is_button(cell) && is_capitalised(&cell.word);
    let has_word_above = cells[..at].iter().any(|cell| !cell.word.is_empty() && !is_menu(cell));
    if best == [&first, &last] && (has_word_above || top.day(0) > end.day(0)) {
        // Tables put a word after its date and number, but either side of a date alone.
        if !top.agrees() || first.len() != last.len() {
            return Err(ListError(cells[0].note(DOUBT)));
        }
        warnings.push(format!("I took each word to come after its date, starting with {}. If they come before, every date is a day out: remove any stray word or day at either end, and try again.", cells[at].word.to_uppercase()));
    }
    rows.iter().for_each(|(at, when)| cells[*at].when = *when);
    cells.retain(|cell| !cell.word.is_empty());
    Ok(())
}

/// Gives each lone word up to so many of the figures that are just `above` it and just `below` it.
fn layout(cells: &[Entry], (above, below): (usize, usize)) -> Layout {
    let figure = |cell: &Entry| cell.word.is_empty().then_some(cell.when);
    let has_days = cells.iter().filter_map(figure).any(When::is_day);
    let lone = cells.iter().positions(|cell| figure(cell).is_none() && cell.when == When::default());
    let rows = lone.map(|at| {
        let above = cells[..at].iter().rev().map_while(figure).take(above);
        let figures = above.chain(cells[at + 1..].iter().map_while(figure).take(below));
        // A second date is that of a day whose word is hidden, and so is a number that disagrees with the nearest.
        let (when, mut dates) = (When::of(figures.clone()), figures.filter(|when| when.date.is_some()));
        (at, dates.next().filter(|_| dates.next().is_some() && !when.agrees()).unwrap_or(when))
    });
    // Beside dates or puzzle numbers, a bare number is a score or a count.
    let is_whole = |when: &When| when.is_day() || (when.number.is_some() && !has_days);
    rows.filter(|(_, when)| if above == below { when.agrees() } else { is_whole(when) }).collect()
}

/// Rates a layout. A row earns a point for each sign that it is right, unless its word is a page's button.
fn support(cells: &[Entry], rows: &Layout) -> usize {
    let are_capitalised =
        2 * rows.iter().filter(|(at, _)| is_capitalised(&cells[*at].word)).count() > rows.len();
    let signs = rows.iter().filter(|(at, _)| !is_button(&cells[*at])).flat_map(|&(at, when)| {
        let word = &cells[at].word;
        let dates = when.date.filter(|_| when.has_year).into_iter().flatten().flatten();
        let fits = |day: u32| ((day as usize) < EARLY.len()) == EARLY.contains(&word.to_uppercase());
        let is_in_time = dates.map(|day| day.number()).chain(when.number).any(fits);
        [when.agrees(), is_in_time, is_capitalised(word) == are_capitalised]
    });
    signs.filter(|sign| *sign).count()
}
