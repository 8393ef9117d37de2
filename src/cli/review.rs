//! `leptordle review`: how much of a game was skill and how much luck.

use super::Output;
use super::game::GameOptions;
use super::progress::Progress;
use super::solve::guesses;
use crate::advice::{Book, ReviewRow, Reviewed};
use crate::rules::{Clue, Draft, Ignored};
use crate::solver::{Job, Reviewer, Work};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::fmt::Write;

#[derive(clap::Args)]
pub struct Review {
    /// The game's rows, such as crane:-Y--G spore:GGGGG
    #[arg(required = true)]
    clues: Vec<String>,
    /// Work out true values, however long that takes
    #[arg(long)]
    exact: bool,
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(Review { clues, exact, game }: Review) -> Result<Output> {
    let game = game.load()?;
    let rows = game.read_rows(&clues)?;
    let clue = |row: &Draft| {
        row.clue().with_context(|| format!("a review needs every letter and colour, and {row} lacks some"))
    };
    let clues: Vec<Clue> = rows.iter().map(clue).collect::<Result<_>>()?;
    ensure!(!clues.is_empty(), "give at least one clue, such as crane:-Y--G");
    ensure!(!clues.iter().rev().skip(1).any(|clue| clue.is_win()), "the game goes on after it was won");
    let mut reviewed = Reviewed::new(&game.pool(), &clues, game.terms)
        .context("no answer fits these clues; `solve` suggests repairs")?;
    let openers = game.shelf().and_then(|shelf| Book::packaged().advice(shelf, &reviewed.start, &[]));
    reviewed.opener = openers.and_then(|openers| openers.best().map(|best| best.word));

    let (progress, mut reviewer) =
        (Progress::new("Reviewing"), Reviewer::new(reviewed, &game.accepted, exact));
    reviewer.run(Work::MAX, |share| progress.show(share));
    let review = reviewer.review();
    let (par, (cost, luck)) = review.par.zip(review.totals()).context("the review did not finish")?;

    let mut text = "Guess  Colours   Words left   Best     Cost     Luck\n".to_owned();
    for (turn, row) in review.rows.iter().flatten().enumerate() {
        let ReviewRow { clue, before, after, best, cost, luck, exact } = row;
        let (word, best, cost) = (clue.word.upper(), best.upper(), guesses(*cost, *exact));
        let ignored =
            Ignored::find(&rows[..turn], clue.word).map(|clue| format!("  {clue}")).unwrap_or_default();
        writeln!(
            text,
            "{word}  {}   {before:>5} → {after:<4} {best}  {cost:>7}  {luck:>+7.4}{ignored}",
            clue.feedback
        )?;
    }
    writeln!(
        text,
        "\nPar {} + cost {cost:.4} − luck {luck:.4} = {:.2} guesses",
        guesses(par, review.is_exact()),
        par + cost - luck
    )?;
    if !review.solver_game.is_empty() {
        let words: Vec<String> = review.solver_game.iter().map(|clue| clue.word.upper()).collect();
        writeln!(text, "The solver would have played {}.", words.join(", "))?;
    }

    let row = |ReviewRow { clue, before, after, best, cost, luck, exact }: &ReviewRow| json!({ "word": clue.word, "best": best, "cost": cost, "luck": luck, "exact": exact, "before": before, "after": after });
    let solver: Vec<_> = review.solver_game.iter().map(|clue| clue.word).collect();
    Ok(Output {
        text,
        json: json!({ "par": par, "rows": review.rows.iter().flatten().map(row).collect::<Value>(), "solver": solver }),
    })
}
