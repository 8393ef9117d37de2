//! The `leptordle` command.

mod files;
mod read;

use crate::rules::{Word, check};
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
    Check { hidden: Word, guess: Word },
    /// Read a game from pasted text or a screenshot
    Read {
        /// A text, PNG, JPEG or WebP file, or - for standard input
        file: std::path::PathBuf,
    },
}

/// What a command prints, in both of its forms.
struct Output {
    text: String,
    json: serde_json::Value,
}

fn execute(command: Command) -> anyhow::Result<Output> {
    match command {
        Command::Check { hidden, guess } => {
            let text = check(hidden, guess).spell(guess);
            Ok(Output { json: serde_json::json!({ "result": text }), text })
        }
        Command::Read { file } => read::read(&file),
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
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
