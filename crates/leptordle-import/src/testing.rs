//! Provides what the unit tests share.

use leptordle_core::lexicon::{Alphabet, Lexicon};
use leptordle_core::rules::{Draft, Word};
use std::sync::LazyLock;

/// The English lexicon, which is read once for all the tests.
pub fn english() -> &'static Lexicon {
    static ENGLISH: LazyLock<Lexicon> = LazyLock::new(Lexicon::english);
    &ENGLISH
}

/// A few words of six letters. Ñ is a letter of its own, and Á folds into A.
pub fn spanish() -> Lexicon {
    let alphabet = Alphabet::new("abcdefghijklmnñopqrstuvwxyz").unwrap().with_folding('á', "a").unwrap();
    Lexicon::new(alphabet, words("camino ciudad fuerte mañana pajaro puerta señora tiempo")).unwrap()
}

/// A few words of seven letters, each of which takes two bytes.
pub fn russian() -> Lexicon {
    let alphabet = Alphabet::new(&('а'..='я').collect::<String>()).unwrap();
    Lexicon::new(alphabet, words("девочка капуста комната человек")).unwrap()
}

pub fn words(text: &str) -> Vec<Word> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

pub fn drafts(text: &str) -> Vec<Draft> {
    text.split_whitespace().map(|row| row.parse().unwrap()).collect()
}

/// The rows of a tab-separated file, without its header.
pub fn table(text: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> = text.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn accepted_word(rng: &mut fastrand::Rng) -> Word {
    rng.choice(english().entries()).unwrap().word()
}
