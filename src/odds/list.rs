//! A list of past answers as found on the web.

use super::{
    Day, History, HistoryError,
    error::{Fault, numbered_lines},
    history::End,
    line::{Item, Line, drop_headings},
    tokens::Date,
};
use crate::rules::Word;

/// A larger number is no puzzle's: this one falls in 2048.
const HIGHEST_NUMBER: u32 = 9_999;

impl History {
    /// Reads answers with or without puzzle numbers and dates, and passes over headings and prose.
    /// Undated answers need a `stamp` before the odds use them.
    pub fn parse_list(text: &str) -> Result<Self, HistoryError> {
        let mut lines: Vec<Line> = numbered_lines(text)?.map(|(at, text)| Line::read(at, text)).collect();
        drop_headings(&mut lines);
        let rows = rows(&lines);
        let day_first = day_comes_first(&rows);
        let trust_numbers = bare_numbers_are_puzzles(&rows);
        let mut history = Self::default();
        for row in &rows {
            let Some((word, line)) = row.answer else { continue };
            let at_line = |fault: Fault| fault.at(line.number, line.text);
            match row.day(day_first, trust_numbers).map_err(at_line)? {
                Some(day) => history.add_new(day, word).map_err(at_line)?,
                None => history.add_undated(End::Unknown, [word]),
            }
        }
        if history.is_empty() { Err(HistoryError::NoWords) } else { Ok(history) }
    }
}

/// An answer with the number and the date that stand by it.
#[derive(Clone, Copy, Default)]
struct Row<'a> {
    answer: Option<(Word, &'a Line<'a>)>,
    number: Option<u32>,
    is_marked: bool,
    date: Option<Date>,
}

fn rows<'a>(lines: &'a [Line<'a>]) -> Vec<Row<'a>> {
    // Some browsers copy a table as one cell a line.
    let answers: usize = lines.iter().map(Line::answers).sum();
    let items: usize = lines.iter().map(|line| line.items.len()).sum();
    let rows_span_lines = 5 * (items - answers) >= 4 * answers
        && lines.iter().all(|line| line.answers() == 0 || line.items.len() == 1);
    let mut rows = Vec::new();
    let mut row = Row::default();
    for line in lines {
        // A line with one answer is one row, whatever other columns it has.
        let may_split = rows_span_lines || line.answers() > 1;
        for item in &line.items {
            let is_taken = match item {
                Item::Answer(_) => row.answer.is_some(),
                Item::Number { .. } => row.number.is_some(),
                Item::Date(_) => row.date.is_some(),
            };
            if is_taken && may_split {
                rows.push(std::mem::take(&mut row));
            }
            match *item {
                Item::Answer(word) => row.answer = Some((word, line)),
                Item::Number { value, marked } => {
                    if value <= HIGHEST_NUMBER && (row.number.is_none() || (marked && !row.is_marked)) {
                        (row.number, row.is_marked) = (Some(value), marked);
                    }
                }
                Item::Date(date) => row.date = row.date.or(Some(date)),
            }
        }
        if !rows_span_lines {
            rows.push(std::mem::take(&mut row));
        }
    }
    rows.push(row);
    rows.retain(|row| row.answer.is_some());
    rows
}

impl Row<'_> {
    fn day(&self, day_first: Option<bool>, trust_numbers: bool) -> Result<Option<Day>, Fault> {
        let numbered = self.number.map(Day::from_number);
        let Some(date) = self.date else {
            return Ok(numbered.filter(|_| self.is_marked || trust_numbers));
        };
        match numbered {
            Some(day) if date.fits(day) => return Ok(Some(day)),
            Some(day) if self.is_marked => return Err(Fault::Mismatch(day)),
            // A bare number may count rows or guesses.
            _ => {}
        }
        let date = match day_first {
            Some(true) => date.swapped(),
            None if date.year.is_some() && date != date.swapped() => return Err(Fault::AmbiguousDate),
            _ => date,
        };
        date.to_day().transpose().map_err(Fault::Date)
    }
}

/// The order in dates such as 03/04/2024, if others in the list show one and only one.
fn day_comes_first(rows: &[Row]) -> Option<bool> {
    let dates = || rows.iter().filter_map(|row| row.date).filter(|date| date.may_swap);
    let (day_first, month_first) = (dates().any(|date| date.month > 12), dates().any(|date| date.day > 12));
    (day_first != month_first).then_some(day_first)
}

/// Numbers without a # or a date may only count the lines, or be scores.
fn bare_numbers_are_puzzles(rows: &[Row]) -> bool {
    let numbered: Vec<(u32, Word)> =
        rows.iter().filter_map(|row| Some((row.number?, row.answer?.0))).collect();
    let steps = || numbered.iter().zip(numbered.iter().skip(1));
    let is_alphabetical = numbered.len() > 5 && steps().all(|(one, next)| one.1 <= next.1);
    let is_in_sequence = steps().all(|(one, next)| one.0 < next.0)
        || steps().all(|(one, next)| one.0 > next.0)
        || 4 * steps().filter(|(one, next)| one.0.abs_diff(next.0) == 1).count() > 3 * numbered.len();
    // Puzzles are numbered from 0 and lines from 1, and puzzles do not come in alphabetical order.
    let counts_lines = is_in_sequence && (is_alphabetical || numbered.first().is_some_and(|row| row.0 == 1));
    let has_order = is_in_sequence || (is_alphabetical && steps().all(|(one, next)| one.0 != next.0));
    2 * numbered.len() > rows.len() && has_order && !counts_lines
}
