//! Describes the game that a text or a picture is expected to show.

use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{Draft, Word};
use leptordle_core::variant::Variant;

/// A variant and a lexicon that agree on the length of a word.
///
/// The readers compare the words of the lexicon with rows of the variant's length, and the core's
/// `check` panics if two lengths differ. Passing this type around rules that out.
#[derive(Clone, Copy)]
pub struct GameSpec<'a> {
    variant: Variant,
    lexicon: &'a Lexicon,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("The game’s words have {variant} letters, but those of its word list have {lexicon}.")]
pub struct LengthMismatch {
    variant: usize,
    lexicon: usize,
}

impl<'a> GameSpec<'a> {
    pub fn new(variant: Variant, lexicon: &'a Lexicon) -> Result<Self, LengthMismatch> {
        if variant.length() != lexicon.length() {
            return Err(LengthMismatch { variant: variant.length(), lexicon: lexicon.length() });
        }
        Ok(Self { variant, lexicon })
    }

    pub fn lexicon(self) -> &'a Lexicon {
        self.lexicon
    }

    /// The number of tiles in a row.
    pub fn length(self) -> usize {
        self.variant.length()
    }

    pub fn max_rows(self) -> usize {
        self.variant.max_guesses()
    }

    /// The accepted word that `text` spells, if any.
    pub fn accepted(self, text: &str) -> Option<Word> {
        self.lexicon.parse_word(text).ok().filter(|word| self.lexicon.contains(*word))
    }

    pub fn blank_row(self) -> Draft {
        Draft::blank(self.variant)
    }
}
