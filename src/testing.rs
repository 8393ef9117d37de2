//! Helpers that the unit tests share.

use crate::advice::{Position, Terms};
use crate::filter::Pool;
use crate::rules::{Clue, Draft, Word, lexicon};

pub fn word(text: &str) -> Word {
    text.parse().unwrap()
}

pub fn words(text: &str) -> Vec<Word> {
    text.split_whitespace().map(word).collect()
}

pub fn drafts(text: &str) -> Vec<Draft> {
    text.split_whitespace().map(|row| row.parse().unwrap()).collect()
}

pub fn clues(text: &str) -> Vec<Clue> {
    drafts(text).iter().map(|row| row.clue().unwrap()).collect()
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

/// `text` with a few characters dropped, doubled, swapped for others of its own, or made strange.
pub fn mangle(rng: &mut fastrand::Rng, text: &str) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..4) {
        let (at, other) = (rng.usize(..characters.len()), characters[rng.usize(..characters.len())]);
        match rng.u8(..5) {
            0 => drop(characters.remove(at)),
            1 => characters.insert(at, other),
            2 => characters[at] = other,
            3 => characters[at] = rng.digit(10),
            _ => characters[at] = *rng.choice(&['%', '<', '\0', 'é', '🟩', '&', '"']).unwrap(),
        }
    }
    characters.into_iter().collect()
}
