//! `leptordle solve`: the words left and the best next guess.

use super::Output;
use super::game::{Game, GameOptions};
use super::progress::{Progress, search};
use crate::advice::{Advice, Book, Effort, Plan, Position, Rating, Split, Suggestion};
use crate::filter::{Candidate, Order};
use crate::rules::{Conflict, Draft, Word};
use crate::solver::{Job, Rater, USUAL_WORK, Work, repairs};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::fmt::Write;
use std::time::Instant;

/// How many of the words left the text names.
const LISTED: usize = 12;

#[derive(clap::Args)]
pub struct Solve {
    /// The rows so far, such as crane:-Y--G
    clues: Vec<String>,
    /// Search until the best guess is proven or, with --try, that word's value
    #[arg(long)]
    exact: bool,
    /// Rate this word as the next guess
    #[arg(long = "try", value_name = "WORD")]
    tried: Option<Word>,
    #[command(flatten)]
    game: GameOptions,
}

struct Tried {
    word: Word,
    /// Why the game would refuse it.
    refusal: Option<String>,
    rating: Option<Rating>,
}

pub fn run(Solve { clues, exact, tried, game }: Solve) -> Result<Output> {
    let game = game.load()?;
    let rows = game.read_rows(&clues)?;
    let pool = game.pool();
    let left = pool.left_after(&rows);
    let mut position = Position::new(&left, &rows, game.terms);
    let solved = rows.iter().any(|row| row.clue().is_some_and(|clue| clue.is_win()));
    if solved {
        position.guesses_left = 0;
    }
    let plan = Plan::usual(&position, &rows);
    ensure!(!exact || plan.effort > Effort::Glance, "--exact needs every letter and colour of each row");

    let started = Instant::now();
    let tried = tried.map(|word| rate(&game, &position, word, exact));
    // With a word to prove, the others only need figures to compare it with.
    let plan = if exact && tried.is_some() { Plan::new(Effort::Estimate) } else { plan };
    let advice = advise(&game, &position, plan, exact && tried.is_none());
    let millis = started.elapsed().as_secs_f64() * 1000.0;

    let candidates = [true, false].map(|likely| Order::default().arrange(left.all(), likely, &rows, 0));
    let mut text = describe_words(&candidates)?;
    if left.all().is_empty() {
        text += &describe_dead_end(&rows, &pool.odds())?;
    } else if position.guesses_left == 0 {
        text += if solved { "Solved.\n" } else { "No guesses are left.\n" };
    }
    text += &describe_advice(&advice, &position)?;
    if let Some(tried) = &tried {
        text += &describe_tried(tried, &advice)?;
    }

    let suggestion =
        |(place, suggestion)| suggestion_json(suggestion, &position, place == 0 && advice.proven);
    let candidate = |candidate: &Candidate| json!({ "word": candidate.word, "probability": candidate.odds, "likely": candidate.likely });
    let json = json!({
        "remaining": left.all().len(),
        "candidates": candidates.iter().flatten().map(candidate).collect::<Value>(),
        "covered": position.answers.len(),
        "suggestions": advice.suggestions.iter().enumerate().map(suggestion).collect::<Value>(),
        "familiar": advice.familiar.map(|familiar| suggestion_json(&familiar, &position, false)),
        "tried": tried.map(|Tried { word, refusal, rating }| json!({
            "word": word,
            "legal": refusal.is_none(),
            "expected": rating.as_ref().map(|rating| rating.expected),
            "loss": rating.as_ref().map(|rating| rating.loss),
            "exact": rating.is_some_and(|rating| rating.exact),
        })),
        "millis": millis,
    });
    Ok(Output { text, json })
}

fn advise(game: &Game, position: &Position, plan: Plan, prove: bool) -> Advice {
    if prove {
        return search(position, &game.accepted, Plan::new(Effort::Prove), Work::MAX, game.threads);
    }
    let shelf = game.shelf().filter(|_| position.is_start());
    let openers = shelf.and_then(|shelf| Book::packaged().advice(shelf, position, &[]));
    openers.unwrap_or_else(|| search(position, &game.accepted, plan, USUAL_WORK, game.threads))
}

