//! What a finished game of several boards says.

use super::state::BoardsState;
use super::text;
use crate::app::store::{Sheet, use_store};
use crate::games::Owner;
use leptos::prelude::*;

#[component]
pub fn GameOver(state: BoardsState) -> impl IntoView {
    let store = use_store();
    let result = Memo::new(move |_| text::result(&state.boards.read()).unwrap_or_default());
    let has_words =
        move || state.boards.read_untracked().turns.all().iter().all(|turn| turn.word().is_some());
    let review = move |_| match has_words() {
        true => store.open_sheet(Sheet::BoardsReview),
        false => store.say("A review needs the word of each row. Type them in first."),
    };
    view! {
        <div class="ending" data-testid="ending">
            <div role="alert">
                <span class="strong">{move || result.get().0}</span>
            </div>
            <p class="fine">{move || result.get().1}</p>
            <div class="actions">
                <button type="button" class="button primary" on:click=review>"Skill or luck?"</button>
                <button type="button" class="button" on:click=move |_| store.new_game()>"Play again"</button>
            </div>
            <Show when=move || store.session.read().game().owner == Owner::Other>
                <button type="button" class="link" on:click=move |_| store.set_owner(Owner::Mine)>"Count it as my game"</button>
            </Show>
        </div>
    }
}
