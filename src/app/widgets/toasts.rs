//! Messages that float over the screen.

use super::{IconButton, icons};
use crate::app::store::use_store;
use leptos::prelude::*;

/// An open sheet covers the page, so the page and the sheet each have this, and one of them shows the messages.
#[component]
pub fn Toasts(in_sheet: bool) -> impl IntoView {
    let store = use_store();
    view! {
        <div class="toasts" role="alert">
            <Show when=move || store.sheet.read().is_some() == in_sheet>
                <Toast message=store.storage_warning />
                <Toast message=store.toast />
                <ShowLet some=store.just_removed let:game>
                    <Reversible
                        text="Game removed."
                        on_undo=move || store.set_removed(game, false)
                        on_dismiss=move || store.just_removed.set(None)
                    />
                </ShowLet>
                <ShowLet some=store.just_struck let:word>
                    <Reversible
                        text=format!("{} is struck off.", word.upper())
                        on_undo=move || store.set_struck(word, false)
                        on_dismiss=move || store.just_struck.set(None)
                    />
                </ShowLet>
            </Show>
        </div>
    }
}

#[component]
fn Toast(message: RwSignal<Option<String>>) -> impl IntoView {
    view! {
        <Show when=move || message.read().is_some()>
            <div class="toast">
                <span>{move || message.get().unwrap_or_default()}</span>
                <IconButton icon=icons::CLOSE label="Dismiss" on_click=move || message.set(None) />
            </div>
        </Show>
    }
}

#[component]
fn Reversible(
    #[prop(into)] text: String,
    #[prop(into)] on_undo: Callback<()>,
    #[prop(into)] on_dismiss: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="toast">
            <span>{text}</span>
            <button type="button" class="button" on:click=move |_| on_undo.run(())>"Bring it back"</button>
            <IconButton icon=icons::CLOSE label="Dismiss" on_click=on_dismiss />
        </div>
    }
}
