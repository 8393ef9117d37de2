//! The options that say which game is being played.

use super::files::read_text;
use crate::advice::{Shelf, Terms};
use crate::filter::Pool;
use crate::odds::{Day, History, Odds, parse_words};
use crate::rules::{Draft, ROWS, Word, lexicon};
use anyhow::{Context, Result, anyhow, ensure};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// With as many answers again, every word still has a 16-bit number.
const MOST_WORDS: usize = 30_000;
/// More threads share too little of their work to help.
const USUAL_THREADS: usize = 4;

#[derive(clap::Args)]
pub struct GameOptions {
    /// Play by hard mode's rules
    #[arg(long)]
    hard: bool,
    /// Put fewest lost games before fewest guesses, even with uneven odds
    #[arg(long)]
    protect_streak: bool,
    /// The possible answers, equally likely [default: every accepted word, by NYT's odds]
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// The accepted guesses [default: NYT's 14,855]
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    /// Dated past answers, as `history update` writes them
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
    /// The puzzle's date [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    /// [default: one a core, up to 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: Option<u8>,
}

pub struct Game {
    pub terms: Terms,
    pub accepted: Vec<Word>,
    pub history: History,
    pub date: Day,
    pub threads: usize,
    answers: Option<Vec<Word>>,
    /// Whether the packaged openers were worked out for these words and odds.
    is_standard: bool,
}

fn read_words(path: &Path) -> Result<Vec<Word>> {
    let words = parse_words(&read_text(path)?).with_context(|| path.display().to_string())?;
    ensure!(
        words.len() <= MOST_WORDS,
        "{} has {} words; the limit is {MOST_WORDS}",
        path.display(),
        words.len()
    );
    Ok(words)
}

pub fn read_history(path: &Path) -> Result<History> {
    History::parse_file(&read_text(path)?).with_context(|| path.display().to_string())
}

/// The player's own date, since the puzzle changes at local midnight.
fn today() -> Result<Day> {
    let date = jiff::ZonedDateTime::now().date();
    Day::from_ymd(date.year().into(), date.month() as u32, date.day() as u32)
        .context("the clock is wrong; give --date")
}

impl GameOptions {
    pub fn load(self) -> Result<Game> {
        let mut history = History::packaged();
        history.merge(&match &self.history {
            Some(path) => read_history(path)?,
            None => History::parse_file(include_str!("../../public/history.tsv"))?,
        });
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Ok(Game {
            terms: Terms { hard: self.hard, protect_streak: self.protect_streak },
            accepted: self.guesses.as_deref().map_or_else(|| Ok(lexicon().words().to_vec()), read_words)?,
            answers: self.answers.as_deref().map(read_words).transpose()?,
            date: self.date.map_or_else(today, Ok)?,
            threads: self.threads.map_or(cores.min(USUAL_THREADS), usize::from),
            is_standard: self.answers.is_none()
                && self.guesses.is_none()
                && self.history.is_none()
                && self.date.is_none(),
            history,
        })
    }
}

impl Game {
    /// The answers, as they were known the day before `date`.
    pub fn pool_on(&self, date: Day) -> Pool {
        match &self.answers {
            Some(answers) => Pool::even(answers.iter().copied()),
            None => Pool::nyt(&Odds::nyt(&self.history, date)).only(&self.accepted),
        }
    }

    pub fn pool(&self) -> Pool {
        self.pool_on(self.date)
    }

    pub fn has_own_answers(&self) -> bool {
        self.answers.is_some()
    }

    pub fn shelf(&self) -> Option<Shelf> {
        self.is_standard.then_some(Shelf::Nyt(self.date))
    }

    pub fn accepts(&self, word: Word) -> bool {
        [Some(&self.accepted), self.answers.as_ref()]
            .into_iter()
            .flatten()
            .any(|words| words.binary_search(&word).is_ok())
    }

    /// Reads clues given one to an argument, or joined as in a link. Warns of words outside the list.
    pub fn read_rows(&self, arguments: &[String]) -> Result<Vec<Draft>> {
        let clues = arguments
            .iter()
            .flat_map(|argument| argument.split([',', ' ', '\n']))
            .filter(|clue| !clue.trim().is_empty());
        let rows: Vec<Draft> = clues
            .map(|clue| {
                clue.parse().map_err(|error| {
                    anyhow!("cannot read the clue “{clue}”: {error}. A clue looks like crane:-Y--G")
                })
            })
            .collect::<Result<_>>()?;
        ensure!(rows.len() <= ROWS, "a game has at most {ROWS} rows, not {}", rows.len());
        for word in rows.iter().filter_map(Draft::word).filter(|word| !self.accepts(*word)) {
            eprintln!("warning: {} is not in the word list", word.upper());
        }
        Ok(rows)
    }
}
