//! All that lies behind the first screen, each part in a sheet of its own.

mod game;
mod games;
mod help;
mod import;
mod known;
mod menu;
mod openers;
mod past_answers;
mod review;
mod settings;
mod why;
mod word;
mod word_list;

use super::play::repairs::RepairList;
use super::store::{Sheet, use_store};
use super::widgets::{IconButton, Toasts, icons};
use crate::browser::back;
use game::GameSheet;
use games::GamesSheet;
use help::HelpSheet;
use import::ImportSheet;
use known::KnownSheet;
use leptos::ev::{self, MouseEvent};
use leptos::html::Dialog;
use leptos::prelude::*;
use menu::MenuSheet;
use openers::OpenersSheet;
use past_answers::PastAnswersSheet;
use review::{ReviewSheet, SpoilerSheet};
use settings::SettingsSheet;
use why::WhySheet;
use word::{LookupSheet, WordSheet};
use word_list::WordListSheet;

fn title(sheet: &Sheet) -> String {
    let title = match sheet {
        Sheet::Why(word) => return format!("Why {}?", word.upper()),
        Sheet::Word(word) => return word.upper(),
        Sheet::Lookup => "Look up a word",
        Sheet::Known => "Letters that you know",
        Sheet::PastAnswers => "Past answers",
        Sheet::Menu => "Menu",
        Sheet::Import => "Import a game",
        Sheet::Words { likely: true } => "Likely words",
        Sheet::Words { likely: false } => "Unlikely words",
        Sheet::Repairs => "Not right?",
        Sheet::Spoiler(_) => "A shared game",
        Sheet::Review(_) => "Skill or luck?",
        Sheet::Openers => "Openers",
        Sheet::Game => "This game",
        Sheet::Games => "Your games",
        Sheet::Settings => "Settings",
        Sheet::Help => "How it works",
    };
    title.to_owned()
}

#[component]
pub fn Sheets() -> impl IntoView {
    let (store, dialog) = (use_store(), NodeRef::<Dialog>::new());
    provide_context(review::follow(store));
    let sheet = Memo::new(move |_| store.sheet.get());
    Effect::new(move || {
        let (is_wanted, Some(dialog)) = (sheet.read().is_some(), dialog.get()) else { return };
        if !is_wanted {
            return dialog.close();
        }
        if !dialog.open() {
            dialog.show_modal().ok();
            back::catch_next();
        }
        // The button that led here may be gone, and the focus with it.
        dialog.focus().ok();
    });
    window_event_listener(ev::popstate, move |_| {
        back::follow(store.sheet.read_untracked().is_some());
        store.close_sheet();
    });
    // A click that lands on the dialog itself, and not on anything in it, is on its backdrop.
    let close_on_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            store.close_sheet();
        }
    };
    view! {
        <dialog
            class="sheet"
            aria-labelledby="sheet-title"
            tabindex="-1"
            node_ref=dialog
            on:close=move |_| store.close_sheet()
            on:click=close_on_backdrop
        >
            <div class="sheet-head">
                <h2 id="sheet-title">{move || sheet.read().as_ref().map_or("Sheet".to_owned(), title)}</h2>
                <IconButton icon=icons::CLOSE label="Close" on_click=move || store.close_sheet() />
            </div>
            <Toasts in_sheet=true />
            // Each sheet is its own key, so it gets new elements, and never another's scroll position or text.
            <For each=move || sheet.get() key=Sheet::clone let:sheet>
                <div class="sheet-body" tabindex="0">
                    <SheetBody sheet />
                </div>
            </For>
        </dialog>
    }
}

#[component]
fn SheetBody(sheet: Sheet) -> impl IntoView {
    match sheet {
        Sheet::Menu => view! { <MenuSheet /> }.into_any(),
        Sheet::Import => view! { <ImportSheet /> }.into_any(),
        Sheet::Words { likely } => view! { <WordListSheet likely /> }.into_any(),
        Sheet::Why(word) => view! { <WhySheet word /> }.into_any(),
        Sheet::Word(word) => view! { <WordSheet word /> }.into_any(),
        Sheet::Lookup => view! { <LookupSheet /> }.into_any(),
        Sheet::Known => view! { <KnownSheet /> }.into_any(),
        Sheet::PastAnswers => view! { <PastAnswersSheet /> }.into_any(),
        Sheet::Repairs => view! { <RepairsSheet /> }.into_any(),
        Sheet::Spoiler(subject) => view! { <SpoilerSheet subject /> }.into_any(),
        Sheet::Review(subject) => view! { <ReviewSheet subject /> }.into_any(),
        Sheet::Openers => view! { <OpenersSheet /> }.into_any(),
        Sheet::Game => view! { <GameSheet /> }.into_any(),
        Sheet::Games => view! { <GamesSheet /> }.into_any(),
        Sheet::Settings => view! { <SettingsSheet /> }.into_any(),
        Sheet::Help => view! { <HelpSheet /> }.into_any(),
    }
}

#[component]
fn RepairsSheet() -> impl IntoView {
    view! {
        <p class="fine">"The likeliest slips come first. Tap one to mend it."</p>
        <RepairList />
    }
}
