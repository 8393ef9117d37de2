//! Holds the date and the puzzle number of one row, and gives the day that they name.

use leptordle_core::history::{Day, DayError};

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
        let joined = figures.map(|Self { number, is_labelled, .. }| Self { number, is_labelled, ..date });
        joined.min_by_key(|when| (!when.agrees(), !when.is_labelled, when.number.is_none())).unwrap_or(date)
    }

    /// Whether the date can be read as the day of the number.
    pub fn agrees(self) -> bool {
        let parts = |(year, month, day)| (self.has_year.then_some(year), month, day);
        let numbered = self.number.map(|number| parts(Day::from_number(number).ymd()));
        self.date.into_iter().flatten().flatten().any(|date| Some(parts(date.ymd())) == numbered)
    }

    pub fn is_day(self) -> bool {
        self.date.is_some() || self.is_labelled
    }

    /// The day that it names, if any, or its fault. The `way` to read its date is 0 or 1.
    pub fn day(self, way: usize) -> Result<Option<Day>, String> {
        match (self.number.map(Day::from_number), self.date) {
            (Some(day), Some(_)) if !self.agrees() => Err(format!("puzzle {} was on {day}", day.number())),
            (None, Some(date)) if self.has_year => date[way].map(Some).map_err(|error| error.to_string()),
            (day, _) => Ok(day),
        }
    }
}
