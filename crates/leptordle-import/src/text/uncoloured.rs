//! Reads guesses that come without colours. There is no grid to tell them from chat, so every line
//! must be either a heading or accepted words.

use super::tokens::{self, GameLine, GameToken};
use super::{TextError, TextFault, TextRow, typed};
use crate::spec::GameSpec;

pub fn rows(lines: &[GameLine<'_>], spec: GameSpec<'_>) -> Result<Vec<TextRow>, TextError> {
    let mut rows = Vec::new();
    for line in lines.iter().filter(|line| !is_heading(line)) {
        for token in
            line.content().skip(label_length(line, spec)).take(if has_remark(line) { 1 } else { usize::MAX })
        {
            let word = match token {
                GameToken::Word(written) if !line.is_exclaimed() || has_remark(line) => written.word,
                GameToken::StraySquares(_) => continue,
                GameToken::Other("and" | "then") if !rows.is_empty() => continue,
                GameToken::Other(text) => return Err(TextFault::not_a_word(text, spec).at(line.number)),
                _ => return Err(TextFault::not_a_row(spec).at(line.number)),
            };
            if !spec.lexicon().contains(word) {
                return Err(TextFault::UnknownWord(word).at(line.number));
            } else if rows.len() == spec.max_rows() {
                return Err(TextFault::too_many_rows(spec).at(line.number));
            }
            rows.push(TextRow { draft: word.into(), line: line.number });
        }
    }
    Ok(rows)
}

/// Whether a guess in capitals has a remark in small letters after it, as in `ROUND - down to a handful`.
fn has_remark(line: &GameLine<'_>) -> bool {
    let is_guess = |token: GameToken| token.word().is_some_and(|written| written.in_capitals);
    let is_talk = |token: GameToken| matches!(token, GameToken::Other(text) if !matches!(text, "and" | "then") && text.contains(char::is_lowercase) && !typed::is_like_colours(text));
    line.content().next().is_some_and(is_guess)
        && !line.content().skip(1).any(is_guess)
        && line.content().any(is_talk)
}

fn is_heading(line: &GameLine<'_>) -> bool {
    let text = line.text.trim();
    (line.is_title() && !line.tokens.iter().any(|token| matches!(token, GameToken::Word(_))))
        || text.starts_with("# ")
        || (text.ends_with(':') && line.tokens.len() > 1)
}

/// Counts the words before the colon in `My guesses: slate, round` or `Guess 1: slate`.
fn label_length(line: &GameLine<'_>, spec: GameSpec<'_>) -> usize {
    let Some((label, _)) = line.text.rsplit_once(": ") else { return 0 };
    let label = tokens::lines(label, spec).unwrap_or_default();
    let is_label = |label: &&GameLine<'_>| match label.tokens[..] {
        // One word before the colon may be a guess whose colours went wrong.
        [GameToken::Word(written)] => written.like_a_name,
        _ => true,
    };
    label.first().filter(is_label).map_or(0, |label| label.content().count())
}