fn rate(game: &Game, position: &Position, word: Word, exact: bool) -> Tried {
    let breach =
        position.hard.and_then(|rule| rule.breach(word)).map(|breach| format!("in hard mode, {breach}"));
    let refusal = if game.accepts(word) { breach } else { Some("it is not in the word list".to_owned()) };
    let (progress, mut rater) =
        (Progress::new("Rating"), Rater::new(position, &game.accepted, &[word], true));
    rater.run(if exact { Work::MAX } else { USUAL_WORK }, |share| progress.show(share));
    Tried { word, refusal, rating: rater.rating().cloned() }
}

fn suggestion_json(suggestion: &Suggestion, position: &Position, proven: bool) -> Value {
    let split = Split::new(position, suggestion.word);
    json!({
        "word": suggestion.word,
        "expected": suggestion.expected,
        "loss": suggestion.loss,
        "exact": suggestion.exact,
        "proven": proven,
        "win": split.win_chance(),
        "average_left": split.average_left(),
        "worst_left": split.worst_left(),
    })
}

fn describe_words([likely, unlikely]: &[Vec<Candidate>; 2]) -> Result<String> {
    let mut text = String::new();
    for (kind, words) in
        [("likely", likely), ("unlikely", unlikely)].into_iter().filter(|(_, words)| !words.is_empty())
    {
        let names: Vec<String> = words.iter().take(LISTED).map(|candidate| candidate.word.upper()).collect();
        let (plural, more) =
            (if words.len() == 1 { "" } else { "s" }, if words.len() > LISTED { " …" } else { "" });
        writeln!(text, "{} {kind} word{plural} left: {}{more}", words.len(), names.join(" "))?;
    }
    Ok(text)
}

fn describe_dead_end(rows: &[Draft], pool: &[(Word, f32)]) -> Result<String> {
    let mut text = "No word fits.\n".to_owned();
    if let Some(conflict) = Conflict::find(rows) {
        writeln!(text, "{conflict}")?;
    }
    for repair in repairs(rows, pool) {
        writeln!(text, "{repair}")?;
    }
    Ok(text)
}

/// An estimate gets a tilde.
pub fn guesses(expected: f64, exact: bool) -> String {
    format!("{}{expected:.4}", if exact { "" } else { "~" })
}

fn describe_advice(advice: &Advice, position: &Position) -> Result<String> {
    let Some(best) = advice.best() else { return Ok(String::new()) };
    let mut text = "\nGuess  Expected  Wins now   Loses  Left: mean  worst\n".to_owned();
    for suggestion in &advice.suggestions {
        let split = Split::new(position, suggestion.word);
        let loss = suggestion.loss.map_or("?".to_owned(), |loss| format!("{:.2}%", 100.0 * loss));
        let (word, expected) = (suggestion.word.upper(), guesses(suggestion.expected, suggestion.exact));
        let (win, mean, worst) = (100.0 * split.win_chance(), split.average_left(), split.worst_left());
        writeln!(text, "{word}  {expected:>8}  {win:>7.1}%  {loss:>6}  {mean:>10.1}  {worst:>5}")?;
    }
    let verdict = if advice.proven { "is proven best" } else { "is the best found, not proven," };
    writeln!(text, "\n{} {verdict} over the {} searched.", best.word.upper(), position.answers.len())?;
    if let Some(familiar) = advice.familiar {
        writeln!(
            text,
            "The best familiar word is {}, at {:+.4} guesses.",
            familiar.word.upper(),
            familiar.expected - best.expected
        )?;
    }
    Ok(text)
}

fn describe_tried(Tried { word, refusal, rating }: &Tried, advice: &Advice) -> Result<String> {
    let (mut text, word) = ("\n".to_owned(), word.upper());
    if let Some(refusal) = refusal {
        writeln!(text, "{word} is not a legal guess: {refusal}.")?;
    }
    if let (Some(rating), Some(best)) = (rating, advice.best()) {
        let (expected, gap) = (guesses(rating.expected, rating.exact), rating.expected - best.expected);
        writeln!(
            text,
            "{word} expects {expected} guesses ({gap:+.4}) and loses {:.2}% of games.",
            100.0 * rating.loss
        )?;
        if let Some(trap) = rating.avoidable_trap(best) {
            writeln!(text, "It can walk into {}, which {} words share.", trap.pattern, trap.words)?;
        }
    }
    Ok(text)
}
