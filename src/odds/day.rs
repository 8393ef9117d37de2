//! Puzzle dates.

use serde::Serialize;
use std::{fmt, str::FromStr};

/// The date of a puzzle, from 2021-06-19 (puzzle 0) to the end of the year 9999.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(u32);

pub(super) const FIRST_YEAR: u32 = 2021;
const LAST_YEAR: u32 = 9999;
const FIRST: u32 = ordinal(FIRST_YEAR, 6, 19);
const LAST_NUMBER: u32 = ordinal(LAST_YEAR, 12, 31) - FIRST;
const SECONDS_A_DAY: i64 = 86_400;

/// Days since the year 1 began. Month 13 is the next January.
const fn ordinal(year: u32, month: u32, day: u32) -> u32 {
    const DAYS_BEFORE: [u16; 13] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
    let februaries = if month > 2 { year } else { year - 1 };
    let leap_days = februaries / 4 - februaries / 100 + februaries / 400;
    (year - 1) * 365 + leap_days + DAYS_BEFORE[month as usize - 1] as u32 + day - 1
}

impl Day {
    /// Numbers beyond the year 9999 give its last day.
    pub const fn from_number(number: u32) -> Self {
        Self(if number < LAST_NUMBER { number } else { LAST_NUMBER })
    }

    pub const fn number(self) -> u32 {
        self.0
    }

    pub fn from_ymd(year: i32, month: u32, day: u32) -> Option<Self> {
        Self::on(u32::try_from(year).ok()?, month, day).ok()
    }

    /// The date in UTC; add a zone's offset for its local date. Earlier times give puzzle 0.
    pub fn from_unix_seconds(seconds: i64) -> Self {
        let number = seconds / SECONDS_A_DAY - i64::from(FIRST - ordinal(1970, 1, 1));
        Self(number.clamp(0, LAST_NUMBER.into()) as u32)
    }

    pub(super) fn on(year: u32, month: u32, day: u32) -> Result<Self, DayError> {
        let exists = (1..=LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=ordinal(year, month + 1, 1) - ordinal(year, month, 1)).contains(&day);
        if !exists {
            return Err(DayError::NoSuchDate);
        }
        ordinal(year, month, day).checked_sub(FIRST).map(Self).ok_or(DayError::TooEarly)
    }

    pub(super) fn ymd(self) -> (u32, u32, u32) {
        let target = FIRST + self.0;
        let mut year = FIRST_YEAR + self.0 / 366;
        while ordinal(year + 1, 1, 1) <= target {
            year += 1;
        }
        let month = (1..=12).rfind(|month| ordinal(year, *month, 1) <= target).unwrap_or(1);
        (year, month, target - ordinal(year, month, 1) + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayError {
    Spelling,
    NoSuchDate,
    TooEarly,
}

impl fmt::Display for DayError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Spelling => "write a date as YYYY-MM-DD, such as 2026-02-14",
            Self::NoSuchDate => "the calendar has no such date",
            Self::TooEarly => "the first puzzle was on 2021-06-19",
        })
    }
}

impl std::error::Error for DayError {}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let mut parts = text.trim().split('-');
        let mut part = |digits: std::ops::RangeInclusive<usize>| {
            let part = parts.next().filter(|part| digits.contains(&part.len()));
            part.and_then(|part| part.parse().ok()).ok_or(DayError::Spelling)
        };
        let (year, month, day) = (part(4..=4)?, part(1..=2)?, part(1..=2)?);
        if parts.next().is_some() { Err(DayError::Spelling) } else { Self::on(year, month, day) }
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
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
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
        assert_eq!(Day::from_number(u32::MAX).to_string(), "9999-12-31");
    }

    #[test]
    fn every_date_follows_the_one_before() {
        let dates = (2021..2404).flat_map(|year| (0..14).map(move |month| (year, month)));
        let dates = dates.flat_map(|(year, month)| (0..33).map(move |day| (year, month, day)));
        let days = dates.filter_map(|(year, month, day)| {
            Some((Day::from_ymd(year, month, day)?, (year as u32, month, day)))
        });
        for (number, (day, ymd)) in (0..).zip(days) {
            assert_eq!((day.number(), day.ymd()), (number, ymd));
        }
        assert!(Day::from_ymd(2100, 2, 29).is_none() && Day::from_ymd(2400, 2, 29).is_some());
    }

    #[test]
    fn names_faults() {
        for text in ["", "today", "19-06-2021", "2021/06/19", "2021-06-19-1", "2021-06"] {
            assert_eq!(text.parse::<Day>(), Err(DayError::Spelling), "{text}");
        }
        assert_eq!("2025-02-29".parse::<Day>(), Err(DayError::NoSuchDate));
        assert_eq!("2021-06-18".parse::<Day>(), Err(DayError::TooEarly));
    }

    #[test]
    fn a_day_starts_at_midnight_utc() {
        assert_eq!(Day::from_unix_seconds(1_700_006_399).to_string(), "2023-11-14");
        assert_eq!(Day::from_unix_seconds(1_700_006_400).to_string(), "2023-11-15");
        assert_eq!(Day::from_unix_seconds(i64::MIN).number(), 0);
    }

    #[test]
    fn is_written_to_json_as_its_date() {
        assert_eq!(serde_json::to_string(&Day::from_number(1)).unwrap(), r#""2021-06-20""#);
    }
}
