//! Takes a game from a screenshot or from text.

use crate::app::store::use_store;
use crate::app::widgets::{FileButton, TextOrFile};
use leptos::prelude::*;

#[component]
pub fn ImportSheet() -> impl IntoView {
    let store = use_store();
    let on_input = Callback::new(move |input| store.read_game(input));
    view! {
        <FileButton class="button primary wide" label="Choose a screenshot" accept="image/*" on_input />
        <p class="fine">"It is read on this device and sent nowhere. You can also paste or drop one on the page."</p>
        <TextOrFile label="Or paste a shared result, or your words" action="Read the text" on_input />
    }
}
