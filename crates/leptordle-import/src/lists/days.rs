//! Works out the day of each past answer, from what the whole list shows of its dates and numbers.

use super::{Entry, Found, ListError, When};
use itertools::Itertools;
use leptordle_core::history::Day;
use std::collections::BTreeMap;

/// The answers of puzzles 0 and 1, by which a list shows whether it numbers puzzles or only its own rows.
const FIRST_ANSWERS: [&str; 2] = ["cigar", "rebut"];

/// Keeps the numbers that are those of puzzles, and removes those that count rows or are scores.
pub fn settle_numbers(entries: &mut [Entry]) {
    let numbered = entries.iter().filter_map(|entry| Some((entry.when.number?, entry.word.to_lowercase())));
    let (count, numbers) = (numbered.clone().count(), BTreeMap::from_iter(numbered));
    let Some((lowest, word)) = numbers.first_key_value() else { return };
    let counts_rows = FIRST_ANSWERS.get(*lowest as usize).is_some_and(|first| first != word);
    // Puzzles come one a day, while scores repeat, counts leave gaps, and a low start may be a day of the month.
    let is_unbroken = 4 * steps(&numbers) >= 3 * (count - 1) && 2 * count > entries.len();
    let are_years = count < entries.len() && (2021..2040).contains(lowest);
    let are_puzzles = is_unbroken && !are_years && !(2..=31).contains(lowest);
    let has_agreement = entries.iter().any(|entry| entry.when.agreed().is_some());
    for Entry { when, .. } in entries.iter_mut().filter(|entry| entry.when.agreed().is_none()) {
        let is_puzzle = when.is_labelled || (are_puzzles && (when.date.is_none() || has_agreement));
        when.number = when.number.filter(|_| is_puzzle && !counts_rows);
        when.is_labelled = when.number.is_some();
    }
}

/// How many of the keys follow straight after another.
fn steps<T>(numbers: &BTreeMap<u32, T>) -> usize {
    numbers.keys().tuple_windows().filter(|(one, next)| *next - *one == 1).count()
}

/// Sets aside the rows whose days are at fault, and gives the day of each that is left, if it has one.
pub fn sift(found: &mut Found) -> Result<Vec<Option<Day>>, ListError> {
    // The right order of day and month gives real dates, that agree with their numbers and follow one another.
    let [month_first, day_first] = [false, true].map(|day_first| {
        let day = |when: When| Some((when.written(day_first)?.ok()?.number(), when.number));
        let days = BTreeMap::from_iter(found.entries.iter().filter_map(|entry| day(entry.when)));
        days.len() + steps(&days) + days.iter().filter(|(day, number)| **number == Some(**day)).count()
    });
    let doubtful = found.entries.iter().find(|entry| entry.when.day(false) != entry.when.day(true));
    if let Some(Entry { place, .. }) = doubtful.filter(|_| month_first == day_first) {
        return Err(ListError(format!("{place}: cannot tell the day from the month; write YYYY-MM-DD")));
    }
    let day = |entry: &Entry| entry.when.day(day_first > month_first);
    let dated = found.entries.iter().filter_map(|entry| Some((day(entry).ok()??, entry.word.to_lowercase())));
    let answers = dated.unique().counts_by(|(day, _)| day);
    let faults =
        found.entries.iter().filter_map(|entry| Some((&entry.place, day(entry).err()?))).collect_vec();
    // Where most rows are at fault, there is no reason to trust the others.
    if let Some((place, fault)) = faults.first().filter(|_| 2 * faults.len() > found.entries.len()) {
        return Err(ListError(format!("{place}: {fault}, and most other rows are at fault too")));
    }
    Ok(found.sift(|entry| match day(entry)? {
        Some(day) if answers[&day] > 1 => Err(format!("another row gives {day} a different answer")),
        day => Ok(day),
    }))
}
