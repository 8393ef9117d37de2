//! The words left, and their orders.

mod left;
mod order;
mod pool;

pub use left::WordsLeft;
pub use order::Order;
pub use pool::{Candidate, Pool};
