//! Why a text cannot be read, in words for the player.

use crate::rules::{NotationError, Word};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextError {
    TooLong,
    NoGame,
    /// `line` counts from 1.
    Line {
        line: usize,
        fault: Fault,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Notation(NotationError),
    StrangeSquare(char),
    Digits,
    TooManyRows,
    SecondGame,
    /// A word that may be a guess or mere chat.
    LooseWord(Word),
    UnknownWord(Word),
    NotAWord(String),
    NotARow,
}

impl Fault {
    pub(super) fn at(self, line: usize) -> TextError {
        TextError::Line { line, fault: self }
    }
}

const EXAMPLE: &str = "Paste a shared result, or write each guess like “crane -Y--G”.";

impl fmt::Display for TextError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => out.write_str("The text is over the limit of 1 MB."),
            Self::NoGame => write!(out, "No guesses were found in the text. {EXAMPLE}"),
            Self::Line { line, fault } => write!(out, "Line {line}: {fault}"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Notation(error) => write!(out, "{error}."),
            Self::StrangeSquare(found) => write!(out, "“{found}” is not one of Wordle’s colours."),
            Self::Digits => out.write_str("digits don’t say which colour is which. Use G, Y and - instead."),
            Self::TooManyRows => out.write_str("this is a seventh row, and a game has at most six."),
            Self::SecondGame => out.write_str("this looks like a second game. Paste one game at a time."),
            Self::LooseWord(word) => {
                write!(
                    out,
                    "is {} a guess? Write each guess once, in capitals, beside its row, or remove the word.",
                    word.upper()
                )
            }
            Self::UnknownWord(word) => write!(out, "{} is not in the word list.", word.upper()),
            Self::NotAWord(text) => {
                write!(out, "“{text}” is not a word of five letters from A to Z. {EXAMPLE}")
            }
            Self::NotARow => write!(out, "this is not a five-letter guess or a row of colours. {EXAMPLE}"),
        }
    }
}

impl std::error::Error for TextError {}
