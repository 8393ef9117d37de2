//! Reads a list of past answers, and gives each its day where the list tells it.

use super::align::PAGE_WORDS;
use super::days::{days, settle_numbers};
use super::found::{CAPITALISED, Entry, Found, casing, describe, usual_casing};
use super::scan::month;
use super::when::When;
use super::{ListError, Wanted, find, is_one_of};
use leptordle_core::history::{Day, History};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::Word;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Wordle accepts these words, but they head lists, columns and pages and have never been its answers.
const HEADINGS: &str = "words dates games hints clues notes lists terms";
/// Fewer undated words than this, beside a dated list, are its title or a page's buttons.
const FEWEST_IN_A_LIST: usize = 20;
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
    pass_over_headings(&mut found);
    let word = |entry: &Entry| match lexicon.parse_word(&entry.word) {
        _ if entry.word.is_empty() => Err("found no word in it".to_owned()),
        Ok(word) if !is_word(&entry.word) => Err(format!("{} is not in the word list", word.upper())),
        parsed => parsed.map_err(describe),
    };
    found.sift(word);
    settle_numbers(&mut found.entries);
    let is_stray = |entry: &Entry| entry.is_loose && !entry.when.names_a_day();
    let count = |test: fn(&Entry) -> bool| found.entries.iter().filter(|entry| test(entry)).count();
    if count(is_stray) < (2 * count(|entry| entry.when.names_a_day())).min(FEWEST_IN_A_LIST) {
        found.pass_over(|entry| is_stray(entry));
    }
    let blank = found.entries.iter().filter(|entry| !entry.is_loose && !entry.when.names_a_day()).count();
    if (1..found.entries.len()).contains(&blank) {
        found.warnings.push(
            "Some rows have a date and some don’t. All count as played, so remove any that have not been."
                .to_owned(),
        );
    }
    let days = days(&mut found)?;
    let all = Vec::from_iter(found.sift(word).into_iter().zip(days));
    let dated = BTreeSet::from_iter(all.iter().filter_map(|(word, day)| Some(((*day)?, *word))));
    let mut seen = BTreeSet::from_iter(dated.iter().map(|(_, word)| *word));
    let mut answers = Vec::from_iter(dated.into_iter().map(|(day, word)| (word, Some(day))));
    answers.extend(all.into_iter().filter(|(word, _)| seen.insert(*word)));
    let originals = Vec::from_iter(lexicon.originals().map(|word| seen.contains(&word)));
    if 100 * originals.iter().filter(|is_listed| **is_listed).count() > NEARLY_ALL_PERCENT * originals.len() {
        found.warnings.push("This list holds nearly all of Wordle’s original answers, played or not, so it is no history. It would make the advice worse.".to_owned());
    }
    Ok(PastAnswers { answers, passed_over: found.report(lexicon.length())?, warnings: found.warnings })
}

/// Drops the loose words that only the rest of the list shows to be headings or a page's menu.
fn pass_over_headings(found: &mut Found) {
    let stands_out = usual_casing(found.words()) != CAPITALISED;
    let has_menu =
        10 * found.words().filter(|word| casing(word) == CAPITALISED).count() <= found.entries.len();
    let is_alone =
        |entry: &Entry| entry.place.quote.trim_matches(|sign: char| !sign.is_alphanumeric()) == entry.word;
    // MARCH has been an answer, so it is a heading only beside other months.
    let has_months = found.words().any(|word| month(word).is_some() && !is_one_of(word, "march"));
    let mut is_first = found.entries.len() > 1;
    found.pass_over(|entry| {
        let stands_out = stands_out && casing(&entry.word) == CAPITALISED;
        let is_title = (std::mem::take(&mut is_first) && is_one_of(&entry.word, "today"))
            || is_one_of(&entry.word, HEADINGS)
            || (has_months && month(&entry.word).is_some())
            || (stands_out && has_menu);
        let is_button = stands_out && is_one_of(&entry.word, PAGE_WORDS);
        entry.is_loose && (is_button || (is_title && is_alone(entry) && entry.when == When::default()))
    });
}
