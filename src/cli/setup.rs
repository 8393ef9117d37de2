//! The options that say which game is being played, and the words and odds that they lead to.

use super::history::own_file;
use super::lists::read_history;
use super::shape::ShapeOptions;
use super::word_lists::{self, GameAndLists};
use crate::opener_book::{OpenerBook, Section};
use anstream::eprintln;
use anyhow::{Context, Result, anyhow, bail, ensure};
use leptordle_core::boards::{GameWords, Objective};
use leptordle_core::filter::{Pool, WordsLeft};
use leptordle_core::history::{Day, History};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::odds::Odds;
use leptordle_core::rules::{Draft, Word};
use leptordle_core::search::{Advice, Position, SolveOptions, Solver, Suggestion};
use leptordle_core::variant::Variant;
use leptordle_import::read_history_file;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use unicode_normalization::UnicodeNormalization;

/// More threads than this repeat too much of each other's work to help.
const USUAL_THREADS: usize = 4;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Aim {
    Guesses,
    Score,
}

#[derive(clap::Args)]
pub struct GameOptions {
    #[command(flatten)]
    shape: ShapeOptions,
    /// With several boards, minimise the guesses or the sum of the solving turns
    #[arg(long, value_name = "WHAT", default_value = "guesses")]
    objective: Aim,
    /// Play by hard mode's rules
    #[arg(long)]
    hard: bool,
    /// Put fewest lost games before fewest guesses, even with uneven odds
    #[arg(long)]
    protect_streak: bool,
    /// The possible answers, equally likely [default: every accepted word, by the game's odds]
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// The accepted guesses [default: the game's own]
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    /// Past answers, in any form that `read --as history` takes [default: those that `history update` has fetched]
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
    /// The puzzle's date [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    /// [default: one a core, up to 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: Option<u8>,
}

/// All that a command needs to know about the game.
pub struct Setup {
    pub variant: Variant,
    pub lexicon: Lexicon,
    pub solver: Solver,
    pub options: SolveOptions,
    pub objective: Objective,
    /// The guesses that the game accepts, in order.
    pub accepted: Vec<Word>,
    pub history: History,
    pub date: Day,
    pub threads: usize,
    answers: Option<Vec<Word>>,
    /// The game's words, unless they are NYT's.
    words: Option<GameWords>,
    has_own_guesses: bool,
    /// Whether NYT's odds are today's, from the packaged history.
    has_usual_odds: bool,
}

/// Joins to its letter each accent that was typed as a character of its own. Clap calls this for every argument that has words.
pub fn compose(text: &str) -> Result<String, std::convert::Infallible> {
    Ok(text.nfc().collect())
}

/// Reads a word that is given as an argument. A bad one is a usage error.
pub fn parse_word(text: &str, lexicon: &Lexicon) -> Result<Word> {
    let fault = |error| {
        clap::Error::raw(clap::error::ErrorKind::ValueValidation, format!("invalid word '{text}': {error}\n"))
    };
    Ok(lexicon.parse_word(text).map_err(fault)?)
}

/// Clues come one to an argument, or joined as in a link.
pub fn split_clues(arguments: &[String]) -> impl Iterator<Item = &str> {
    arguments.iter().flat_map(|argument| argument.split(',').flat_map(str::split_whitespace))
}

pub fn day_of(date: jiff::civil::Date) -> Option<Day> {
    Day::from_ymd(date.year().try_into().ok()?, date.month() as u32, date.day() as u32).ok()
}

/// This is the player's own date, since the puzzle changes at local midnight.
fn today() -> Result<Day> {
    day_of(jiff::ZonedDateTime::now().date()).context("the clock is wrong; give --date")
}

impl GameOptions {
    pub fn load(&self) -> Result<Setup> {
        let paths = [self.answers.as_deref(), self.guesses.as_deref()];
        let GameAndLists { variant, lexicon, lists: [answers, listed] } =
            word_lists::read(self.shape.read()?, self.shape.length, paths)?;
        let words = self.shape.words_of(variant);
        ensure!(
            self.history.is_none() || variant.has_wordles_answers(),
            "--history has Wordle's past answers, which tell nothing of this game"
        );
        ensure!(!self.hard || variant.boards() == 1, "a game of several boards has no hard mode");
        let objective = match (self.objective, self.protect_streak) {
            (Aim::Guesses, false) => Objective::Guesses,
            (Aim::Guesses, true) => Objective::Streak,
            (Aim::Score, false) => Objective::Score,
            (Aim::Score, true) => {
                bail!("--objective score and --protect-streak are different aims; give one of them")
            }
        };
        let (mut history, date) = (History::packaged(), self.date.map_or_else(today, Ok)?);
        if self.history.is_none() && variant.has_wordles_answers() {
            history.merge(
                &read_history_file(include_str!("../../public/history.tsv"), &lexicon).unwrap_or_default(),
            );
        }
        let fetched = own_file().ok().filter(|path| variant.has_wordles_answers() && path.exists());
        let later =
            self.history.clone().or(fetched).map(|path| read_history(&path, &lexicon, date)).transpose()?;
        history.merge(later.as_ref().unwrap_or(&History::default()));
        let (mut accepted, mut solver) = (lexicon.words().collect(), Solver::new(&lexicon)?);
        if let Some(guesses) = listed.or_else(|| words.map(|words| words.guesses(&lexicon))) {
            accepted = guesses;
            solver = solver.with_guesses(accepted.iter().copied())?;
        }
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Ok(Setup {
            variant,
            words,
            objective,
            options: SolveOptions::default()
                .with_hard_mode(self.hard)
                .with_protect_streak(self.protect_streak),
            answers,
            date,
            threads: self.threads.map_or(cores.min(USUAL_THREADS), usize::from),
            has_own_guesses: self.guesses.is_some(),
            has_usual_odds: later.is_none_or(|later| later.is_empty()) && self.date.is_none(),
            lexicon,
            solver,
            accepted,
            history,
        })
    }
}

