//! Works out the day of each past answer, from what the whole list shows of its dates and numbers.

use super::{Entry, ListError};
use itertools::Itertools;
use std::collections::BTreeMap;

/// The answers of puzzles 0 and 1, by which a list shows whether it numbers puzzles or only its own rows.
const FIRST_ANSWERS: [&str; 2] = ["cigar", "rebut"];

/// Keeps the numbers that are those of puzzles, and removes those that count rows or are scores or years.
pub fn settle_numbers(entries: &mut [Entry]) {
    let numbered = entries.iter().filter_map(|entry| Some((entry.when.number?, entry.word.to_lowercase())));
    let (count, numbers) = (numbered.clone().count(), BTreeMap::from_iter(numbered));
    let Some((lowest, word)) = numbers.first_key_value() else { return };
    let counts_rows = FIRST_ANSWERS.get(*lowest as usize).is_some_and(|first| first != word);
    // Puzzles come one a day, while scores repeat, counts leave gaps, and a low start may be a day of the month.
    let is_unbroken = 4 * steps(numbers.keys().copied()) >= 3 * (count - 1);
    let are_years = count < entries.len() && (2021..2040).contains(lowest);
    let are_puzzles = is_unbroken && 2 * count > entries.len() && !are_years && !(2..=31).contains(lowest);
    // Where few dates agree with a number, they do so by chance, as January 1 does with the year 2022 above it.
    let dated = entries.iter().filter(|entry| entry.when.date.is_some());
    let do_agree = 2 * dated.clone().filter(|entry| entry.when.agrees()).count() >= dated.count();
    for Entry { when, .. } in entries {
        let is_puzzle = when.is_labelled || (are_puzzles && do_agree);
        when.number = when.number.filter(|_| (do_agree && when.agrees()) || (is_puzzle && !counts_rows));
        when.is_labelled = when.number.is_some();
    }
}

/// How many of the numbers are one less than another.
fn steps(numbers: impl Iterator<Item = u32>) -> usize {
    numbers.sorted().tuple_windows().filter(|(one, next)| next - one == 1).count()
}

/// Gives the way to read the dates, which is the one in which more of them exist and follow one another.
pub fn way_to_read(entries: &[Entry]) -> Result<usize, ListError> {
    let days = |way| entries.iter().filter_map(move |entry| Some(entry.when.day(way).ok()??.number()));
    let [usual, other] = [0, 1].map(|way| days(way).count() + steps(days(way)));
    let (way, mut faults) = (usize::from(other > usual), Vec::new());
    for entry in entries {
        match (entry.when.day(way), entry.when.day(1 - way)) {
            (Ok(Some(one)), Ok(Some(two))) if one != two && usual == other => {
                let doubt = if one.number() + 1 == two.number() { "time zone" } else { "day from the month" };
                return Err(ListError(entry.note(&format!("cannot tell the {doubt}; write YYYY-MM-DD"))));
            }
            (Err(fault), _) => faults.push(entry.note(&fault) + ", and most other rows are at fault too"),
            _ => {}
        }
    }
    if 2 * faults.len() > entries.len() { Err(ListError(faults.swap_remove(0))) } else { Ok(way) }
}
