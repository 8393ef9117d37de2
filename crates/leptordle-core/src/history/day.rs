//! Puzzle dates.

use jiff::{SignedDuration, civil::Date};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, ops::RangeInclusive, str::FromStr};

const FIRST_PUZZLE: Date = Date::constant(2021, 6, 19);
/// The number of 9999-12-31, where the calendar ends.
const LAST_NUMBER: u32 = 2_914_099;
const HOURS_A_DAY: i64 = 24;

/// The date of a daily puzzle, from 2021-06-19 (puzzle 0) on. It prints and is stored as `YYYY-MM-DD`.
///
/// ```
/// use leptordle_core::history::Day;
///
/// assert_eq!("2024-03-15".parse::<Day>()?.number(), 1000);
/// assert_eq!(Day::from_number(0).ymd(), (2021, 6, 19));
/// # Ok::<(), leptordle_core::history::DayError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(u32);

/// Why there is no such [`Day`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DayError {
    /// The text is not in the form `YYYY-MM-DD`.
    #[error("write a date as YYYY-MM-DD, such as 2026-02-14")]
    Spelling,
    /// The month or the day is out of range.
    #[error("the calendar has no such date")]
    NoSuchDate,
    /// The date is before the first puzzle.
    #[error("the first puzzle was on 2021-06-19")]
    TooEarly,
}

impl Day {
    /// The day of a puzzle's number. A number beyond the year 9999 gives that year's last day.
    pub const fn from_number(number: u32) -> Self {
        Self(if number < LAST_NUMBER { number } else { LAST_NUMBER })
    }

    /// The puzzle's number.
    pub const fn number(self) -> u32 {
        self.0
    }

    /// The day of a calendar date, whose month and day count from 1.
    pub fn from_ymd(year: u32, month: u32, day: u32) -> Result<Self, DayError> {
        let date = || Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok();
        let since_first = date().ok_or(DayError::NoSuchDate)?.duration_since(FIRST_PUZZLE);
        (since_first.as_hours() / HOURS_A_DAY).try_into().map(Self).map_err(|_| DayError::TooEarly)
    }

    /// Its year, month and day.
    pub fn ymd(self) -> (u32, u32, u32) {
        let date = FIRST_PUZZLE.saturating_add(SignedDuration::from_hours(i64::from(self.0) * HOURS_A_DAY));
        (date.year() as u32, date.month() as u32, date.day() as u32)
    }
}

impl FromStr for Day {
    type Err = DayError;

    /// Unlike ISO 8601, this lets a month or a day go without its leading zero.
    fn from_str(text: &str) -> Result<Self, DayError> {
        let [year, month, day] = text.trim().split('-').collect::<Vec<_>>()[..] else {
            return Err(DayError::Spelling);
        };
        let number = |part: &str, digits: RangeInclusive<usize>| {
            part.parse().ok().filter(|_| digits.contains(&part.len())).ok_or(DayError::Spelling)
        };
        Self::from_ymd(number(year, 4..=4)?, number(month, 1..=2)?, number(day, 1..=2)?)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.ymd();
        write!(out, "{year}-{month:02}-{day:02}")
    }
}

impl fmt::Debug for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_match_known_dates() {
        for (number, date) in [(0, "2021-06-19"), (985, "2024-02-29"), (1563, "2025-09-29")] {
            assert_eq!(Day::from_number(number).to_string(), date);
            assert_eq!(date.parse(), Ok(Day::from_number(number)));
        }
        assert_eq!("2024-2-9".parse(), Ok(Day::from_number(965)));
        assert_eq!("9999-12-31".parse::<Day>().unwrap().number(), Day::from_number(u32::MAX).number());
        assert_eq!(serde_json::to_string(&Day::from_number(1)).unwrap(), r#""2021-06-20""#);
    }

    #[test]
    fn names_faults() {
        for text in ["", "today", "19-06-2021", "2021/06/19", "2021-06-19-1", "2021-06"] {
            assert_eq!(text.parse::<Day>(), Err(DayError::Spelling), "{text}");
        }
        assert_eq!("2025-02-29".parse::<Day>(), Err(DayError::NoSuchDate));
        assert_eq!("2021-06-18".parse::<Day>(), Err(DayError::TooEarly));
    }
}
