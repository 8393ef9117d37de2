//! The best next guess, and the runners-up.

use super::held_advice::HeldAdvice;
use super::suggestion_text::{announcement, caveat, familiar_offer, figures, heading};
use crate::app::queries::{Stage, use_queries};
use crate::app::store::{Hint, Sheet, use_store};
use crate::app::widgets::{Bar, IconButton, icons};
use leptordle_core::search::Advice;
use leptos::prelude::*;

#[component]
pub fn BestGuess(advice: HeldAdvice) -> impl IntoView {
    let search = use_queries().search;
    view! {
        <div class="best" on:pointerdown=move |_| advice.hold()>
            <Status advice />
            <Card advice rank=0 />
            <Show when=move || advice.get().is_none()>
                <div class="card waiting">{move || search.failure()}</div>
            </Show>
            <div class="unseen" role="status">{move || announcement(&advice.get()?)}</div>
        </div>
    }
}

#[component]
pub fn OtherGuesses(advice: HeldAdvice) -> impl IntoView {
    let has_others = move || advice.get().is_none_or(|staged| staged.advice.suggestions().len() > 1);
    // While advice is awaited its cards keep their room, so that what lies below does not jump.
    let card = move |rank| {
        view! {
            <Card advice rank />
            <Show when=move || advice.get().is_none()>
                <div class="card" />
            </Show>
        }
    };
    view! {
        <div class="others" on:pointerdown=move |_| advice.hold()>
            <Show when=has_others>
                <h2 class="heading">"Other good guesses"</h2>
                {(1..Advice::MAX_SUGGESTIONS).map(card).collect_view()}
                <p class="fine">
                    "Guesses: how many more it takes on average, this one included. \
                    Left/worst: words left on average and at most. ≈ marks an estimate. \
                    “or” offers a more familiar word, with the guesses that it adds."
                </p>
            </Show>
        </div>
    }
}

/// The line above the best guess, which says how sure it is.
#[component]
fn Status(advice: HeldAdvice) -> impl IntoView {
    let (store, queries) = (use_store(), use_queries());
    let stage = move || advice.get().map(|staged| staged.stage);
    let caveat = move || caveat(stage()?, &store.played.read(), &store.position.read(), &store.left.read());
    let progress =
        move || if let Stage::Searching { progress } = stage()? { Some(f64::from(progress)) } else { None };
    view! {
        <div class="status">
            <span class="label" class:proven=move || stage() == Some(Stage::Proven)>{move || heading(stage())}</span>
            <Show when=move || matches!(stage(), Some(Stage::Partial | Stage::Proven))>
                <span>{caveat}</span>
            </Show>
            <ShowLet some=progress let:part>
                <Bar part />
            </ShowLet>
            <Show when=move || stage() == Some(Stage::Resting)>
                <button type="button" class="link" on:click=move |_| queries.think_longer()>"Think longer"</button>
            </Show>
            <ShowLet some=move || familiar_offer(&advice.get()?) let((word, text))>
                <button type="button" class="link familiar" on:click=move |_| store.put_word(word)>
                    <span class="unseen">"Best familiar word: "</span>
                    {text}
                </button>
            </ShowLet>
        </div>
    }
}

/// The suggestion of this rank, if there is one. The best has rank 0.
#[component]
fn Card(advice: HeldAdvice, rank: usize) -> impl IntoView {
    let store = use_store();
    let suggestion = Memo::new(move |_| advice.get()?.advice.suggestions().get(rank).copied());
    let is_proven = move || rank == 0 && advice.get().is_some_and(|staged| staged.advice.is_proven());
    let figure = |(value, caption): (String, &str)| {
        // The spaces keep the figures apart for a screen reader.
        view! {
            <div>
                <span class="strong">{format!("{value} ")}</span>
                {format!("{caption} ")}
            </div>
        }
    };
    move || {
        let suggestion = suggestion.get()?;
        let word = suggestion.word();
        let figures = figures(&suggestion, &store.position.read(), &store.left.read());
        Some(view! {
            <div class="card">
                <button
                    type="button"
                    class="suggestion"
                    data-testid="suggestion"
                    data-word=word.to_string()
                    data-proven=move || is_proven().to_string()
                    on:click=move |_| store.put_word(word)
                >
                    <span class="word">{word.upper()}</span>
                    <div class="figures">{figures.into_iter().map(figure).collect_view()}</div>
                </button>
                <Show when=move || store.shows(Hint::Everything)>
                    <IconButton
                        icon=icons::CHART
                        label=format!("How {} splits the words", word.upper())
                        on_click=move || store.open_sheet(Sheet::Split(word))
                    />
                </Show>
            </div>
        })
    }
}