impl Setup {
    /// The answers, as they were known the day before `date`.
    pub fn pool_on(&self, date: Day) -> Pool {
        let pool = match (&self.answers, self.words) {
            (Some(answers), _) => return Pool::uniform(answers.iter().copied()),
            (None, Some(words)) => words.pool(&self.lexicon),
            (None, None) => Pool::from_odds(&Odds::nyt(&self.lexicon, &self.history, date)),
        };
        pool.filtered(|word| self.accepts(word))
    }

    pub fn pool(&self) -> Pool {
        self.pool_on(self.date)
    }

    pub fn position(&self, left: &WordsLeft) -> Position {
        Position::new(self.variant, left, self.options)
    }

    pub fn has_own_answers(&self) -> bool {
        self.answers.is_some()
    }

    fn has_own_lists(&self) -> bool {
        self.has_own_answers() || self.has_own_guesses
    }

    /// The words of a game of several boards, unless a list takes their place.
    pub fn standard_words(&self) -> Option<GameWords> {
        self.words.filter(|_| !self.has_own_lists())
    }

    /// Whether the game is Wordle itself, whatever its lists.
    pub fn is_wordle(&self) -> bool {
        self.variant == Variant::WORDLE && self.words.is_none()
    }

    /// Whether it is one board and six guesses, with a packaged lexicon's words by how common they are.
    pub fn has_common_words(&self) -> bool {
        self.standard_words() == Some(GameWords::Common) && self.variant == self.variant.on_one_board()
    }

    /// Refuses a game of several boards, for a `command` that takes only one.
    pub fn on_one_board(self, command: &str) -> Result<Self> {
        ensure!(
            self.variant.boards() == 1,
            "`{command}` takes a game of one board; `solve`, `review` and `play` take several"
        );
        Ok(self)
    }

    /// The packaged openers, if `position` is the empty board of the game that they were ranked for.
    pub fn openers(&self, position: &Position) -> Option<Advice> {
        if self.has_common_words() && position.is_start() {
            return OpenerBook::of_common_words(self.variant, &self.lexicon)?.advice(
                Section::Common,
                position,
                &[],
                &self.lexicon,
            );
        }
        let is_standard = self.is_wordle() && self.has_usual_odds && !self.has_own_lists();
        let book = (is_standard && position.is_start()).then(|| OpenerBook::packaged(&self.lexicon))?;
        book.advice(Section::Nyt, position, &[], &self.lexicon)
    }

    /// Reads the word of an option, if it was given.
    pub fn word(&self, text: Option<&String>) -> Result<Option<Word>> {
        text.map(|text| parse_word(text, &self.lexicon)).transpose()
    }

    /// Whether the guesses come from a dictionary, and not from the game or the player.
    pub fn has_unofficial_words(&self) -> bool {
        self.variant.has_unofficial_words() && !self.has_own_guesses
    }

    pub fn recommended<'a>(&self, advice: &'a Advice) -> Option<&'a Suggestion> {
        if self.has_unofficial_words() { advice.recommended_with_caution() } else { advice.recommended() }
    }

    pub fn accepts(&self, word: Word) -> bool {
        [Some(&self.accepted), self.answers.as_ref()]
            .into_iter()
            .flatten()
            .any(|words| words.binary_search(&word).is_ok())
    }

    /// Reads the clues of one board. Warns of words outside the list.
    pub fn read_rows(&self, arguments: &[String]) -> Result<Vec<Draft>> {
        let read = |clue: &str| {
            let row = self.lexicon.parse_row(clue);
            row.map_err(|error| {
                let is_other_length =
                    clue.parse::<Draft>().is_ok_and(|row| row.length() != self.variant.length());
                let hint = if is_other_length { ", and --length chooses another length" } else { "" };
                anyhow!("cannot read the clue “{clue}”: {error}. A clue looks like crane:-Y--G{hint}")
            })
        };
        let has_boards = split_clues(arguments).any(|clue| clue.contains('/'));
        ensure!(
            !has_boards,
            "a / in a clue separates boards, but this game has one; give --game or --boards"
        );
        let rows: Vec<Draft> = split_clues(arguments).map(read).collect::<Result<_>>()?;
        let most = self.variant.max_guesses();
        ensure!(rows.len() <= most, "a game has at most {most} rows, not {}", rows.len());
        self.warn_of_strangers(rows.iter().filter_map(Draft::word));
        Ok(rows)
    }

    pub fn warn_of_strangers(&self, words: impl Iterator<Item = Word>) {
        for word in words.filter(|word| !self.accepts(*word)) {
            eprintln!("warning: {} is not in the word list", word.upper());
        }
    }
}
