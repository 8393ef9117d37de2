//! The little that the page needs to know of all the games while it plays one.

use crate::games::statistics::{Statistics, solved_answers, unscored};
use crate::games::{Game, GameId, Owner};
use leptordle_core::history::History;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Digest {
    /// How many of their own games the player has finished.
    pub finished: usize,
    pub solved: History,
    /// The games that have yet to be reviewed, the latest first.
    pub unscored: Vec<GameId>,
}

impl Digest {
    pub fn of(games: &[Game]) -> Self {
        Self {
            finished: Statistics::of(games, Owner::Mine).played(),
            solved: solved_answers(games),
            unscored: unscored(games).map(|game| game.id).collect(),
        }
    }
}
