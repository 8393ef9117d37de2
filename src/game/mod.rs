//! The board being edited: its state, the actions on it, undo, and its saved and linked forms.

mod action;
mod board;
mod link;
mod session;
mod stored;

#[cfg(test)]
mod tests;

pub use action::{Action, Refusal};
pub use board::{Board, Ending, GameId, Row};
pub use link::Link;
pub use session::{Game, Session};
