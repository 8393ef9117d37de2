//! A position as the search sees it.

use crate::rules::{Clue, Draft, HardRule, ROWS, Word, lexicon};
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
    /// The position after `rows`, given the words that fit them and their odds, in any scale.
    ///
    /// An unlikely word is left out when its weight would round to nothing.
    pub fn new(candidates: &[(Word, f64)], rows: &[Draft], terms: Terms) -> Self {
        let top = candidates.iter().fold(0.0, |top: f64, (_, odds)| top.max(*odds));
        let mut answers: Vec<(Word, u8)> = (candidates.iter())
            .map(|(word, odds)| (*word, (TOP_WEIGHT * odds / top).round() as u8))
            .filter(|(word, weight)| {
                *weight > 0 || lexicon().entry(*word).is_some_and(|entry| entry.is_likely())
            })
            .map(|(word, weight)| (word, weight.max(1)))
            .collect();
        let equal = answers.iter().all(|(_, weight)| *weight == u8::MAX);
        if equal {
            answers.iter_mut().for_each(|(_, weight)| *weight = 1);
        }
        answers.sort_unstable_by_key(|(word, weight)| (u8::MAX - weight, *word));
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

    /// Whether there is anything to search.
    pub fn is_open(&self) -> bool {
        self.guesses_left > 0 && !self.answers.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, word};

    #[test]
    fn unlikely_words_are_left_out_only_beside_far_likelier_ones() {
        let odds =
            [(word("cakes"), 1e-7), (word("caked"), 1e-3), (word("cigar"), 1e-7), (word("crane"), 2e-3)];
        let position = Position::new(&odds, &drafts("moist:----- cr___"), Terms::default());
        assert_eq!(position.answers, [(word("crane"), 255), (word("caked"), 128), (word("cigar"), 1)]);
        assert_eq!((position.guesses_left, position.losses_first), (5, false));

        let alone = Position::new(&odds[..1], &[], Terms::default());
        assert_eq!((alone.answers, alone.losses_first), (vec![(word("cakes"), 1)], true));
    }
}
