//! Splits a line into dates, numbers and words.

use super::{IsWord, When, is_one_of, pattern};
use crate::letters::is_letter;
use leptordle_core::history::Day;
use regex_lite::{Captures, Regex};
use std::sync::LazyLock;

const MONTHS: &str = "january february march april may june july august september october november december";
const LEAP_YEAR: u32 = 2024;
/// A program east of Greenwich saves its own midnight as such a time on the day before.
const LATE_IN_UTC: &str = r"[t ](?:1[13-9]|2\d):[03]0:00[.0]* ?(?:z|utc|gmt|\+00[:0]*)";

/// The first of these that matches wins. One that gives no date or number, such as a score or a time, is passed over.
static FORMS: LazyLock<[Regex; 10]> = LazyLock::new(|| {
    [
        r"(?<year>\d{4})[-/.](?<month>\d\d?|[a-z]+)[-/.](?<day>\d\d?)",
        r"(?<year>20\d\d)(?<month>[01]\d)(?<day>[0-3]\d)",
        r"(?<either>\d\d?)[-/.](?<day>\d\d?)[-/.](?<year>\d{4}|\d\d)|(?<score>[1-6](?:/6| tries))",
        r"(?<either>\d\d?)/(?<day>\d\d?)",
        r"(?<day>\d\d?) (?<month>[a-z]+)\.? (?<agreeing>\d\d?)",
        r"(?:(?<number>\d\d?) )?(?<month>[a-z]+)\.? *(?<day>\d\d?)(?:st|nd|rd|th)?(?:(?: [\d:]{8}(?: [a-z]{3,4})?)?[, ] *(?:(?<year>20\d\d)|['’](?<short>\d\d)))?",
        r"(?<day>\d\d?)(?:st|nd|rd|th)?(?: of | |-)(?<month>[a-z]+)(?:\.?(?:,? (?<year>20\d\d)|-(?<short>\d\d(?:\d\d)?)))?",
        r"(?<month>[a-z]+),? (?<year>20\d\d)|(?<day>\d\d?)(?:st|nd|rd|th)",
        r"(?<number>\d[,.'’\u{202f}]\d{3})|(?<whole>\d{1,4})[.,]0+",
        r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?|https?://\S+|[\d.]+e[-+]?\d+|\d+\.\d+|(?<number>\d{1,4})|\d+",
    ]
    .map(|form| pattern(&format!(r"^(?<all>(?:{form})(?:(?<late>{LATE_IN_UTC})|t[\d:.+-]+z?)?)\b(?<runs_on>[-/.]\d)?")))
});

#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    pub text: &'a str,
    /// It has this if it is a figure, and so no word.
    pub when: Option<When>,
    /// The spaces and punctuation just before it.
    pub gap: &'a str,
    /// The rest of its line.
    pub after: &'a str,
}

/// Gives the number of a month, from its name or its usual short form.
pub fn month(text: &str) -> Option<u32> {
    let is_named = |name: &str| text.len() >= 3 && name.starts_with(&text.to_lowercase());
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

/// The date and the number of a row.
pub fn when_in(tokens: &[Token<'_>]) -> When {
    When::of(tokens.iter().filter_map(|token| token.when))
}

/// Whether a cell is a number or a date. A weekday may stand beside a date, but a word makes it a whole row.
pub fn is_figure(cell: &str, is_word: IsWord) -> bool {
    let tokens = scan(cell, &mut None);
    let has_figure = when_in(&tokens).is_day() || tokens.first().is_some_and(|first| first.when.is_some());
    has_figure && !tokens.iter().any(|token| is_word(token.text))
}

/// A `heading` such as "March 2024" sets the month and the year, which the dates below it may leave out.
pub fn scan<'a>(line: &'a str, heading: &mut Option<(u32, u32)>) -> Vec<Token<'a>> {
    let (mut tokens, mut after) = (Vec::<Token>::new(), line);
    while let Some((gap, rest)) = after.find(is_word_part).map(|start| after.split_at(start)) {
        let (run, last) = (runs(rest).next().unwrap_or_default(), tokens.last().copied().unwrap_or_default());
        let before = if gap.trim_end().ends_with('#') { "#" } else { last.text };
        // In "2024-07-16 march 3" the row has its date already.
        let is_month = month(run).is_some() && !last.when.is_some_and(|when| when.has_year);
        let may_be_figure = is_month || run.starts_with(char::is_numeric) || run.starts_with("http");
        let forms = FORMS.iter().filter(|_| may_be_figure).filter_map(|form| form.captures(rest));
        // In "MARCH 03/31/23" the figures are a date of their own, and so is 4/6 if it starts a row. "#12 March" is no date.
        let mut forms = forms
            .filter(|parts| !is_month || parts.name("runs_on").is_none())
            .filter(|parts| parts.name("score").is_none() || !tokens.is_empty() || rest.trim().len() == 3)
            .filter(|parts| !gap.ends_with('#') || parts.name("month").is_none());
        let figure = forms.find_map(|parts| Some((read(&parts, before, heading)?, parts["all"].len())));
        let text = &rest[..figure.map_or(run.len(), |(_, length)| length)];
        after = &rest[text.len()..];
        tokens.push(Token { text, when: figure.map(|(when, _)| when), gap, after });
    }
    tokens
}

/// Gives `None` if the form only seems to match, as when its month is some other word.
fn read(parts: &Captures<'_>, before: &str, heading: &mut Option<(u32, u32)>) -> Option<When> {
    let part = |names: &str| names.split(' ').find_map(|name| Some(parts.name(name)?.as_str()));
    let value = |names| part(names)?.replace(|sign: char| !sign.is_ascii_digit(), "").parse::<u32>().ok();
    let month = match part("month either") {
        Some(name) => Some(name.parse().ok().or(month(name))?),
        None => heading.map(|(month, _)| month),
    };
    let (number, year) = (value("number whole agreeing"), value("year short").map(|year| 2000 + year % 2000));
    // After a word in small letters, as in "running since June 2021", a month is most likely part of a sentence.
    let is_in_sentence = before.starts_with(char::is_lowercase) && !is_one_of(before, "answers words for");
    *heading = month.zip(year).filter(|_| part("day").is_none() && !is_in_sentence).or(*heading);
    let year = year.or(heading.filter(|(own, _)| Some(*own) == month).map(|(_, year)| year));
    let on = |month, day| Day::from_ymd(year.unwrap_or(LEAP_YEAR), month, day);
    let other = |month, day| match (part("either"), part("late")) {
        (Some(_), _) => on(day, month),
        (_, Some(_)) => on(month, day + 1).or(on(month, day).map(|last| Day::from_number(last.number() + 1))),
        _ => on(month, day),
    };
    let date = month.zip(value("day")).map(|(month, day)| [on(month, day), other(month, day)]);
    let has_year = date.and(year).is_some();
    let is_labelled = number.is_some() && is_one_of(before, "# wordle puzzle");
    let when = When { date, has_year, number, is_labelled };
    // In "24 June 5" the 5 is the puzzle's number, since puzzle 5 was on that day.
    (part("agreeing").is_none() || when.agrees()).then_some(when)
}
