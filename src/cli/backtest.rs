//! `leptordle backtest`: plays real puzzles, each with only what was known the day before.

use super::Output;
use super::lists::read_history;
use super::progress::Progress;
use super::setup::{GameOptions, Setup, compose};
use anyhow::{Context, Result, ensure};
use leptordle_core::filter::Pool;
use leptordle_core::history::Day;
use leptordle_core::rules::{Clue, Draft, Word};
use leptordle_core::search::{Advice, Job, SearchConfig, Shard};
use serde_json::json;
use std::path::PathBuf;

/// The solver keeps its opener for this many puzzles, counted from puzzle 0.
const OPENER_DAYS: u32 = 30;

#[derive(clap::Args)]
pub struct BacktestArgs {
    /// The first puzzle's number
    #[arg(long, value_name = "N")]
    from: u16,
    /// The last puzzle's number
    #[arg(long, value_name = "N")]
    to: u16,
    /// The first guess [default: the solver's choice]
    #[arg(long, value_name = "WORD", value_parser = compose)]
    opener: Option<String>,
    /// The answers to play, in the form of --history [default: those of --history]
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
}

struct PlayedGame {
    guesses: Vec<Word>,
    /// A lost game counts one guess past the limit.
    count: usize,
    /// The chance that the odds gave to the real answer.
    probability: f64,
}

/// Gives `None` when no word that the solver knows fits.
fn choose(game: &Setup, pool: &Pool, rows: &[Draft]) -> Result<Option<Word>> {
    let position = game.position(&pool.words_left(rows));
    let mut search =
        game.solver.search(&position, SearchConfig::usual(&position).best_only(), Shard::WHOLE)?;
    search.run(SearchConfig::USUAL_WORK, |_| {});
    Ok(Advice::from_reports(&[search.report()]).best().map(|best| best.word()))
}

fn play(game: &Setup, day: Day, answer: Word, opener: Option<Word>) -> Result<PlayedGame> {
    let pool = game.pool_on(day);
    let (mut guesses, mut rows, mut next) = (Vec::new(), Vec::new(), opener);
    while let Some(guess) = next {
        guesses.push(guess);
        rows.push(Clue::against(answer, guess).into());
        next = choose(game, &pool, &rows)?;
    }
    let count = if guesses.last() == Some(&answer) { guesses.len() } else { game.variant.max_guesses() + 1 };
    Ok(PlayedGame { guesses, count, probability: pool.words_left(&[]).chance_of(answer).unwrap_or(0.0) })
}

pub fn run(BacktestArgs { from, to, opener, puzzles, game }: BacktestArgs) -> Result<Output> {
    ensure!(from <= to, "--from {from} is after --to {to}");
    let game = game.load()?.on_one_board("backtest")?;
    ensure!(
        game.variant.has_wordles_answers(),
        "`backtest` plays Wordle's past puzzles; for another game, use `play`"
    );
    let opener = game.word(opener.as_ref())?;
    let puzzles = puzzles
        .as_deref()
        .map_or_else(|| Ok(game.history.clone()), |path| read_history(path, &game.lexicon, game.date))?;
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
    let openers = Progress::new("Choosing openers").map(&periods, game.threads, |period| match opener {
        Some(_) => Ok(opener),
        None => choose(&game, &game.pool_on(Day::from_number(period * OPENER_DAYS)), &[]),
    })?;
    let played = Progress::new("Playing").map(&days, game.threads, |&(day, answer)| {
        play(&game, day, answer, openers[(period(day) - periods[0]) as usize])
    })?;

    let (games, counts) = (played.len(), played.iter().map(|game| game.count).collect::<Vec<_>>());
    let mean = counts.iter().sum::<usize>() as f64 / games as f64;
    let taking = |guesses: usize| counts.iter().filter(|count| **count == guesses).count();
    let most = game.variant.max_guesses();
    let (lost, spread) =
        (taking(most + 1), (1..=most).map(|guesses| format!("{guesses}: {}", taking(guesses))));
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
