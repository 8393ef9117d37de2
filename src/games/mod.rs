//! The player's games and settings. Every game is a record of its own, and all else is derived from those.
//!
//! A `Game` holds a `Board`, or several `Boards`, and its `Rules`. The `Library` keeps the games in a `Storage`, and a
//! `Session` is one tab's view of them: the game on show, its undo, and the way back to another.
//! Nothing here touches the browser, since the storage and the time are passed in.

mod action;
mod board;
mod boards;
mod ending;
mod export;
mod game;
mod library;
mod link;
mod merge;
mod question;
mod rules;
pub mod saved;
mod session;
mod settings;
mod slip;
pub mod statistics;
mod summary;
mod time;
mod totals;
mod undo;
pub mod version1;
mod word_source;

#[cfg(test)]
mod tests;

pub use action::{Action, Refusal, coloured};
pub use board::{Board, Row};
pub use boards::{Boards, known_word, words_of};
pub use ending::Ending;
pub use export::{ExportFile, FileTotals, ImportError, Imported};
pub use game::{Game, GameId, Owner, ReviewSubject, Score, SkillAndLuck};
pub use library::{Library, Storage, StorageError};
pub use link::Link;
pub use question::Question;
pub use rules::{Answers, ListId, OwnList, RuleChange, Rules, draw_for_practice};
pub use session::{Context, Import, Session, SharedGame};
pub use settings::{AnswerList, OtherGames, Settings, Theme};
pub use slip::is_slip_likely;
pub use summary::Summary;
pub use time::Moment;
pub use totals::Totals;
pub use word_source::WordSource;
