//! Reads guesses given without colours. With no grid to go by, every line must be accounted for.

use super::tokens::{Line, Token};
use super::{Fault, Row, TextError};
use crate::rules::{ROWS, lexicon};

/// The most characters that a message repeats.
const MAX_QUOTED: usize = 20;

pub fn rows(lines: &[Line<'_>]) -> Result<Vec<Row>, TextError> {
    let mut rows = Vec::new();
    for line in lines.iter().filter(|line| !is_heading(line)) {
        let mut content: Vec<Token> = line.content().collect();
        content.drain(..label_length(line).min(content.len()));
        for token in content {
            let word = match token {
                Token::Word(term) if !line.is_exclaimed() => term.word,
                Token::Scrap(_) => continue,
                Token::Other(text) if !rows.is_empty() && matches!(text, "and" | "then") => continue,
                Token::Other(text) => {
                    return Err(Fault::NotAWord(text.chars().take(MAX_QUOTED).collect()).at(line.number));
                }
                _ => return Err(Fault::NotARow.at(line.number)),
            };
            if !lexicon().contains(word) {
                return Err(Fault::UnknownWord(word).at(line.number));
            } else if rows.len() == ROWS {
                return Err(Fault::TooManyRows.at(line.number));
            }
            rows.push(Row { draft: word.into(), line: line.number });
        }
    }
    Ok(rows)
}

fn is_heading(line: &Line<'_>) -> bool {
    let text = line.text.trim();
    (line.is_title() && !line.tokens.iter().any(|token| matches!(token, Token::Word(_))))
        || text.starts_with("# ")
        || (text.ends_with(':') && line.tokens.len() > 1)
}

/// How many words come before a list's colon: `My guesses: slate, round`, `Guess 1: slate`.
fn label_length(line: &Line<'_>) -> usize {
    let Some((label, _)) = line.text.rsplit_once(": ") else { return 0 };
    let label = super::tokens::lines(label).unwrap_or_default();
    let is_label = |label: &&Line<'_>| match label.tokens[..] {
        // One word before the colon may be a guess whose colours went wrong.
        [Token::Word(term)] => term.like_a_name,
        _ => true,
    };
    label.first().filter(is_label).map_or(0, |label| label.content().count())
}
