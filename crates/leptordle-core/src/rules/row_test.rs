//! Whether a word could be the answer, given a row that may lack letters or colours.

use super::{Draft, Letter, Mark, Word, check};
use std::collections::BTreeMap;

/// Which of a word's letters equal each other or one of the row's. Words of one shape get one verdict.
type Shape = [u8; Word::MAX_LENGTH];

/// What one tile proves by itself.
#[derive(Clone, Copy, Debug)]
enum TileFact {
    At(usize, Letter),
    Elsewhere(usize, Letter),
    NotAt(usize, Letter),
    Absent(Letter),
}

/// Tests many words against one row.
///
/// A word passes when its true colours agree with every marked tile, for some way of filling in
/// the row's missing letters.
///
/// ```
/// use leptordle_core::rules::RowTest;
///
/// let mut test = RowTest::new("cr_ne:G_Y__".parse()?);
/// assert!(test.admits("cigar".parse()?) && !test.admits("rebut".parse()?));
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RowTest {
    row: Draft,
    word: Option<Word>,
    facts: Vec<TileFact>,
    /// The facts say all that the row does, unless it has gaps or a repeated letter.
    facts_suffice: bool,
    /// Trying every filling of a row's gaps is slow, so its verdicts are remembered.
    verdicts: BTreeMap<Shape, bool>,
}

impl RowTest {
    /// Prepares to test words against `row`.
    pub fn new(row: Draft) -> Self {
        let word = row.word();
        let fact = |(at, letter, mark)| match mark {
            Mark::Green => TileFact::At(at, letter),
            Mark::Yellow => TileFact::Elsewhere(at, letter),
            Mark::Grey if word.is_some_and(|word| word.count(letter) == 1) => TileFact::Absent(letter),
            Mark::Grey => TileFact::NotAt(at, letter),
        };
        let has_no_repeats = word.is_some_and(|word| word.distinct_letters().count() == word.length());
        Self {
            row,
            word,
            facts: row.known_tiles().map(fact).collect(),
            facts_suffice: has_no_repeats || !row.has_marks(),
            verdicts: BTreeMap::new(),
        }
    }

    /// Whether `hidden` could be the answer. A word of another length never could.
    pub fn admits(&mut self, hidden: Word) -> bool {
        let letters = hidden.letters();
        // Most words fail on a single tile, which is far quicker to see than all their colours.
        let holds = |fact: &TileFact| match *fact {
            TileFact::At(at, letter) => letters[at] == letter,
            TileFact::Elsewhere(at, letter) => letters[at] != letter && hidden.count(letter) > 0,
            TileFact::NotAt(at, letter) => letters[at] != letter,
            TileFact::Absent(letter) => hidden.count(letter) == 0,
        };
        letters.len() == self.row.length()
            && self.facts.iter().all(holds)
            && (self.facts_suffice || self.admits_in_full(hidden))
    }

    fn admits_in_full(&mut self, hidden: Word) -> bool {
        if let Some(guess) = self.word {
            return self.agrees(hidden, guess);
        }
        let shape = self.shape(hidden);
        if let Some(verdict) = self.verdicts.get(&shape) {
            return *verdict;
        }
        let verdict = self.can_fill(hidden, self.row);
        self.verdicts.insert(shape, verdict);
        verdict
    }

    fn agrees(&self, hidden: Word, guess: Word) -> bool {
        let truth = check(hidden, guess);
        self.row.marks().iter().zip(truth.marks()).all(|(mark, truth)| mark.is_none_or(|mark| mark == *truth))
    }

    fn shape(&self, hidden: Word) -> Shape {
        let (letters, mut shape) = (hidden.letters(), Shape::default());
        for (part, letter) in shape.iter_mut().zip(letters) {
            let in_row = self.row.letters().iter().position(|own| *own == Some(*letter));
            let first_use = letters.iter().take_while(|own| *own != letter).count();
            *part = in_row.unwrap_or(Word::MAX_LENGTH + first_use) as u8;
        }
        shape
    }

