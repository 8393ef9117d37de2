//! A position as the search sees it.

use crate::filter::WordsLeft;
use crate::rules::{Clue, Draft, HardRule, ROWS, Word};
use serde::{Deserialize, Serialize};

/// What a lost game costs, in guesses, on top of its seven, unless losses come first.
pub const LOSS_PENALTY: u64 = 10;

/// The weight of the likeliest word.
const TOP_WEIGHT: f64 = 255.0;

/// How the player wants to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub hard: bool,
    pub protect_streak: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The words that the search covers, each with a weight of at least 1, heaviest first.
    pub answers: Vec<(Word, u8)>,
    pub guesses_left: u8,
    /// The rule in force, in hard mode.
    pub hard: Option<HardRule>,
    /// Fewest lost games first, rather than a penalty for each.
    pub losses_first: bool,
}

impl Position {
    /// The position after `rows`, given the words that fit them.
    ///
    /// An unlikely word is left out when its weight would round to nothing.
    pub fn new(left: &WordsLeft, rows: &[Draft], terms: Terms) -> Self {
        let top = left.all().iter().fold(0.0, |top: f64, candidate| top.max(candidate.odds));
        let mut keys = Vec::new();
        for (index, candidate) in (0..).zip(left.all()) {
            let weight = (TOP_WEIGHT * candidate.odds / top + 0.5) as u8;
            if weight > 0 || candidate.likely {
                keys.push(u64::from(!weight.max(1)) << 32 | index);
            }
        }
        keys.sort_unstable();
        let answer = |key: &u64| (left.all()[*key as u32 as usize].word, !(key >> 32) as u8);
        let mut answers: Vec<(Word, u8)> = keys.iter().map(answer).collect();
        let equal = answers.iter().all(|(_, weight)| *weight == u8::MAX);
        if equal {
            answers.iter_mut().for_each(|(_, weight)| *weight = 1);
        }
        let played = rows.iter().filter(|row| row.has_marks()).count();
        Self {
            answers,
            guesses_left: ROWS.saturating_sub(played) as u8,
            hard: terms.hard.then(|| HardRule::from_rows(rows)),
            losses_first: equal || terms.protect_streak,
        }
    }

    /// The position one clue later, with the same weights and objective.
    pub fn after(&self, clue: Clue) -> Self {
        Self {
            answers: self.answers.iter().copied().filter(|(word, _)| clue.admits(*word)).collect(),
            guesses_left: self.guesses_left.saturating_sub(1),
            hard: self.hard.map(|rule| rule.after(clue)),
            losses_first: self.losses_first,
        }
    }

    /// Takes in a word that was left out, at the least weight.
    pub fn cover(&mut self, word: Word) {
        if self.weight_of(word) == 0 {
            self.answers.push((word, 1));
        }
    }

    pub fn weight_of(&self, word: Word) -> u8 {
        self.answers.iter().find(|(answer, _)| *answer == word).map_or(0, |(_, weight)| *weight)
    }

    pub fn total_weight(&self) -> u64 {
        self.answers.iter().map(|(_, weight)| u64::from(*weight)).sum()
    }

    pub fn allows(&self, guess: Word) -> bool {
        self.hard.is_none_or(|rule| rule.allows(guess))
    }

    /// Whether no guess has been played.
    pub fn is_start(&self) -> bool {
        usize::from(self.guesses_left) == ROWS
    }

    /// Whether there is anything to search.
    pub fn is_open(&self) -> bool {
        self.guesses_left > 0 && !self.answers.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::filter::Pool;
    use crate::odds::{Day, History, Odds};
    use crate::testing::{drafts, word};

    fn after(rows: &str) -> (Position, usize) {
        let rows = drafts(rows);
        let left = Pool::nyt(&Odds::nyt(&History::packaged(), Day::from_number(1600))).left_after(&rows);
        (Position::new(&left, &rows, Terms::default()), left.all().len())
    }

    #[test]
    fn unlikely_words_are_left_out_beside_far_likelier_ones() {
        let (position, fitting) = after("crane:--Y-Y mo___");
        assert!(position.answers.len() < fitting / 2);
        assert!(position.answers.is_sorted_by(|a, b| a.1 >= b.1));
        assert_eq!((position.answers[0].1, position.guesses_left, position.losses_first), (255, 5, false));
        assert_eq!((position.weight_of(word("bakes")), position.weight_of(word("ideal")) > 0), (0, true));
    }

    #[test]
    fn unlikely_words_are_searched_when_no_others_fit() {
        let (position, _) = after("bakes:GGGGG");
        assert_eq!((position.answers, position.losses_first), (vec![(word("bakes"), 1)], true));
    }
}
