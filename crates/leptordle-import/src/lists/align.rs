//! Joins words to their dates and numbers where lines don't, as in a table that was copied with a cell on each line.

use super::found::{Entry, casing, usual_casing};
use super::is_one_of;
use super::when::When;
use leptordle_core::history::{Day, History};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// Wordle accepts these words, and some have been its answers, but a web page has them on its buttons too.
pub const PAGE_WORDS: &str =
    "about above below close email enter guide index login march other print share today total";

/// The packaged answers are those of the first puzzles, so they tell an early answer from a late one.
static EARLY: LazyLock<BTreeSet<String>> =
    LazyLock::new(|| History::packaged().undated().map(|word| word.upper()).collect());

pub enum Item {
    When(When),
    Word(Entry),
    /// A word that has found its date or number.
    Row(Entry),
}

/// Gives an entry for each word, in order.
pub fn rows(mut items: Vec<Item>, warnings: &mut Vec<String>) -> Vec<Entry> {
    let agree = |joined: &When| joined.agreed().is_some();
    join_neighbours(&mut items, agree);
    // A date and a number that agree are of one row, and so is a word between them.
    for at in 2..items.len() {
        if let [Item::When(before), Item::Word(entry), Item::When(after)] = &mut items[at - 2..=at]
            && let Some(when) = joined(*before, *after).filter(agree)
        {
            (*before, *after) = Default::default();
            items[at - 1] = Item::Row(Entry { when, ..entry.clone() });
        }
    }
    // Beside dates, a bare number that agrees with none of them is a score or a count.
    let has_dates = items.iter().any(|item| matches!(item, Item::When(when) if when.date.is_some()));
    items.retain(|item| !matches!(item, Item::When(when) if has_dates && !when.names_a_day()));
    join_neighbours(&mut items, |_| true);

    let [after, before] = [1, -1].map(|side| pairs(&items, side));
    let [after_faults, before_faults] = [&after, &before].map(|pairs| faults(&items, pairs));
    let pairs = if before_faults < after_faults { before } else { after };
    if let (true, Some(Item::Word(stray))) =
        (before_faults == after_faults && !pairs.is_empty(), items.first())
    {
        warnings.push(format!(
            "I took {} for a heading, and each word to come after its date. If not, every date is a day out: remove the last word and try again.",
            stray.word.to_uppercase()
        ));
    }
    let entry = |(at, item)| {
        let (Item::Word(entry) | Item::Row(entry)) = item else { return None };
        Some(Entry { when: pairs.get(&at).copied().unwrap_or(entry.when), ..entry })
    };
    items.into_iter().enumerate().filter_map(entry).collect()
}

/// Joins a date without a number and a number without a date, in either order.
fn joined(one: When, other: When) -> Option<When> {
    let (date, number) = if one.date.is_some() { (one, other) } else { (other, one) };
    let is_pair =
        matches!((date.date, date.number, number.date, number.number), (Some(_), None, None, Some(_)));
    is_pair.then(|| date.with_number(number))
}

fn join_neighbours(items: &mut Vec<Item>, may_join: impl Fn(&When) -> bool) {
    items.retain(|item| !matches!(item, Item::When(when) if *when == When::default()));
    items.dedup_by(|next, kept| {
        let (Item::When(next), Item::When(kept)) = (next, kept) else { return false };
        joined(*kept, *next).filter(&may_join).map(|both| *kept = both).is_some()
    });
}

/// Gives each date or number to the word on one `side` of it, by that word's place.
fn pairs(items: &[Item], side: isize) -> BTreeMap<usize, When> {
    let has_word_beside = |at: usize| matches!(items.get(at.wrapping_add_signed(side)), Some(Item::Word(_)));
    let pair = |(at, item): (usize, &Item)| {
        let Item::When(when) = *item else { return None };
        has_word_beside(at).then(|| (at.wrapping_add_signed(side), when))
    };
    let pairs = BTreeMap::from_iter(items.iter().enumerate().filter_map(pair));
    // A date beside a plain list, or above rows that have their own, only says when the page was written.
    let in_lists = pairs.keys().filter(|at| has_word_beside(**at)).count();
    let rows = items.iter().filter(|item| matches!(item, Item::Row(_))).count();
    if 2 * in_lists <= pairs.len() && rows <= 2 * pairs.len() { pairs } else { BTreeMap::new() }
}

/// Counts what speaks against a way of pairing: the words and dates left over, and the answers that are unlikely.
fn faults(items: &[Item], pairs: &BTreeMap<usize, When>) -> usize {
    let word_at = |at: &usize| if let Item::Word(entry) = &items[*at] { entry.word.as_str() } else { "" };
    let (usual, mut seen) = (usual_casing(pairs.keys().map(word_at)), BTreeSet::new());
    let signs = pairs.iter().flat_map(|(at, when)| {
        let word = word_at(at).to_uppercase();
        let day = when.number.or(when.written(false).and_then(Result::ok).map(Day::number));
        let is_out_of_time = day.is_some_and(|day| ((day as usize) < EARLY.len()) != EARLY.contains(&word));
        [is_out_of_time, casing(word_at(at)) != usual, is_one_of(&word, PAGE_WORDS), !seen.insert(word)]
    });
    signs.filter(|sign| *sign).count() + 2 * (items.len() - 2 * pairs.len())
}
