//! Splits a line of a list into dates, numbers and runs of letters.

use crate::letters::is_letter;
use leptordle_core::history::{Day, DayError};
use std::ops::RangeInclusive;

/// No puzzle is older, so a smaller number after a month is not its year.
const FIRST_YEAR: u32 = 2021;
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// A date as it was written, which may not exist in the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenDate {
    pub year: Option<u32>,
    pub month: u32,
    pub day: u32,
    /// In a date such as 03/04/2024, the day and the month may be the other way round.
    pub may_swap: bool,
}

impl WrittenDate {
    pub fn swapped(self) -> Self {
        if self.may_swap { Self { month: self.day, day: self.month, ..self } } else { self }
    }

    /// Whether any reading of it is `day`.
    pub fn fits(self, day: Day) -> bool {
        let (year, month, day) = day.ymd();
        let fits = |date: Self| (date.year.unwrap_or(year), date.month, date.day) == (year, month, day);
        fits(self) || fits(self.swapped())
    }

    /// Gives `None` for a date that has no year.
    pub fn to_day(self) -> Result<Option<Day>, DayError> {
        self.year.map(|year| Day::from_ymd(year, self.month, self.day)).transpose()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListToken<'a> {
    Date(WrittenDate),
    /// A month with its year, as in a heading.
    Month,
    /// A number that `is_labelled`, by `#` or a word such as "Wordle", is surely a puzzle's.
    Number {
        value: u32,
        is_labelled: bool,
    },
    Text(&'a str),
    /// Punctuation or a tab between two tokens, which ends a field.
    Break,
}

/// A run of digits or of letters, with the gap before it.
#[derive(Clone, Copy, Default)]
struct Lexeme<'a> {
    gap: &'a str,
    text: &'a str,
}

impl Lexeme<'_> {
    fn number(self, digits: RangeInclusive<usize>) -> Option<u32> {
        self.text.parse().ok().filter(|_| digits.contains(&self.text.len()))
    }

    /// Two digits are a year only in a date such as 19-Jun-21, since elsewhere they may be a puzzle's number.
    fn year(self) -> Option<u32> {
        let short = self.number(2..=2).filter(|_| matches!(self.gap, "-" | "/" | "." | " '"));
        let long = self.number(4..=4).filter(|year| *year >= FIRST_YEAR && self.continues_date());
        long.or(short.map(|year| 2000 + year))
    }

    fn continues_date(self) -> bool {
        matches!(self.gap, "" | " " | "  " | "\u{a0}" | "-" | "/" | "." | ". " | "," | ", ")
    }
}

/// The sign for a lost character counts as a letter, so that no part of a damaged word is read as a word.
pub fn is_list_letter(character: char) -> bool {
    is_letter(character) || character == char::REPLACEMENT_CHARACTER
}

/// Whether `text` is one of `names`, in any case.
pub fn is_one_of(text: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(text))
}

/// Gives the number of a month, from its name or its usual short form.
pub fn month(text: &str) -> Option<u32> {
    let text = if text.eq_ignore_ascii_case("sept") { "sep" } else { text };
    (1..).zip(MONTHS).find(|(_, name)| is_one_of(text, &[name, &name[..3]])).map(|(number, _)| number)
}

fn lexemes(mut line: &str) -> Vec<Lexeme<'_>> {
    let run_length =
        |text: &str, is_within: fn(char) -> bool| text.len() - text.trim_start_matches(is_within).len();
    let mut lexemes: Vec<Lexeme> = Vec::new();
    loop {
        let (gap, rest) =
            line.split_at(run_length(line, |next| !is_list_letter(next) && !next.is_ascii_digit()));
        let length = run_length(rest, is_list_letter).max(run_length(rest, |next| next.is_ascii_digit()));
        let (text, rest) = rest.split_at(length);
        if text.is_empty() {
            return lexemes;
        }
        // Dropping these lets "20th of June" be read as "20 June" is.
        let follows_number = lexemes.last().is_some_and(|last| last.number(1..=2).is_some());
        if !(follows_number && is_one_of(text, &["st", "nd", "rd", "th", "of"])) {
            lexemes.push(Lexeme { gap, text });
        }
        line = rest;
    }
}

/// Reads the date that these lexemes start with, and says how many of them it takes.
fn date([first, second, third]: [Lexeme<'_>; 3]) -> Option<(ListToken<'static>, usize)> {
    let small = |lexeme: Lexeme| lexeme.number(1..=2);
    let date = |year: Option<u32>, month, day, may_swap| {
        Some((ListToken::Date(WrittenDate { year, month, day, may_swap }), 2 + usize::from(year.is_some())))
    };
    if matches!(second.gap, "-" | "/" | ".") && second.gap == third.gap {
        let middle = small(second).or(month(second.text));
        if let (Some(year), Some(month), Some(day)) = (first.number(4..=4), middle, small(third)) {
            return date(Some(year), month, day, false);
        }
        let year = third.number(4..=4).or(third.year());
        if let (Some(month), Some(day), Some(_)) = (small(first), small(second), year) {
            return date(year, month, day, true);
        }
    }
    if let (Some(month), "/", Some(day)) = (small(first), second.gap, small(second)) {
        return date(None, month, day, true);
    }
    if !second.continues_date() || second.gap.starts_with(',') {
        return None;
    }
    // Puzzle 5 was on June 24, so "5 June 24" is a number and a date rather than the fifth of June.
    if let (Some(number), Some(month), Some(day)) = (small(first), month(second.text), small(third))
        && Day::from_ymd(FIRST_YEAR, month, day) == Ok(Day::from_number(number))
        && third.year().is_none()
    {
        return None;
    }
    let named = month(first.text).zip(small(second)).or(month(second.text).zip(small(first)));
    match named.filter(|(_, day)| (1..=31).contains(day) && !first.gap.ends_with('#')) {
        Some((month, day)) => date(third.year(), month, day, false),
        None => month(first.text).and(second.year()).map(|_| (ListToken::Month, 2)),
    }
}

pub fn tokens(line: &str) -> Vec<ListToken<'_>> {
    let lexemes = lexemes(line);
    let lexeme = |at: usize| lexemes.get(at).copied().unwrap_or_default();
    let mut tokens = Vec::new();
    let mut at = 0;
    while at < lexemes.len() {
        let (first, second) = (lexeme(at), lexeme(at + 1));
        let follows_label = matches!(tokens.last(), Some(ListToken::Text(label)) if is_one_of(label, &["wordle", "puzzle", "no"]));
        if first.gap.contains(|sign| !matches!(sign, ' ' | '\u{a0}' | '\'' | '’' | '#')) {
            tokens.push(ListToken::Break);
        }
        let is_labelled = follows_label || first.gap.trim_end().ends_with('#');
        let number = |value| ListToken::Number { value, is_labelled };
        // A number such as 1,234 comes as two lexemes.
        let last_digits = second.number(3..=3).filter(|_| matches!(second.gap, "," | "." | "\u{202f}"));
        let (token, length) = match (date([first, second, lexeme(at + 2)]), first.number(1..=9), last_digits)
        {
            (Some(date), ..) => date,
            (_, Some(thousands @ 1..=9), Some(rest)) => (number(thousands * 1000 + rest), 2),
            (_, Some(value), _) => (number(value), 1),
            _ => (ListToken::Text(first.text), 1),
        };
        tokens.push(token);
        at += length;
    }
    tokens
}
