//! What the solver is asked and what it answers, as plain data that the page can hold too.

mod book;
mod plan;
mod position;
mod rating;
mod repair;
mod report;
mod review;
mod split;

pub use book::{Book, Shelf};
pub use plan::{Effort, Plan};
pub use position::{LOSS_PENALTY, Position, Terms};
pub use rating::{Rating, Trap};
pub use repair::{Change, Repair};
pub use report::{Advice, Report, SHOWN, Share, Suggestion};
pub use review::{Review, ReviewRow, Reviewed};
pub use split::{Group, Split};
