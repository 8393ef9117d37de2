//! Splits a line or a cell into dates, numbers and words.

use super::entry::When;
use super::{is_one_of, pattern};
use crate::letters::is_letter;
use leptordle_core::history::{Day, DayError};
use regex_lite::{Captures, Regex};
use std::sync::LazyLock;

const MONTHS: &str = "january february march april may june july august september october november december";

/// The first of these that matches wins. One that names no part, as a time does, is passed over.
static FORMS: LazyLock<[Regex; 11]> = LazyLock::new(|| {
    [
        r"(?<year>\d{4})[-/.](?<month>\d\d?|[a-z]+)[-/.](?<day>\d\d?)(?:t[\d:.+-]+z?)?",
        r"(?<year>20\d\d)(?<month>[01]\d)(?<day>[0-3]\d)",
        r"(?<either>\d\d?)[-/.](?<day>\d\d?)[-/.](?<year>\d{4}|\d\d)",
        r"(?<either>\d\d?)/(?<day>\d\d?)",
        // In "5 June 24" the 5 is a puzzle's number, and the date comes after it.
        r"(?<number>\d\d?) (?<between>[a-z]+)\.? (?<next>\d\d?)",
        r"(?<day>\d\d?)(?:st|nd|rd|th)?(?: of | |-)(?<month>[a-z]+)(?:\.?(?:,? (?<year>20\d\d)|-(?<short>\d\d(?:\d\d)?)))?",
        r"(?<month>[a-z]+)\.? *(?<day>\d\d?)(?:st|nd|rd|th)?(?:(?:, *| +)(?<year>20\d\d))?",
        r"(?<month>[a-z]+),? (?<year>20\d\d)",
        r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?|https?://\S+|[\d.]+e[-+]?\d+",
        r"(?<number>\d[,.'’\u{202f}]\d{3}|\d+[.,]0+)",
        r"\d+\.\d+|(?<number>\d+)",
    ]
    .map(|form| pattern(&format!(r"^(?:{form})\b")))
});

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
    /// Gives `None` for a date that has no year.
    pub fn to_day(self, day_first: bool) -> Option<Result<Day, DayError>> {
        let (month, day) =
            if day_first && self.may_swap { (self.day, self.month) } else { (self.month, self.day) };
        self.year.map(|year| Day::from_ymd(year, month, day))
    }

    /// Whether any reading of it is `day`.
    pub fn fits(self, day: Day) -> bool {
        let date = Self { year: self.year.or(Some(day.ymd().0)), ..self };
        [false, true].into_iter().any(|day_first| date.to_day(day_first) == Some(Ok(day)))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Date(WrittenDate),
    Number {
        value: u32,
        is_labelled: bool,
    },
    /// A run of letters. It `is_key` if a colon or an equals sign follows.
    Text {
        text: &'a str,
        is_key: bool,
    },
    /// Punctuation or a tab, which ends a field.
    Break,
}

impl<'a> Token<'a> {
    pub fn date(self) -> Option<WrittenDate> {
        if let Self::Date(date) = self { Some(date) } else { None }
    }

    pub fn number(self) -> Option<When> {
        let Self::Number { value, is_labelled } = self else { return None };
        Some(When { date: None, number: Some(value), is_labelled })
    }

    pub fn text(self) -> Option<&'a str> {
        if let Self::Text { text, .. } = self { Some(text) } else { None }
    }
}

/// Gives the number of a month, from its name or its usual short form.
pub fn month(text: &str) -> Option<u32> {
    let text = if is_one_of(text, "sept") { "sep" } else { text };
    let is_named = |name: &str| text.eq_ignore_ascii_case(name) || text.eq_ignore_ascii_case(&name[..3]);
    MONTHS.split(' ').position(is_named).map(|index| index as u32 + 1)
}

/// Digits and the sign for a lost character count too, so that no part of a damaged word is read as a word.
fn is_word_part(character: char) -> bool {
    is_letter(character) || character.is_ascii_digit() || character == char::REPLACEMENT_CHARACTER
}

