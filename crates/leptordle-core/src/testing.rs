//! Helpers that the unit tests share.

use crate::filter::Pool;
use crate::history::{Day, History};
use crate::lexicon::{Alphabet, Lexicon};
use crate::odds::Odds;
use crate::rules::{Draft, KnownLetters, Letter, Word};
use crate::search::{Position, SolveOptions, Solver};
use crate::variant::Variant;
use std::sync::LazyLock;

/// The English lexicon, read once for all the tests.
pub fn english() -> &'static Lexicon {
    static ENGLISH: LazyLock<Lexicon> = LazyLock::new(Lexicon::english);
    &ENGLISH
}

/// The widest alphabet allowed. It is not in the order of its code points.
pub fn wide_alphabet() -> Alphabet {
    Alphabet::new(&('а'..='я').chain('a'..='z').chain("ñçéäöü".chars()).collect::<String>()).unwrap()
}

pub fn letter(character: char) -> Letter {
    Letter::new(character).unwrap()
}

pub fn word(text: &str) -> Word {
    text.parse().unwrap()
}

pub fn words(text: &str) -> Vec<Word> {
    text.split_whitespace().map(word).collect()
}

pub fn drafts(text: &str) -> Vec<Draft> {
    text.split_whitespace().map(|row| row.parse().unwrap()).collect()
}

pub fn known(pattern: &str, present: &str, absent: &str, not_at: &str) -> KnownLetters {
    let read = || {
        (KnownLetters::default().with_pattern(pattern, english())?.with_present(present, english())?)
            .with_absent(absent, english())?
            .with_not_at(not_at, english())
    };
    read().unwrap()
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

/// A word made of `letters`. The fewer they are, the commoner repeated letters become.
pub fn random_word(rng: &mut fastrand::Rng, letters: &[Letter], length: usize) -> Word {
    Word::new((0..length).map(|_| *rng.choice(letters).unwrap())).unwrap()
}

/// NYT's odds for this puzzle, from the packaged history.
pub fn nyt_pool(puzzle: u32) -> Pool {
    Pool::from_odds(&Odds::nyt(english(), &History::packaged(), Day::from_number(puzzle)))
}

/// Equally likely `answers` after `clues`. If no answers are named, they are the original ones.
pub fn uniform_position(answers: &str, clues: &str, hard: bool) -> Position {
    let pool =
        if answers.is_empty() { Pool::uniform(english().originals()) } else { Pool::uniform(words(answers)) };
    Position::new(
        Variant::WORDLE,
        &pool.words_left(&drafts(clues)),
        SolveOptions::default().with_hard_mode(hard),
    )
}

/// A solver that may guess these English words, and the answers.
pub fn solver_of(guesses: &str) -> Solver {
    Solver::new(english()).unwrap().with_guesses(words(guesses)).unwrap()
}
