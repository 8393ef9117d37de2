//! The player's settings and finished games, with their saved forms.

mod finished;
mod ledger;
mod settings;
mod stored;

pub use finished::{Finished, Kind, Record, Score};
pub use ledger::Step;
pub use settings::{Answers, Settings, Theme};
