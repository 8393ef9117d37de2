//! Reads a list of past answers as it is found on the web.

use super::line::{Item, ListLine, drop_headings};
use super::tokens::WrittenDate;
use super::{ListError, ListErrorKind, ListFault, insert_answer, split_lines};
use leptordle_core::history::{Day, History};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::Word;

/// This puzzle falls in 2048, so a larger number must be something else.
const HIGHEST_NUMBER: u32 = 9_999;
/// A shorter list may be in alphabetical order by chance.
const MIN_ALPHABETICAL_LIST: usize = 6;

/// Reads accepted words, with or without puzzle numbers and dates, and passes over headings and prose.
///
/// The odds use undated answers only once the history has had a [`stamp`](History::stamp).
///
/// ```
/// use leptordle_core::{history::Day, lexicon::Lexicon};
/// use leptordle_import::read_past_answers;
///
/// let page = "Every answer so far\nWordle #1 (June 20th, 2021): REBUT\nWordle #0: CIGAR";
/// let history = read_past_answers(page, &Lexicon::english())?;
/// assert_eq!((history.len(), history.answer_on(Day::from_number(1))), (2, "rebut".parse().ok()));
/// # Ok::<(), leptordle_import::ListError>(())
/// ```
///
/// # Errors
///
/// It is an error if the text is over [`MAX_TEXT_BYTES`](crate::MAX_TEXT_BYTES) or has no answers, if a
/// date is impossible, ambiguous or at odds with its puzzle number, or if a day has two answers.
pub fn read_past_answers(text: &str, lexicon: &Lexicon) -> Result<History, ListError> {
    let mut lines: Vec<ListLine> =
        (1..).zip(split_lines(text)?).map(|(number, text)| ListLine::read(number, text, lexicon)).collect();
    drop_headings(&mut lines);
    let entries = entries(&lines);
    let day_first = day_comes_first(&entries);
    let trust_numbers = bare_numbers_are_puzzles(&entries);
    let (mut history, mut undated) = (History::default(), Vec::new());
    for entry in &entries {
        let Some((word, line)) = entry.answer else { continue };
        let at_line = |fault: ListFault| fault.at(line.number, line.text);
        match entry.day(day_first, trust_numbers).map_err(at_line)? {
            Some(day) => insert_answer(&mut history, day, word).map_err(at_line)?,
            None => undated.push(word),
        }
    }
    history.insert_undated(undated);
    if history.is_empty() {
        return Err(ListError(ListErrorKind::NoWords { length: lexicon.length() }));
    }
    Ok(history)
}

/// An answer, with the number and the date that stand by it.
#[derive(Clone, Copy, Default)]
struct ListEntry<'a> {
    answer: Option<(Word, &'a ListLine<'a>)>,
    number: Option<u32>,
    is_labelled: bool,
    date: Option<WrittenDate>,
}

/// Groups the items of all the lines into one entry for each answer.
fn entries<'a>(lines: &'a [ListLine<'a>]) -> Vec<ListEntry<'a>> {
    // Some browsers copy a table with one cell on each line. Then every answer stands alone, and yet
    // there are nearly as many numbers and dates as answers.
    let answers: usize = lines.iter().map(ListLine::answers).sum();
    let items: usize = lines.iter().map(|line| line.items.len()).sum();
    let entries_span_lines = 5 * (items - answers) >= 4 * answers
        && lines.iter().all(|line| line.answers() == 0 || line.items.len() == 1);
    let mut entries = Vec::new();
    let mut entry = ListEntry::default();
    for line in lines {
        // A line with one answer is one entry, whatever other columns it has.
        let may_split = entries_span_lines || line.answers() > 1;
        for item in &line.items {
            if may_split && entry.has_such(item) {
                entries.push(std::mem::take(&mut entry));
            }
            entry.add(*item, line);
        }
        if !entries_span_lines {
            entries.push(std::mem::take(&mut entry));
        }
    }
    entries.push(entry);
    entries.retain(|entry| entry.answer.is_some());
    entries
}

impl<'a> ListEntry<'a> {
    fn has_such(&self, item: &Item) -> bool {
        match item {
            Item::Answer(_) => self.answer.is_some(),
            Item::Number { .. } => self.number.is_some(),
            Item::Date(_) => self.date.is_some(),
        }
    }

    /// The first date and the first number are kept, except that a labelled number replaces a bare one.
    fn add(&mut self, item: Item, line: &'a ListLine<'a>) {
        match item {
            Item::Answer(word) => self.answer = Some((word, line)),
            Item::Number { value, is_labelled } => {
                if value <= HIGHEST_NUMBER && (self.number.is_none() || (is_labelled && !self.is_labelled)) {
                    (self.number, self.is_labelled) = (Some(value), is_labelled);
                }
            }
            Item::Date(date) => self.date = self.date.or(Some(date)),
        }
    }

    fn day(&self, day_first: Option<bool>, trust_numbers: bool) -> Result<Option<Day>, ListFault> {
        let numbered = self.number.map(Day::from_number);
        let Some(date) = self.date else {
            return Ok(numbered.filter(|_| self.is_labelled || trust_numbers));
        };
        match numbered {
            Some(day) if date.fits(day) => return Ok(Some(day)),
            Some(day) if self.is_labelled => return Err(ListFault::Mismatch(day)),
            // A bare number that disagrees with the date may count rows or guesses, so it is ignored.
            _ => {}
        }
        let date = match day_first {
            Some(true) => date.swapped(),
            None if date.year.is_some() && date != date.swapped() => return Err(ListFault::AmbiguousDate),
            _ => date,
        };
        date.to_day().map_err(ListFault::Date)
    }
}

/// Settles the order in dates such as 03/04/2024, if the list's other dates show one order and only one.
fn day_comes_first(entries: &[ListEntry]) -> Option<bool> {
    let dates = || entries.iter().filter_map(|entry| entry.date).filter(|date| date.may_swap);
    let (day_first, month_first) = (dates().any(|date| date.month > 12), dates().any(|date| date.day > 12));
    (day_first != month_first).then_some(day_first)
}

/// Whether numbers with no label and no date are those of puzzles. They may only count lines, or be scores.
fn bare_numbers_are_puzzles(entries: &[ListEntry]) -> bool {
    let (numbers, words): (Vec<u32>, Vec<Word>) =
        entries.iter().filter_map(|entry| Some((entry.number?, entry.answer?.0))).unzip();
    let steps = || numbers.windows(2).map(|pair| i64::from(pair[1]) - i64::from(pair[0]));
    let is_alphabetical = words.len() >= MIN_ALPHABETICAL_LIST && words.is_sorted();
    let is_in_sequence = steps().all(|step| step > 0)
        || steps().all(|step| step < 0)
        || 4 * steps().filter(|step| step.abs() == 1).count() > 3 * numbers.len();
    // Puzzles are numbered from 0 and lines from 1, and puzzles do not come in alphabetical order.
    let counts_lines = is_in_sequence && (is_alphabetical || numbers.first() == Some(&1));
    // Sorting by word shuffles the puzzles' numbers, but unlike scores they never repeat.
    let has_order = is_in_sequence || (is_alphabetical && steps().all(|step| step != 0));
    2 * numbers.len() > entries.len() && has_order && !counts_lines
}
