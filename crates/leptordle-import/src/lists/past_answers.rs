//! Reads a list of past answers, and gives each its day where the list tells it.

use super::found::word_fault;
use super::{Entry, ListError, Source, days};
use itertools::Itertools;
use leptordle_core::history::{Day, History};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::Word;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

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
/// has two lists, its dates could be read either way round, or most of them are at fault.
pub fn read_past_answers(text: &str, lexicon: &Lexicon) -> Result<PastAnswers, ListError> {
    let is_word = |text: &str| lexicon.parse_word(text).is_ok_and(|word| lexicon.contains(word));
    let mut found = Source::new(text)?.find(&is_word, true)?;
    let word = |text: &str| match lexicon.parse_word(text) {
        _ if text.is_empty() => Err("found no word in it".to_owned()),
        Ok(word) if !lexicon.contains(word) => Err(format!("{} is not in the word list", word.upper())),
        parsed => parsed.map_err(word_fault),
    };
    let way = days::way_to_read(&found.words)?;
    let answer = |entry: &Entry| Ok::<_, String>((word(&entry.word)?, entry.when.day(way)?));
    let claims = found.words.iter().flat_map(answer).unique().counts_by(|(_, day)| day);
    let (all, passed_over) = found.finish(lexicon.length(), &|entry| match answer(entry)? {
        (_, Some(day)) if claims[&Some(day)] > 1 => {
            Err(format!("another row gives {day} a different answer"))
        }
        answer => Ok(answer),
    })?;
    let all = all.into_iter().unique().sorted_by_key(|(_, day)| (day.is_none(), *day));
    let mut seen = BTreeSet::new();
    let answers = all.filter(|(word, day)| seen.insert(*word) || day.is_some()).collect();
    let originals = lexicon.originals().filter(|word| seen.contains(word)).count();
    if 100 * originals > NEARLY_ALL_PERCENT * lexicon.originals().count() {
        found.warnings.push("This list holds nearly all of Wordle’s original answers, played or not, so it is no history. It would make the advice worse.".into());
    }
    if found.words.iter().any(|entry| entry.when.date.is_some() && entry.when.day(way) == Ok(None)) {
        found.warnings.push("Some dates have no year, so their words count as played already. If today’s answer is among them, remove it, or add the year.".into());
    }
    Ok(PastAnswers { answers, passed_over, warnings: found.warnings })
}
