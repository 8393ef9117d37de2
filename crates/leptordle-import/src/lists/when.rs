//! Holds the date and the puzzle number that stand by a word, as they were written.

use leptordle_core::history::{Day, DayError};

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
