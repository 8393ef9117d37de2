//! Whether a word could be the answer, given rows that may lack letters or colours.

use super::{Draft, LENGTH, Letter, Mark, Word, check};

/// Tests many words against one row.
///
/// A word passes when its true feedback agrees with every marked tile, for some way of filling
/// in the row's missing letters.
pub struct RowTest {
    row: Draft,
    word: Option<Word>,
    /// For each place, a bit for each letter that one tile alone rules out there.
    barred: [u32; LENGTH],
    /// A bit for each letter that the word must have.
    needed: u32,
    /// Those two say all that the row does: it has no marks, or no gaps and no repeated letter.
    is_plain: bool,
    /// Verdicts by `shape`, for rows that lack letters.
    verdicts: Vec<Option<bool>>,
}

impl RowTest {
    pub fn new(row: Draft) -> Self {
        let word = row.word();
        let shapes = if word.is_some() || !row.has_marks() { 0 } else { (2 * LENGTH).pow(LENGTH as u32) };
        let (mut barred, mut needed) = ([0; LENGTH], 0);
        for at in 0..LENGTH {
            let (Some(letter), Some(mark)) = (row.letters[at], row.marks[at]) else { continue };
            let bit = 1 << letter.index();
            let is_only_copy = word.is_some_and(|word| word.count(letter) == 1);
            barred[at] |= if mark == Mark::Green { !bit } else { bit };
            match mark {
                Mark::Grey if is_only_copy => barred.iter_mut().for_each(|place| *place |= bit),
                Mark::Grey => {}
                _ => needed |= bit,
            }
        }
        let is_plain = !row.has_marks() || word.is_some_and(|word| word.distinct_letters().count() == LENGTH);
        Self { row, word, barred, needed, is_plain, verdicts: vec![None; shapes] }
    }

    /// Most words fail on single letters, which is far quicker to see than their feedback.
    #[inline(always)]
    pub fn admits(&mut self, hidden: Word) -> bool {
        let [a, b, c, d, e] = hidden.letters();
        let [a, b, c, d, e] =
            [1 << a.index(), 1 << b.index(), 1 << c.index(), 1 << d.index(), 1 << e.index()];
        let [first, second, third, fourth, fifth] = self.barred;
        let clash = (a & first) | (b & second) | (c & third) | (d & fourth) | (e & fifth);
        let missing = self.needed & !(a | b | c | d | e);
        clash | missing == 0 && (self.is_plain || self.admits_in_full(hidden))
    }

    fn admits_in_full(&mut self, hidden: Word) -> bool {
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
    fn whole_rows_equal_the_plain_checker() {
        let mut rng = fastrand::Rng::with_seed(11);
        for _ in 0..20_000 {
            let (hidden, guess) = (random_letters(&mut rng, 8), random_letters(&mut rng, 8));
            let marks = check(random_letters(&mut rng, 8), guess).0.map(|mark| rng.bool().then_some(mark));
            let row = Draft { marks, ..guess.into() };
            assert_eq!(RowTest::new(row).admits(hidden), some_filling_agrees(hidden, row), "{row} {hidden}");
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
