//! Past answers, and the dates of the daily puzzles.

mod compact;
mod day;

pub use day::{Day, DayError};

use crate::rules::Word;
use std::collections::BTreeMap;

/// The last day that `data/past-answers.txt` covers: 2025-09-29.
const PACKAGED_END: Day = Day::from_number(1563);

/// Past answers, with and without their dates.
///
/// ```
/// use leptordle_core::history::{Day, History};
///
/// let mut history = History::packaged();
/// history.insert(Day::from_number(1600), "rigor".parse()?);
/// assert_eq!((history.len(), history.dated().count()), (1565, 1));
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    dated: BTreeMap<Day, Word>,
    undated: Vec<UndatedList>,
}

/// Answers whose dates are not known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UndatedList {
    pub end: ListEnd,
    /// These are sorted and distinct.
    pub words: Vec<Word>,
}

/// How late the answers of an undated list may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListEnd {
    /// The list holds every answer up to this day, and no other.
    Complete(Day),
    /// The list was pasted on this day, so it holds no later answer.
    Pasted(Day),
    Unknown,
}

impl History {
    /// NYT's 1,564 answers up to 2025-09-29, which ship with this crate without their dates.
    pub fn packaged() -> Self {
        let words = include_str!("../../data/past-answers.txt").lines().filter_map(|line| line.parse().ok());
        let mut history = Self::default();
        history.add_to_list(ListEnd::Complete(PACKAGED_END), words);
        history
    }

    /// Records a day's answer, and gives the one that it replaces.
    pub fn insert(&mut self, day: Day, word: Word) -> Option<Word> {
        self.dated.insert(day, word)
    }

    /// Adds answers whose dates are not known. The odds ignore them until [`stamp`](Self::stamp) is called.
    pub fn insert_undated(&mut self, words: impl IntoIterator<Item = Word>) {
        self.add_to_list(ListEnd::Unknown, words);
    }

    /// Notes the day on which the undated answers were obtained. The odds then use them for that
    /// day's puzzle and later ones.
    pub fn stamp(&mut self, obtained_on: Day) {
        if let Some(index) = self.undated.iter().position(|list| list.end == ListEnd::Unknown) {
            let list = self.undated.remove(index);
            self.add_to_list(ListEnd::Pasted(obtained_on), list.words);
        }
    }

    /// Adds all of `other`, which wins where the two differ on a day.
    pub fn merge(&mut self, other: &Self) {
        self.dated.extend(&other.dated);
        for list in &other.undated {
            self.add_to_list(list.end, list.words.iter().copied());
        }
    }

    /// The answer of `day`, if it is known.
    pub fn answer_on(&self, day: Day) -> Option<Word> {
        self.dated.get(&day).copied()
    }

    /// The dated answers, earliest first.
    pub fn dated(&self) -> impl DoubleEndedIterator<Item = (Day, Word)> + ExactSizeIterator {
        self.dated.iter().map(|(day, word)| (*day, *word))
    }

    /// The answers that came without dates. A word comes again for each list that holds it.
    pub fn undated(&self) -> impl Iterator<Item = Word> {
        self.undated.iter().flat_map(|list| &list.words).copied()
    }

    /// How many answers it holds. An undated word counts once, and not at all if it also has a date.
    pub fn len(&self) -> usize {
        let dated = sorted_set(self.dated.values().copied().collect());
        let undated = sorted_set(self.undated().collect());
        self.dated.len() + undated.iter().filter(|word| dated.binary_search(word).is_err()).count()
    }

    /// Whether it holds no answer.
    pub fn is_empty(&self) -> bool {
        self.dated.is_empty() && self.undated.is_empty()
    }

    pub(crate) fn undated_lists(&self) -> &[UndatedList] {
        &self.undated
    }

    fn add_to_list(&mut self, end: ListEnd, words: impl IntoIterator<Item = Word>) {
        let mut words: Vec<Word> = words.into_iter().collect();
        match self.undated.iter_mut().find(|list| list.end == end) {
            Some(list) => {
                words.append(&mut list.words);
                list.words = sorted_set(words);
            }
            None if words.is_empty() => {}
            None => self.undated.push(UndatedList { end, words: sorted_set(words) }),
        }
    }
}

fn sorted_set(mut words: Vec<Word>) -> Vec<Word> {
    words.sort_unstable();
    words.dedup();
    words
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{word, words};

    #[test]
    fn merging_prefers_the_newcomer_and_counts_a_word_once() {
        let dated = |answers: [(u32, &str); 2]| {
            let dated = answers.map(|(number, text)| (Day::from_number(number), word(text))).into();
            History { dated, ..History::default() }
        };
        let mut history = dated([(1, "crane"), (2, "slate")]);
        history.merge(&dated([(2, "vinyl"), (3, "crane")]));
        history.insert_undated(words("crane pious"));
        assert_eq!(history.answer_on(Day::from_number(2)), Some(word("vinyl")));
        assert_eq!(history.len(), 4);
    }
}
