//! `leptordle backtest`: plays real puzzles, each with only what was known the day before.

use super::Output;
use super::game::{Game, GameOptions, read_history};
use super::progress::Progress;
use crate::advice::{Plan, Position, Share};
use crate::filter::Pool;
use crate::odds::Day;
use crate::rules::{Clue, Draft, ROWS, Word};
use crate::solver::{Job, Search, USUAL_WORK};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::path::PathBuf;

/// The solver keeps its opener for this many puzzles, counted from puzzle 0.
const OPENER_DAYS: u32 = 30;

#[derive(clap::Args)]
pub struct Backtest {
    /// The first puzzle's number
    #[arg(long, value_name = "N")]
    from: u16,
    /// The last puzzle's number
    #[arg(long, value_name = "N")]
    to: u16,
    /// The first guess [default: the solver's choice]
    #[arg(long, value_name = "WORD")]
    opener: Option<Word>,
    /// The answers to play, in the form of --history [default: those of --history]
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
}

struct Played {
    guesses: Vec<Word>,
    /// 7 for a lost game.
    count: usize,
    probability: f64,
}

/// `None` when no word that the solver knows fits.
fn choose(game: &Game, pool: &Pool, rows: &[Draft]) -> Option<Word> {
    let position = Position::new(&pool.left_after(rows), rows, game.terms);
    let mut search =
        Search::new(&position, &game.accepted, Plan::usual(&position, rows).best_only(), Share::WHOLE);
    search.run(USUAL_WORK, |_| {});
    let report = search.report();
    report.best.or(report.shortlist.first().copied()).map(|best| best.word)
}

fn play(game: &Game, day: Day, answer: Word, opener: Option<Word>) -> Played {
    let pool = game.pool_on(day);
    let (mut guesses, mut rows, mut next) = (Vec::new(), Vec::new(), opener);
    while let Some(guess) = next {
        guesses.push(guess);
        rows.push(Clue::against(answer, guess).into());
        next = (guess != answer && rows.len() < ROWS).then(|| choose(game, &pool, &rows)).flatten();
    }
    let count = if guesses.last() == Some(&answer) { guesses.len() } else { ROWS + 1 };
    Played { guesses, count, probability: pool.left_after(&[]).chance_of(answer).unwrap_or(0.0) }
}

pub fn run(Backtest { from, to, opener, puzzles, game }: Backtest) -> Result<Output> {
    ensure!(from <= to, "--from {from} is after --to {to}");
    let game = game.load()?;
    let puzzles = puzzles.as_deref().map_or_else(|| Ok(game.history.clone()), read_history)?;
    let puzzle = |day: Day| {
        let missing = || {
            format!(
                "no answer is known for puzzle {} ({day}); give a --history or --puzzles file that has it",
                day.number()
            )
        };
        Ok((day, puzzles.answer_on(day).with_context(missing)?))
    };
    let days: Vec<(Day, Word)> =
        (from..=to).map(|number| puzzle(Day::from_number(number.into()))).collect::<Result<_>>()?;
    if let Some(opener) = opener {
        ensure!(game.accepts(opener), "the opener {} is not in the word list", opener.upper());
    }

    let period = |day: Day| day.number() / OPENER_DAYS;
    let periods: Vec<u32> = (period(days[0].0)..=period(days[days.len() - 1].0)).collect();
    let openers = Progress::new("Choosing openers").map(&periods, game.threads, |period| {
        opener.or_else(|| choose(&game, &game.pool_on(Day::from_number(period * OPENER_DAYS)), &[]))
    });
    let played = Progress::new("Playing").map(&days, game.threads, |&(day, answer)| {
        play(&game, day, answer, openers[(period(day) - periods[0]) as usize])
    });

    let (games, counts) = (played.len(), played.iter().map(|game| game.count).collect::<Vec<_>>());
    let mean = counts.iter().sum::<usize>() as f64 / games as f64;
    let taking = |guesses: usize| counts.iter().filter(|count| **count == guesses).count();
    let (lost, spread) =
        (taking(ROWS + 1), (1..=ROWS).map(|guesses| format!("{guesses}: {}", taking(guesses))));
    let bits = played.iter().map(|game| -game.probability.log2()).sum::<f64>() / games as f64;
    let spread = spread.collect::<Vec<_>>().join("  ");
    let plays: Vec<_> = played.iter().map(|game| &game.guesses).collect();
    Ok(Output {
        text: format!(
            "{games} games, {mean:.4} guesses on average, {lost} lost, {bits:.3} bits per answer\nWon in {spread}"
        ),
        json: json!({ "games": games, "mean": mean, "lost": lost, "bits": bits, "guesses": counts, "plays": plays }),
    })
}