    fn can_fill(&self, hidden: Word, mut row: Draft) -> bool {
        let Some(gap) = row.letters().iter().position(Option::is_none) else {
            return row.word().is_some_and(|guess| self.agrees(hidden, guess));
        };
        // All the letters that the word lacks act alike, so one of them stands for the rest.
        let absent = ('a'..='z').filter_map(Letter::new).find(|letter| hidden.count(*letter) == 0);
        let before = row;
        let has_spare = |letter: Letter| {
            let shown = before.known_tiles().filter(|&(_, own, mark)| own == letter && mark != Mark::Grey);
            shown.count() < hidden.count(letter)
        };
        absent.into_iter().chain(hidden.distinct_letters()).any(|letter| {
            let is_in_place = letter == hidden.letters()[gap];
            let is_worth_trying = match row.marks()[gap] {
                Some(Mark::Green) => is_in_place && has_spare(letter),
                Some(Mark::Yellow) => !is_in_place && has_spare(letter),
                Some(Mark::Grey) => Some(letter) == absent,
                // An unmarked tile matters only by using up a copy of one of the row's letters.
                None => Some(letter) == absent || self.row.letters().contains(&Some(letter)),
            };
            row.letters_mut()[gap] = Some(letter);
            is_worth_trying && self.can_fill(hidden, row)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, english, random_word, table, wide_alphabet, word, words};

    fn fitting(words: impl IntoIterator<Item = Word>, rows: &str) -> Vec<Word> {
        let mut tests: Vec<RowTest> = drafts(rows).into_iter().map(RowTest::new).collect();
        words.into_iter().filter(|word| tests.iter_mut().all(|test| test.admits(*word))).collect()
    }

    #[test]
    fn passes_the_clue_cases() {
        for case in table(include_str!("../../tests/cases/clues.tsv")) {
            let left = fitting(english().words(), case[0]);
            assert_eq!(left.len().to_string(), case[1], "{case:?}");
            assert!(words(case[2]).iter().all(|kept| left.contains(kept)), "{case:?}");
            assert!(!words(case[3]).iter().any(|dropped| left.contains(dropped)), "{case:?}");
        }
    }

    #[test]
    fn a_missing_letter_may_use_up_a_copy() {
        assert_eq!(fitting(words("abide eagle"), "e____:-____"), [word("abide")]);
    }

    #[test]
    fn a_word_of_another_length_never_fits() {
        assert_eq!(fitting(words("plan plane planet"), "plan_:GGGG_"), [word("plane")]);
    }

    #[test]
    fn eight_colours_with_no_letters_are_tested_exactly() {
        assert_eq!(fitting(words("notebook aaaaabcd"), "________:YYYYYYYY"), [word("notebook")]);
    }

    fn some_filling_agrees(hidden: Word, mut row: Draft, letters: &[Letter]) -> bool {
        match row.letters().iter().position(Option::is_none) {
            Some(gap) => letters.iter().any(|letter| {
                row.letters_mut()[gap] = Some(*letter);
                some_filling_agrees(hidden, row, letters)
            }),
            None => {
                let truth = check(hidden, row.word().unwrap());
                row.marks()
                    .iter()
                    .zip(truth.marks())
                    .all(|(mark, truth)| mark.is_none_or(|mark| mark == *truth))
            }
        }
    }

    #[test]
    fn whole_rows_equal_the_plain_checker() {
        let (mut rng, alphabet) = (fastrand::Rng::with_seed(11), wide_alphabet());
        let letters = &alphabet.letters()[54..];
        for length in Word::LENGTHS.cycle().take(20_000) {
            let [hidden, guess, other] = [(); 3].map(|()| random_word(&mut rng, letters, length));
            let mut row = Draft::from(crate::rules::Clue::against(other, guess));
            row.marks_mut().iter_mut().for_each(|mark| *mark = mark.filter(|_| rng.bool()));
            assert_eq!(
                RowTest::new(row).admits(hidden),
                some_filling_agrees(hidden, row, &[]),
                "{row} {hidden}"
            );
        }
    }

    #[test]
    fn rows_with_gaps_equal_trying_every_filling() {
        let (mut rng, alphabet) = (fastrand::Rng::with_seed(1), wide_alphabet());
        let letters = &alphabet.letters()[59..];
        for length in Word::LENGTHS.cycle().take(1500) {
            let mut row = Draft::from(random_word(&mut rng, &letters[..4], length));
            for _ in 0..rng.usize(1..=5) {
                row.letters_mut()[rng.usize(..length)] = None;
            }
            row.marks_mut().fill_with(|| Mark::ALL.get(rng.usize(..length)).copied());
            let mut test = RowTest::new(row);
            for _ in 0..20 {
                let hidden = random_word(&mut rng, &letters[..4], length);
                assert_eq!(test.admits(hidden), some_filling_agrees(hidden, row, letters), "{row} {hidden}");
            }
        }
    }
}
