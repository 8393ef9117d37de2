//! Holds the date and the puzzle number that stand by a word, as they were written.

use leptordle_core::history::{Day, DayError};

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

    /// The day that it names, if any, or its fault.
    pub fn day(self, day_first: bool) -> Result<Option<Day>, String> {
        match self.number.map(Day::from_number) {
            Some(day) if self.date.is_none() || self.agreed().is_some() => Ok(Some(day)),
            Some(day) => Err(format!("puzzle {} was on {day}", day.number())),
            None => self.written(day_first).transpose().map_err(|error| error.to_string()),
        }
    }
}
