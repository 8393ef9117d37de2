//! What the page shows before there is a clue: the ways in, besides typing.

use crate::app::store::{Sheet, use_store};
use crate::app::widgets::{Icon, icons};
use leptos::prelude::*;

#[component]
pub fn Welcome() -> impl IntoView {
    let store = use_store();
    view! {
        <div class="welcome">
            <button type="button" class="button" on:click=move |_| store.open_sheet(Sheet::Import)>
                <Icon path=icons::IMPORT />
                "Use a screenshot"
            </button>
            <button type="button" class="button" on:click=move |_| store.edit_known_letters()>
                <Icon path=icons::LETTERS />
                "I know some letters"
            </button>
        </div>
    }
}
