//! `leptordle openers`: works out the openers that the empty board shows.

use super::Output;
use super::files::{read_text, write_atomically};
use super::game::GameOptions;
use super::progress::Progress;
use crate::advice::{Book, Effort, Plan, Position, Share, Shelf, Terms};
use crate::filter::Pool;
use crate::rules::lexicon;
use crate::solver::{Job, Search, Work};
use anyhow::{Result, ensure};
use std::path::PathBuf;

/// More than are shown, so that some can be struck off.
const KEPT: usize = 8;

#[derive(clap::Args)]
pub struct Openers {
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

pub fn run(Openers { output, all, tried, game }: Openers) -> Result<Output> {
    let game = game.load()?;
    ensure!(
        !game.has_own_answers(),
        "the book holds the page's own word lists; for --answers, use `solve` with no clues"
    );
    let existing = output.exists().then(|| read_text(&output)).transpose()?;
    let mut book = existing.map_or_else(|| Some(Book::packaged()), |text| Book::parse(&text));
    let Some(book) = &mut book else { anyhow::bail!("{} is not a file of openers", output.display()) };

    let mut shelves = vec![(Shelf::Nyt(game.date), game.pool())];
    if all {
        shelves.push((Shelf::Original, Pool::even(lexicon().originals())));
        shelves.push((Shelf::Any, Pool::even(lexicon().words().iter().copied())));
    }
    let games: Vec<_> =
        shelves.iter().flat_map(|(shelf, pool)| [false, true].map(|hard| (*shelf, pool, hard))).collect();
    let ranked = Progress::new("Ranking openers").map(&games, game.threads, |&(shelf, pool, hard)| {
        let start = Position::new(&pool.left_after(&[]), &[], Terms { hard, protect_streak: false });
        let plan = match shelf {
            // True values over all 14,855 words are out of reach.
            Shelf::Any => {
                Plan { effort: Effort::Estimate, tried: KEPT.max(usize::from(tried) / 10), kept: KEPT }
            }
            // Losses come first here, and a narrow search can lose a game that best play wins.
            Shelf::Original => {
                Plan { effort: Effort::Evaluate, tried: tried.into(), kept: KEPT.max(tried.into()) }
            }
            Shelf::Nyt(_) => Plan { effort: Effort::Evaluate, tried: tried.into(), kept: 2 * KEPT },
        };
        let mut search = Search::new(&start, &game.accepted, plan, Share::WHOLE);
        search.run(Work::MAX, |_| {});
        let mut report = search.report();
        report.shortlist.truncate(KEPT);
        report.shortlist.extend(
            report
                .best_familiar
                .filter(|familiar| report.shortlist.iter().all(|listed| listed.word != familiar.word)),
        );
        report.shortlist
    });
    for ((shelf, _, hard), openers) in games.iter().zip(&ranked) {
        book.shelve(*shelf, *hard, openers);
    }
    write_atomically(&output, &book.to_string())?;
    let openers = ranked.iter().map(Vec::len).sum::<usize>();
    Ok(Output {
        text: format!("Wrote {openers} openers to {}.", output.display()),
        json: serde_json::json!({ "openers": openers }),
    })
}
