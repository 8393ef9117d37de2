//! Reads guesses that come without colours. There is no grid to tell them from chat, so every line
//! must be either a heading or accepted words, with any remarks set off from them.

use super::tokens::{self, GameLine, GameToken};
use super::{TextError, TextFault, TextRow, typed};
use crate::letters::is_letter;
use crate::spec::GameSpec;
use itertools::Itertools;

/// The signs that may lead from a guess to a remark on it.
const DASHES: [char; 3] = ['-', '←', '<'];

/// `announced` is the number of guesses in the text's heading, if it has one.
pub fn rows(text: &str, announced: Option<usize>, spec: GameSpec<'_>) -> Result<Vec<TextRow>, TextError> {
    let text = text.lines().map(|line| without_asides(line, spec)).join("\n");
    let (lines, mut rows) = (tokens::lines(&text, spec)?, Vec::new());
    let is_one_word =
        |line: &GameLine<'_>| matches!(Vec::from_iter(line.content())[..], [GameToken::Word(_)]);
    let is_list =
        lines.iter().any(is_one_word) || lines.iter().filter(|line| has_dash(line, spec)).count() > 1;
    let body = lines.iter().filter(|line| !is_heading(line)).collect_vec();
    for line in &body {
        let has_remark = has_remark(line, is_list, spec);
        let label = label_length(line, body.len() == 1, spec).map_err(|fault| fault.at(line.number))?;
        for token in line.content().skip(label).take(if has_remark { 1 } else { usize::MAX }) {
            let word = match token {
                GameToken::Word(written) if !line.is_exclaimed() || has_remark => written.word,
                GameToken::StraySquares(_) => continue,
                _ if is_conjunction(token) && !rows.is_empty() => continue,
                GameToken::Other(text) => return Err(TextFault::not_a_word(text, spec).at(line.number)),
                _ => return Err(TextFault::not_a_row(spec).at(line.number)),
            };
            if !spec.lexicon().contains(word) {
                return Err(TextFault::UnknownWord(word).at(line.number));
            } else if rows.len() == spec.max_rows() {
                return Err(TextFault::too_many_rows(spec).at(line.number));
            } else if Some(rows.len()) == announced {
                return Err(TextFault::MoreThanAnnounced.at(line.number));
            }
            rows.push(TextRow { draft: word.into(), line: line.number });
        }
    }
    Ok(rows)
}

/// These join the guesses of a sentence, as in `slate, round and crown`.
fn is_conjunction(token: GameToken<'_>) -> bool {
    matches!(token, GameToken::Other("and" | "then"))
}

/// Leaves out what stands in brackets just after a word, as in `crane (close)`.
fn without_asides(line: &str, spec: GameSpec<'_>) -> String {
    let mut pieces = line.split('(');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |mut kept, piece| match piece.split_once(')') {
        Some((aside, rest))
            if kept.trim_end().ends_with(is_letter) && !typed::is_damaged_row(aside, spec) =>
        {
            kept.truncate(kept.trim_end().len());
            kept + " " + rest
        }
        _ => kept + "(" + piece,
    })
}

/// Whether a line is one guess with a remark after it, as `ROUND - down to a handful` is.
///
/// The guess must stand out by its capitals, or by starting a line of a list that has a guess on each.
fn has_remark(line: &GameLine<'_>, is_in_list: bool, spec: GameSpec<'_>) -> bool {
    let Some(first) = line.content().next().and_then(GameToken::word) else { return false };
    let is_in_capitals = |token: GameToken| token.word().is_some_and(|written| written.in_capitals);
    let is_talk = |token: &GameToken| matches!(*token, GameToken::Other(text) if !is_conjunction(*token) && text.contains(char::is_lowercase) && !typed::is_like_colours(text));
    let (talk, has_dash) = (line.content().filter(is_talk).count(), has_dash(line, spec));
    let stands_out = first.in_capitals && !line.content().skip(1).any(is_in_capitals);
    // A single word of talk may be a mistyped guess, which must not be lost in silence.
    (stands_out && (talk > 0 || has_dash)) || (is_in_list && (talk > 1 || has_dash))
}

/// Whether one dash sets the first word off from a remark. An arrow to the right, or a second dash, joins guesses instead.
fn has_dash(line: &GameLine<'_>, spec: GameSpec<'_>) -> bool {
    let rest = line.text.trim_start_matches(|sign| !is_letter(sign)).trim_start_matches(is_letter);
    let Some(remark) = rest.strip_prefix(' ').and_then(|rest| rest.trim_start().strip_prefix(DASHES)) else {
        return false;
    };
    let remark = remark.trim_start_matches(DASHES);
    let is_talk = remark.contains(char::is_lowercase) && !typed::is_damaged_row(remark, spec);
    is_talk && remark.starts_with(' ') && !remark.contains(" -")
}

fn is_heading(line: &GameLine<'_>) -> bool {
    let text = line.text.trim();
    (line.is_title() && !line.tokens.iter().any(|token| matches!(token, GameToken::Word(_))))
        || text.starts_with("# ")
        || (text.ends_with(':') && line.tokens.len() > 1)
}

/// Counts the words before the colon in `My guesses: slate, round`, `Guess 1: slate` or `Today: slate, round`.
fn label_length(line: &GameLine<'_>, is_only_line: bool, spec: GameSpec<'_>) -> Result<usize, TextFault> {
    let Some((label, _)) = line.text.rsplit_once(": ") else { return Ok(0) };
    let Some(label) = tokens::lines(label, spec).unwrap_or_default().pop() else { return Ok(0) };
    let ([GameToken::Word(written)] | [GameToken::Number(_), GameToken::Word(written)]) = label.tokens[..]
    else {
        return Ok(label.content().count());
    };
    let rest = Vec::from_iter(line.content().skip(1).filter(|token| !is_conjunction(*token)));
    match rest.len() {
        _ if written.like_a_name => Ok(1),
        // One word before the colon may be a guess whose colours went wrong, or that has a remark.
        _ if rest.is_empty() || rest.iter().any(|token| token.word().is_none()) => Ok(0),
        2.. if is_only_line && !written.in_capitals => Ok(1),
        _ => Err(TextFault::GuessOrLabel(written.word)),
    }
}
