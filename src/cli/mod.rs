//! The `leptordle` command.

mod backtest;
mod boards;
mod check;
mod define;
mod files;
mod history;
mod history_source;
mod known;
mod lists;
mod openers;
mod plan;
mod play;
mod progress;
mod read;
mod review;
mod setup;
mod shape;
mod solve;
mod strategies;
mod word_lists;

use anstream::eprintln;
use clap::{Parser, Subcommand};
use std::{io::Write, process::ExitCode};

/// A Wordle solver that proves its best guess.
#[derive(Parser)]
#[command(name = "leptordle", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Colour a guess: a capital for green, a small letter for yellow, a dot for grey
    Check(check::CheckArgs),
    /// List the words left and find the best next guess
    Solve(solve::SolveArgs),
    /// Show what to play next for each colouring, to the end of the game
    Plan(solve::SolveArgs),
    /// Say what words mean
    Define {
        #[arg(required = true, value_name = "WORD", value_parser = setup::compose)]
        words: Vec<String>,
    },
    /// Score a game for skill and luck
    Review(review::ReviewArgs),
    /// Play a file of puzzles, on one board or several
    Play(play::PlayArgs),
    /// Play real puzzles, each with only what was known the day before
    Backtest(backtest::BacktestArgs),
    /// Play every answer with each way of choosing a guess
    Strategies(strategies::StrategiesArgs),
    /// Work out the openers that the page shows
    Openers(openers::OpenersArgs),
    /// Keep the file of past answers
    #[command(subcommand)]
    History(history::HistoryCommand),
    /// Read a game from pasted text or a screenshot, or a list of words or past answers
    Read(read::ReadArgs),
}

/// What a command prints, in both of its forms.
struct Output {
    text: String,
    json: serde_json::Value,
}

fn execute(command: Command) -> anyhow::Result<Output> {
    match command {
        Command::Solve(options) => solve::run(options),
        Command::Plan(options) => plan::run(options),
        Command::Define { words } => define::run(&words),
        Command::Review(options) => review::run(options),
        Command::Play(options) => play::run(options),
        Command::Backtest(options) => backtest::run(options),
        Command::Strategies(options) => strategies::run(options),
        Command::Openers(options) => openers::run(options),
        Command::Check(options) => check::run(options),
        Command::History(command) => history::run(command),
        Command::Read(options) => read::run(options),
    }
}

pub fn run() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let printed = execute(command).and_then(|output| {
        let text = if json { output.json.to_string() } else { output.text };
        match writeln!(std::io::stdout(), "{}", text.trim_end()) {
            // A reader such as `head` may stop early.
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    });
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            if let Some(usage) = error.downcast_ref::<clap::Error>() {
                usage.exit();
            }
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
