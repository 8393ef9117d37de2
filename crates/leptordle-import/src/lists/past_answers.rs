//! Reads a list of past answers, and gives each its day where the list tells it.

use super::align::PAGE_WORDS;
use super::entry::{Entry, Found, Wanted, When, casing, usual_casing};
use super::error::{BadRow, ListError, ListErrorKind, ListFault, describe_passed_over};
use super::scan::month;
use super::{find, is_one_of};
use leptordle_core::history::{Day, History};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::Word;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Wordle accepts these words, but they head lists and columns and have never been its answers.
const HEADINGS: &str = "words dates games hints clues notes lists";
/// The answer of puzzle 0, by which a list shows whether it numbers puzzles or only its own rows.
const FIRST_ANSWER: &str = "cigar";
/// This puzzle falls in 2048, so a larger number must be something else.
const HIGHEST_NUMBER: u32 = 9_999;
/// A shorter list may be in alphabetical order, or have scores that leave no gap, by chance.
const MIN_SORTED_LIST: usize = 6;
/// A list with this share of the original answers is taken for all of them. The real history will not reach it for years.
const NEARLY_ALL_PERCENT: usize = 97;

/// The past answers in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PastAnswers {
    /// Those with dates come first, earliest first. The others are in the list's own order.
    pub answers: Vec<(Word, Option<Day>)>,
    /// Each names a row or a line that was left out, and says why.
    pub passed_over: Vec<String>,
    /// Each is a reason to doubt the list, in whole sentences.
    pub warnings: Vec<String>,
}

impl PastAnswers {
    /// The answers as a history. Those without dates count as known from `obtained_on`.
    pub fn history(&self, obtained_on: Day) -> History {
        let mut history = History::default();
        for (word, day) in self.answers.iter().filter_map(|(word, day)| Some((*word, (*day)?))) {
            history.insert(day, word);
        }
        history.insert_undated(self.answers.iter().filter(|(_, day)| day.is_none()).map(|(word, _)| *word));
        history.stamp(obtained_on);
        history
    }
}

/// Reads past answers, with or without puzzle numbers and dates, from JSON, a table, source code or a copied page.
///
/// ```
/// use leptordle_core::{history::Day, lexicon::Lexicon};
///
/// let page = "Every answer so far\nWordle #1 (June 20th, 2021): REBUT\nWordle #0: CIGAR";
/// let list = leptordle_import::read_past_answers(page, &Lexicon::english())?;
/// assert_eq!(list.answers[1], ("rebut".parse()?, Some(Day::from_number(1))));
/// assert_eq!(list.passed_over, ["line 1, “Every answer so far”: not part of the list"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// It is an error if the text is over [`MAX_TEXT_BYTES`](crate::MAX_TEXT_BYTES), has no answers, or is ambiguous: it
/// has two lists, its dates could be read either way round, or most of them disagree with their numbers.
pub fn read_past_answers(text: &str, lexicon: &Lexicon) -> Result<PastAnswers, ListError> {
    let is_word = |text: &str| {
        lexicon.parse_word(text).is_ok_and(|word| lexicon.contains(word)) && !is_one_of(text, HEADINGS)
    };
    let mut found = find(text, Wanted { is_word: &is_word, is_history: true })?;
    let mut bad_rows: Vec<BadRow> = Vec::new();
    pass_over_headings(&mut found, &is_word);
    found.entries.retain(|entry| match lexicon.parse_word(&entry.word) {
        Ok(_) if is_word(&entry.word) => true,
        parsed => {
            let fault = match parsed {
                Ok(word) => ListFault::Unknown(word.upper()),
                Err(_) if entry.word.is_empty() => ListFault::NoWord,
                Err(error) => ListFault::Word(error),
            };
            bad_rows.push((entry.place.clone(), fault));
            false
        }
    });
    settle_numbers(&mut found.entries);
    if 2 * found.entries.iter().filter(|entry| entry.when.names_a_day()).count() >= found.entries.len() {
        found.pass_over_strays();
    }
    let days = days(&found.entries)?;
    let (mut dated, mut undated) = (BTreeSet::new(), Vec::new());
    for (entry, day) in found.entries.iter().zip(days) {
        match (lexicon.parse_word(&entry.word).map_err(ListFault::Word), day) {
            (Ok(word), Ok(Some(day))) => drop(dated.insert((day, word))),
            (Ok(word), Ok(None)) => undated.push(word),
            (Err(fault), _) | (_, Err(fault)) => bad_rows.push((entry.place.clone(), fault)),
        }
    }
    let mut seen: BTreeSet<Word> = dated.iter().map(|(_, word)| *word).collect();
    undated.retain(|word| seen.insert(*word));
    if seen.is_empty() {
        return Err(ListError::for_empty(bad_rows, lexicon.length()));
    }
    let Found { other_text, mut warnings, .. } = found;
    let originals = lexicon.originals().count();
    if originals > 0
        && 100 * lexicon.originals().filter(|word| seen.contains(word)).count()
            >= NEARLY_ALL_PERCENT * originals
    {
        warnings.push("This list holds nearly all of Wordle’s original answers, played or not, so it is no history. It would make the advice worse.".to_owned());
    }
    Ok(PastAnswers {
        answers: dated
            .into_iter()
            .map(|(day, word)| (word, Some(day)))
            .chain(undated.into_iter().map(|word| (word, None)))
            .collect(),
        passed_over: describe_passed_over(bad_rows, other_text),
        warnings,
    })
}

