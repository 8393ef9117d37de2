//! The player's games and settings: editing a board, undo, finished games, links and stored forms.
//!
//! Nothing here touches the browser. The day comes from a `Clock` that is passed in.

mod action;
mod board;
mod clock;
mod finished;
mod link;
mod recorder;
pub mod saved;
mod session;
mod settings;
mod undo;

#[cfg(test)]
mod tests;

pub use action::{Action, Refusal};
pub use board::{Board, Ending, Row};
pub use clock::{Clock, GameId};
pub use finished::{FinishedGames, GameKind, Record, ReviewSubject, Score};
pub use link::Link;
pub use recorder::Recorder;
pub use session::Session;
pub use settings::{AnswerList, Settings, Theme};
pub use undo::Game;
