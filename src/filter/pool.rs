//! The words that a game may hide, each with its odds.

use super::WordsLeft;
use crate::odds::{Odds, Played};
use crate::rules::{Draft, RowTest, Word, lexicon};

/// The odds of an accepted word that is not on a game's list: never searched beside a listed one.
const UNLISTED: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    pub word: Word,
    /// In a pool, in any scale; among the words left, a probability.
    pub odds: f64,
    pub likely: bool,
    pub played: Option<Played>,
}

/// In alphabetical order.
#[derive(Clone, Debug, PartialEq)]
pub struct Pool(Vec<Candidate>);

impl Pool {
    pub fn nyt(odds: &Odds) -> Self {
        let entries = lexicon().entries().iter().zip(odds.probabilities()).enumerate();
        Self(
            entries
                .map(|(index, (entry, chance))| Candidate {
                    word: entry.word,
                    odds: *chance,
                    likely: entry.is_likely(),
                    played: odds.played_at(index),
                })
                .collect(),
        )
    }

    /// Just these words, which are in alphabetical order, equally likely.
    pub fn even(words: impl IntoIterator<Item = Word>) -> Self {
        Self(
            words.into_iter().map(|word| Candidate { word, odds: 1.0, likely: true, played: None }).collect(),
        )
    }

    /// Adds every other accepted word as an unlikely one, in case the game strays from its list.
    pub fn or_any_accepted(self) -> Self {
        let mut listed = self.0.into_iter().peekable();
        let mut all = Vec::new();
        for &word in lexicon().words() {
            all.extend(std::iter::from_fn(|| listed.next_if(|own| own.word <= word)));
            if all.last().is_none_or(|last| last.word != word) {
                all.push(Candidate { word, odds: UNLISTED, likely: false, played: None });
            }
        }
        all.extend(listed);
        Self(all)
    }

    pub fn without(mut self, struck: &[Word]) -> Self {
        self.0.retain(|candidate| !struck.contains(&candidate.word));
        self
    }

    /// `accepted` is in alphabetical order.
    pub fn only(mut self, accepted: &[Word]) -> Self {
        self.0.retain(|candidate| accepted.binary_search(&candidate.word).is_ok());
        self
    }

    pub fn candidates(&self) -> &[Candidate] {
        &self.0
    }

    pub fn odds(&self) -> Vec<(Word, f32)> {
        self.0.iter().map(|candidate| (candidate.word, candidate.odds as f32)).collect()
    }

    /// How many average likely words the words `left` are worth together.
    pub fn worth(&self, left: &WordsLeft) -> f64 {
        let likely = self.0.iter().filter(|candidate| candidate.likely);
        let (count, total) =
            likely.fold((0.0, 0.0), |(count, total), candidate| (count + 1.0, total + candidate.odds));
        left.all()
            .iter()
            .filter_map(|candidate| self.get(candidate.word))
            .map(|candidate| candidate.odds)
            .sum::<f64>()
            * count
            / total
    }

    pub fn get(&self, word: Word) -> Option<&Candidate> {
        self.0.binary_search_by_key(&word, |candidate| candidate.word).ok().map(|index| &self.0[index])
    }

    pub fn left_after(&self, rows: &[Draft]) -> WordsLeft {
        let mut tests = rows.iter().filter(|row| row.has_marks()).map(|row| RowTest::new(*row));
        let mut first = tests.next().unwrap_or(RowTest::new(Draft::default()));
        let mut left = Vec::new();
        for candidate in &self.0 {
            if first.admits(candidate.word) {
                left.push(*candidate);
            }
        }
        tests.for_each(|mut test| left.retain(|candidate| test.admits(candidate.word)));
        WordsLeft::new(left)
    }

    /// The word at `share`, from 0 to 1, of the odds laid end to end.
    pub fn draw(&self, share: f64) -> Option<Word> {
        let mut rest = share * self.0.iter().map(|candidate| candidate.odds).sum::<f64>();
        let drawn = self.0.iter().find(|candidate| {
            rest -= candidate.odds;
            rest < 0.0
        });
        drawn.or(self.0.last()).map(|candidate| candidate.word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, word, words};

    #[test]
    fn a_listed_game_falls_back_on_the_accepted_words() {
        let pool = Pool::even(words("aaaaa crane zzzzz")).or_any_accepted();
        assert_eq!(pool.candidates().len(), 14_857);
        assert!(pool.candidates().is_sorted_by_key(|candidate| candidate.word));
        let left = pool.left_after(&drafts("crane:----Y moist:YYY--"));
        assert_eq!((left.all().len(), left.likely_count()), (2, 0));
        assert_eq!(left.all()[0].odds, 0.5);
    }

    #[test]
    fn draws_in_proportion_to_the_odds() {
        let pool = Pool::even(words("crane moist")).or_any_accepted();
        assert_eq!(
            [0.1, 0.49, 0.51, 0.9].map(|share| pool.draw(share).unwrap()),
            ["crane", "crane", "moist", "moist"].map(word)
        );
    }
}