/// Drops the loose words that only the rest of the list shows to be headings or a page's menu.
fn pass_over_headings(found: &mut Found, is_word: &dyn Fn(&str) -> bool) {
    const CAPITALISED: [bool; 2] = [true, true];
    let words = found.entries.iter().map(|entry| entry.word.as_str()).filter(|word| is_word(word));
    let (usual, count) = (usual_casing(words.clone()), words.clone().count());
    let has_menu = 10 * words.filter(|word| casing(word) == CAPITALISED).count() <= count;
    let is_alone =
        |entry: &Entry| entry.place.quote.trim_matches(|sign: char| !sign.is_alphanumeric()) == entry.word;
    let has_months = found
        .entries
        .iter()
        .any(|entry| is_alone(entry) && month(&entry.word).is_some() && !is_word(&entry.word));
    let first = found.entries.first().filter(|_| count > 1).map(|entry| entry.place.clone());
    let is_heading = |entry: &mut Entry| {
        let stands_out = casing(&entry.word) == CAPITALISED && usual != CAPITALISED;
        let is_title = is_one_of(&entry.word, HEADINGS)
            || (has_months && month(&entry.word).is_some())
            || (is_one_of(&entry.word, "today") && first.as_ref() == Some(&entry.place))
            || (stands_out && has_menu);
        entry.is_loose
            && ((stands_out && is_one_of(&entry.word, PAGE_WORDS))
                || (is_title && is_alone(entry) && entry.when == When::default()))
    };
    found.other_text.extend(found.entries.extract_if(.., is_heading).map(|entry| entry.place));
}

