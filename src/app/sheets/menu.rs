//! The way to everything else.

use crate::app::store::{Sheet, use_store};
use crate::app::widgets::SettingSwitch;
use crate::games::Link;
use leptos::prelude::*;

#[component]
pub fn MenuSheet() -> impl IntoView {
    let store = use_store();
    let is_practising = store.board.read_untracked().is_practice();
    let (practice, practice_detail) = match is_practising {
        true => ("Back to your game", "The practice game is kept"),
        false => ("Practice", "Play against a hidden word"),
    };
    let switch_game = move || {
        if is_practising {
            store.leave_practice()
        } else {
            store.practise()
        }
        store.close_sheet();
    };
    let copy_link = move || {
        let rows = store.shown.get_untracked().into_iter().filter(|row| !row.is_blank()).collect();
        store.copy_link(&Link::Position(rows), "Link copied.");
    };
    let open = move |sheet: Sheet| move || store.open_sheet(sheet.clone());
    view! {
        <SettingSwitch
            name="Hard mode"
            detail="Suggest only guesses that reuse your clues"
            get=|settings| settings.hard
            set=|settings, on| settings.hard = on
        />
        <SettingSwitch
            name="Hints only"
            detail="Hide the words until you ask, as practice does"
            get=|settings| settings.hints
            set=|settings, on| settings.hints = on
        />
        <Item name=practice detail=practice_detail on_click=switch_game />
        <Item name="Openers" detail="Rate and compare first words" on_click=open(Sheet::Openers) />
        <Item name="Your games" detail="Scores, skill and luck over time" on_click=open(Sheet::Games) />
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
