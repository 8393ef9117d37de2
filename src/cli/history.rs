//! `leptordle history update`: fills the history file with the days that it lacks.

use super::history_source::{Failure, Source};
use super::setup::day_of;
use super::{Output, files};
use anstream::eprintln;
use anyhow::{Context, Result, bail, ensure};
use clap::{Args, Subcommand, value_parser};
use etcetera::base_strategy::{BaseStrategy, Xdg};
use indicatif::{ProgressBar, ProgressStyle};
use jiff::{SignedDuration, Timestamp, tz::Offset};
use leptordle_core::history::{Day, History};
use leptordle_core::lexicon::Lexicon;
use leptordle_import::{read_history_file, read_past_answers, write_history_file};
use std::{
    path::{Path, PathBuf},
    time::Duration,
};

/// The file that the site is built with, from the project's folder.
const SITE_FILE: &str = "public/history.tsv";
/// The last time zone, UTC−12, ends a day 36 hours after UTC starts it.
const UNTIL_OVER: SignedDuration = SignedDuration::from_hours(36);
/// After this many days fail in a row, the fault is not with the days.
const MOST_FAILURES_IN_A_ROW: usize = 3;

#[derive(Subcommand)]
pub enum HistoryCommand {
    /// Fetch the past answers that the history file lacks
    Update(UpdateArgs),
}

#[derive(Args)]
pub struct UpdateArgs {
    /// Fill only this file [default: the one that every command reads, and in the project's folder public/history.tsv too]
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
    /// Each day is fetched from BASE/YYYY-MM-DD.json
    #[arg(long, value_name = "BASE", default_value = "https://www.nytimes.com/svc/wordle/v2")]
    url: String,
    /// The first puzzle to fetch
    #[arg(long, value_name = "N", default_value_t = 0)]
    from: u32,
    /// The last puzzle to fetch [default, and at most: the last that is over in every time zone]
    #[arg(long, value_name = "N")]
    to: Option<u32>,
    /// Milliseconds between requests; retries wait 4, 8 and 16 times as long
    #[arg(long, value_name = "MS", default_value_t = 250, value_parser = value_parser!(u64).range(..=60_000))]
    delay: u64,
    /// Seconds to wait for a reply
    #[arg(long, value_name = "S", default_value_t = 10, value_parser = value_parser!(u64).range(1..=600))]
    timeout: u64,
}

pub fn run(HistoryCommand::Update(options): HistoryCommand) -> Result<Output> {
    let UpdateArgs { history: named, url, from, to, delay, timeout } = options;
    ensure!(to.is_none_or(|to| from <= to), "--from is after --to");
    let lexicon = Lexicon::english();
    let mut source = Source::new(&url, Duration::from_millis(delay), Duration::from_secs(timeout))?;
    let is_for_site = named.is_none() && Path::new(SITE_FILE).parent().is_some_and(Path::is_dir);
    let path = named.or(is_for_site.then(|| SITE_FILE.into())).map_or_else(prepare_own_file, Ok)?;
    let mut history = open(&path, &lexicon)?;
    let last = last_day_over(Timestamp::now())
        .context("the clock is set before the first puzzle")?
        .number()
        .min(to.unwrap_or(u32::MAX));
    let wanted: Vec<Day> =
        (from..=last).map(Day::from_number).filter(|day| history.answer_on(*day).is_none()).collect();

    let added = fill(&mut history, &path, &wanted, &mut source, &lexicon)?;
    if is_for_site && let Err(error) = add_to_own_file(&history, &lexicon) {
        eprintln!("warning: other commands will need --history {SITE_FILE}: {error:#}");
    }
    let (total, latest) = (history.len(), history.dated().next_back().map(|(day, _)| day));
    let summary = format!("{}: {added} added, {total} in all", path.display());
    if added < wanted.len() {
        bail!("{summary}, {} still missing. Run the command again to resume", wanted.len() - added);
    }
    Ok(Output {
        text: latest.map_or(summary.clone(), |day| format!("{summary}, up to {day}")),
        json: serde_json::json!({
            "file": path.display().to_string(), "added": added, "total": total, "latest": latest,
        }),
    })
}

