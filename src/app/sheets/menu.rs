//! The way to everything else.

use crate::app::store::{Sheet, use_store};
use crate::app::widgets::{Icon, Switch, icons};
use crate::games::{Link, RuleChange};
use leptos::prelude::*;

#[component]
pub fn MenuSheet() -> impl IntoView {
    let store = use_store();
    let is_practising = store.session.read_untracked().game().is_practice();
    let switch_game = move || {
        if is_practising {
            store.go_back()
        } else {
            store.practise()
        }
        store.close_sheet();
    };
    let copy_link = move || {
        let board = store.board.get_untracked();
        let (date, rules) = (Some(store.date.get_untracked()), store.rules.get_untracked());
        store.copy_link(
            &Link::Position { rows: board.filled_rows(), known: board.known, date, rules },
            "Link copied.",
        );
    };
    let open = move |sheet: Sheet| move || store.open_sheet(sheet.clone());
    view! {
        <div class="group">
            <Switch
                name="Hard mode"
                detail="Suggest only guesses that reuse your clues"
                is_on=move || store.session.read().adjustable_rules().hard
                on_change=Callback::new(move |on| store.change_rule(RuleChange::Hard(on)))
            />
            <Switch
                name="Hints only"
                detail="Hide the words, and pick a hint instead"
                is_on=move || store.settings.read().hints
                on_change=Callback::new(move |on| store.change_settings(|settings| settings.hints = on))
            />
        </div>
        <h3 class="heading">"On the board"</h3>
        <div class="menu">
            <Show when=move || !is_practising>
                <Item icon=icons::LETTERS name="Known letters" on_click=move || store.edit_known_letters() />
            </Show>
            <Item icon=icons::CALENDAR name="This game" on_click=open(Sheet::Game) />
            <Item icon=icons::LINK name="Copy a link" on_click=copy_link />
        </div>
        <h3 class="heading">"Play and explore"</h3>
        <div class="menu">
            <Item icon=icons::TARGET name=if is_practising { "Back to your game" } else { "Practice" } on_click=switch_game />
            <Item icon=icons::CHART name="Your games" on_click=open(Sheet::Games) />
            <Item icon=icons::FLAG name="Openers" on_click=open(Sheet::Openers) />
            <Item icon=icons::SEARCH name="Look up a word" on_click=open(Sheet::Lookup) />
        </div>
        <div class="pair-of-buttons">
            <button type="button" class="button" on:click=move |_| store.open_sheet(Sheet::Settings)>
                <Icon path=icons::SLIDERS />
                "Settings"
            </button>
            <button type="button" class="button" on:click=move |_| store.open_sheet(Sheet::Help)>
                <Icon path=icons::HELP />
                "Help"
            </button>
        </div>
    }
}

#[component]
fn Item(icon: &'static str, name: &'static str, #[prop(into)] on_click: Callback<()>) -> impl IntoView {
    view! {
        <button type="button" class="menu-item" on:click=move |_| on_click.run(())>
            <Icon path=icon />
            {name}
        </button>
    }
}
