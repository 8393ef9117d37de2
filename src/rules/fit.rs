//! Whether a word could be the answer, given rows that may lack letters or colours.

use super::{Draft, LENGTH, Letter, Mark, Word, check};

/// Tests many words against one row.
///
/// A word passes when its true feedback agrees with every marked tile, for some way of filling
/// in the row's missing letters.
pub struct RowTest {
    row: Draft,
    word: Option<Word>,
    /// Verdicts by `shape`, for rows that lack letters.
    verdicts: Vec<Option<bool>>,
}

impl RowTest {
    pub fn new(row: Draft) -> Self {
        let word = row.word();
        let shapes = if word.is_some() { 0 } else { (2 * LENGTH).pow(LENGTH as u32) };
        Self { row, word, verdicts: vec![None; shapes] }
    }

    pub fn admits(&mut self, hidden: Word) -> bool {
        if let Some(guess) = self.word {
            return self.agrees(hidden, guess);
        }
        let shape = self.shape(hidden);
        let verdict = self.verdicts[shape].unwrap_or_else(|| self.can_fill(hidden, self.row));
        self.verdicts[shape] = Some(verdict);
        verdict
    }

    fn agrees(&self, hidden: Word, guess: Word) -> bool {
        let truth = check(hidden, guess).0;
        (0..LENGTH).all(|at| self.row.marks[at].is_none_or(|mark| mark == truth[at]))
    }

    /// Which of `hidden`'s letters equal each other or the row's: all that the verdict rests on.
    fn shape(&self, hidden: Word) -> usize {
        let letters = hidden.letters();
        letters.iter().fold(0, |shape, letter| {
            let in_row = self.row.letters.iter().position(|own| *own == Some(*letter));
            let first = letters.iter().take_while(|own| *own != letter).count();
            shape * 2 * LENGTH + in_row.unwrap_or(LENGTH + first)
        })
    }

    fn can_fill(&self, hidden: Word, mut row: Draft) -> bool {
        let Some(gap) = row.letters.iter().position(Option::is_none) else {
            return row.word().is_some_and(|guess| self.agrees(hidden, guess));
        };
        // All absent letters act alike, so one stands for them.
        let absent = Letter::all().find(|letter| hidden.count(*letter) == 0);
        let mut choices = absent.into_iter().chain(hidden.distinct_letters());
        let in_place = hidden.letters()[gap];
        choices.any(|letter| {
            let worth_trying = match row.marks[gap] {
                Some(Mark::Green) => letter == in_place,
                Some(Mark::Yellow) => letter != in_place && Some(letter) != absent,
                Some(Mark::Grey) => Some(letter) == absent,
                // An unmarked tile matters only by using up a copy of one of the row's letters.
                None => Some(letter) == absent || self.row.letters.contains(&Some(letter)),
            };
            row.letters[gap] = Some(letter);
            worth_trying && self.can_fill(hidden, row)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::lexicon;
    use crate::testing::{drafts, random_letters, table, word, words};

    fn fitting(words: &[Word], rows: &[Draft]) -> Vec<Word> {
        let left = crate::filter::Pool::even(words.iter().copied()).left_after(rows);
        left.all().iter().map(|candidate| candidate.word).collect()
    }

    #[test]
    fn passes_the_clue_cases() {
        for case in table(include_str!("../../tests/cases/clues.tsv")) {
            let left = fitting(lexicon().words(), &drafts(case[0]));
            assert_eq!(left.len().to_string(), case[1], "{case:?}");
            assert!(words(case[2]).iter().all(|kept| left.contains(kept)), "{case:?}");
            assert!(!words(case[3]).iter().any(|dropped| left.contains(dropped)), "{case:?}");
        }
    }

    #[test]
    fn a_missing_letter_may_use_up_a_copy() {
        assert_eq!(fitting(&words("abide eagle"), &drafts("e____:-____")), [word("abide")]);
    }

    fn some_filling_agrees(hidden: Word, mut row: Draft) -> bool {
        match row.letters.iter().position(Option::is_none) {
            Some(gap) => (0..5).any(|index| {
                row.letters[gap] = Some(Letter::at(index));
                some_filling_agrees(hidden, row)
            }),
            None => {
                let truth = check(hidden, row.word().unwrap()).0;
                row.marks.iter().zip(truth).all(|(mark, truth)| mark.is_none_or(|mark| mark == truth))
            }
        }
    }

    #[test]
    fn equals_trying_every_filling() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1500 {
            let row = Draft {
                letters: random_letters(&mut rng, 4).letters().map(|letter| rng.bool().then_some(letter)),
                marks: std::array::from_fn(|_| Mark::ALL.get(rng.usize(..5)).copied()),
            };
            let mut test = RowTest::new(row);
            for _ in 0..20 {
                let hidden = random_letters(&mut rng, 4);
                assert_eq!(test.admits(hidden), some_filling_agrees(hidden, row), "{row} {hidden}");
            }
        }
    }
}
