//! Works out the day of each past answer, from what the whole list shows of its dates and numbers.

use super::{Entry, Found, ListError};
use itertools::Itertools;
use leptordle_core::history::{Day, DayError};
use std::collections::BTreeMap;

/// The answers of puzzles 0 and 1, by which a list shows whether it numbers puzzles or only its own rows.
const FIRST_ANSWERS: [&str; 2] = ["cigar", "rebut"];

/// The date and the puzzle number that stand by a word, as they were written.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct When {
    /// The month and the day, read month first and read day first. The two differ in a date such as 03/04/2024.
    pub date: Option<[(u32, u32); 2]>,
    pub year: Option<u32>,
    pub number: Option<u32>,
    /// The number is called a puzzle's. A bare one may count rows or guesses instead.
    pub is_labelled: bool,
}

impl When {
    /// Takes the first date of a row, and the number that agrees with it or else the likeliest one.
    pub fn of(figures: impl Iterator<Item = Self> + Clone) -> Self {
        let date = figures.clone().find(|when| when.date.is_some()).unwrap_or_default();
        let doubts = |when: &Self| (when.agreed().is_none(), !when.is_labelled, when.number.is_none());
        let joined = figures.map(|Self { number, is_labelled, .. }| Self { number, is_labelled, ..date });
        joined.min_by_key(doubts).unwrap_or_default()
    }

    /// The day of the date, if it has a year.
    pub fn written(self, day_first: bool) -> Option<Result<Day, DayError>> {
        let (month, day) = self.date?[usize::from(day_first)];
        Some(Day::from_ymd(self.year?, month, day))
    }

    /// The number's day, if the date can be read as that day too.
    pub fn agreed(self) -> Option<Day> {
        let day = Day::from_number(self.number?);
        let (year, month, of_month) = day.ymd();
        (self.date?.contains(&(month, of_month)) && self.year.is_none_or(|own| own == year)).then_some(day)
    }

    pub fn names_a_day(self) -> bool {
        self.date.is_some() || self.is_labelled
    }

    fn day(self, day_first: bool) -> Result<Option<Day>, String> {
        match self.number.map(Day::from_number) {
            Some(day) if self.date.is_none() || self.agreed().is_some() => Ok(Some(day)),
            Some(day) => Err(format!("puzzle {} was on {day}", day.number())),
            None => self.written(day_first).transpose().map_err(|error| error.to_string()),
        }
    }
}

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
    Ok(found.sift(|entry| match day(entry)? {
        Some(day) if answers[&day] > 1 => Err(format!("another row gives {day} a different answer")),
        day => Ok(day),
    }))
}
