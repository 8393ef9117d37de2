//! The way to everything else.

use super::share::link_to;
use crate::app::store::{Sheet, use_store};
use crate::app::widgets::{Icon, Switch, icons};
use crate::games::RuleChange;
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
    let (link, link_name, copied) = link_to(store.session.read_untracked().game());
    let copy_link = move || store.copy_link(&link, copied);
    let open = move |sheet: Sheet| move || store.open_sheet(sheet.clone());
    let way_to = move |icon: &'static str, name: &'static str, sheet: Sheet| {
        view! {
            <button type="button" class="button" on:click=move |_| store.open_sheet(sheet.clone())>
                <Icon path=icon />
                {name}
            </button>
        }
    };
    let has_one_board = !store.is_several.get_untracked();
    let by_score = move || {
        view! {
            <Switch
                name="Play for score"
                detail="Solve boards early, as Octordle scores it"
                is_on=move || store.session.read().adjustable_rules().by_score
                on_change=Callback::new(move |on| store.change_rule(RuleChange::ByScore(on)))
            />
        }
    };
    view! {
        <div class="group">
            <Show when=move || has_one_board fallback=by_score>
                <Switch
                    name="Hard mode"
                    detail="Suggest only guesses that reuse your clues"
                    is_on=move || store.session.read().adjustable_rules().hard
                    on_change=Callback::new(move |on| store.change_rule(RuleChange::Hard(on)))
                />
            </Show>
            <Switch
                name="Hints only"
                detail="Hide the words, and pick a hint instead"
                is_on=move || store.settings.read().hints
                on_change=Callback::new(move |on| store.change_settings(|settings| settings.hints = on))
            />
        </div>
        <h3 class="heading">"On the board"</h3>
        <div class="menu">
            <Show when=move || has_one_board && !is_practising>
                <Item icon=icons::LETTERS name="Known letters" on_click=move || store.edit_known_letters() />
            </Show>
            <Item icon=icons::CALENDAR name="This game" on_click=open(Sheet::Game) />
            <Item icon=icons::LINK name=link_name on_click=copy_link />
        </div>
        <h3 class="heading">"Play and explore"</h3>
        <div class="menu">
            <Item icon=icons::TARGET name=if is_practising { "Back to your game" } else { "Practice" } on_click=switch_game />
            <Show when=move || has_one_board>
                <Item icon=icons::FLAG name="Openers" on_click=open(Sheet::Openers) />
            </Show>
            <Item icon=icons::SEARCH name="Look up a word" on_click=open(Sheet::Lookup) />
        </div>
        <div class="menu-buttons">
            {way_to(icons::CHART, "Your games", Sheet::Games)} {has_one_board.then(|| way_to(icons::STAR, "Review a game", Sheet::GameWords))}
            {way_to(icons::SLIDERS, "Settings", Sheet::Settings)} {way_to(icons::HELP, "Help", Sheet::Help)}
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
