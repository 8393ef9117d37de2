//! What the reader worker can be asked. The file to read travels beside the task, as a `Blob`.

use super::protocol::tasks;
use leptordle_core::variant::Variant;
use leptordle_import::{PastAnswers, Reading, SharedResults, WordList};
use serde::{Deserialize, Serialize};

/// This heads the share of a practice game.
pub const PRACTICE_TITLE: &str = "Leptordle practice";

tasks! {
    /// Every task of the reader worker.
    ReaderTask {
        ReadPastedGame => Pasted,
        ReadResults => SharedResults,
        ReadScreenshot => Pasted,
        ReadBoardsInPicture => Vec<Reading>,
        ReadPastAnswers => PastAnswers,
        ReadWordList => WordList,
        DecodeText => String,
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadPastedGame(pub Variant);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pasted {
    Game(Reading),
    /// The text had many shared results in place of one.
    Results(SharedResults),
    /// The text was a share or a link of this game of several boards.
    Boards(Variant, Vec<Reading>),
    /// It is of this game, whose words are needed to read it.
    OtherGame(Variant),
    /// The text had a link that says more than its rows. This is its fragment.
    Link(String),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadResults(pub Variant);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadScreenshot(pub Variant);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadBoardsInPicture(pub Variant);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadPastAnswers;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadWordList;

/// Turns a file's bytes into text. The library for that is too large to load with the page.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DecodeText;
