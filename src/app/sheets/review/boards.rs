//! The review of the game on show, when that has several boards.

use super::{BigScores, Grade};
use crate::app::format::{estimate, fixed};
use crate::app::game_text::game_name;
use crate::app::queries::WorkerQuery;
use crate::app::store::use_store;
use crate::boards_text::name_boards;
use crate::games::{SkillAndLuck, words_of};
use crate::review_figures::turn_grade;
use crate::worker::assistant_tasks::ReviewBoards;
use crate::worker::protocol::Status;
use leptordle_core::boards::{TurnReview, Turns};
use leptos::prelude::*;

const CAVEAT: &str = "With several boards these scores are estimates. \
    Skill leaves out the turns on which you played a word that was known. \
    Luck adds up, so the game’s can be higher or lower than any turn’s.";

fn remark(turns: &Turns, index: usize, turn: &TurnReview) -> String {
    let solved: Vec<usize> =
        (0..turns.variant().boards()).filter(|board| turns.solving_turn(*board) == Some(index)).collect();
    let solved = (!solved.is_empty()).then(|| format!("It solved {}.", name_boards(&solved)));
    let better = turn.better().filter(|_| turn.cost() >= 0.05).map(|better| {
        format!(
            "{} would have saved {} guesses.",
            better.upper(),
            estimate(fixed(turn.cost(), 1), turn.is_exact())
        )
    });
    solved.into_iter().chain(better).collect::<Vec<_>>().join(" ")
}

#[component]
pub fn BoardsReviewSheet() -> impl IntoView {
    let store = use_store();
    let game = store.session.read_untracked().game().clone();
    let (turns, id) = (game.several()?.filled_in(), game.id);
    let task = ReviewBoards {
        turns: turns.clone(),
        words: words_of(game.variant()),
        objective: game.rules.objective(),
    };
    let query = WorkerQuery::new(store, move || Some(task.clone()));
    let review = Memo::new(move |_| query.output().unwrap_or_default());
    let scores = Memo::new(move |_| {
        review.with(|review| Some(SkillAndLuck { skill: review.skill()?, luck: review.luck_score()? }))
    });
    Effect::new(move || {
        if query.update().is_some_and(|update| update.status == Status::Resting) {
            query.extend();
        }
        if let Some(scores) = scores.get().filter(|_| store.session.read_untracked().game().id == id) {
            store
                .session
                .write()
                .score_boards(scores, review.read().turns().iter().map(TurnReview::cost).sum());
        }
    });
    let status = move || match scores.get() {
        Some(_) => CAVEAT.to_owned(),
        None => query.failure().unwrap_or("Going over your game…".to_owned()),
    };
    let row = move |(index, turn): (usize, TurnReview)| {
        let score = |name: &'static str, figure: String| {
            view! {
                <span class="stat">
                    <span class="strong">{figure}</span>
                    <span class="fine">{name}</span>
                </span>
            }
        };
        view! {
            <div class="turn" data-testid="turn">
                <span><span class="muted">{format!("{}. ", index + 1)}</span><span class="word">{turn.word().upper()}</span></span>
                <span class="turn-scores">
                    {score("skill", estimate(turn.skill().to_string(), turn.is_exact()))}
                    {score("luck", estimate(turn.luck_score().to_string(), false))}
                </span>
                <span class="detail"><Grade name=turn_grade(&turn) /> " " {remark(&turns, index, &turn)}</span>
            </div>
        }
    };
    let occasion = if game.is_practice() { "practice".to_owned() } else { game.date.to_string() };
    let rows = move || Vec::from_iter(review.read().turns().iter().copied().enumerate());
    Some(view! {
        <p class="fine">{format!("{} · {occasion}", game_name(game.variant()))}</p>
        <BigScores scores />
        <p class="fine" role="status">{status}</p>
        <div><For each=rows key=|(index, _)| *index children=row /></div>
    })
}
