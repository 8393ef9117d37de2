//! Reads guesses that come without colours. There is no grid to tell them from chat, so every line
//! must be either a heading or accepted words, with any remarks set off from them.

use super::remarks::{has_dash, has_remark, possible_guess, without_asides};
use super::tokens::{self, GameLine, GameToken};
use super::{TextError, TextFault, TextRow};
use crate::spec::GameSpec;
use itertools::Itertools;
use leptordle_core::rules::Word;

/// It takes this many lines to show that a list has one guess on each.
const MIN_REGULAR_LINES: usize = 3;

/// A guess, and the number of its line.
type Guess = (usize, Word);

/// `written` holds the lines of `text`, and `announced` is the number of guesses in its heading, if it has one.
pub fn rows(
    text: &str,
    written: &[GameLine<'_>],
    announced: Option<usize>,
    spec: GameSpec<'_>,
) -> Result<Vec<TextRow>, TextError> {
    let guesses = guesses(text, announced, spec)?;
    check_remarks(&guesses, written, announced)?;
    Ok(guesses.into_iter().map(|(line, word)| TextRow { draft: word.into(), line }).collect())
}

fn guesses(text: &str, announced: Option<usize>, spec: GameSpec<'_>) -> Result<Vec<Guess>, TextError> {
    let text = text.lines().map(|line| without_asides(line, spec)).join("\n");
    let (lines, mut guesses) = (tokens::lines(&text, spec)?, Vec::new());
    let is_one_word =
        |line: &GameLine<'_>| matches!(Vec::from_iter(line.content())[..], [GameToken::Word(_)]);
    let is_list =
        lines.iter().any(is_one_word) || lines.iter().filter(|line| has_dash(line, spec)).count() > 1;
    let body = lines.iter().filter(|line| !is_heading(line)).collect_vec();
    for line in &body {
        let has_remark = has_remark(line, is_list, spec);
        let label = label_length(line, &body, spec).map_err(|fault| fault.at(line.number))?;
        for token in line.content().skip(label).take(if has_remark { 1 } else { usize::MAX }) {
            let word = match token {
                GameToken::Word(written) if !line.is_exclaimed() || has_remark => written.word,
                GameToken::StraySquares(_) => continue,
                _ if token.is_conjunction() && !guesses.is_empty() => continue,
                GameToken::Other(text) => return Err(TextFault::not_a_word(text, spec).at(line.number)),
                _ => return Err(TextFault::not_a_row(spec).at(line.number)),
            };
            if !spec.lexicon().contains(word) {
                return Err(TextFault::UnknownWord(word).at(line.number));
            } else if guesses.len() == spec.max_rows() {
                return Err(TextFault::too_many_rows(spec).at(line.number));
            } else if Some(guesses.len()) == announced {
                return Err(TextFault::MoreThanAnnounced.at(line.number));
            }
            guesses.push((line.number, word));
        }
    }
    Ok(guesses)
}

/// Asks about a word that could be either a guess or a remark, unless the heading's score settles it.
///
/// Where the other lines have one guess each, the doubt is over a line that gives more. Elsewhere it is over a
/// word that was left out.
fn check_remarks(
    guesses: &[Guess],
    written: &[GameLine<'_>],
    announced: Option<usize>,
) -> Result<(), TextError> {
    if announced == Some(guesses.len()) {
        return Ok(());
    }
    let by_line = guesses.iter().copied().into_group_map();
    let longer_lines = by_line.values().filter(|words| words.len() > 1).count();
    let is_regular = announced.is_none() && by_line.len() >= MIN_REGULAR_LINES && longer_lines <= 1;
    for line in written {
        let Some(words) = by_line.get(&line.number) else { continue };
        let doubtful = if is_regular { words.get(1).copied() } else { possible_guess(line, words) };
        if let Some(word) = doubtful {
            return Err(TextFault::GuessOrRemark(word).at(line.number));
        }
    }
    Ok(())
}

fn is_heading(line: &GameLine<'_>) -> bool {
    let text = line.text.trim();
    (line.is_title() && !line.tokens.iter().any(|token| matches!(token, GameToken::Word(_))))
        || text.starts_with("# ")
        || (text.ends_with(':') && line.tokens.len() > 1)
}

/// Counts the words before the colon in `My guesses: slate, round`, `Guess 1: slate` or `Today: slate, round`.
fn label_length(line: &GameLine<'_>, body: &[&GameLine<'_>], spec: GameSpec<'_>) -> Result<usize, TextFault> {
    let Some((label, after_colon)) = line.text.rsplit_once(": ") else { return Ok(0) };
    let Some(label) = tokens::lines(label, spec).unwrap_or_default().pop() else { return Ok(0) };
    let ([GameToken::Word(written)] | [GameToken::Number(_), GameToken::Word(written)]) = label.tokens[..]
    else {
        return Ok(label.content().count());
    };
    let rest = Vec::from_iter(line.content().skip(1).filter(|token| !token.is_conjunction()));
    // Two words with nothing between them may be a remark, as in `Slate: lucky guess`.
    let lists_guesses = after_colon.trim().split([' ', ',']).count() > 2 && rest.len() > 1;
    match body.len() {
        _ if written.like_a_name => Ok(1),
        // One word before the colon may be a guess whose colours went wrong, or that has a remark.
        _ if rest.is_empty() || rest.iter().any(|token| token.word().is_none()) => Ok(0),
        1 if lists_guesses && !written.in_capitals => Ok(1),
        // Nobody plays the same word on every turn.
        2.. if body.iter().map(|line| line.content().next()).all_equal() => Ok(1),
        _ => Err(TextFault::GuessOrLabel(written.word)),
    }
}
