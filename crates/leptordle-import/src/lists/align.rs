//! Joins words to their dates and numbers where lines don't, as in a table that was copied with a cell on each line.

use super::entry::{Entry, When, casing, usual_casing};
use super::is_one_of;
use leptordle_core::history::{Day, History};
use std::collections::{BTreeMap, BTreeSet};

/// Wordle accepts these words, and some have been its answers, but a web page has them on its buttons too.
pub const PAGE_WORDS: &str =
    "about above below close email enter guide index login march other print share today total";

#[derive(Clone)]
pub enum Item {
    When(When),
    Word(Entry),
    /// A word that has found its date or number.
    Row(Entry),
}

/// Gives an entry for each word, in order.
pub fn rows(mut items: Vec<Item>, warnings: &mut Vec<String>) -> Vec<Entry> {
    let agree = |joined: &When| joined.agreed().is_some();
    items = join_neighbours(items, agree);
    // A date and a number that agree are of one row, and so is a word between them.
    for at in 2..items.len() {
        if let [Item::When(before), Item::Word(entry), Item::When(after)] = &items[at - 2..=at]
            && let Some(when) = joined(*before, *after).filter(agree)
        {
            items[at - 1] = Item::Row(Entry { when, ..entry.clone() });
            (items[at - 2], items[at]) = (Item::When(When::default()), Item::When(When::default()));
        }
    }
    // Beside dates, a bare number that agrees with none of them is a score or a count.
    let has_dates = items.iter().any(|item| matches!(item, Item::When(when) if when.date.is_some()));
    items.retain(|item| !matches!(item, Item::When(when) if !when.names_a_day() && (has_dates || when.number.is_none())));
    items = join_neighbours(items, |_| true);

    let [word_last, word_first] = [true, false].map(|word_is_last| pairs(&items, word_is_last));
    let [last_faults, first_faults] = faults(&items, [&word_last, &word_first]);
    let pairs = if first_faults < last_faults { word_first } else { word_last };
    if let (true, Some(Item::Word(stray))) = (first_faults == last_faults && !pairs.is_empty(), items.first())
    {
        warnings.push(format!(
            "I took {} for a heading, and each word to come after its date. If not, every date is a day out: remove the last word and try again.",
            stray.word.to_uppercase()
        ));
    }
    let entry = |(at, item)| match item {
        Item::When(_) => None,
        Item::Word(entry) | Item::Row(entry) => {
            Some(Entry { when: pairs.get(&at).copied().unwrap_or(entry.when), ..entry })
        }
    };
    items.into_iter().enumerate().filter_map(entry).collect()
}

/// Joins a date without a number and a number without a date.
fn joined(one: When, other: When) -> Option<When> {
    match [(one.date, one.number), (other.date, other.number)] {
        [(date @ Some(_), None), (None, Some(_))] => Some(When { date, ..other }),
        [(None, Some(_)), (date @ Some(_), None)] => Some(When { date, ..one }),
        _ => None,
    }
}

fn join_neighbours(mut items: Vec<Item>, may_join: impl Fn(&When) -> bool) -> Vec<Item> {
    items.dedup_by(|next, kept| match (next, kept) {
        (Item::When(next), Item::When(kept)) => {
            joined(*kept, *next).filter(&may_join).map(|both| *kept = both).is_some()
        }
        _ => false,
    });
    items
}

/// Gives each word, by its place, the date or number just before it, or just after it.
fn pairs(items: &[Item], word_is_last: bool) -> BTreeMap<usize, When> {
    let (mut pairs, mut words, mut start) = (BTreeMap::new(), 0, 0);
    for run in items.chunk_by(|one, next| matches!((one, next), (Item::Word(_), Item::Word(_)))) {
        // Three words together are a plain list, which a date above it does not date.
        if matches!(run, [Item::Word(_)] | [Item::Word(_), _]) {
            let end = start + run.len();
            let (word, beside) = if word_is_last { (start, start.wrapping_sub(1)) } else { (end - 1, end) };
            pairs.extend(
                items
                    .get(beside)
                    .and_then(|item| if let Item::When(when) = item { Some((word, *when)) } else { None }),
            );
            words += run.len();
        }
        start += run.len();
    }
    if 2 * pairs.len() > words { pairs } else { BTreeMap::new() }
}

/// Counts what speaks against each way of pairing: the words and dates left over, and the answers that are unlikely.
fn faults(items: &[Item], ways: [&BTreeMap<usize, When>; 2]) -> [usize; 2] {
    if ways.iter().all(|pairs| pairs.is_empty()) {
        return [0; 2];
    }
    let word_at = |at: &usize| if let Item::Word(entry) = &items[*at] { entry.word.as_str() } else { "" };
    let packaged: BTreeSet<String> = History::packaged().undated().map(|word| word.upper()).collect();
    ways.map(|pairs| {
        let (usual, mut seen) = (usual_casing(pairs.keys().map(word_at)), BTreeSet::new());
        let unlikely = pairs.iter().map(|(at, when)| {
            let word = word_at(at).to_uppercase();
            let day =
                when.number.map(Day::from_number).or(when.date.and_then(|date| date.to_day(false)?.ok()));
            // The packaged answers are those of the first puzzles, so they tell an early answer from a late one.
            let is_out_of_time =
                day.is_some_and(|day| ((day.number() as usize) < packaged.len()) != packaged.contains(&word));
            let signs = [
                is_out_of_time,
                casing(word_at(at)) != usual,
                is_one_of(&word, PAGE_WORDS),
                !seen.insert(word),
            ];
            signs.into_iter().filter(|sign| *sign).count()
        });
        unlikely.sum::<usize>() + 2 * (items.len() - 2 * pairs.len())
    })
}
