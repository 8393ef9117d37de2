//! A finished game, split into skill and luck.

mod boards;
mod query;
mod text;
mod turn;
mod turn_text;
mod what_if;

pub use boards::BoardsReviewSheet;
pub use query::{ReviewQuery, score_when_idle};
pub use turn::TurnSheet;
pub use what_if::WhatIfSheet;

use super::game_words::AnswerForm;
use crate::app::game_text::dated_puzzle;
use crate::app::store::{Sheet, Store, use_store};
use crate::app::widgets::{Bar, Fold, Icon, MiniGame, MiniRow, icons};
use crate::games::{Answers, Owner, Refusal, ReviewSubject, SkillAndLuck};
use crate::review_figures::grade;
use crate::word_count::{left_after, words_left};
use leptordle_core::filter::Pool;
use leptordle_core::review::ReviewRow;
use leptordle_core::rules::Word;
use leptos::prelude::*;
use text::SumText;

/// The review fills in as the worker goes through the rows. That pushes down all that is below them, so a control
/// takes taps only once it has come to rest.
#[component]
pub fn ReviewSheet(subject: ReviewSubject) -> impl IntoView {
    let store = use_store();
    let query = ReviewQuery::new(store, Some(subject.clone()));
    let counts = untrack(|| words_left(&store.pool_of(&subject.rules, subject.date), &subject.clues));
    let name =
        if subject.is_practice { "Practice".to_owned() } else { dated_puzzle(subject.variant, subject.date) };
    let (review, lacks_answer, subject) = (query.review, subject.answer.is_none(), StoredValue::new(subject));
    let scores = Memo::new(move |_| SkillAndLuck::of(&review.read()));
    let is_filling_in = Memo::new(move |_| scores.read().is_none() && !query.has_ended());
    let verdict = move || {
        let verdict = scores.get().map(|scores| text::verdict(&subject.read_value(), scores));
        verdict.or(query.failure()).unwrap_or("Going over your game…".to_owned())
    };
    let turn = move |(turn, words_after): (usize, &usize)| {
        let row = Memo::new(move |_| review.read().rows().get(turn).cloned().flatten());
        view! { <Turn subject turn row words_after=*words_after is_filling_in /> }
    };
    let solver_game = move || Some(review.read().solver_game().to_vec()).filter(|clues| !clues.is_empty());
    let sum = Memo::new(move |_| SumText::of(&subject.read_value(), &review.read(), store.variant()));
    let share = move |_| store.push_sheet(Sheet::Share(subject.get_value(), review.get_untracked()));
    let game = subject.read_value().game.and_then(|id| store.session.read_untracked().library().get(id));
    let can_compare = game.as_ref().is_some_and(|game| game.owner == Owner::Mine);
    let id = game.map(|game| game.id);
    let remove = move |id| {
        store.open_sheet(Sheet::Games);
        store.set_removed(id, true);
    };
    view! {
        <p class="fine">{name}</p>
        <Show when=move || lacks_answer && query.failure().is_none()>
            <MissingAnswer subject />
        </Show>
        <BigScores scores />
        <p class="verdict" role="status">{verdict}</p>
        <div>{counts[1..].iter().enumerate().map(turn).collect_view()}</div>
        <div class="pair-of-buttons">
            <button type="button" class="button primary" disabled=move || scores.read().is_none() on:click=share>
                <Icon path=icons::SHARE />
                "Share"
            </button>
            <Show when=move || can_compare>
                <button type="button" class="button" disabled=is_filling_in on:click=move |_| store.push_sheet(Sheet::AddFriend(subject.get_value()))>
                    "Compare with a friend"
                </button>
            </Show>
        </div>
        <ShowLet some=solver_game let:clues>
            <h3 class="heading">"How the solver would have played"</h3>
            <div class="pictured solver-game">
                <MiniGame clues=clues.clone() />
                <p>{text::solver_result(&clues, &store.lexicon())}</p>
            </div>
        </ShowLet>
        <Show when=move || query.has_ended()>
            <ShowLet some=sum let:sum>
                <Sum sum />
            </ShowLet>
            <ShowLet some=id let:id>
                <button type="button" class="link" on:click=move |_| remove(id)>"Remove from my games"</button>
            </ShowLet>
        </Show>
    }
}

#[component]
pub fn BigScores(#[prop(into)] scores: Signal<Option<SkillAndLuck>>) -> impl IntoView {
    let score = move |name: &'static str, id: &'static str, of: fn(SkillAndLuck) -> u8| {
        let score = move || scores.get().map(of);
        view! {
            <div class=format!("score {id}")>
                <span class="strong">{name}</span>
                <span class="number" data-testid=id>{move || score().map_or("–".to_owned(), |score| score.to_string())}</span>
                {move || view! { <Bar part=f64::from(score().unwrap_or(0)) / 99.0 /> }}
            </div>
        }
    };
    view! { <div class="scores">{score("Skill", "skill", |scores| scores.skill)} {score("Luck", "luck", |scores| scores.luck)}</div> }
}

