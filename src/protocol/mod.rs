//! Typed requests and replies between the page and its workers.
//!
//! Both ends always come from one build, so the encoding needs no version.

use crate::advice::{Plan, Position, Rating, Repair, Report, Review, Reviewed, Share};
use crate::odds::History;
use crate::rules::{Draft, LENGTH, Word};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Names a task in the messages about it.
pub type Ticket = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Advise { position: Position, plan: Plan, share: Share },
    Rate { position: Position, words: Vec<Word>, exact: bool },
    FindPartner { position: Position, first: Word },
    Review(Reviewed),
    Repair { rows: Vec<Draft>, pool: Vec<(Word, f32)> },
    ReadBoard(String),
    ReadPastAnswers(String),
    ReadWords(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The first message to each worker: `Lexicon::PACKED`.
    Words(Vec<u8>),
    /// `struck` words are never guessed.
    Start {
        ticket: Ticket,
        task: Task,
        struck: Vec<Word>,
    },
    Cancel(Ticket),
    /// Gives a resting task more time.
    Extend(Ticket),
    /// Stops all searching while the tab is hidden.
    Pause(bool),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Report(Report),
    Rating(Option<Rating>),
    Review(Review),
    Repairs(Vec<Repair>),
    Board {
        rows: Vec<Draft>,
        doubtful: Vec<[bool; LENGTH]>,
    },
    PastAnswers(History),
    Words(Vec<Word>),
    /// A message for the player.
    Failed(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Working,
    /// Its time is up, but it can be extended.
    Resting,
    Done,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub ticket: Ticket,
    pub finding: Finding,
    pub status: Status,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages hold nothing that postcard lacks")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
