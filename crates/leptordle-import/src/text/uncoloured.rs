//! Reads guesses that come without colours. There is no grid to tell them from chat, so every line
//! must be either a heading or accepted words.

use super::tokens::{self, GameLine, GameToken};
use super::{TextError, TextFault, TextRow, typed};
use crate::letters::is_letter;
use crate::spec::GameSpec;

pub fn rows(lines: &[GameLine<'_>], spec: GameSpec<'_>) -> Result<Vec<TextRow>, TextError> {
    let mut rows = Vec::new();
    let is_list = lines.iter().any(|line| matches!(Vec::from_iter(line.content())[..], [GameToken::Word(_)]));
    for line in lines.iter().filter(|line| !is_heading(line)) {
        let has_remark = has_remark(line, is_list);
        for token in
            line.content().skip(label_length(line, spec)).take(if has_remark { 1 } else { usize::MAX })
        {
            let word = match token {
                GameToken::Word(written) if !line.is_exclaimed() || has_remark => written.word,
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

/// Whether a line is one guess with a remark after it, as `ROUND - down to a handful` is.
///
/// The guess must stand out by its capitals, or by starting a line of a list that has a guess on each.
fn has_remark(line: &GameLine<'_>, is_in_list: bool) -> bool {
    let Some(first) = line.content().next().and_then(GameToken::word) else { return false };
    let is_in_capitals = |token: GameToken| token.word().is_some_and(|written| written.in_capitals);
    let is_talk = |token: &GameToken| matches!(*token, GameToken::Other(text) if !matches!(text, "and" | "then") && text.contains(char::is_lowercase) && !typed::is_like_colours(text));
    let talk = line.content().filter(is_talk).count();
    let rest = line.text.trim_start_matches(|sign| !is_letter(sign)).trim_start_matches(is_letter);
    let is_bracketed = rest.trim_start().starts_with('(')
        && rest.trim_end().ends_with(')')
        && line.content().all(|token| token.word().is_some() || is_talk(&token));
    let stands_out = first.in_capitals && !line.content().skip(1).any(is_in_capitals);
    // A single word of talk may be a mistyped guess, which must not be lost in silence.
    (stands_out && (talk > 0 || is_bracketed)) || (is_in_list && (talk > 1 || is_bracketed))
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
