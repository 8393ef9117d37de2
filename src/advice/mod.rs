//! What the solver is asked and what it answers, as plain data that the page can hold too.

mod position;
mod rating;
mod report;
mod split;

pub use position::{LOSS_PENALTY, Position, Terms};
pub use rating::{Rating, Trap};
pub use report::{Advice, Report, SHOWN, Share, Suggestion};
pub use split::{Group, Split};
