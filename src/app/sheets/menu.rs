//! The way to everything else.

use crate::app::store::{Sheet, use_store};
use crate::app::widgets::Switch;
use crate::games::{Link, RuleChange};
use leptos::prelude::*;

#[component]
pub fn MenuSheet() -> impl IntoView {
    let store = use_store();
    let is_practising = store.session.read_untracked().game().is_practice();
    let (practice, practice_detail) = match is_practising {
        true => ("Back to your game", "The practice game is kept"),
        false => ("Practice", "Play against a hidden word"),
    };
    let switch_game = move || {
        if is_practising {
            store.go_back()
        } else {
            store.practise()
        }
        store.close_sheet();
    };
    let copy_link = move || {
        let rows = store.board.read_untracked().filled_rows();
        let date = Some(store.date.get_untracked());
        store.copy_link(&Link::Position { rows, date, rules: store.rules.get_untracked() }, "Link copied.");
    };
    let open = move |sheet: Sheet| move || store.open_sheet(sheet.clone());
    view! {
        <Switch
            name="Hard mode"
            detail="Suggest only guesses that reuse your clues"
            is_on=move || store.session.read().adjustable_rules().hard
            on_change=Callback::new(move |on| store.change_rule(RuleChange::Hard(on)))
        />
        <Switch
            name="Hints only"
            detail="Hide the words until you ask, as practice does"
            is_on=move || store.settings.read().hints
            on_change=Callback::new(move |on| store.change_settings(|settings| settings.hints = on))
        />
        <Item name=practice detail=practice_detail on_click=switch_game />
        <Item name="Openers" detail="Rate and compare first words" on_click=open(Sheet::Openers) />
        <Item name="This game" detail="Its date, its mode and whose it is" on_click=open(Sheet::Game) />
        <Item name="Your games" detail="Go back to any, and see your scores" on_click=open(Sheet::Games) />
        <Item name="Copy a link" detail="To the position on the board" on_click=copy_link />
        <Item name="Settings" detail="Colours, word lists and past answers" on_click=open(Sheet::Settings) />
        <Item name="Help and credits" detail="Keys, terms and sources" on_click=open(Sheet::Help) />
    }
}

#[component]
fn Item(name: &'static str, detail: &'static str, #[prop(into)] on_click: Callback<()>) -> impl IntoView {
    view! {
        <button type="button" class="item" on:click=move |_| on_click.run(())>
            <span class="strong">{name}</span>
            <span class="fine">{detail}</span>
        </button>
    }
}