/// The user's own history file, which every command reads. `scripts/serve` looks for it in the same place.
pub fn own_file() -> Result<PathBuf> {
    Ok(Xdg::new()
        .context("cannot find your home folder; name a file with --history")?
        .data_dir()
        .join("leptordle/history.tsv"))
}

fn prepare_own_file() -> Result<PathBuf> {
    let path = own_file()?;
    let folder = path.parent().expect("the file is in a folder");
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(path)
}

fn add_to_own_file(answers: &History, lexicon: &Lexicon) -> Result<()> {
    let path = prepare_own_file()?;
    let mut own = open(&path, lexicon)?;
    own.merge(answers);
    files::write_atomically(&path, &write_history_file(&own))
}

fn last_day_over(now: Timestamp) -> Option<Day> {
    day_of(Offset::UTC.to_datetime(now - UNTIL_OVER).date())
}

/// Reads the file or starts it, so that a bad path shows before any request is made.
fn open(path: &Path, lexicon: &Lexicon) -> Result<History> {
    ensure!(path != Path::new("-"), "--history must name a file, as the answers are saved in it");
    if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    }
    let text = if path.exists() { files::read_text(path)? } else { String::new() };
    if text.trim().is_empty() {
        files::write_atomically(path, &write_history_file(&History::default()))?;
        return Ok(History::default());
    }
    if let Some(history) = read_history_file(&text, lexicon) {
        return Ok(history);
    }
    let list =
        read_past_answers(&text, lexicon).with_context(|| format!("cannot read {}", path.display()))?;
    let undated = list
        .answers
        .iter()
        .find(|(_, day)| day.is_none())
        .map(|(word, _)| format!("{}, which has no date", word.upper()));
    match list.passed_over.first().or(undated.as_ref()) {
        Some(lost) => {
            let (path, advice) = (path.display(), "Name a new file with --history");
            bail!(
                "{path} was left as it is, since keeping only its dated answers would lose {lost}. {advice}"
            )
        }
        None => keep_copy(path).map(|()| list.history(Day::from_number(0))),
    }
}

/// A list in another form may have more columns, which would be lost when it is rewritten.
fn keep_copy(path: &Path) -> Result<()> {
    let (copy, list) = (path.with_added_extension("bak"), std::fs::read(path)?);
    let cannot_copy = || format!("cannot keep a copy of {} as {}", path.display(), copy.display());
    ensure!(!std::fs::read(&copy).is_ok_and(|other| other != list), "{}: that name is taken", cannot_copy());
    std::fs::write(&copy, list).with_context(cannot_copy)?;
    eprintln!(
        "warning: {} is rewritten with three columns; {} has it as it was",
        path.display(),
        copy.display()
    );
    Ok(())
}

/// Fetches the days in turn, saving after each, and counts those that came.
fn fill(
    history: &mut History,
    path: &Path,
    days: &[Day],
    source: &mut Source,
    lexicon: &Lexicon,
) -> Result<usize> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left")?;
    let progress = ProgressBar::new(days.len() as u64).with_style(style);
    let warn = |day: Day, message: &str| progress.suspend(|| eprintln!("{day}: {message}"));
    let (mut added, mut failures_in_a_row) = (0, 0);
    for &day in days {
        progress.set_message(day.to_string());
        match source.answer_on(day, lexicon, |message| warn(day, message)) {
            Ok(word) => {
                if !lexicon.contains(word) {
                    warn(day, "the answer is not in this program's word list; saved all the same");
                }
                history.insert(day, word);
                files::write_atomically(path, &write_history_file(history))?;
                (added, failures_in_a_row) = (added + 1, 0);
            }
            Err(Failure { reason, ends_run }) => {
                warn(day, &reason);
                failures_in_a_row += 1;
                if ends_run || failures_in_a_row == MOST_FAILURES_IN_A_ROW {
                    break;
                }
            }
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(added)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_over_at_noon_utc_of_the_next() {
        let last_over = |now: &str| last_day_over(now.parse().unwrap()).unwrap().to_string();
        assert_eq!(last_over("2023-11-15T11:59:59Z"), "2023-11-13");
        assert_eq!(last_over("2023-11-15T12:00:00Z"), "2023-11-14");
    }
}
