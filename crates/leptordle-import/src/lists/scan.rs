//! Splits a line into dates, numbers and words.

use super::when::When;
use super::{is_one_of, pattern};
use crate::letters::is_letter;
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
        r"(?<day>\d\d?) (?<month>[a-z]+)\.? (?<agreeing>\d\d?)",
        r"(?:(?<number>\d\d?) )?(?<month>[a-z]+)\.? *(?<day>\d\d?)(?:st|nd|rd|th)?(?:[, ] *(?:(?<year>20\d\d)|['’](?<short>\d\d)))?",
        r"(?<day>\d\d?)(?:st|nd|rd|th)?(?: of | |-)(?<month>[a-z]+)(?:\.?(?:,? (?<year>20\d\d)|-(?<short>\d\d(?:\d\d)?)))?",
        r"(?<month>[a-z]+),? (?<year>20\d\d)",
        r"(?<number>\d[,.'’\u{202f}]\d{3})|(?<whole>\d+)[.,]0+|(?<day>\d\d?)(?:st|nd|rd|th)",
        r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?|https?://\S+|[\d.]+e[-+]?\d+|\d+\.\d+",
        r"(?<number>\d+)",
    ]
    .map(|form| pattern(&format!(r"^(?<all>{form})\b(?<runs_on>[-/.]\d)?")))
});

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token<'a> {
    When(When),
    Text(&'a str),
    /// Text that has a colon or an equals sign after it.
    Key(&'a str),
    /// Punctuation or a tab, which ends a field.
    Break,
}

impl<'a> Token<'a> {
    pub fn when(&self) -> Option<When> {
        if let Self::When(when) = *self { Some(when) } else { None }
    }

    pub fn text(&self) -> Option<&'a str> {
        if let Self::Text(text) | Self::Key(text) = *self { Some(text) } else { None }
    }
}

/// Gives the number of a month, from its name or its usual short form.
pub fn month(text: &str) -> Option<u32> {
    let text = if is_one_of(text, "sept") { "sep" } else { text };
    let is_named = |name: &str| text.eq_ignore_ascii_case(name) || text.eq_ignore_ascii_case(&name[..3]);
    MONTHS.split(' ').position(is_named).map(|index| index as u32 + 1)
}

/// Digits and the sign for a lost character count too, so that no part of a damaged word is read as a word.
fn is_word_part(sign: char) -> bool {
    is_letter(sign) || sign.is_ascii_digit() || sign == char::REPLACEMENT_CHARACTER
}

/// The words and figures of a text, without the punctuation around them.
pub fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign| !is_word_part(sign)).filter(|run| !run.is_empty())
}

/// Reads the lines of a list in turn, since a heading such as "March 2024" gives its year to the dates below.
#[derive(Default)]
pub struct Scanner {
    heading: Option<(u32, u32)>,
}

impl Scanner {
    pub fn scan<'a>(&mut self, mut rest: &'a str) -> Vec<Token<'a>> {
        let mut tokens: Vec<Token> = Vec::new();
        while let Some((gap, from)) = rest.find(is_word_part).map(|start| rest.split_at(start)) {
            let label = tokens.last().and_then(Token::text).unwrap_or_default();
            let is_labelled = gap.trim_end().ends_with('#') || is_one_of(label, "wordle puzzle");
            let is_break = gap.contains(|sign| !" '’#".contains(sign)) || gap.contains(" # ");
            tokens.extend(is_break.then_some(Token::Break));
            let run = runs(from).next().unwrap_or_default();
            // In "2024-07-16 march 3" the row has its date already.
            let is_dated = tokens.last().and_then(Token::when).is_some_and(|when| when.year.is_some());
            let is_month = month(run).is_some() && !is_dated;
            let may_be_figure = is_month || run.starts_with(char::is_numeric) || run.starts_with("http");
            let forms = FORMS.iter().filter(|_| may_be_figure).filter_map(|form| form.captures(from));
            // In "MARCH 03/31/23" the word is an answer, and the figures are a date of their own.
            let mut forms = forms.filter(|parts| !is_month || parts.name("runs_on").is_none());
            let figure = forms.find_map(|parts| Some((self.read(&parts, is_labelled)?, parts["all"].len())));
            rest = &from[figure.map_or(run.len(), |(_, length)| length)..];
            let text =
                if rest.trim_start().starts_with([':', '=']) { Token::Key(run) } else { Token::Text(run) };
            tokens.push(figure.map_or(text, |(when, _)| Token::When(when)));
        }
        tokens
    }

    /// Gives `None` if the form only seems to match, as when its month is some other word.
    fn read(&mut self, parts: &Captures<'_>, is_labelled: bool) -> Option<When> {
        let part = |names: &str| names.split(' ').find_map(|name| Some(parts.name(name)?.as_str()));
        let value = |names| part(names)?.replace(|sign: char| !sign.is_ascii_digit(), "").parse::<u32>().ok();
        let number = value("number whole agreeing");
        let when = When { number, is_labelled: is_labelled && number.is_some(), ..When::default() };
        let Some(name) = part("month either") else {
            let date = self.heading.map(|(month, _)| month).zip(value("day"));
            return Some(When { date, year: date.and(self.heading).map(|(_, year)| year), ..when });
        };
        let month = name.parse().ok().or(month(name))?;
        let year = value("year short").map(|year| if year < 100 { 2000 + year } else { year });
        let Some(day) = value("day") else {
            self.heading = Some((month, year?));
            return Some(when);
        };
        let is_score = part("either").is_some() && day == 6;
        let year = year.or(self.heading.filter(|(own, _)| *own == month && !is_score).map(|(_, year)| year));
        let when = When { date: Some((month, day)), year, may_swap: part("either").is_some(), ..when };
        // In "#12 March" the number is a puzzle's, and in "24 June 5" the 5 is, since puzzle 5 was on that day.
        let is_number = is_labelled && year.is_none() && number.is_none() && !parts[0].starts_with(name);
        (!is_number && (part("agreeing").is_none() || when.agreed().is_some())).then_some(when)
    }
}
