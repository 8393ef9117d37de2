//! Tells a remark from the guess that it follows, in a text that has no colours.

use super::tokens::{GameLine, GameToken};
use super::typed;
use crate::letters::is_letter;
use crate::spec::GameSpec;
use leptordle_core::rules::Word;

/// The signs that may lead from a guess to a remark on it.
const DASHES: [char; 3] = ['-', '←', '<'];

/// Leaves out what stands in brackets just after a word, as in `crane (close)`.
pub fn without_asides(line: &str, spec: GameSpec<'_>) -> String {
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
pub fn has_remark(line: &GameLine<'_>, is_in_list: bool, spec: GameSpec<'_>) -> bool {
    let Some(first) = line.content().next().and_then(GameToken::word) else { return false };
    let is_in_capitals = |token: GameToken| token.word().is_some_and(|written| written.in_capitals);
    let is_talk = |token: &GameToken| matches!(*token, GameToken::Other(text) if !token.is_conjunction() && text.contains(char::is_lowercase) && !typed::is_like_colours(text));
    let (talk, has_dash) = (line.content().filter(is_talk).count(), has_dash(line, spec));
    let stands_out = first.in_capitals && !line.content().skip(1).any(is_in_capitals);
    // A single word of talk may be a mistyped guess, which must not be lost in silence.
    (stands_out && (talk > 0 || has_dash)) || (is_in_list && (talk > 1 || has_dash))
}

/// Whether one dash sets the first word off from a remark. An arrow to the right, or a second dash, joins guesses instead.
pub fn has_dash(line: &GameLine<'_>, spec: GameSpec<'_>) -> bool {
    let rest = line.text.trim_start_matches(|sign| !is_letter(sign)).trim_start_matches(is_letter);
    let Some(remark) = rest.strip_prefix(' ').and_then(|rest| rest.trim_start().strip_prefix(DASHES)) else {
        return false;
    };
    let remark = remark.trim_start_matches(DASHES);
    let is_talk = remark.contains(char::is_lowercase) && !typed::is_damaged_row(remark, spec);
    is_talk && remark.starts_with(' ') && !remark.contains(" -")
}

/// Finds a word that was left out of a line's `guesses` as a remark, but could as well be one of them.
///
/// That is so in `slate - round`. It is not if the line has any talk, or ends with one aside as `crane (close)` does.
pub fn possible_guess(line: &GameLine<'_>, guesses: &[Word]) -> Option<Word> {
    let ends_with_aside = line.text.trim_end().ends_with(')') && !line.text.contains(',');
    if line.text.contains(['!', '?']) || (guesses.len() == 1 && ends_with_aside) {
        return None;
    }
    let words: Option<Vec<Word>> = (line.tokens.iter().filter(|token| !token.is_conjunction()))
        .map(|token| token.word().map(|written| written.word))
        .skip_while(|word| word.as_ref() != guesses.first())
        .collect();
    words?.into_iter().find(|word| !guesses.contains(word))
}
