//! Reads a game from pasted text.
//!
//! `clean` undoes what chat apps and keyboards do to text, `tokens` cuts each line into words and
//! colours, and then the rows come from a `link`, from `coloured` rows or from a `word_list`.

mod beside;
mod clean;
mod coloured;
mod damage;
mod error;
mod link;
mod squares;
mod tokens;
mod word_list;

#[cfg(test)]
mod tests;

pub use error::TextError;

use crate::rules::{Draft, Feedback, MAX_TEXT_BYTES, ROWS};
use error::Fault;

/// A row, and the line that it stands on, from 1.
#[derive(Clone, Copy)]
struct Row {
    draft: Draft,
    line: usize,
}

impl Row {
    fn is_win(&self) -> bool {
        self.draft.feedback() == Some(Feedback::WIN)
    }
}

pub fn read_text(text: &str) -> Result<Vec<Draft>, TextError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TextError::TooLong);
    }
    let text = clean::clean(text);
    let linked = link::rows(&text)?;
    let lines = tokens::lines(&text)?;
    let coloured = coloured::rows(&lines)?;
    // A link may come with the squares of the same game.
    let shown_marks = coloured.iter().map(|row| row.draft.marks);
    let rows = match (linked.first(), coloured.first()) {
        (None, None) => word_list::rows(&lines)?,
        (None, Some(_)) => coloured,
        (Some(link), Some(shown)) if !shown_marks.eq(linked.iter().map(|row| row.draft.marks)) => {
            return Err(Fault::SecondGame.at(link.line.max(shown.line)));
        }
        (Some(_), _) => linked,
    };
    if let Some(pair) = rows.windows(2).find(|pair| pair[0].is_win()) {
        return Err(Fault::SecondGame.at(pair[1].line));
    }
    match rows.get(ROWS) {
        Some(extra) => Err(Fault::TooManyRows.at(extra.line)),
        None if rows.iter().all(|row| row.draft.is_blank()) => Err(TextError::NoGame),
        None => Ok(rows.iter().map(|row| row.draft).collect()),
    }
}
