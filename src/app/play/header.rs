//! The bar at the top: the name, the mode and the tools.

use super::picker::GamePicker;
use crate::app::game_text::caption;
use crate::app::store::{Sheet, use_store};
use crate::app::widgets::{Icon, icons};
use leptos::prelude::*;

/// About this many letters fit under the name on a narrow phone.
const SHORT_LINE: usize = 16;

#[component]
pub fn Header() -> impl IntoView {
    let store = use_store();
    let caption = Memo::new(move |_| caption(store.session.read().game(), store.today.get()));
    let is_practice = move || store.session.read().game().is_practice();
    let subtitle = move || match (store.rules.read().hard, store.settings.read().hints && !is_practice()) {
        (true, true) => "Hard mode · Hints",
        (true, false) => "Hard mode",
        (false, true) => "Hints only",
        (false, false) => "",
    };
    let is_crowded =
        move || caption.read().as_ref().is_some_and(|caption| subtitle().len() + caption.len() > SHORT_LINE);
    let (can_undo, can_redo) =
        (move || store.session.read().can_undo(), move || store.session.read().can_redo());
    view! {
        <header class="bar" class:crowded=is_crowded>
            <div class="title">
                <h1>"Leptordle"</h1>
                <GamePicker is_alone=move || subtitle().is_empty() && caption.read().is_none() />
                <div class="particulars">
                    <span class="subtitle">{subtitle}</span>
                    <ShowLet some=caption let:caption>
                        <button type="button" class="caption" data-testid="caption" on:click=move |_| store.open_sheet(Sheet::Game)>
                            {caption}
                        </button>
                    </ShowLet>
                </div>
            </div>
            <Show when=is_practice>
                <button type="button" class="pill" on:click=move |_| store.go_back()>"Practice ✕"</button>
            </Show>
            <div class="tools">
                // These keep their room while they are out of sight, so that the first letter typed moves nothing.
                <Show when=move || !is_practice()>
                    <div class="steps" class:idle=move || !can_undo() && !can_redo() data-repeats="">
                        <Tool icon=icons::UNDO text="Undo" disabled=move || !can_undo() on_click=move || store.undo() />
                        <Tool icon=icons::REDO text="Redo" disabled=move || !can_redo() on_click=move || store.redo() />
                    </div>
                </Show>
                <Tool icon=icons::IMPORT text="Import" label="Import a game" on_click=move || store.open_sheet(Sheet::Import) />
                <Tool icon=icons::NEW text="New" label="New game" on_click=move || store.new_game() />
                <Tool icon=icons::MENU text="Menu" on_click=move || store.open_sheet(Sheet::Menu) />
            </div>
        </header>
    }
}

/// `label` is its name for a screen reader, where that says more than the `text` under its icon.
#[component]
fn Tool(
    icon: &'static str,
    text: &'static str,
    #[prop(optional)] label: Option<&'static str>,
    #[prop(into, optional)] disabled: Signal<bool>,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="tool" aria-label=label.unwrap_or(text) disabled=disabled on:click=move |_| on_click.run(())>
            <Icon path=icon />
            {text}
        </button>
    }
}
