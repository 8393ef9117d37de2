//! Finds rows gone wrong, which must not be passed over as chat.

use super::tokens::{Line, Token, resembles_marks, typed_mark};
use super::{Fault, Row, link, squares};
use crate::rules::{Draft, LENGTH, NotationError, Word, WordError};

/// A fault in a line that was meant as a typed word with its colours.
pub fn in_typed_row(line: &Line<'_>) -> Option<Fault> {
    let in_notation = || line.text.split([' ', ',', ';']).find_map(notation_error).map(Fault::Notation);
    let in_pair = |pair: &[Token<'_>]| match *pair {
        [Token::Word(_), Token::Number(digits)] if digits.len() == LENGTH => {
            digits.bytes().all(|digit| matches!(digit, b'0'..=b'2')).then_some(Fault::Digits)
        }
        [Token::Word(_), Token::Other(text)] if resembles_marks(text) && text != "baby" => {
            Some(in_colours(text))
        }
        [Token::Other(text), Token::Typed(_)] if line.content().nth(2).is_none() => {
            text.parse::<Word>().err().map(|error| match error {
                WordError::NotALetter(found) => Fault::Notation(NotationError::Letter(found)),
                WordError::Length(found) => Fault::Notation(NotationError::LetterCount(found)),
            })
        }
        _ => None,
    };
    let has_row = line.tokens.iter().any(|token| matches!(token, Token::Notation(_) | Token::Typed(_)));
    line.tokens
        .windows(2)
        .find_map(in_pair)
        .or_else(|| in_notation().filter(|_| !has_row && !line.text.contains(link::MARKER)))
}

/// What is wrong with `crane:-Y-`: five letters, a colon, and mostly colours.
fn notation_error(text: &str) -> Option<NotationError> {
    let (word, colours) = text.split_once(':')?;
    let marks = colours.chars().filter(|character| typed_mark(*character).is_some()).count();
    text.parse::<Draft>().err().filter(|_| word.parse::<Word>().is_ok() && 2 * marks > colours.len())
}

fn in_colours(text: &str) -> Fault {
    let stranger = text.chars().find(|character| typed_mark(*character).is_none());
    Fault::Notation(stranger.map_or(NotationError::ColourCount(text.len()), NotationError::Colour))
}

/// A fault in a line that gave no row, but lies against the grid and holds nothing but colours.
pub fn beside_grid(line: &Line<'_>, rows: &[Row], has_squares: bool) -> Option<Fault> {
    let touches = |row: &Row| row.line == line.number + 1 || (row.line + 1 == line.number && !row.is_win());
    let is_within = rows.first()?.line < line.number && line.number < rows.last()?.line;
    if !is_within && !rows.iter().any(touches) {
        return None;
    }
    match line.tokens[..] {
        // A narrow encoding turns the coloured squares into question marks, and spares the grey.
        [Token::Scrap(_), ..] if line.text.contains("??") => Some(Fault::StrangeSquare('?')),
        [Token::Scrap(run)] => Some(squares::fault(run)),
        [Token::Other(text)]
            if !has_squares && resembles_marks(text) && text.contains(['g', 'y', 'G', 'Y']) =>
        {
            Some(in_colours(text))
        }
        _ => None,
    }
}
