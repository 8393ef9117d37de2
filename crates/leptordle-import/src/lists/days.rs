//! Works out the day of each past answer, from what the whole list shows of its dates and numbers.

use super::ListError;
use super::found::{Entry, Found};
use super::when::When;
use leptordle_core::history::Day;
use std::collections::{BTreeMap, BTreeSet};

/// The answers of puzzles 0 and 1, by which a list shows whether it numbers puzzles or only its own rows.
const FIRST_ANSWERS: [&str; 2] = ["cigar", "rebut"];
/// This puzzle falls in 2048, so a larger number must be something else.
const HIGHEST_NUMBER: u32 = 9_999;

/// Keeps the numbers that are those of puzzles, and removes those that count rows or are scores.
pub fn settle_numbers(entries: &mut [Entry]) {
    let numbered = entries.iter().filter_map(|entry| Some((entry.when.number?, entry.word.to_lowercase())));
    let (count, numbers) = (numbered.clone().count(), BTreeMap::from_iter(numbered));
    let Some((lowest, word)) = numbers.first_key_value() else { return };
    let counts_rows = FIRST_ANSWERS.get(*lowest as usize).is_some_and(|first| first != word);
    // Puzzles come one a day, in whatever order the list is sorted, while scores repeat and counts leave gaps.
    let is_unbroken = 4 * steps(&numbers) >= 3 * (count - 1) && 2 * count > entries.len();
    let are_years = count < entries.len() && numbers.keys().all(|number| (2021..2040).contains(number));
    // These could be the days of a month, or the ranks of a list that has lost its first row.
    let are_puzzles = is_unbroken && !are_years && !(2..=31).contains(lowest);
    let has_agreement = entries.iter().any(|entry| entry.when.agreed().is_some());
    for Entry { when, .. } in entries.iter_mut().filter(|entry| entry.when.agreed().is_none()) {
        let is_puzzle = when.is_labelled || (are_puzzles && (when.date.is_none() || has_agreement));
        when.number = when.number.filter(|number| is_puzzle && !counts_rows && *number <= HIGHEST_NUMBER);
        when.is_labelled = when.number.is_some();
    }
}

/// How many of the keys follow straight after another.
fn steps<T>(numbers: &BTreeMap<u32, T>) -> usize {
    numbers.keys().filter(|number| numbers.contains_key(&number.wrapping_sub(1))).count()
}

/// Gives the day of each entry that is left, if it has one.
pub fn days(found: &mut Found) -> Result<Vec<Option<Day>>, ListError> {
    // The right order of day and month gives real dates, that agree with their numbers and follow one another.
    let [month_first, day_first] = [false, true].map(|day_first| {
        let day = |when: When| Some((when.written(day_first)?.ok()?.number(), when.number));
        let days = BTreeMap::from_iter(found.entries.iter().filter_map(|entry| day(entry.when)));
        days.len() + steps(&days) + days.iter().filter(|(day, number)| **number == Some(**day)).count()
    });
    let mut doubtful = found.entries.iter().filter(|entry| entry.when.day(false) != entry.when.day(true));
    if let Some(Entry { place, .. }) = doubtful.next().filter(|_| month_first == day_first) {
        let advice = "write YYYY-MM-DD or add puzzle numbers";
        return Err(ListError(format!("{place}: cannot tell the day from the month; {advice}")));
    }
    let day = |entry: &Entry| entry.when.day(day_first > month_first);
    let mut answers: BTreeMap<Day, BTreeSet<String>> = BTreeMap::new();
    for (day, entry) in found.entries.iter().filter_map(|entry| Some((day(entry).ok()??, entry))) {
        answers.entry(day).or_default().insert(entry.word.to_lowercase());
    }
    let day = |entry: &Entry| match day(entry)? {
        Some(day) if answers[&day].len() > 1 => Err(format!("another row gives {day} a different answer")),
        day => Ok(day),
    };
    // A few bad rows are slips. If they are the rule, then the list means something else by its dates.
    let faults = Vec::from_iter(found.entries.iter().filter_map(|entry| Some((entry, day(entry).err()?))));
    match faults.first().filter(|_| faults.len() > 2.max(found.entries.len() / 2)) {
        Some((entry, fault)) => Err(ListError(format!("{}: {fault}", entry.place))),
        None => Ok(found.sift(day)),
    }
}
