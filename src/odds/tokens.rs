//! Splits a line of text into dates, numbers and runs of letters.

use super::{Day, DayError, day::FIRST_YEAR};

const MONTHS: &str = "january february march april may june july august september october november december";

/// A date as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: Option<u32>,
    pub month: u32,
    pub day: u32,
    /// As in 03/04/2024, the day and the month may be the other way round.
    pub may_swap: bool,
}

impl Date {
    pub fn swapped(self) -> Self {
        if self.may_swap { Self { month: self.day, day: self.month, ..self } } else { self }
    }

    /// Whether any reading of it is `day`.
    pub fn fits(self, day: Day) -> bool {
        let (year, month, day) = day.ymd();
        let fits = |date: Self| (date.year.unwrap_or(year), date.month, date.day) == (year, month, day);
        fits(self) || fits(self.swapped())
    }

    pub fn to_day(self) -> Option<Result<Day, DayError>> {
        Some(Day::on(self.year?, self.month, self.day))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Date(Date),
    /// A month and a year, as in a heading.
    Month,
    /// `marked` by a # or a label such as "Wordle", it is surely a puzzle's number.
    Number {
        value: u32,
        marked: bool,
    },
    Text(&'a str),
    /// Anything between two tokens that is more than spaces.
    Break,
}

/// A run of digits or of letters, and the gap before it.
#[derive(Clone, Copy, Default)]
struct Piece<'a> {
    gap: &'a str,
    text: &'a str,
}

impl Piece<'_> {
    fn number(self, digits: std::ops::RangeInclusive<usize>) -> Option<u32> {
        self.text.parse().ok().filter(|_| digits.contains(&self.text.len()))
    }

    /// Two digits are a year only in a date such as 19-Jun-21.
    fn year(self) -> Option<u32> {
        let short = self.number(2..=2).filter(|_| matches!(self.gap, "-" | "/" | "." | " '"));
        let long = self.number(4..=4).filter(|year| *year >= FIRST_YEAR && self.continues_date());
        long.or(short.map(|year| 2000 + year))
    }

    fn continues_date(self) -> bool {
        matches!(self.gap, "" | " " | "  " | "\u{a0}" | "-" | "/" | "." | ". " | "," | ", ")
    }
}

/// Letters beyond ASCII stay within their word, so that no part of one is taken for an answer.
pub fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || matches!(character, '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' | '\u{fffd}')
}

/// Whether `text` is among the space-separated `names`, in any case.
pub fn is_one_of(text: &str, names: &str) -> bool {
    names.split(' ').any(|name| name.eq_ignore_ascii_case(text))
}

/// The number of a month, from its name or its usual short form.
pub fn month(text: &str) -> Option<u32> {
    let is_short = text.len() == 3 || text.eq_ignore_ascii_case("sept");
    let is_named = |name: &str| {
        name.get(..if is_short { text.len() } else { name.len() }).is_some_and(|name| is_one_of(text, name))
    };
    MONTHS.split(' ').position(is_named).map(|at| at as u32 + 1)
}

fn pieces(mut line: &str) -> Vec<Piece<'_>> {
    let length = |text: &str, within: &dyn Fn(char) -> bool| text.find(|c| !within(c)).unwrap_or(text.len());
    let mut pieces: Vec<Piece> = Vec::new();
    loop {
        let (gap, rest) = line.split_at(length(line, &|c| !is_letter(c) && !c.is_ascii_digit()));
        let (text, rest) = rest.split_at(length(rest, &is_letter).max(length(rest, &|c| c.is_ascii_digit())));
        if text.is_empty() {
            return pieces;
        }
        let follows_number = pieces.last().is_some_and(|last| last.number(1..=2).is_some());
        if !(follows_number && is_one_of(text, "st nd rd th of")) {
            pieces.push(Piece { gap, text });
        }
        line = rest;
    }
}

/// The date that these pieces start with, and how many of them it takes.
fn date([first, second, third]: [Piece<'_>; 3]) -> Option<(Token<'static>, usize)> {
    let small = |piece: Piece| piece.number(1..=2);
    let date = |year: Option<u32>, month, day, may_swap| {
        Some((Token::Date(Date { year, month, day, may_swap }), 2 + usize::from(year.is_some())))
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
    // In "5 June 24", the 5 is that day's puzzle number.
    if let (Some(number), Some(month), Some(day)) = (small(first), month(second.text), small(third))
        && Day::on(FIRST_YEAR, month, day) == Ok(Day::from_number(number))
        && third.year().is_none()
    {
        return None;
    }
    let named = month(first.text).zip(small(second)).or(month(second.text).zip(small(first)));
    match named.filter(|(_, day)| (1..=31).contains(day) && !first.gap.ends_with('#')) {
        Some((month, day)) => date(third.year(), month, day, false),
        None => month(first.text).and(second.year()).map(|_| (Token::Month, 2)),
    }
}

pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let pieces = pieces(line);
    let piece = |at: usize| pieces.get(at).copied().unwrap_or_default();
    let mut tokens = Vec::new();
    let mut at = 0;
    while at < pieces.len() {
        let (first, second) = (piece(at), piece(at + 1));
        let is_labelled =
            matches!(tokens.last(), Some(Token::Text(label)) if is_one_of(label, "wordle puzzle no"));
        if first.gap.chars().any(|c| !matches!(c, ' ' | '\u{a0}' | '\'' | '’' | '#')) {
            tokens.push(Token::Break);
        }
        let marked = is_labelled || first.gap.trim_end().ends_with('#');
        let thousands = second.number(3..=3).filter(|_| matches!(second.gap, "," | "." | "\u{202f}"));
        let (token, length) = match (date([first, second, piece(at + 2)]), first.number(1..=9), thousands) {
            (Some(date), ..) => date,
            (_, Some(value @ 1..=9), Some(rest)) => (Token::Number { value: value * 1000 + rest, marked }, 2),
            (_, Some(value), _) => (Token::Number { value, marked }, 1),
            _ => (Token::Text(first.text), 1),
        };
        tokens.push(token);
        at += length;
    }
    tokens
}
