//! The words that a game may hide, those that fit the board, and their orders.

mod left;
mod order;
mod pool;

pub use left::WordsLeft;
pub use order::WordOrder;
pub use pool::{Candidate, Pool};
