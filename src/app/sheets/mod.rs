//! All that lies behind the first screen, each part in a sheet of its own.

mod about;
mod history;
mod menu;
mod openers;
mod review;
mod review_text;
mod settings;
mod split;
mod word_list;

pub use review::Subject;

use super::intake::read_game;
use super::play::repairs;
use super::store::{Store, use_store};
use super::widgets::{file_button, icon_button, icons, live, nothing, paragraph, text_intake, toast};
use crate::app::listen;
use crate::app::reactive::{effect, memo};
use crate::browser::back;
use crate::browser::files::Delivery;
use crate::rules::Word;
use leptos::html::Dialog;
use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    Import,
    Words {
        likely: bool,
    },
    Split(Word),
    Repairs,
    /// Asks before a shared review shows its words.
    Spoiler(Subject),
    Review(Subject),
    Openers,
    History,
    Settings,
    About,
}

impl Sheet {
    fn title(&self) -> String {
        let title = match self {
            Self::Split(word) => return format!("How {} splits the words", word.upper()),
            Self::Menu => "Menu",
            Self::Import => "Import a game",
            Self::Words { likely: true } => "Likely words",
            Self::Words { likely: false } => "Unlikely words",
            Self::Repairs => "Not right?",
            Self::Spoiler(_) => "A shared game",
            Self::Review(_) => "Skill or luck?",
            Self::Openers => "Openers",
            Self::History => "Your games",
            Self::Settings => "Settings",
            Self::About => "Help and credits",
        };
        title.to_owned()
    }

    fn body(self, store: Store) -> Vec<AnyView> {
        match self {
            Self::Menu => menu::menu(store),
            Self::Import => import(store),
            Self::Words { likely } => word_list::word_list(store, likely),
            Self::Split(word) => split::split(store, word),
            Self::Repairs => vec![
                paragraph("fine", "The likeliest slips come first. Tap one to mend it."),
                repairs::list(store),
            ],
            Self::Spoiler(subject) => review::spoiler(store, subject),
            Self::Review(subject) => review::review(store, subject),
            Self::Openers => openers::openers(store),
            Self::History => history::history(store),
            Self::Settings => settings::settings(store),
            Self::About => about::about(),
        }
    }
}

fn import(store: Store) -> Vec<AnyView> {
    vec![
        file_button(
            "button primary wide",
            "Choose a screenshot",
            "image/*",
            Box::new(move |file| read_game(store, Delivery::File(file))),
        ),
        paragraph(
            "fine",
            "It is read on this device and sent nowhere. You can also paste or drop one on the page.",
        ),
        text_intake("Or paste a shared result, or your words", "Read the text", move |delivery| {
            read_game(store, delivery)
        }),
    ]
}

#[component]
pub fn Sheets() -> impl IntoView {
    let (store, dialog) = (use_store(), NodeRef::<Dialog>::new());
    let sheet = memo(move || store.sheet.get());
    effect(move || {
        let (wanted, Some(dialog)) = (sheet.read().is_some(), dialog.get()) else { return };
        if !wanted {
            return dialog.close();
        }
        if !dialog.open() {
            dialog.show_modal().ok();
            back::catch_next();
        }
        // The button that led here may be gone, and the focus with it.
        dialog.focus().ok();
    });
    listen("popstate", move |_: web_sys::Event| {
        back::follow(store.sheet.read_untracked().is_some());
        store.close_sheet();
    });
    let title = live(move || sheet.read().as_ref().map_or("Sheet".to_owned(), Sheet::title).into_any());
    let body = live(move || {
        let Some(sheet) = sheet.get() else { return nothing() };
        // An inner `live` is built anew, so a sheet never gets another's scroll position or text.
        live(move || {
            let parts = untrack(|| sheet.clone().body(store));
            view! { <div class="sheet-body" tabindex="0">{parts}</div> }.into_any()
        })
    });
    // A click that lands on the dialog itself is on its backdrop.
    let click = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            store.close_sheet();
        }
    };
    view! {
        <dialog class="sheet" aria-labelledby="sheet-title" tabindex="-1" node_ref=dialog on:close=move |_| store.close_sheet() on:click=click>
            <div class="sheet-head">
                <h2 id="sheet-title">{title}</h2>
                {icon_button(icons::CLOSE, "Close", move || store.close_sheet())}
            </div>
            {toast(true)}
            {body}
        </dialog>
    }
}
