//! The words that a game may hide, each with its odds.

use super::WordsLeft;
use crate::lexicon::{Entry, Form, Lexicon};
use crate::odds::Odds;
use crate::rules::{Draft, KnownLetters, RowTest, Word};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The odds of an accepted word that is not on a game's list. They are so low that the search
/// leaves such a word out for as long as a listed one fits.
const UNLISTED: f64 = 1e-9;

/// Each band of odds but the last ends at this fraction of the best odds.
const BANDS: [f64; 2] = [1.0 / 3.0, 1.0 / 30.0];

/// These follow the share of such words that real games in five languages have among their answers.
fn odds_by_commonness(entry: &Entry) -> f64 {
    let by_level = match entry.level {
        _ if entry.is_shunned() => 1e-4,
        ..=20 => 1.0,
        21..=35 => 0.6,
        36..=40 => 0.35,
        41..=50 => 0.15,
        51..=60 => 0.06,
        61..=70 => 0.02,
        _ => 0.005,
    };
    match entry.form {
        Form::Noun | Form::Base => by_level,
        Form::Derived => 0.3 * by_level,
        Form::Inflected => 0.03 * by_level,
    }
}

/// A word that could be the answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub(super) word: Word,
    pub(super) odds: f64,
    pub(super) likely: bool,
}

impl Candidate {
    /// The word itself.
    pub fn word(&self) -> Word {
        self.word
    }

    /// In a [`Pool`], its odds against the other words, in any scale. In [`WordsLeft`], its probability.
    pub fn odds(&self) -> f64 {
        self.odds
    }

    /// Whether it is the sort of word that the game chooses. The others are listed apart.
    pub fn is_likely(&self) -> bool {
        self.likely
    }

    /// Its band of odds, where the likeliest word has `best_odds`: 0 with at least a third of those, 1 with
    /// at least a thirtieth, and otherwise 2.
    pub fn band(&self, best_odds: f64) -> usize {
        BANDS.iter().filter(|end| self.odds < best_odds * **end).count()
    }
}

/// All the words that a game may hide, before any clue. Cloning is cheap.
///
/// ```
/// use leptordle_core::{filter::Pool, lexicon::Lexicon};
///
/// let pool = Pool::uniform(Lexicon::english().originals());
/// let left = pool.words_left(&["crane:-Y---".parse()?, "moist:-YY--".parse()?]);
/// assert_eq!(left.chance_of("vigor".parse()?), Some(1.0 / left.all().len() as f64));
/// # Ok::<(), leptordle_core::rules::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pool(Arc<[Candidate]>);

impl Pool {
    /// Every accepted word, by these odds.
    pub fn from_odds(odds: &Odds) -> Self {
        let entries = odds.lexicon().entries().iter().zip(odds.probabilities());
        Self(
            entries
                .map(|(entry, odds)| Candidate { word: entry.word(), odds: *odds, likely: entry.is_likely() })
                .collect(),
        )
    }

    /// Every accepted word, by how common it is and by its form. This is for a game whose answers are not known.
    pub fn by_commonness(lexicon: &Lexicon) -> Self {
        Self::weighed(lexicon.entries().iter(), |entry| (odds_by_commonness(entry), entry.is_likely()))
    }

    /// Just these words, all equally likely.
    pub fn uniform(words: impl IntoIterator<Item = Word>) -> Self {
        let mut words: Vec<Word> = words.into_iter().collect();
        words.sort_unstable();
        words.dedup();
        Self(words.into_iter().map(|word| Candidate { word, odds: 1.0, likely: true }).collect())
    }

