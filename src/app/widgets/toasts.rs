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
                    <div class="toast">
                        <span>"Game removed."</span>
                        <button type="button" class="button" on:click=move |_| store.set_removed(game, false)>
                            "Bring it back"
                        </button>
                        <IconButton icon=icons::CLOSE label="Dismiss" on_click=move || store.just_removed.set(None) />
                    </div>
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
