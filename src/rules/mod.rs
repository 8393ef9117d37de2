//! The game itself: words, feedback, rows, hard mode and the word list.

mod deduce;
mod draft;
mod feedback;
mod fit;
mod hard;
mod lexicon;
#[expect(dead_code, reason = "only build.rs reads the questions")]
mod packing;
mod text;
mod word;

pub use deduce::{Conflict, Ignored, Spot, proves_green};
pub use draft::{Clue, Draft, NotationError};
pub use feedback::{Feedback, Mark, check};
pub use fit::RowTest;
pub use hard::{Breach, HardRule};
pub use lexicon::{Entry, Form, Lexicon, Role, lexicon};
pub use text::{MAX_TEXT_BYTES, decode_text};
pub use word::{Letter, Word, WordError};

/// Letters in a word.
pub const LENGTH: usize = 5;
/// Guesses in a game.
pub const ROWS: usize = 6;
/// Letters in the alphabet.
pub const ALPHABET: usize = 26;
