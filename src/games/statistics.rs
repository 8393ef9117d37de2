//! Figures that are derived from the games each time they are needed.

use super::{Answers, Game, Owner, Score};
use leptordle_core::history::History;
use leptordle_core::variant::Variant;

/// The finished games of one owner, the oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    guesses: Vec<usize>,
    /// Only the games that have been reviewed so far have one.
    scores: Vec<Score>,
}

fn counted(games: &[Game], owner: Owner) -> impl DoubleEndedIterator<Item = &Game> {
    games.iter().filter(move |game| game.owner == owner && !game.removed && game.is_finished())
}

impl Statistics {
    /// `games` have the latest first, as the library gives them.
    pub fn of(games: &[Game], owner: Owner) -> Self {
        let games = || counted(games, owner).rev();
        Self {
            guesses: games().filter_map(Game::guesses).collect(),
            scores: games().filter_map(|game| game.score).collect(),
        }
    }

    pub fn played(&self) -> usize {
        self.guesses.len()
    }

    pub fn scored(&self) -> usize {
        self.scores.len()
    }

    pub fn mean_guesses(&self) -> f64 {
        self.guesses.iter().sum::<usize>() as f64 / self.played() as f64
    }

    /// How many games were won in one guess, in two and so on, and last how many were lost.
    pub fn distribution(&self, variant: Variant) -> Vec<usize> {
        (1..=variant.max_guesses() + 1)
            .map(|taken| self.guesses.iter().filter(|guesses| **guesses == taken).count())
            .collect()
    }

    /// The mean cost and luck of the reviewed games, in up to `points` equal runs.
    pub fn trend(&self, points: usize) -> Vec<(f64, f64)> {
        let mean = |run: &[Score], part: fn(&Score) -> i32| {
            run.iter().map(|score| f64::from(part(score))).sum::<f64>() / run.len() as f64 / 1000.0
        };
        let runs = self.scores.chunks(self.scores.len().div_ceil(points).max(1));
        runs.map(|run| (mean(run, |score| score.cost), mean(run, |score| score.luck))).collect()
    }
}

/// The NYT answers that the player has found.
pub fn solved_answers(games: &[Game]) -> History {
    let mut history = History::default();
    for game in counted(games, Owner::Mine).rev().filter(|game| game.rules.answers == Answers::Nyt) {
        if let Some(answer) = game.board().answer() {
            history.insert(game.date, answer);
        }
    }
    history
}

/// The player's own games, practice included, that still lack a score.
pub fn unscored(games: &[Game]) -> impl Iterator<Item = &Game> {
    counted(games, Owner::Mine).chain(counted(games, Owner::Practice)).filter(|game| game.score.is_none())
}
