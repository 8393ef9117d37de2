//! The review of the game on show, when that has several boards.

use super::{BigScores, Grade};
use crate::app::boards::text;
use crate::app::format::{counted, estimate, fixed};
use crate::app::game_text::game_name;
use crate::app::queries::WorkerQuery;
use crate::app::store::{Sheet, use_store};
use crate::app::widgets::{Icon, icons};
use crate::boards_text::name_boards;
use crate::games::{SkillAndLuck, words_of};
use crate::review_figures::turn_grade;
use crate::worker::assistant_tasks::ReviewBoards;
use crate::worker::protocol::Status;
use leptordle_core::boards::{TurnReview, Turns};
use leptordle_core::rules::Word;
use leptos::prelude::*;

const CAVEAT: &str = "With several boards these scores are estimates. \
    Skill leaves out the turns on which you played a word that was known. \
    Luck adds up, so the game’s can be higher or lower than any turn’s.";

fn what_it_saves(better: Word, cost: f64, is_exact: bool) -> Option<String> {
    let gain = match cost {
        ..0.05 => return None,
        // A wasted turn costs one guess, so any more than that is the penalty for a lost game.
        ..1.05 => format!("saved {} guesses", estimate(fixed(cost, 1), is_exact)),
        _ => "given you a better chance of winning".to_owned(),
    };
    Some(format!("{} would have {gain}.", better.upper()))
}

/// The turn, counted from 1, after which a game could no longer be won though it had guesses left, and what to say of it.
fn point_of_no_return(turns: &Turns) -> Option<(usize, String)> {
    let variant = turns.variant();
    // Each board needs a guess of its own, even one that a Sequence has yet to reveal.
    let to_find = |used: usize| {
        (0..variant.boards())
            .filter(|board| turns.winning_turn(*board).is_none_or(|turn| turn >= used))
            .count()
    };
    let used = (0..variant.max_guesses()).find(|used| to_find(*used) > variant.max_guesses() - used)?;
    let guesses = counted(variant.max_guesses() - used, "guess");
    Some((used, format!("That left {guesses} for {} words, too few to win.", to_find(used))))
}

fn remark(turns: &Turns, index: usize, turn: &TurnReview, lost_at: Option<&(usize, String)>) -> String {
    let solved: Vec<usize> =
        (0..turns.variant().boards()).filter(|board| turns.solving_turn(*board) == Some(index)).collect();
    let solved = (!solved.is_empty()).then(|| format!("It solved {}.", name_boards(&solved)));
    let better = turn.better().and_then(|better| what_it_saves(better, turn.cost(), turn.is_exact()));
    let loss = lost_at.filter(|(used, _)| *used == index + 1).map(|(_, said)| said.clone());
    solved.into_iter().chain(loss).chain(better).collect::<Vec<_>>().join(" ")
}

#[component]
pub fn BoardsReviewSheet() -> impl IntoView {
    let store = use_store();
    let game = store.session.read_untracked().game().clone();
    let (turns, id) = (game.several()?.filled_in(), game.id);
    let result = text::result(game.several()?).map(|(headline, _)| headline + ".");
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
    let lost_at = point_of_no_return(&turns);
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
                <span class="detail"><Grade name=turn_grade(&turn) /> " " {remark(&turns, index, &turn, lost_at.as_ref())}</span>
            </div>
        }
    };
    let share = move |_| {
        if let Some(scores) = scores.get_untracked() {
            store.push_sheet(Sheet::BoardsShare(scores));
        }
    };
    let occasion = if game.is_practice() { "practice".to_owned() } else { game.date.to_string() };
    let rows = move || Vec::from_iter(review.read().turns().iter().copied().enumerate());
    Some(view! {
        <p class="fine">{format!("{} · {occasion}", game_name(game.variant()))}</p>
        <BigScores scores />
        <p class="verdict">{result}</p>
        <p class="fine" role="status">{status}</p>
        <div><For each=rows key=|(index, _)| *index children=row /></div>
        <button type="button" class="button primary" disabled=move || scores.read().is_none() on:click=share>
            <Icon path=icons::SHARE />
            "Share"
        </button>
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{word, words};
    use leptordle_core::boards::Preset;

    #[test]
    fn the_turn_that_left_too_few_guesses_is_named() {
        let named = |game: Preset, guesses: &str| {
            let turns = Turns::played(game.variant(), &words("vigor moist blush pudgy"), &words(guesses));
            Vec::from_iter(point_of_no_return(&turns))
        };
        let too_few = |turn, left: &str| vec![(turn, format!("That left {left}, too few to win."))];
        let misses = |count| "crane ".repeat(count);
        assert_eq!(
            named(Preset::Quordle, &(misses(6) + "vigor moist blush")),
            too_few(6, "3 guesses for 4 words")
        );
        assert_eq!(
            named(Preset::Quordle, &format!("vigor moist {}", misses(7))),
            too_few(8, "1 guess for 2 words")
        );
        // The last guess needs no remark to say that it lost.
        assert_eq!(named(Preset::Quordle, &format!("vigor moist blush {}", misses(6))), []);
        assert_eq!(named(Preset::Quordle, &(misses(5) + "vigor moist blush pudgy")), []);
        assert_eq!(named(Preset::QuordleSequence, &format!("pudgy blush moist {}vigor", misses(6))), []);
    }

    #[test]
    fn the_penalty_for_a_loss_is_not_told_as_guesses() {
        let said = [0.01, 1.0, 11.0].map(|cost| what_it_saves(word("watch"), cost, true).unwrap_or_default());
        assert_eq!(
            said,
            [
                "",
                "WATCH would have saved 1.0 guesses.",
                "WATCH would have given you a better chance of winning."
            ]
        );
    }
}
