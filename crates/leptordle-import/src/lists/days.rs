//! Works out the day of each past answer, from what the whole list shows of its dates and numbers.

use super::{Entry, ListError};
use itertools::Itertools;
use leptordle_core::history::{Day, DayError};
use std::collections::{BTreeMap, BTreeSet};

/// The answers of puzzles 0 and 1, by which a list shows whether it numbers puzzles or only its own rows.
const FIRST_ANSWERS: [&str; 2] = ["cigar", "rebut"];

/// The date and the puzzle number that stand by a word, as they were written.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct When {
    /// The usual way to read the date and the other way. The two differ in a date such as 03/04/2024.
    pub date: Option<[Result<Day, DayError>; 2]>,
    /// A date without a year is given a leap year, and only serves to bear out a number.
    pub has_year: bool,
    pub number: Option<u32>,
    /// The number is called a puzzle's. A bare one may count rows or guesses instead.
    pub is_labelled: bool,
}

impl When {
    /// Takes the first date of a row, and the number that agrees with it or else the likeliest one.
    pub fn of(figures: impl Iterator<Item = Self> + Clone) -> Self {
        let date = figures.clone().find(|when| when.date.is_some()).unwrap_or_default();
        let doubts = |when: &Self| (!when.agrees(), !when.is_labelled, when.number.is_none());
        let joined = figures.map(|Self { number, is_labelled, .. }| Self { number, is_labelled, ..date });
        joined.min_by_key(doubts).unwrap_or_default()
    }

    /// The two ways to read its date, if that has a year.
    pub fn full_date(self) -> Option<[Result<Day, DayError>; 2]> {
        self.date.filter(|_| self.has_year)
    }

    /// Whether the date can be read as the day of the number.
    pub fn agrees(self) -> bool {
        let (Some(date), Some(day)) = (self.date, self.number.map(Day::from_number)) else { return false };
        let parts = |(year, month, day)| (self.has_year.then_some(year), month, day);
        date.into_iter().flatten().any(|date| parts(date.ymd()) == parts(day.ymd()))
    }

    pub fn names_a_day(self) -> bool {
        self.date.is_some() || self.is_labelled
    }

    /// The day that it names, if any, or its fault. The `way` to read its date is 0 or 1.
    pub fn day(self, way: usize) -> Result<Option<Day>, String> {
        let date = self.full_date().map(|date| date[way]);
        match self.number.map(Day::from_number) {
            Some(day) if self.date.is_none() || self.agrees() => Ok(Some(day)),
            Some(day) => Err(format!("puzzle {} was on {day}", day.number())),
            None => date.transpose().map_err(|error| error.to_string()),
        }
    }
}

/// Keeps the numbers that are those of puzzles, and removes those that count rows or are scores.
pub fn settle_numbers(entries: &mut [Entry]) {
    let rows = entries.iter().filter(|entry| !entry.word.is_empty());
    let numbered = rows.filter_map(|entry| Some((entry.when.number?, entry.word.to_lowercase())));
    let (count, numbers) = (numbered.clone().count(), BTreeMap::from_iter(numbered));
    let Some((lowest, word)) = numbers.first_key_value() else { return };
    let counts_rows = FIRST_ANSWERS.get(*lowest as usize).is_some_and(|first| first != word);
    // Puzzles come one a day, while scores repeat, counts leave gaps, and a low start may be a day of the month.
    let is_unbroken = 4 * steps(numbers.keys().copied()) >= 3 * (count - 1);
    let are_years = count < entries.len() && (2021..2040).contains(lowest);
    let are_puzzles = is_unbroken && 2 * count > entries.len() && !are_years && !(2..=31).contains(lowest);
    let has_agreement = entries.iter().any(|entry| entry.when.agrees());
    // Where few dates have a number, one agrees only by chance, as the year 2022 does above January 1.
    let is_numbered = 2 * count > entries.iter().filter(|entry| entry.when.date.is_some()).count();
    for Entry { when, .. } in entries.iter_mut().filter(|entry| !(is_numbered && entry.when.agrees())) {
        let is_puzzle = when.is_labelled || (are_puzzles && (when.date.is_none() || has_agreement));
        when.number = when.number.filter(|_| is_puzzle && !counts_rows);
        when.is_labelled = when.number.is_some();
    }
}

/// How many of the numbers are one less than another.
fn steps(numbers: impl Iterator<Item = u32>) -> usize {
    BTreeSet::from_iter(numbers).into_iter().tuple_windows().filter(|(one, next)| next - one == 1).count()
}

/// Gives the way to read the dates, which is the one in which more of them exist and follow one another.
pub fn way_to_read(entries: &[&Entry]) -> Result<usize, ListError> {
    let [usual, other] = [0, 1].map(|way| {
        let days = entries.iter().filter_map(|entry| Some(entry.when.day(way).ok()??.number()));
        days.clone().count() + steps(days)
    });
    let way = usize::from(other > usual);
    let mut faults = Vec::new();
    for Entry { place, when, .. } in entries {
        match (when.day(way), when.day(1 - way)) {
            (Ok(Some(one)), Ok(Some(two))) if one != two && usual == other => {
                let doubt = if one.number() + 1 == two.number() { "time zone" } else { "day from the month" };
                return Err(ListError(format!("{place}: cannot tell the {doubt}; write YYYY-MM-DD")));
            }
            (Err(fault), _) => faults.push(format!("{place}: {fault}, and most other rows are at fault too")),
            _ => {}
        }
    }
    if 2 * faults.len() > entries.len() { Err(ListError(faults.swap_remove(0))) } else { Ok(way) }
}
