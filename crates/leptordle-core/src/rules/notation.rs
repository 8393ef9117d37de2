//! The notation for a row, `crane:-Y--G`, and what can be wrong with it.

use super::{Mark, Word};

/// Why some text is not a word or a row. Each message fits inside a longer sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The character is a letter of no alphabet.
    #[error("“{0}” is not a letter")]
    NotALetter(char),
    /// The character is not in the game's alphabet.
    #[error("“{found}” is not a letter from {first} to {last}")]
    NotInAlphabet {
        /// The character at fault.
        found: char,
        /// The alphabet's first capital.
        first: char,
        /// The alphabet's last capital.
        last: char,
    },
    /// The character stands for no colour.
    #[error("“{0}” is not a colour: use G for green, Y for yellow, - for grey")]
    NotAColour(char),
    /// No game has words of this length.
    #[error("a word has {} to {} letters, not {_0}", Word::MIN_LENGTH, Word::MAX_LENGTH)]
    UnsupportedLength(usize),
    /// The word is not as long as this game's.
    #[error("a word has {expected} letters, not {found}")]
    WordLength {
        /// The length of the game's words.
        expected: usize,
        /// The length of this one.
        found: usize,
    },
    /// The row has too few or too many letters for this game.
    #[error("a row has {expected} letters, not {found}")]
    LetterCount {
        /// The length of the game's words.
        expected: usize,
        /// The letters and gaps that the row has.
        found: usize,
    },
    /// The row has too few or too many colours.
    #[error("a row has {expected} colours, not {found}")]
    ColourCount {
        /// The length of the row's word.
        expected: usize,
        /// The colours and gaps that the row has.
        found: usize,
    },
}

/// The characters of one half of a row, with `None` for each `_`.
pub(super) fn tiles(text: &str) -> impl Iterator<Item = Option<char>> {
    // A pasted emoji often carries an invisible variation selector.
    let is_visible = |tile: &char| !tile.is_whitespace() && !matches!(tile, '\u{fe0e}' | '\u{fe0f}');
    text.chars().filter(is_visible).map(|tile| (tile != '_').then_some(tile))
}

/// Reads the colours of a row of `length` tiles.
pub(super) fn read_marks(text: &str, length: usize) -> Result<Vec<Option<Mark>>, NotationError> {
    let read = |tile: char| Mark::from_char(tile).ok_or(NotationError::NotAColour(tile));
    let marks: Vec<_> = tiles(text).map(|tile| tile.map(read).transpose()).collect::<Result<_, _>>()?;
    if marks.len() != length {
        return Err(NotationError::ColourCount { expected: length, found: marks.len() });
    }
    Ok(marks)
}
