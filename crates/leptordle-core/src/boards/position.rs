//! A position of several boards, as the search sees it.

use super::value::Stage;
use super::{Objective, Turns};
use crate::filter::{Candidate, WordsLeft};
use crate::rules::{Feedback, Word, check};
use serde::{Deserialize, Serialize};
use std::borrow::Borrow;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Odds are rounded to weights, and a board's likeliest word gets this one. It is small, so that a
/// board counts as known once its other words are some thirty times less likely.
const TOP_WEIGHT: f64 = 16.0;

/// The words that the search covers on a board, heaviest first.
pub(super) type WordSet = Vec<(Word, u8)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct UnsolvedBoard {
    pub number: usize,
    /// An index into the position's sets. Boards that have had the same colours share one.
    pub set: usize,
    pub is_hidden: bool,
}

/// Each unsolved board's words with their weights, the guesses left, and what the search is to minimise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardsPosition {
    pub(super) sets: Vec<WordSet>,
    /// These are in order, so in a Sequence the one that is open comes first.
    pub(super) boards: Vec<UnsolvedBoard>,
    /// The guesses so far, whose colours a hidden board will show.
    pub(super) played: Vec<Word>,
    guesses_left: usize,
    pub(super) objective: Objective,
}

/// What a guess is likely to do to one open board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoardOutlook {
    /// The board, counted from 0.
    pub board: usize,
    /// How many of its words the search covers.
    pub words: usize,
    /// The chance that the guess is its answer.
    pub solves: f64,
    /// How many of those words the guess leaves on average. Solving the board leaves none.
    pub average_left: f64,
    /// The most that it can leave.
    pub worst_left: usize,
}

/// `sharers` boards have these words, and each needs one of its own, so that many get the top weight.
fn weigh(left: &WordsLeft, sharers: usize) -> WordSet {
    let mut odds: Vec<f64> = left.all().iter().map(Candidate::odds).collect();
    let Some(place) = sharers.min(odds.len()).checked_sub(1) else { return Vec::new() };
    let top_odds = *odds.select_nth_unstable_by(place, |a, b| b.total_cmp(a)).1;
    let weigh = |candidate: &Candidate| {
        let weight = (TOP_WEIGHT * (candidate.odds() / top_odds).min(1.0) + 0.5) as u8;
        (weight > 0 || candidate.is_likely()).then_some((candidate.word(), weight.max(1)))
    };
    let mut set: WordSet = left.all().iter().filter_map(weigh).collect();
    set.sort_by_key(|(_, weight)| Reverse(*weight));
    if set.iter().all(|(_, weight)| *weight == set[0].1) {
        set.iter_mut().for_each(|(_, weight)| *weight = 1);
    }
    set
}

impl BoardsPosition {
    /// The position after `turns`, where `left` has the words that fit each board.
    ///
    /// If some guesses are left, but too few for every board, the objective becomes [`Objective::Score`]. The others
    /// would spend those last guesses on clues for turns that the game will never give.
    ///
    /// # Panics
    ///
    /// If `left` has fewer entries than the game has boards.
    pub fn new(turns: &Turns, left: &[impl Borrow<WordsLeft>], objective: Objective) -> Self {
        let left: Vec<&WordsLeft> = left.iter().map(Borrow::borrow).collect();
        let unsolved: Vec<usize> = turns.unsolved_boards().collect();
        let is_alike = |one: usize, other: usize| {
            (std::ptr::eq(left[one], left[other]) || left[one].all() == left[other].all())
                && turns.is_hidden(one) == turns.is_hidden(other)
        };
        let (mut sets, mut boards) = (Vec::new(), Vec::<UnsolvedBoard>::new());
        for &number in &unsolved {
            let shared = boards.iter().find(|earlier| is_alike(earlier.number, number)).map(|twin| twin.set);
            if shared.is_none() {
                let sharers = unsolved.iter().filter(|other| is_alike(**other, number)).count();
                sets.push(weigh(left[number], sharers));
            }
            let set = shared.unwrap_or(sets.len() - 1);
            boards.push(UnsolvedBoard { number, set, is_hidden: turns.is_hidden(number) });
        }
        let used = turns.guesses_used();
        let guesses_left = turns.variant().max_guesses().saturating_sub(used);
        let objective = if (1..boards.len()).contains(&guesses_left) { Objective::Score } else { objective };
        Self {
            sets,
            boards,
            played: turns.all()[..used].iter().filter_map(|turn| turn.word()).collect(),
            guesses_left,
            objective,
        }
    }

    /// Whether there is a board to solve, and a word that fits each. A game that is out of guesses can be played on.
    pub fn is_open(&self) -> bool {
        !self.boards.is_empty() && self.sets.iter().all(|set| !set.is_empty())
    }

    /// Whether no guess has been played.
    pub fn is_start(&self) -> bool {
        self.played.is_empty()
    }

    /// How many more guesses the game allows.
    pub fn guesses_left(&self) -> usize {
        self.guesses_left
    }

    /// How many boards are not solved.
    pub fn unsolved(&self) -> usize {
        self.boards.len()
    }

    /// What the search minimises.
    pub fn objective(&self) -> Objective {
        self.objective
    }

    /// How many words the search covers on the open boards. A word that several share counts once.
    pub fn covered(&self) -> usize {
        self.open_sets().map(|(set, _)| set.len()).sum()
    }

    /// The words that are sure to solve a board, in the order of their boards.
    ///
    /// Each has to be played some time, and playing it sooner only brings its colours sooner. So each is a best guess.
    pub fn sure_words(&self) -> impl Iterator<Item = Word> {
        let sure = self.open_sets().filter(|(set, sharers)| set.len() <= *sharers);
        sure.flat_map(|(set, _)| set.iter().map(|(word, _)| *word))
    }

    /// What `guess` is likely to do to each open board.
    ///
    /// # Panics
    ///
    /// If `guess` is not as long as the game's words.
    pub fn outlook(&self, guess: Word) -> Vec<BoardOutlook> {
        let outlook = |board: &UnsolvedBoard| {
            let set = &self.sets[board.set];
            let total: f64 = set.iter().map(|(_, weight)| f64::from(*weight)).sum();
            let mut groups: BTreeMap<Feedback, (usize, f64)> = BTreeMap::new();
            for (word, weight) in set {
                let (size, chance) = groups.entry(check(*word, guess)).or_default();
                (*size, *chance) = (*size + 1, *chance + f64::from(*weight) / total);
            }
            let solves = groups.remove(&check(guess, guess)).map_or(0.0, |(_, chance)| chance);
            BoardOutlook {
                board: board.number,
                words: set.len(),
                solves,
                average_left: groups.values().map(|(size, chance)| *size as f64 * chance).sum(),
                worst_left: groups.values().map(|(size, _)| *size).max().unwrap_or(0),
            }
        };
        self.boards.iter().filter(|board| !board.is_hidden).map(outlook).collect()
    }

    /// Each set of an open board, with the number of boards that share it.
    fn open_sets(&self) -> impl Iterator<Item = (&WordSet, usize)> {
        let sharers = |set| self.boards.iter().filter(|board| board.set == set && !board.is_hidden).count();
        self.sets.iter().zip((0..).map(sharers)).filter(|(_, sharers)| *sharers > 0)
    }

    pub(super) fn stage(&self) -> Stage {
        Stage { unsolved: self.boards.len() as i32, guesses_left: self.guesses_left as i32 }
    }
}
