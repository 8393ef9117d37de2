//! Holds the date and the puzzle number that stand by a word, as they were written.

use super::scan::{Scanner, Token};
use leptordle_core::history::{Day, DayError};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct When {
    /// A month and a day as they were written, which may not exist in the calendar.
    pub date: Option<(u32, u32)>,
    pub year: Option<u32>,
    /// In a date such as 03/04/2024, the day and the month may be the other way round.
    pub may_swap: bool,
    pub number: Option<u32>,
    /// The number is called a puzzle's. A bare one may count rows or guesses instead.
    pub is_labelled: bool,
}

impl When {
    /// Takes a date and a number that agree, or else the first date and the likeliest number.
    pub fn of(tokens: &[Token<'_>]) -> Self {
        // A row has few figures, so the limit bounds the pairs on a line that is a whole list.
        let mut all = Vec::from_iter(tokens.iter().filter_map(Token::when).take(40));
        let mut pairs = all.iter().flat_map(|date| all.iter().map(|number| date.with_number(*number)));
        let agreeing = pairs.find(|pair| pair.agreed().is_some());
        let date = all.iter().copied().find(|when| when.is_surely_a_date());
        all.sort_by_key(|when| (!when.is_labelled, when.number.is_none()));
        agreeing.unwrap_or(date.unwrap_or_default().with_number(all.first().copied().unwrap_or_default()))
    }

    /// As [`Self::of`], for a text that stands under no heading.
    pub fn in_text(text: &str) -> Self {
        Self::of(&Scanner::default().scan(text))
    }

    pub fn with_number(self, Self { number, is_labelled, .. }: Self) -> Self {
        Self { number, is_labelled, ..self }
    }

    /// The day of the date, if it has a year.
    pub fn written(self, day_first: bool) -> Option<Result<Day, DayError>> {
        let (month, day) =
            self.date.map(|(a, b)| if day_first && self.may_swap { (b, a) } else { (a, b) })?;
        Some(Day::from_ymd(self.year?, month, day))
    }

    /// The number's day, if the date can be read as that day too.
    pub fn agreed(self) -> Option<Day> {
        let day = Day::from_number(self.number?);
        let dated = Self { year: self.year.or(Some(day.ymd().0)), ..self };
        [false, true].map(|day_first| dated.written(day_first)).contains(&Some(Ok(day))).then_some(day)
    }

    /// The day that it names, if any, or its fault.
    pub fn day(self, day_first: bool) -> Result<Option<Day>, String> {
        match self.number.map(Day::from_number) {
            Some(day) if self.date.is_none() || self.agreed().is_some() => Ok(Some(day)),
            Some(day) => Err(format!("puzzle {} was on {day}", day.number())),
            None => self.written(day_first).transpose().map_err(|error| error.to_string()),
        }
    }

    /// A score such as 4/6 looks like a date, so that form needs a year, or a number to agree with it.
    pub fn is_surely_a_date(self) -> bool {
        self.year.is_some() || (self.date.is_some() && !self.may_swap)
    }

    pub fn names_a_day(self) -> bool {
        self.date.is_some() || self.is_labelled
    }
}
