//! Tells the player why a text cannot be read as a game.

use crate::numerals::{article, cardinal, ordinal};
use crate::spec::{GameSpec, LengthMismatch};
use leptordle_core::boards::TurnsError;
use leptordle_core::rules::{NotationError, Word};

/// The most characters of the player's text that a message repeats.
const MAX_QUOTED: usize = 20;
const ADVICE: &str = "Paste a shared result or just the guesses, or write each like “crane -Y--G”, with G for green and Y for yellow.";

/// Why a text could not be read as a game. It prints as whole sentences that name the line at fault.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
pub struct TextError(pub(super) TextErrorKind);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum TextErrorKind {
    #[error(transparent)]
    Lengths(LengthMismatch),
    #[error("The text is over the limit of {} MB.", _0 / 1_000_000)]
    TooLong(usize),
    #[error(
        "No shared results were found. Each starts with a line like “Wordle 1,234 3/6”. If your chat came as a ZIP file, unpack it first."
    )]
    NoResults,
    #[error("No guesses were found in the text. {ADVICE}")]
    NoGame,
    #[error(
        "No guesses were found in the text. Paste a share that has its grids, or write each guess like “crane -Y--G / --G--”."
    )]
    NoTurns,
    #[error(
        "That share has only the turn on which each board was solved. Copy the long one, with its grids, or use a screenshot."
    )]
    ShortShare,
    #[error("The text can’t be read: {0}.")]
    Turns(TurnsError),
    #[error("Line {line}: {fault}")]
    Line { line: usize, fault: TextFault },
}

/// What is wrong with one line.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum TextFault {
    #[error("{0}.")]
    Notation(NotationError),
    #[error("{0}. The link may have been cut short, so copy it again.")]
    Link(NotationError),
    #[error(
        "these words don’t match the rows of the grid. Give one guess for each row, in order, or remove them."
    )]
    UnpairedWords,
    #[error("“{0}” is not one of Wordle’s colours.")]
    UnknownSquare(char),
    #[error("digits don’t say which colour is which. Use G, Y and - instead.")]
    Digits,
    #[error(
        "this is {} {} row, and a game has at most {}.",
        article(max_rows + 1), ordinal(max_rows + 1), cardinal(*max_rows)
    )]
    TooManyRows { max_rows: usize },
    #[error("{} If it is a lost game’s answer, leave it out.", Self::TooManyRows { max_rows: *max_rows })]
    TooManyWords { max_rows: usize },
    #[error("this looks like a second game. Paste one game at a time.")]
    SecondGame,
    #[error("the game has {0} boards, and this grid is one too many. Choose its own game first.")]
    TooManyBoards(usize),
    #[error("this line does not have a row for each of the grids above it.")]
    UnevenGrids,
    /// The word could be either a guess or chat.
    #[error("is {} a guess? Write each guess once, in capitals, beside its row, or remove the word.", .0.upper())]
    AmbiguousWord(Word),
    #[error("is {} a guess or a label? Write just the guesses, one on each line.", .0.upper())]
    GuessOrLabel(Word),
    #[error("is {} a guess or a remark? Write just the guesses, one on each line.", .0.upper())]
    GuessOrRemark(Word),
    #[error("there are more words than the heading’s score. Remove those that aren’t guesses.")]
    MoreThanAnnounced,
    #[error(
        "{} can’t be the answer after these guesses, or with this score. Check them, or remove this line.", .0.upper()
    )]
    WrongAnswer(Word),
    #[error("{} is not in the word list.", .0.upper())]
    UnknownWord(Word),
    #[error("“{text}” is not a word of {} letters from {first} to {last}. {ADVICE}", cardinal(*length))]
    NotAWord { text: String, length: usize, first: char, last: char },
    #[error(
        "this is not {} {}-letter guess or a row of colours. {ADVICE}",
        article(*length), cardinal(*length)
    )]
    NotARow { length: usize },
}

impl TextFault {
    /// Places the fault on a line, which counts from 1.
    pub fn at(self, line: usize) -> TextError {
        TextError(TextErrorKind::Line { line, fault: self })
    }

    pub fn letter_count(found: usize, spec: GameSpec<'_>) -> Self {
        Self::Notation(NotationError::LetterCount { expected: spec.length(), found })
    }

    pub fn colour_count(found: usize, spec: GameSpec<'_>) -> Self {
        Self::Notation(NotationError::ColourCount { expected: spec.length(), found })
    }

    pub fn too_many_rows(spec: GameSpec<'_>) -> Self {
        Self::TooManyRows { max_rows: spec.max_rows() }
    }

    pub fn not_a_word(text: &str, spec: GameSpec<'_>) -> Self {
        let letters = spec.lexicon().alphabet().letters();
        let [first, last] = [0, letters.len() - 1].map(|index| letters[index].upper());
        Self::NotAWord { text: text.chars().take(MAX_QUOTED).collect(), length: spec.length(), first, last }
    }

    pub fn not_a_row(spec: GameSpec<'_>) -> Self {
        Self::NotARow { length: spec.length() }
    }
}
