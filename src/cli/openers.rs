//! `leptordle openers`: works out the openers that the empty board shows.

use super::Output;
use super::files::{read_text, write_atomically};
use super::progress::Progress;
use super::setup::{GameOptions, Setup};
use crate::opener_book::{OpenerBook, Section};
use anyhow::{Context, Result, ensure};
use leptordle_core::filter::Pool;
use leptordle_core::search::{Effort, Job, Position, SearchConfig, Shard, SolveOptions, Suggestion, Work};
use std::path::PathBuf;

/// The book keeps more openers than the page shows, so that a player can strike some off.
const KEPT: usize = 8;

#[derive(clap::Args)]
pub struct OpenersArgs {
    /// The file to bring up to date
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// Also redo the fixed word lists, whose openers change only with the search
    #[arg(long)]
    all: bool,
    /// How many of the most promising words to search
    #[arg(long, value_name = "N", default_value_t = 150, value_parser = clap::value_parser!(u16).range(1..))]
    tried: u16,
    #[command(flatten)]
    game: GameOptions,
}

/// The best openers, and after them the best familiar one if it is not among those.
fn rank(game: &Setup, section: Section, start: &Position, tried: usize) -> Result<Vec<Suggestion>> {
    let config = match section {
        // True values over all 14,855 words are out of reach.
        Section::Any => SearchConfig::new(Effort::Estimate).with_shortlist(KEPT.max(tried / 10), KEPT),
        // Losses come first here, and a narrow search can lose a game that best play wins. So every
        // word that is tried gets its true value.
        Section::Original => SearchConfig::new(Effort::Evaluate).with_shortlist(tried, KEPT.max(tried)),
        Section::Nyt => SearchConfig::new(Effort::Evaluate).with_shortlist(tried, 2 * KEPT),
    };
    let mut search = game.solver.search(start, config, Shard::WHOLE)?;
    search.run(Work::MAX, |_| {});
    let report = search.report();
    let mut openers: Vec<Suggestion> = report.shortlist().iter().copied().take(KEPT).collect();
    openers.extend(
        report
            .best_familiar()
            .filter(|familiar| openers.iter().all(|listed| listed.word() != familiar.word())),
    );
    Ok(openers)
}

pub fn run(OpenersArgs { output, all, tried, game }: OpenersArgs) -> Result<Output> {
    let game = game.load()?;
    ensure!(
        !game.has_own_answers(),
        "the book holds the page's own word lists; for --answers, use `solve` with no clues"
    );
    let existing = output.exists().then(|| read_text(&output)).transpose()?;
    let book = existing.map_or_else(
        || Some(OpenerBook::packaged(&game.lexicon)),
        |text| OpenerBook::parse(&text, &game.lexicon),
    );
    let mut book = book.with_context(|| format!("{} is not a file of openers", output.display()))?;

    let mut pools = vec![(Section::Nyt, game.pool())];
    if all {
        pools.push((Section::Original, Pool::uniform(game.lexicon.originals())));
        pools.push((Section::Any, Pool::uniform(game.lexicon.words())));
    }
    let start = |pool: &Pool, hard| {
        Position::new(game.variant, &pool.words_left(&[]), SolveOptions::default().with_hard_mode(hard))
    };
    let starts: Vec<(Section, Position)> = pools
        .iter()
        .flat_map(|(section, pool)| [false, true].map(|hard| (*section, start(pool, hard))))
        .collect();
    let ranked = Progress::new("Ranking openers")
        .map(&starts, game.threads, |(section, start)| rank(&game, *section, start, tried.into()))?;
    for ((section, start), openers) in starts.iter().zip(&ranked) {
        book.replace(*section, start, game.date, openers);
    }
    write_atomically(&output, &book.to_file()?)?;
    let openers = ranked.iter().map(Vec::len).sum::<usize>();
    Ok(Output {
        text: format!("Wrote {openers} openers to {}.", output.display()),
        json: serde_json::json!({ "openers": openers }),
    })
}