    /// The `entries`, which are in order, each with its odds and whether it is a likely word.
    pub(crate) fn weighed<'a>(
        entries: impl Iterator<Item = &'a Entry>,
        weigh: impl Fn(&Entry) -> (f64, bool),
    ) -> Self {
        let candidate = |entry: &Entry| {
            let (odds, likely) = weigh(entry);
            Candidate { word: entry.word(), odds, likely }
        };
        Self(entries.map(candidate).collect())
    }

    /// Adds every other accepted word as an unlikely one, in case the game strays from its list.
    pub fn or_any_accepted(&self, lexicon: &Lexicon) -> Self {
        let mut listed = self.0.iter().copied().peekable();
        let mut all = Vec::new();
        // Both lists are in order, so they are merged in one pass.
        for word in lexicon.words() {
            all.extend(std::iter::from_fn(|| listed.next_if(|own| own.word <= word)));
            if all.last().is_none_or(|last| last.word != word) {
                all.push(Candidate { word, odds: UNLISTED, likely: false });
            }
        }
        all.extend(listed);
        Self(all.into())
    }

    /// The same words, where these are as likely as any.
    pub(crate) fn with_likeliest(&self, words: &[Word]) -> Self {
        let odds = self.0.iter().map(Candidate::odds).fold(0.0, f64::max);
        let promote = |own: &Candidate| {
            if words.contains(&own.word) { Candidate { odds, likely: true, ..*own } } else { *own }
        };
        Self(self.0.iter().map(promote).collect())
    }

    /// Just the words that pass `keep`, with the odds that they had.
    pub fn filtered(&self, keep: impl Fn(Word) -> bool) -> Self {
        // Most often every word is kept, and then the list is shared.
        let kept: Vec<&Candidate> = self.0.iter().filter(|candidate| keep(candidate.word)).collect();
        if kept.len() == self.0.len() { self.clone() } else { Self(kept.into_iter().copied().collect()) }
    }

    /// Its words, in order.
    pub fn candidates(&self) -> &[Candidate] {
        &self.0
    }

    /// The candidate for `word`, if the game may hide it.
    pub fn get(&self, word: Word) -> Option<&Candidate> {
        self.0.binary_search_by_key(&word, Candidate::word).ok().map(|index| &self.0[index])
    }

    /// The words that fit `rows`. A row with no colours says nothing, and is passed over.
    pub fn words_left(&self, rows: &[Draft]) -> WordsLeft {
        self.words_left_with_known(rows, &KnownLetters::default())
    }

    /// The words that fit both `rows` and the letters that are `known`.
    pub fn words_left_with_known(&self, rows: &[Draft], known: &KnownLetters) -> WordsLeft {
        let mut left = WordsLeft::new(Vec::new(), Vec::new(), KnownLetters::default());
        self.refill(&mut left, rows, known);
        left
    }

    /// As [`Self::words_left_with_known`], but in the memory that `left` already has. Tells whether it changed.
    ///
    /// A page's memory never shrinks, and would grow if each tap made a new list of half a megabyte.
    pub fn refill(&self, left: &mut WordsLeft, rows: &[Draft], known: &KnownLetters) -> bool {
        let rows: Vec<Draft> = rows.iter().copied().filter(Draft::has_marks).collect();
        let mut tests: Vec<RowTest> = rows.iter().copied().map(RowTest::new).collect();
        let fitting: Vec<&Candidate> = self
            .0
            .iter()
            .filter(|candidate| {
                tests.iter_mut().all(|test| test.admits(candidate.word)) && known.admits(candidate.word)
            })
            .collect();
        left.replace(&fitting, rows, known)
    }

    /// Draws a word by its odds, given a `random` number from 0 to 1.
    pub fn draw(&self, random: f64) -> Option<Word> {
        let mut rest = random * self.0.iter().map(Candidate::odds).sum::<f64>();
        let drawn = self.0.iter().find(|candidate| {
            rest -= candidate.odds;
            rest < 0.0
        });
        drawn.or(self.0.last()).map(Candidate::word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{drafts, english, word, words};

    #[test]
    fn a_listed_game_falls_back_on_the_accepted_words() {
        let pool = Pool::uniform(words("zzzzz aaaaa crane crane")).or_any_accepted(english());
        assert_eq!(pool.candidates().len(), 14_857);
        assert!(pool.candidates().is_sorted_by_key(Candidate::word));
        let left = pool.words_left(&drafts("crane:----Y moist:YYY--"));
        assert_eq!((left.all().len(), left.likely_count()), (2, 0));
        assert_eq!(left.all()[0].odds, 0.5);
    }

    #[test]
    fn a_refilled_list_is_as_a_new_one_and_stays_where_it_is() {
        let (pool, known) = (Pool::by_commonness(english()), KnownLetters::default());
        let mut left = pool.words_left(&[]);
        let place = left.all().as_ptr();
        for (rows, changes) in
            [("crane:----Y", true), ("crane:----Y", false), ("fuzzy:-----", true), ("", true)]
        {
            assert_eq!(pool.refill(&mut left, &drafts(rows), &known), changes, "{rows}");
            assert_eq!((&left, left.all().as_ptr()), (&pool.words_left(&drafts(rows)), place));
        }
        assert!(Pool::uniform(english().words()).refill(&mut left, &[], &known));
    }

    #[test]
    fn a_filter_that_keeps_every_word_copies_none() {
        let pool = Pool::uniform(words("crane moist"));
        assert!(std::ptr::eq(pool.filtered(|_| true).candidates(), pool.candidates()));
        assert_eq!(pool.filtered(|own| own == word("moist")), Pool::uniform(words("moist")));
    }

    #[test]
    fn draws_in_proportion_to_the_odds() {
        let pool = Pool::uniform(words("crane moist")).or_any_accepted(english());
        assert_eq!(
            [0.1, 0.49, 0.51, 0.9].map(|random| pool.draw(random).unwrap()),
            ["crane", "crane", "moist", "moist"].map(word)
        );
    }
}