#[component]
fn MissingAnswer(subject: StoredValue<ReviewSubject>) -> impl IntoView {
    let store = use_store();
    let with_answer = move |answer: Word| -> Result<ReviewSubject, Refusal> {
        let subject = subject.get_value();
        if let Some(id) = subject.game {
            let lexicon = store.lexicon();
            store.session.write().reveal(id, answer, &lexicon)?;
            let stored = store.session.read_untracked().library().get(id);
            return Ok(stored.and_then(|game| game.review_subject()).unwrap_or(subject));
        }
        match subject.clues.iter().position(|clue| !clue.admits(answer)) {
            Some(row) => Err(Refusal::DoesNotFit(answer, row)),
            None => Ok(ReviewSubject { answer: Some(answer), ..subject }),
        }
    };
    let on_answer = Callback::new(move |answer| {
        store.swap_sheet(Sheet::Review(with_answer(answer).map_err(|refusal| refusal.to_string())?));
        Ok(())
    });
    view! { <AnswerForm label="What was the answer?" on_answer /> }
}

fn remark(store: Store, subject: &ReviewSubject, turn: usize, row: &ReviewRow) -> String {
    let (earlier, word) = (&subject.clues[..turn], row.clue().word());
    // Only NYT's odds make one word likelier than another. With no clue yet, every word is a long shot.
    let has_odds = subject.rules.answers == Answers::Nyt && turn > 0;
    text::remark(earlier, row, |better| {
        let odds = has_odds.then(|| untrack(|| store.odds_on(subject.date)))?;
        let left = left_after(&Pool::from_odds(&odds), earlier);
        text::long_odds(word, better, &left, odds.played(word).is_some())
    })
}

/// A row of the game. It opens once all the rows have been reviewed.
#[component]
fn Turn(
    subject: StoredValue<ReviewSubject>,
    turn: usize,
    row: Memo<Option<ReviewRow>>,
    words_after: usize,
    is_filling_in: Memo<bool>,
) -> impl IntoView {
    let (store, clue) = (use_store(), subject.read_value().clues[turn]);
    let open = move |_| {
        if let Some(row) = row.get_untracked() {
            store.push_sheet(Sheet::Turn { subject: subject.get_value(), turn, row });
        }
    };
    let score = move |name: &'static str, of: fn(&ReviewRow) -> u8| {
        view! {
            <span class="stat">
                <span class="strong">{move || row.read().as_ref().map_or("–".to_owned(), |row| of(row).to_string())}</span>
                <span class="fine">{name}</span>
            </span>
        }
    };
    let said = move || row.read().as_ref().map(|row| remark(store, &subject.read_value(), turn, row));
    view! {
        <button type="button" class="turn" data-testid="turn" disabled=move || is_filling_in.get() || row.read().is_none() on:click=open>
            <MiniRow clue />
            <span class="turn-scores">
                {score("skill", ReviewRow::skill)} {score("luck", ReviewRow::luck_score)} <Icon path=icons::ONWARD />
            </span>
            <span class="detail">
                {move || row.read().as_ref().map(|row| view! { <Grade name=grade(row) /> })}
                " " {said} " "
                <span class="muted">{(!clue.is_win()).then(|| text::outcome(clue, words_after) + ".")}</span>
            </span>
        </button>
    }
}

#[component]
fn Grade(name: &'static str) -> impl IntoView {
    view! { <span class="grade" data-grade=name>{name}</span> }
}

#[component]
fn Sum(sum: SumText) -> impl IntoView {
    let line = |[word, cost, luck]: [String; 3]| {
        view! {
            <tr>
                <th scope="row">{word}</th>
                <td>{cost}</td>
                <td>{luck}</td>
            </tr>
        }
    };
    view! {
        <div class="group">
            <Fold name="The sum in guesses">
                <p data-testid="sum">{sum.sentence}</p>
                <div class="figures sum" tabindex="0">
                    <table>
                        <thead>
                            <tr>{["Guess", "Your choice", "Luck"].map(|name| view! { <th scope="col">{name}</th> })}</tr>
                        </thead>
                        <tbody>{sum.table.into_iter().map(line).collect_view()}</tbody>
                    </table>
                </div>
                <p class="fine">"Each figure is the guesses added or saved. ≈ marks an estimate."</p>
            </Fold>
            <Fold name="What the scores mean">
                <p>"Skill is 99 for the best word, and about 1 less for each hundredth of a guess that yours adds on average. \
                    The game’s is the average of its rows."</p>
                <p>"Luck is how often, out of 100, the colours would have come out worse for you. 50 is even."</p>
            </Fold>
        </div>
    }
}
