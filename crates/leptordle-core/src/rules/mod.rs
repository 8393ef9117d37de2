//! Words, colours and rows, and what follows from them by logic alone.
//!
//! Nothing here knows a word list. A word holds its own letters, so it can be printed, stored and
//! compared without one. To read what a player typed for a particular game, use
//! [`Lexicon::parse_word`](crate::lexicon::Lexicon::parse_word) and
//! [`Lexicon::parse_row`](crate::lexicon::Lexicon::parse_row).

mod deduce;
mod draft;
mod feedback;
mod hard;
mod ignored;
mod known;
mod letter;
mod link;
mod notation;
mod row_test;
mod word;

pub use deduce::{Conflict, proves_green};
pub use draft::{Clue, Draft};
pub use feedback::{Feedback, Mark, check};
pub use hard::{Breach, HardRule};
pub use ignored::IgnoredClue;
pub use known::{KnownError, KnownLetters};
pub use letter::Letter;
pub use link::greys_cut_from;
pub use notation::NotationError;
pub use row_test::RowTest;
pub use word::Word;
