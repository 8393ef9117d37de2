//! The bar at the top: the name, the mode and the tools.

use crate::app::game_text::caption;
use crate::app::store::{Sheet, use_store};
use crate::app::widgets::{Icon, icons};
use leptos::prelude::*;

#[component]
pub fn Header() -> impl IntoView {
    let store = use_store();
    let caption = Memo::new(move |_| caption(store.session.read().game(), store.today.get()));
    view! {
        <header class="bar">
            <div class="title">
                <h1>"Leptordle"</h1>
                <ShowLet some=caption let:caption>
                    <button type="button" class="caption" data-testid="caption" on:click=move |_| store.open_sheet(Sheet::Game)>
                        {caption}
                    </button>
                </ShowLet>
            </div>
            <Mode />
            <div class="tools">
                <Tool
                    icon=icons::UNDO
                    label="Undo"
                    disabled=move || !store.session.read().can_undo()
                    on_click=move || store.undo()
                />
                <Tool
                    icon=icons::REDO
                    label="Redo"
                    disabled=move || !store.session.read().can_redo()
                    on_click=move || store.redo()
                />
                <Tool icon=icons::NEW label="New game" on_click=move || store.new_game() />
                <Tool icon=icons::IMPORT label="Import a game" on_click=move || store.open_sheet(Sheet::Import) />
                <Tool icon=icons::MENU label="Menu" on_click=move || store.open_sheet(Sheet::Menu) />
            </div>
        </header>
    }
}

#[component]
fn Mode() -> impl IntoView {
    let store = use_store();
    let is_practice = move || store.session.read().game().is_practice();
    let modes = move || match (store.rules.read().hard, store.settings.read().hints) {
        (true, true) => Some("Hard · Hints"),
        (true, false) => Some("Hard"),
        (false, true) => Some("Hints"),
        (false, false) => None,
    };
    view! {
        <Show when=is_practice>
            <button type="button" class="pill" on:click=move |_| store.go_back()>
                {move || if store.rules.read().hard { "Hard practice ✕" } else { "Practice ✕" }}
            </button>
        </Show>
        <Show when=move || !is_practice() && modes().is_some()>
            <span class="pill">{move || modes().unwrap_or_default()}</span>
        </Show>
    }
}

#[component]
fn Tool(
    icon: &'static str,
    label: &'static str,
    #[prop(into, optional)] disabled: Signal<bool>,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="icon-button"
            aria-label=label
            title=label
            disabled=disabled
            on:click=move |_| on_click.run(())
        >
            <Icon path=icon />
        </button>
    }
}
