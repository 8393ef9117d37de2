//! Words and colours in the compact forms that the search works on.

use crate::lexicon::Alphabet;
use crate::rules::Word;

/// A row's colours as a number in base 3, first tile highest: grey is 0, yellow 1 and green 2.
pub type Colours = u8;

/// The colours of a row that is all green.
pub const WIN: Colours = 242;

/// A word as its letters' indices in the alphabet.
///
/// A four-letter word ends in a filler, whose index is one past the alphabet's. That tile is green
/// against every answer, so it tells nothing, and one kernel serves both lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelling(pub [u8; Spelling::LENGTH]);

impl Spelling {
    /// Five tiles have 243 colourings, the most that fit the byte lanes of the SIMD kernel.
    pub const LENGTH: usize = 5;
    /// How many values a letter can take, the filler included.
    pub const LETTERS: usize = Alphabet::MAX_LETTERS + 1;

    /// `word` must have at most five letters, all of them the alphabet's.
    pub fn new(word: Word, alphabet: &Alphabet) -> Self {
        let index = |at: usize| word.letters().get(at).and_then(|letter| alphabet.index_of(*letter));
        Self(std::array::from_fn(|at| index(at).unwrap_or(alphabet.letters().len()) as u8))
    }

    /// The colours that this guess gets from `hidden`. The kernel does the same for many words at once.
    pub fn colours(self, hidden: Self) -> Colours {
        let mut spare = [0u8; Self::LETTERS];
        for (guessed, letter) in self.0.into_iter().zip(hidden.0) {
            spare[usize::from(letter)] += u8::from(guessed != letter);
        }
        self.0.into_iter().zip(hidden.0).fold(0, |colours, (guessed, letter)| {
            let copies = &mut spare[usize::from(guessed)];
            let is_yellow = guessed != letter && *copies > 0;
            *copies -= u8::from(is_yellow);
            3 * colours + 2 * u8::from(guessed == letter) + u8::from(is_yellow)
        })
    }

    /// The word as a number whose digits are its letters.
    pub fn number(self) -> u64 {
        self.0.into_iter().fold(0, |number, letter| number * Self::LETTERS as u64 + u64::from(letter))
    }
}
