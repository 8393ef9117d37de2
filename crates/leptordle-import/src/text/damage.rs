//! Finds rows that have gone wrong. To pass over one as chat would give a game with a row missing.

use super::tokens::{GameLine, GameToken};
use super::{TextFault, TextRow, link, squares, typed};
use crate::spec::GameSpec;
use leptordle_core::rules::NotationError;

/// Finds the fault in a line that was meant as a typed word with its colours.
pub fn in_typed_row(line: &GameLine<'_>, spec: GameSpec<'_>) -> Option<TextFault> {
    let in_pair = |pair: &[GameToken<'_>]| match *pair {
        [GameToken::Word(_), GameToken::Number(digits)] if digits.len() == spec.length() => {
            digits.bytes().all(|digit| matches!(digit, b'0'..=b'2')).then_some(TextFault::Digits)
        }
        [GameToken::Word(_), GameToken::Other(text)] if typed::is_near_miss(text, spec) => {
            Some(in_colours(text, spec))
        }
        [GameToken::Other(text), GameToken::Typed(_)] if line.content().nth(2).is_none() => {
            spec.lexicon().parse_word(text).err().map(|error| match error {
                NotationError::WordLength { found, .. } => TextFault::letter_count(found, spec),
                _ => TextFault::Notation(error),
            })
        }
        _ => None,
    };
    let has_row =
        line.tokens.iter().any(|token| matches!(token, GameToken::Notation(_) | GameToken::Typed(_)));
    line.tokens.windows(2).find_map(in_pair).or_else(|| {
        let may_be_notation = !has_row && !link::MARKERS.iter().any(|marker| line.text.contains(marker));
        line.text.split([' ', ',', ';']).filter(|_| may_be_notation).find_map(|text| in_notation(text, spec))
    })
}

/// Finds the fault in text such as `crane:-Y-`, which has a word, a colon and mostly typed colours.
fn in_notation(text: &str, spec: GameSpec<'_>) -> Option<TextFault> {
    let (word, colours) = text.split_once(':')?;
    // A square takes several bytes, so counting bytes keeps `Grace:🟩🟩` from passing for typed colours.
    if !typed::is_like_colours(colours) || spec.lexicon().parse_word(word).is_err() {
        return None;
    }
    spec.lexicon().parse_row(text).err().map(TextFault::Notation)
}

fn in_colours(text: &str, spec: GameSpec<'_>) -> TextFault {
    match text.chars().find(|character| typed::mark(*character).is_none()) {
        Some(unknown) => TextFault::Notation(NotationError::NotAColour(unknown)),
        None => TextFault::colour_count(text.chars().count(), spec),
    }
}

/// Finds the fault in a line that gave no row, but lies against the grid and holds nothing but colours.
pub fn beside_grid(
    line: &GameLine<'_>,
    rows: &[TextRow],
    has_squares: bool,
    spec: GameSpec<'_>,
) -> Option<TextFault> {
    let touches =
        |row: &TextRow| row.line == line.number + 1 || (row.line + 1 == line.number && !row.is_win());
    let is_within = rows.first()?.line < line.number && line.number < rows.last()?.line;
    if !is_within && !rows.iter().any(touches) {
        return None;
    }
    match line.tokens[..] {
        // An encoding that lacks the coloured squares turns them into question marks, but may keep the grey.
        [GameToken::StraySquares(_), ..] if line.text.contains("??") => Some(TextFault::UnknownSquare('?')),
        [GameToken::StraySquares(run)] => Some(squares::fault(run, spec)),
        [GameToken::Other(text)]
            if !has_squares && typed::is_near_miss(text, spec) && text.contains(['g', 'y', 'G', 'Y']) =>
        {
            Some(in_colours(text, spec))
        }
        _ => None,
    }
}