/// The words and figures of a text, without the punctuation around them.
pub fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign| !is_word_part(sign)).filter(|run| !run.is_empty())
}

/// Reads the lines of a list in turn, since a heading such as "March 2024" gives its year to the dates below.
#[derive(Default)]
pub struct Scanner {
    month_and_year: Option<(u32, u32)>,
}

impl Scanner {
    pub fn scan<'a>(&mut self, mut rest: &'a str) -> Vec<Token<'a>> {
        let mut tokens: Vec<Token> = Vec::new();
        while let Some(start) = rest.find(is_word_part) {
            let (gap, from) = rest.split_at(start);
            let label = tokens.last().and_then(|token| token.text());
            let is_labelled =
                gap.trim_end().ends_with('#') || label.is_some_and(|label| is_one_of(label, "wordle puzzle"));
            if gap.contains(|sign| !matches!(sign, ' ' | '\'' | '’' | '#')) {
                tokens.push(Token::Break);
            }
            let (run, after) = from.split_at(from.find(|next| !is_word_part(next)).unwrap_or(from.len()));
            let may_be_figure = run.starts_with(|first: char| first.is_ascii_digit())
                || month(run).is_some()
                || run.starts_with("http");
            // In "MARCH 03/31/23" the word is an answer, and the figures are a date of their own.
            let takes_part_of_a_date = |parts: &Captures<'_>| {
                month(run).is_some()
                    && matches!(from.as_bytes()[parts[0].len()..], [b'/' | b'-' | b'.', b'0'..=b'9', ..])
            };
            let forms = FORMS.iter().filter(|_| may_be_figure).filter_map(|form| form.captures(from));
            let mut forms = forms.filter(|parts| !takes_part_of_a_date(parts));
            let (token, length) = forms.find_map(|parts| self.figure(&parts, is_labelled)).unwrap_or((
                Some(Token::Text { text: run, is_key: after.trim_start().starts_with([':', '=']) }),
                run.len(),
            ));
            tokens.extend(token);
            rest = &from[length..];
        }
        tokens
    }

    /// Gives the token for a form that matched, and its length, unless the month's name is some other word.
    fn figure(&mut self, parts: &Captures<'_>, is_labelled: bool) -> Option<(Option<Token<'static>>, usize)> {
        let value = |name| parts.name(name)?.as_str().parse::<u32>().ok();
        if let Some(number) = parts.name("number") {
            // In "24 June 5" it is the other way round, since puzzle 5 was on 24 June.
            if let Some(month) = parts.name("between").and_then(|name| month(name.as_str()))
                && matches!(Day::from_number(value("next")?).ymd(), (_, own, day) if own == month && Some(day) == value("number"))
            {
                return None;
            }
            let digits = number.as_str();
            let whole = digits
                .rsplit_once(['.', ','])
                .filter(|(_, rest)| rest.len() != 3)
                .map_or(digits, |(whole, _)| whole);
            let value = whole.replace(|sign: char| !sign.is_ascii_digit(), "").parse().ok();
            return Some((value.map(|value| Token::Number { value, is_labelled }), number.end()));
        }
        let Some(name) = parts.name("month").or(parts.name("either")) else {
            return Some((None, parts[0].len()));
        };
        let month = name.as_str().parse().ok().or(month(name.as_str()))?;
        let year = value("year").or(value("short")).map(|year| if year < 100 { 2000 + year } else { year });
        let Some(day) = value("day") else {
            self.month_and_year = Some((month, year?));
            return Some((None, parts[0].len()));
        };
        let year =
            year.or(self.month_and_year.filter(|(heading, _)| *heading == month).map(|(_, year)| year));
        let date = WrittenDate { year, month, day, may_swap: parts.name("either").is_some() };
        // In "#12 March" the number is a puzzle's, and MARCH is its answer.
        (!is_labelled || year.is_some() || name.start() == 0)
            .then_some((Some(Token::Date(date)), parts[0].len()))
    }
}

impl From<Day> for WrittenDate {
    fn from(day: Day) -> Self {
        let (year, month, day) = day.ymd();
        Self { year: Some(year), month, day, may_swap: false }
    }
}
