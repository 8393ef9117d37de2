//! A finished game, split into skill and luck.

mod query;
mod text;

pub use query::follow;

use crate::app::queries::WorkerQuery;
use crate::app::store::{Sheet, use_store};
use crate::app::widgets::{CostAndLuckLegend, MiniGame, MiniRow, swing};
use crate::games::{Link, ReviewSubject};
use crate::worker::solver_tasks::ReviewGame;
use leptordle_core::review::ReviewRow;
use leptordle_core::rules::Clue;
use leptos::either::Either;
use leptos::prelude::*;

/// Asks before a shared review shows its words.
#[component]
pub fn SpoilerSheet(subject: ReviewSubject) -> impl IntoView {
    let (store, clues, date) = (use_store(), subject.clues.clone(), subject.date);
    let review = Sheet::Review(subject);
    view! {
        <MiniGame clues hide_letters=true />
        <p>{format!("This is someone’s game of {date}. Its review shows their words, and so the answer.")}</p>
        <div class="actions">
            <button type="button" class="button primary" on:click=move |_| store.open_sheet(review.clone())>
                "Show the words"
            </button>
            <button type="button" class="button" on:click=move |_| store.close_sheet()>"Not now"</button>
        </div>
    }
}

#[component]
pub fn ReviewSheet(subject: ReviewSubject) -> impl IntoView {
    match use_store().review_request(&subject) {
        Ok(_) => Either::Left(view! { <GameReview subject /> }),
        Err(_) => Either::Right(view! {
            <p>"No word fits all these rows, so there is nothing to review. “Not right?” may find the slip."</p>
        }),
    }
}

/// The review fills in as the worker goes through the rows.
#[component]
fn GameReview(subject: ReviewSubject) -> impl IntoView {
    let (variant, query) = (use_store().variant, expect_context::<WorkerQuery<ReviewGame>>());
    let counts = text::words_left(&use_store().pool_of(&subject.rules, subject.date), &subject.clues);
    let review = move || query.output().unwrap_or_default();
    let (clues, hard, subject) =
        (StoredValue::new(subject.clues.clone()), subject.rules.hard, StoredValue::new(subject));
    let verdict = move || text::verdict(&clues.read_value(), &review(), variant).or(query.failure());
    let turns = move || {
        let (clues, review) = (clues.get_value(), review());
        let turn = |(turn, &clue)| {
            let text = review
                .rows()
                .get(turn)
                .cloned()
                .flatten()
                .map(|row| text::row(&clues[..turn], &row, &counts));
            view! { <Turn clue text /> }
        };
        clues.iter().enumerate().map(turn).collect_view()
    };
    let rated_rows = move || review().par().map(|_| review().rows().iter().flatten().cloned().collect());
    let solver_game = move || Some(review().solver_game().to_vec()).filter(|clues| !clues.is_empty());
    let summary = move || text::spoiler_free(&clues.read_value(), hard, &review(), variant);
    view! {
        <div class="stack">
            <p class="verdict">{move || verdict().unwrap_or("Going over your game…".to_owned())}</p>
            <div>{turns}</div>
            <ShowLet some=rated_rows let:rows>
                <SwingChart rows />
                <p class="fine">
                    "Guesses taken = par + cost − luck, where par is what best play expects. \
                    Words left counts the likely ones. ≈ marks an estimate."
                </p>
            </ShowLet>
            <ShowLet some=solver_game let:clues>
                <h2 class="heading">"How the solver would have played"</h2>
                <MiniGame clues />
            </ShowLet>
            <ShowLet some=summary let:summary>
                <Actions subject=subject.get_value() summary />
            </ShowLet>
        </div>
    }
}

#[component]
fn Turn(clue: Clue, text: Option<text::RowText>) -> impl IntoView {
    let (figures, remark) = text.map(|text| (text.figures, text.remark)).unzip();
    view! {
        <div class="turn">
            <MiniRow clue />
            <span class:fine=figures.is_none()>{figures.clone().unwrap_or("Working it out…".to_owned())}</span>
            {remark.map(|remark| view! { <span class="fine detail">{remark}</span> })}
        </div>
    }
}

/// Each row's cost and luck, as bars to the left or the right of a middle line.
#[component]
fn SwingChart(rows: Vec<ReviewRow>) -> impl IntoView {
    let scale = rows.iter().fold(0.5, |scale: f64, row| scale.max(row.cost()).max(row.luck().abs()));
    let bar = move |class: &'static str, value: f64| {
        let (left, width) = swing(value, scale);
        view! {
            <span class="track swing">
                <span class=class style:left=left style:width=width />
            </span>
        }
    };
    let line = |row: ReviewRow| {
        view! {
            <div class="swing-row">
                <span class="word">{row.clue().word().upper()}</span>
                <div class="pair">{bar("fill cost", -row.cost())} {bar("fill luck", row.luck())}</div>
            </div>
        }
    };
    view! {
        <div class="chart" role="img" aria-label="Cost and luck of each row; the figures follow">
            <CostAndLuckLegend />
            {rows.into_iter().map(line).collect_view()}
            <div class="swing-row">
                <span />
                <div class="axis fine">
                    <span>"← cost you guesses"</span>
                    <span>"saved some →"</span>
                </div>
            </div>
        </div>
    }
}

#[component]
fn Actions(subject: ReviewSubject, summary: String) -> impl IntoView {
    let store = use_store();
    let link = Link::Review { clues: subject.clues, date: Some(subject.date), rules: subject.rules };
    let copy_text = move |_| store.copy(summary.clone(), "Copied, with no spoilers.");
    let copy_link = move |_| store.copy_link(&link, "Link copied. It asks before it shows words.");
    let remove = move |id| {
        store.open_sheet(Sheet::Games);
        store.set_removed(id, true);
    };
    view! {
        <div class="actions">
            <button type="button" class="button" on:click=copy_text>"Copy as text"</button>
            <button type="button" class="button" on:click=copy_link>"Copy a link"</button>
            <ShowLet some=subject.game let:id>
                <button type="button" class="link" on:click=move |_| remove(id)>"Remove from my games"</button>
            </ShowLet>
        </div>
    }
}
