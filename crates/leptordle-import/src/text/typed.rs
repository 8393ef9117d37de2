//! Reads colours that are typed as letters or signs, such as `bybbg` and `-Y--G`.

use crate::letters::is_typable;
use crate::spec::GameSpec;
use leptordle_core::rules::{Draft, Mark};

/// Reads one colour. Beyond the notation's own signs, people type X or W (white) for grey.
pub fn mark(character: char) -> Option<Mark> {
    Mark::from_char(character).or(matches!(character, 'x' | 'X' | 'w' | 'W').then_some(Mark::Grey))
}

pub fn count_marks(text: &str) -> usize {
    text.chars().filter_map(mark).count()
}

pub fn is_like_colours(text: &str) -> bool {
    2 * count_marks(text) > text.len()
}

/// Whether `text` is more likely a row of colours that went wrong than a remark such as "yay".
pub fn is_damaged_row(text: &str, spec: GameSpec<'_>) -> bool {
    let text = text.trim();
    count_marks(text) == text.len() || is_near_miss(text, spec)
}

/// Reads a whole row of colours into a row that has no letters.
pub fn row(text: &str, spec: GameSpec<'_>) -> Option<Draft> {
    // Typed colours are ASCII, so their length in bytes is their number.
    let is_full = |text: &&str| text.len() == spec.length() && text.is_ascii();
    // A full stop is a grey tile, unless the row is complete without it.
    let without_stop = text.strip_suffix('.').filter(|row| is_full(row) && !row.contains('.'));
    let text = without_stop.or(Some(text).filter(is_full))?;
    let mut row = spec.blank_row();
    for (tile, character) in row.marks_mut().iter_mut().zip(text.chars()) {
        *tile = Some(mark(character)?);
    }
    Some(row)
}

/// Whether `text` looks like a row of colours with one too many, one too few or one wrong.
pub fn is_near_miss(text: &str, spec: GameSpec<'_>) -> bool {
    let (length, marks) = (text.chars().count(), count_marks(text));
    if length != spec.length() {
        return length.abs_diff(spec.length()) == 1 && marks == length;
    }
    // A word such as BUGGY is also one letter away from a row of colours.
    marks == length - 1
        && text.chars().all(|character| is_typable(character, spec.lexicon()))
        && spec.accepted(text).is_none()
}
