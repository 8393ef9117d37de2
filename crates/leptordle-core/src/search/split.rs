//! How a guess splits the words left.

use super::Position;
use crate::rules::{Clue, Word};
use std::cmp::Reverse;

/// The words that would give a guess one colouring.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    clue: Clue,
    words: Vec<Word>,
    chance: f64,
}

impl Group {
    /// The guess with those colours.
    pub fn clue(&self) -> Clue {
        self.clue
    }

    /// The words that would be left, likeliest first.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The chance of seeing these colours.
    pub fn chance(&self) -> f64 {
        self.chance
    }
}

/// The groups that a guess makes of a position's words.
///
/// ```
/// use leptordle_core::search::{Position, SolveOptions, Split};
/// use leptordle_core::{filter::Pool, variant::Variant};
///
/// let answers = ["light", "might", "night", "tight"].map(|word| word.parse().unwrap());
/// let left = Pool::uniform(answers).words_left(&[]);
/// let split = Split::new(&Position::new(Variant::WORDLE, &left, SolveOptions::default()), answers[1]);
/// assert_eq!((split.win_chance(), split.average_left(), split.worst_left()), (0.25, 2.25, 3));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Split(Vec<Group>);

impl Split {
    /// Sorts the position's words by the colours that they give `guess`.
    ///
    /// # Panics
    ///
    /// If `guess` is not as long as those words.
    pub fn new(position: &Position, guess: Word) -> Self {
        let total = position.total_weight() as f64;
        let mut groups: Vec<Group> = Vec::new();
        for &(answer, weight) in &position.answers {
            let clue = Clue::against(answer, guess);
            let found = groups.binary_search_by_key(&clue.feedback(), |group| group.clue.feedback());
            let index = found.unwrap_or_else(|index| {
                groups.insert(index, Group { clue, words: Vec::new(), chance: 0.0 });
                index
            });
            groups[index].words.push(answer);
            groups[index].chance += f64::from(weight) / total;
        }
        groups.sort_by_key(|group| Reverse(group.words.len()));
        Self(groups)
    }

    /// The groups, largest first.
    pub fn groups(&self) -> &[Group] {
        &self.0
    }

    fn misses(&self) -> impl Iterator<Item = &Group> {
        self.0.iter().filter(|group| !group.clue.is_win())
    }

    /// The chance that the guess is the answer.
    pub fn win_chance(&self) -> f64 {
        self.0.iter().find(|group| group.clue.is_win()).map_or(0.0, Group::chance)
    }

    /// How many words the guess leaves on average. A win leaves none.
    pub fn average_left(&self) -> f64 {
        self.misses().fold(0.0, |sum, group| sum + group.chance * group.words.len() as f64)
    }

    /// The most words that the guess can leave.
    pub fn worst_left(&self) -> usize {
        self.misses().next().map_or(0, |group| group.words.len())
    }
}
