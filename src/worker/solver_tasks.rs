//! What a solver worker can be asked.

use super::protocol::tasks;
use leptordle_core::filter::Pool;
use leptordle_core::repair::Repair;
use leptordle_core::review::{Review, ReviewRequest};
use leptordle_core::rules::{Draft, Word};
use leptordle_core::search::{Plan, Position, Rating, Report, SearchConfig, Shard};
use serde::{Deserialize, Serialize};

tasks! {
    /// Every task of a solver worker.
    SolverTask {
        FindGuess => Report,
        RateWords => Option<Rating>,
        MakePlan => Option<(Rating, Plan)>,
        FindPartner => Option<Rating>,
        ReviewGame => Review,
        FindRepairs => Vec<Repair>,
    }
}

/// A task, with the words that the player has struck off and that must never be guessed.
#[derive(Serialize, Deserialize)]
pub struct SolverCall {
    pub task: SolverTask,
    pub struck: Vec<Word>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindGuess {
    pub position: Position,
    pub config: SearchConfig,
    pub shard: Shard,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RateWords {
    pub position: Position,
    pub words: Vec<Word>,
    pub exact: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakePlan {
    pub position: Position,
    pub word: Word,
    pub exact: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindPartner {
    pub position: Position,
    pub first: Word,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame(pub ReviewRequest);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindRepairs {
    pub rows: Vec<Draft>,
    /// The row and place of each green that was filled in from earlier rows.
    pub copied: Vec<(usize, usize)>,
    pub pool: Pool,
}
