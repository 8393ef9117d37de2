//! Past answers, with and without their dates.

use super::{Day, error::Fault, past::Past};
use crate::rules::{Word, lexicon};

/// The last day of `data/past-answers.txt`: 2025-09-29.
const PACKAGED_END: Day = Day::from_number(1563);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// In order, one answer a day.
    pub(super) dated: Vec<(Day, Word)>,
    pub(super) undated: Vec<Undated>,
}

/// Answers without dates, in alphabetical order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Undated {
    pub end: End,
    pub words: Vec<Word>,
}

/// How late the answers of an undated list may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// It holds every answer up to this day, and no other.
    Complete(Day),
    /// It holds none later than this day.
    Pasted(Day),
    Unknown,
}

impl History {
    /// The answers that ship with the program.
    pub fn packaged() -> Self {
        let words = lexicon().entries().iter().filter(|entry| entry.packaged_answer).map(|entry| entry.word);
        let mut history = Self::default();
        history.add_undated(End::Complete(PACKAGED_END), words);
        history
    }

    /// Records a day's answer, in place of any other.
    pub fn add(&mut self, day: Day, word: Word) {
        match self.position(day) {
            Ok(at) => self.dated[at].1 = word,
            Err(at) => self.dated.insert(at, (day, word)),
        }
    }

    /// Adds all of `other`, which wins where the two differ on a day.
    pub fn merge(&mut self, other: &Self) {
        for (day, word) in &other.dated {
            self.add(*day, *word);
        }
        for list in &other.undated {
            self.add_undated(list.end, list.words.iter().copied());
        }
    }

    /// Notes the day on which the undated answers were pasted. The odds use them for that day's
    /// puzzle and later ones; without a stamp, for none.
    pub fn stamp(&mut self, pasted_on: Day) {
        if let Some(at) = self.undated.iter().position(|list| list.end == End::Unknown) {
            let list = self.undated.remove(at);
            self.add_undated(End::Pasted(pasted_on), list.words);
        }
    }

    pub fn answer_on(&self, day: Day) -> Option<Word> {
        self.position(day).ok().map(|at| self.dated[at].1)
    }

    /// The dated answers, earliest first.
    pub fn dated(&self) -> &[(Day, Word)] {
        &self.dated
    }

    /// How many answers it holds. An undated word counts once, and not at all if it also has a date.
    pub fn len(&self) -> usize {
        let mut words = Vec::new();
        self.dated.iter().for_each(|(_, word)| insert_sorted(&mut words, *word));
        let repeats = self.dated.len() - words.len();
        self.undated.iter().flat_map(|list| &list.words).for_each(|word| insert_sorted(&mut words, *word));
        words.len() + repeats
    }

    pub fn is_empty(&self) -> bool {
        self.dated.is_empty() && self.undated.is_empty()
    }

    /// How recent the history is for the puzzle of `before`. Stray answers after a long gap, such
    /// as a player's own games, do not count.
    pub fn known_until(&self, before: Day) -> Option<Day> {
        Past::before(self, before).known_until()
    }

    /// As `add`, for readers: a second answer for a day is a fault in their input.
    pub(super) fn add_new(&mut self, day: Day, word: Word) -> Result<(), Fault> {
        if let Some(other) = self.answer_on(day).filter(|other| *other != word) {
            return Err(Fault::Conflict(day, other));
        }
        self.add(day, word);
        Ok(())
    }

    pub(super) fn add_undated(&mut self, end: End, words: impl IntoIterator<Item = Word>) {
        for word in words {
            match self.undated.iter_mut().find(|list| list.end == end) {
                Some(list) => insert_sorted(&mut list.words, word),
                None => self.undated.push(Undated { end, words: vec![word] }),
            }
        }
    }

    fn position(&self, day: Day) -> Result<usize, usize> {
        self.dated.binary_search_by_key(&day, |(day, _)| *day)
    }
}

/// Keeps `words` sorted and distinct. The standard sort would add kilobytes to the page.
pub(super) fn insert_sorted(words: &mut Vec<Word>, word: Word) {
    if let Err(at) = words.binary_search(&word) {
        words.insert(at, word);
    }
}
