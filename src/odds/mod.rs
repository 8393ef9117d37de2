//! How likely each word is to be the answer, and the past answers that this rests on.

mod day;
mod error;
mod file;
mod history;
mod line;
mod list;
mod model;
mod past;
mod priors;
mod saved;
mod tokens;
mod word_list;

#[cfg(test)]
mod model_tests;
#[cfg(test)]
mod reader_tests;

pub use day::{Day, DayError};
pub use error::HistoryError;
pub use history::History;
pub use model::Odds;
pub use past::Played;
pub use word_list::parse_words;