/// Labels the numbers that are those of puzzles, and removes those that count rows or are scores.
fn settle_numbers(entries: &mut [Entry]) {
    let numbered = Vec::from_iter(
        entries.iter().filter_map(|entry| Some((entry.when.number?, entry.word.to_lowercase()))),
    );
    let steps = Vec::from_iter(numbered.windows(2).map(|pair| i64::from(pair[1].0) - i64::from(pair[0].0)));
    let is_in_order = steps.iter().all(|step| *step > 0) || steps.iter().all(|step| *step < 0);
    let numbers = BTreeSet::from_iter(numbered.iter().map(|(number, _)| *number));
    // Puzzles come one a day, in whatever order the list is sorted, while scores repeat and counts leave gaps.
    let is_unbroken = 4 * numbers.iter().filter(|number| numbers.contains(&number.wrapping_sub(1))).count()
        >= 3 * steps.len()
        && 4 * numbers.len() > 3 * numbered.len();
    let is_alphabetical = numbered.len() >= MIN_SORTED_LIST && numbered.is_sorted_by_key(|(_, word)| word);
    let starts_wrongly =
        numbered.iter().any(|(number, word)| *number <= 1 && (*number == 0) != (word == FIRST_ANSWER));
    let counts_from_one = is_in_order && numbered.first().is_some_and(|(number, _)| *number == 1);
    let are_years =
        numbered.len() < entries.len() && numbers.iter().all(|number| (2021..2040).contains(number));
    let are_days_of_a_month = numbers.iter().all(|number| (1..=31).contains(number));
    let is_sequence = is_unbroken && (is_in_order || numbered.len() >= MIN_SORTED_LIST);
    let are_puzzles = is_sequence
        && 2 * numbered.len() > entries.len()
        && !(counts_from_one || starts_wrongly || are_years || are_days_of_a_month);
    let has_agreement = entries.iter().any(|entry| entry.when.agreed().is_some());
    let counts_rows = (is_in_order && is_alphabetical) || numbered.contains(&(1, FIRST_ANSWER.to_owned()));
    for Entry { when, .. } in entries.iter_mut().filter(|entry| entry.when.agreed().is_none()) {
        let is_rank = counts_rows || (counts_from_one && when.date.is_some() && !has_agreement);
        let is_puzzle = when.is_labelled || (are_puzzles && (when.date.is_none() || has_agreement));
        when.is_labelled =
            is_puzzle && !is_rank && when.number.is_some_and(|number| number <= HIGHEST_NUMBER);
        when.number = when.number.filter(|_| when.is_labelled);
    }
}

/// Gives each entry's day, if it has one, or its fault.
fn days(entries: &[Entry]) -> Result<Vec<Result<Option<Day>, ListFault>>, ListError> {
    let read = |day_first: bool| -> Vec<Result<Option<Day>, ListFault>> {
        let day = |Entry { when, .. }: &Entry| match (when.number.map(Day::from_number), when.date) {
            (Some(day), Some(date)) if !date.fits(day) => Err(ListFault::Mismatch(day)),
            (None, Some(date)) => date.to_day(day_first).transpose().map_err(ListFault::Date),
            (day, _) => Ok(day),
        };
        entries.iter().map(day).collect()
    };
    // The right order of day and month gives real dates, that agree with their numbers and follow one another.
    let sense = |day_first: bool| {
        let written = |entry: &Entry| entry.when.date?.to_day(day_first)?.ok();
        let days = BTreeSet::from_iter(entries.iter().filter_map(written).map(Day::number));
        let agreeing = entries
            .iter()
            .filter(|entry| entry.when.agreed().is_some_and(|day| written(entry) == Some(day)))
            .count();
        days.len() + agreeing + days.iter().filter(|day| days.contains(&(*day + 1))).count()
    };
    let [month_first, day_first] = [false, true].map(read);
    let refuse = |at: usize, fault| Err(ListError(ListErrorKind::Row(entries[at].place.clone(), fault)));
    if let Some(at) = (0..entries.len())
        .find(|at| month_first[*at] != day_first[*at])
        .filter(|_| sense(true) == sense(false))
    {
        return refuse(at, ListFault::AmbiguousDate);
    }
    let mut days = if sense(true) > sense(false) { day_first } else { month_first };
    let mut answers: BTreeMap<Day, BTreeSet<String>> = BTreeMap::new();
    for (day, entry) in days.iter().zip(entries).filter_map(|(day, entry)| Some((day.clone().ok()??, entry)))
    {
        answers.entry(day).or_default().insert(entry.word.to_lowercase());
    }
    for outcome in &mut days {
        if let Ok(Some(day)) = *outcome
            && answers[&day].len() > 1
        {
            *outcome = Err(ListFault::Conflict(day));
        }
    }
    // A few bad rows are slips. If they are the rule, then the list means something else by its dates.
    let faults =
        Vec::from_iter(days.iter().enumerate().filter_map(|(at, day)| Some((at, day.clone().err()?))));
    match faults.first() {
        Some((at, fault)) if faults.len() > 2.max(days.len() / 2) => refuse(*at, fault.clone()),
        _ => Ok(days),
    }
}
