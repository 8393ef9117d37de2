//! `leptordle review`: how much of a game was skill and how much luck.

use super::Output;
use super::progress::Progress;
use super::setup::GameOptions;
use super::solve::guesses;
use anyhow::{Context, Result, anyhow};
use leptordle_core::review::{ReviewError, ReviewRequest, ReviewRow, Reviewer};
use leptordle_core::rules::{Clue, Draft, IgnoredClue};
use leptordle_core::search::{Job, Work};
use serde_json::{Value, json};
use std::fmt::Write;

#[derive(clap::Args)]
pub struct ReviewArgs {
    /// The game's rows, such as crane:-Y--G spore:GGGGG
    #[arg(required = true)]
    clues: Vec<String>,
    /// Work out true values, however long that takes
    #[arg(long)]
    exact: bool,
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(ReviewArgs { clues, exact, game }: ReviewArgs) -> Result<Output> {
    let game = game.load()?;
    let rows = game.read_rows(&clues)?;
    let clue = |row: &Draft| {
        row.clue().with_context(|| format!("a review needs every letter and colour, and {row} lacks some"))
    };
    let clues: Vec<Clue> = rows.iter().map(clue).collect::<Result<_>>()?;
    let mut request = ReviewRequest::new(game.variant, &game.pool(), &clues, game.options).map_err(
        |error| match error {
            ReviewError::NoRows => anyhow!("give at least one clue, such as crane:-Y--G"),
            ReviewError::NoAnswerFits => anyhow!("{error}; `solve` suggests repairs"),
            _ => error.into(),
        },
    )?;
    if let Some(openers) = game.openers(request.start()) {
        request = request.with_openers(&openers);
    }

    let (progress, mut reviewer) = (Progress::new("Reviewing"), Reviewer::new(&game.solver, request, exact)?);
    reviewer.run(Work::MAX, |part| progress.show(part));
    let review = reviewer.review();
    let (par, (cost, luck)) = review.par().zip(review.totals()).context("the review did not finish")?;

    let mut text = "Guess  Colours   Words left   Best     Cost     Luck\n".to_owned();
    for (turn, row) in review.rows().iter().flatten().enumerate() {
        writeln!(text, "{}", describe_row(row, &rows[..turn]))?;
    }
    writeln!(
        text,
        "\nPar {} + cost {cost:.4} − luck {luck:.4} = {:.2} guesses",
        guesses(par, review.is_exact()),
        par + cost - luck
    )?;
    let solver: Vec<_> = review.solver_game().iter().map(|clue| clue.word()).collect();
    if !solver.is_empty() {
        let words: Vec<String> = solver.iter().map(|word| word.upper()).collect();
        writeln!(text, "The solver would have played {}.", words.join(", "))?;
    }
    let rows: Value = review.rows().iter().flatten().map(row_json).collect();
    Ok(Output { text, json: json!({ "par": par, "rows": rows, "solver": solver }) })
}

fn describe_row(row: &ReviewRow, earlier: &[Draft]) -> String {
    let (word, colours, best) = (row.clue().word().upper(), row.clue().feedback(), row.best().upper());
    let (before, after) = (row.words_before(), row.words_after());
    let (cost, luck) = (guesses(row.cost(), row.is_exact()), row.luck());
    let ignored =
        IgnoredClue::find(earlier, row.clue().word()).map(|clue| format!("  {clue}")).unwrap_or_default();
    format!("{word}  {colours}   {before:>5} → {after:<4} {best}  {cost:>7}  {luck:>+7.4}{ignored}")
}

fn row_json(row: &ReviewRow) -> Value {
    json!({
        "word": row.clue().word(),
        "best": row.best(),
        "cost": row.cost(),
        "luck": row.luck(),
        "exact": row.is_exact(),
        "before": row.words_before(),
        "after": row.words_after(),
    })
}
