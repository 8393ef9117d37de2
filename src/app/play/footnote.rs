//! What the odds rest on, and the ways to put something right.

use super::words::history_status;
use crate::app::store::{Sheet, use_store};
use crate::app::word_text::{even_odds_note, stale_history};
use crate::games::Answers;
use leptos::prelude::*;

#[component]
pub fn StaleHistory() -> impl IntoView {
    let store = use_store();
    let text = Memo::new(move |_| {
        // Past answers rule no word out, so where none fits, the warning would seem to be the cause and is not.
        let matters = store.rules.read().answers == Answers::Nyt
            && !store.published_history.read().is_loading()
            && !store.left.read().all().is_empty();
        let odds = store.odds.read();
        matters.then(|| stale_history(store.date.get(), odds.known_until(), odds.unknown_days()))?
    });
    view! {
        <ShowLet some=text let:text>
            <div class="stale" data-testid="stale">
                <span>{text}</span>
                <button type="button" class="link" on:click=move |_| store.open_sheet(Sheet::PastAnswers)>"Update it"</button>
            </div>
        </ShowLet>
    }
}

#[component]
pub fn Footnote() -> impl IntoView {
    let store = use_store();
    let odds_note = move || {
        even_odds_note(store.rules.read().answers, store.variant())
            .map_or_else(|| history_status(store), str::to_owned)
    };
    view! {
        <div class="footnote">
            <button type="button" class="link more" on:click=move |_| store.open_sheet(Sheet::Lookup)>"Look up a word"</button>
            <Show when=move || !store.played.read().is_empty() && !store.board.read().is_practice()>
                <button type="button" class="link" on:click=move |_| store.open_sheet(Sheet::Repairs)>"Not right?"</button>
            </Show>
            <p class="fine">{odds_note}</p>
        </div>
    }
}
