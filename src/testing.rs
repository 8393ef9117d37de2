//! Helpers that the unit tests share.

use crate::advice::{Position, Terms};
use crate::filter::Pool;
use crate::rules::{Draft, Word, lexicon};

pub fn word(text: &str) -> Word {
    text.parse().unwrap()
}

pub fn words(text: &str) -> Vec<Word> {
    text.split_whitespace().map(word).collect()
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
    *rng.choice(lexicon().words()).unwrap()
}

/// Five letters from the first `alphabet`; a small one makes repeats common.
pub fn random_letters(rng: &mut fastrand::Rng, alphabet: u8) -> Word {
    Word::from_letters(std::array::from_fn(|_| crate::rules::Letter::at(rng.usize(..alphabet as usize))))
}

/// Equally likely `answers` (the original ones, if none are named) after `clues`.
pub fn even_position(answers: &str, clues: &str, hard: bool) -> Position {
    let mut answers: Vec<Word> =
        if answers.is_empty() { lexicon().originals().collect() } else { words(answers) };
    let rows = drafts(clues);
    answers.sort();
    let left = Pool::even(answers).left_after(&rows);
    Position::new(&left, &rows, Terms { hard, protect_streak: false })
}
