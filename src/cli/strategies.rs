//! `leptordle strategies`: plays every answer with each way of choosing a guess.

use super::Output;
use super::game::{Game, GameOptions};
use super::progress::Progress;
use crate::advice::{Effort, Plan, Position, Share};
use crate::filter::{Order, Pool, WordsLeft};
use crate::rules::{Clue, Draft, Feedback, ROWS, Word, check, lexicon};
use crate::solver::{Job, Search, Work};
use anyhow::Result;
use serde_json::{Value, json};
use std::fmt::Write;

#[derive(clap::Args)]
pub struct Strategies {
    #[command(flatten)]
    game: GameOptions,
}

#[derive(Clone, Copy)]
enum Strategy {
    TopWord(Order),
    Entropy,
    Search,
}

impl Strategy {
    fn name(self) -> &'static str {
        match self {
            Self::TopWord(order) => order.name(),
            Self::Entropy => "Entropy",
            Self::Search => "Search",
        }
    }

    fn choose(self, game: &Game, left: &WordsLeft, rows: &[Draft]) -> Option<Word> {
        let position = Position::new(left, rows, game.terms);
        match self {
            Self::TopWord(order) => order.arrange(left.all(), true, rows, 0).first().map(|top| top.word),
            Self::Entropy => {
                let answers = position.answers.iter().map(|(word, _)| *word);
                let probes = game
                    .accepted
                    .iter()
                    .copied()
                    .filter(|word| position.guesses_left > 1 && position.allows(*word));
                // Possible answers come first, and the first of equals wins.
                answers
                    .chain(probes)
                    .map(|guess| (guess, doubt_left(&position, guess)))
                    .min_by(|a, b| a.1.total_cmp(&b.1))
                    .map(|(guess, _)| guess)
            }
            Self::Search => {
                let plan = match Plan::usual(&position, rows) {
                    plan if plan.effort == Effort::Prove => plan.best_only(),
                    plan => Plan { effort: Effort::Evaluate, tried: 40, ..plan },
                };
                let mut search = Search::new(&position, &game.accepted, plan, Share::WHOLE);
                search.run(Work::MAX, |_| {});
                search.report().best.map(|best| best.word)
            }
        }
    }

    /// Adds to `scores` the guesses taken for each answer that fits `rows`.
    fn play(self, game: &Game, pool: &Pool, rows: &[Draft], scores: &mut Vec<usize>) -> Option<Word> {
        let left = pool.left_after(rows);
        let Some(word) = (rows.len() < ROWS).then(|| self.choose(game, &left, rows)).flatten() else {
            scores.extend(left.all().iter().map(|_| ROWS + 1));
            return None;
        };
        let mut clues: Vec<Clue> = left.all().iter().map(|answer| Clue::against(answer.word, word)).collect();
        clues.sort_by_key(|clue| clue.feedback);
        clues.dedup();
        for clue in clues {
            if clue.is_win() {
                scores.push(rows.len() + 1);
            } else {
                self.play(game, pool, &[rows, &[clue.into()]].concat(), scores);
            }
        }
        Some(word)
    }
}

/// The summed bits still to find after `guess`: least where its entropy is greatest.
fn doubt_left(position: &Position, guess: Word) -> f64 {
    let mut sizes = [0u32; Feedback::CODES];
    position.answers.iter().for_each(|(answer, _)| sizes[usize::from(check(*answer, guess).code())] += 1);
    sizes
        .iter()
        .filter(|size| **size > 1)
        .fold(0.0, |bits, size| bits + f64::from(*size) * f64::from(*size).log2())
}

pub fn run(Strategies { game }: Strategies) -> Result<Output> {
    let game = game.load()?;
    let pool = if game.has_own_answers() { game.pool() } else { Pool::even(lexicon().originals()) };
    let strategies: Vec<Strategy> =
        Order::ALL.map(Strategy::TopWord).into_iter().chain([Strategy::Entropy, Strategy::Search]).collect();
    let results = Progress::new("Playing").map(&strategies, game.threads, |strategy| {
        let mut scores = Vec::new();
        (strategy.play(&game, &pool, &[], &mut scores), scores)
    });

    let (mut text, mut rows) = (format!("{:<18}  Opener    Mean  Worst  Lost\n", "Strategy"), Vec::new());
    for (strategy, (opener, scores)) in strategies.iter().zip(results) {
        let mean = scores.iter().sum::<usize>() as f64 / scores.len() as f64;
        let (worst, lost) =
            (scores.iter().copied().max().unwrap_or(0), scores.iter().filter(|score| **score > ROWS).count());
        writeln!(
            text,
            "{:<18}  {:<6}  {mean:.4}  {worst:>5}  {lost:>4}",
            strategy.name(),
            opener.map(Word::upper).unwrap_or_default()
        )?;
        rows.push(
            json!({ "name": strategy.name(), "opener": opener, "mean": mean, "worst": worst, "lost": lost }),
        );
    }
    Ok(Output { text, json: json!({ "games": pool.candidates().len(), "strategies": Value::Array(rows) }) })
}
