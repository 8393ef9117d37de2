//! Games that arrive whole: by link, paste, drop, file or share.

use super::listen;
use super::persist::save_session;
use super::sheets::{Sheet, Subject};
use super::store::Store;
use crate::browser::crew::{self, Order};
use crate::browser::files::{self, Delivery};
use crate::browser::page;
use crate::game::{Action, Link};
use crate::import::MAX_IMAGE_BYTES;
use crate::protocol::{Finding, Status, Task};
use crate::rules::MAX_TEXT_BYTES;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, CustomEvent, DragEvent, Event};

thread_local! {
    /// The reading under way. A newer one replaces it.
    static READING: Cell<Option<Order>> = const { Cell::new(None) };
}

pub fn connect(store: Store) {
    open_link(store);
    listen("hashchange", move |_: Event| open_link(store));
    listen("paste", move |event: ClipboardEvent| {
        let Some(delivery) = event.clipboard_data().as_ref().and_then(Delivery::from_transfer) else {
            return;
        };
        let for_board = match *store.sheet.read_untracked() {
            None => true,
            Some(Sheet::Import) => matches!(delivery, Delivery::File(_)) || !super::keys::is_in_field(&event),
            _ => false,
        };
        if for_board {
            event.prevent_default();
            read_game(store, delivery);
        }
    });
    listen("dragover", |event: DragEvent| event.prevent_default());
    listen("drop", move |event: DragEvent| {
        let delivery = event.data_transfer().as_ref().and_then(Delivery::from_transfer);
        if let Some(delivery) = delivery
            .filter(|delivery| matches!(delivery, Delivery::File(_)) || !super::keys::is_in_field(&event))
        {
            event.prevent_default();
            read_game(store, delivery);
        }
    });
    // Sent by offline.js with what another app shared.
    listen("leptordle-share", move |event: CustomEvent| {
        read_game(store, Delivery::File(event.detail().unchecked_into()))
    });
}

fn open_link(store: Store) {
    let fragment = page::fragment();
    match Link::parse(&fragment) {
        // The way on from a crash that the saved game itself causes.
        Ok(None) if fragment == "#new" => {
            store.leave_practice();
            store.new_game();
            save_session(store);
        }
        Ok(None) => return,
        Ok(Some(Link::Position(rows))) => {
            store.leave_practice();
            store.close_sheet();
            store.act(Action::Load { id: page::new_game_id(), rows, doubtful: Vec::new(), borrowed: true });
            save_session(store);
        }
        Ok(Some(Link::Review { clues, hard, date })) => {
            let date = date.unwrap_or(store.today.get_untracked());
            store.open(Sheet::Spoiler(Subject { clues, hard, date, record: None }));
        }
        Err(error) => store.say(error),
    }
    page::clear_fragment();
}

/// Has the worker read some text, within the size limit. A failure goes to the toast.
pub fn read_text(
    store: Store,
    delivery: Delivery,
    task: fn(String) -> Task,
    found: impl Fn(Finding) + 'static,
) {
    let found: Rc<dyn Fn(Finding)> = Rc::new(found);
    spawn_local(async move {
        let text = match delivery {
            Delivery::Text(text) => {
                files::refuse_over(text.len() as f64, MAX_TEXT_BYTES, "text").map(|()| text)
            }
            Delivery::File(file) => files::read_text(&file, MAX_TEXT_BYTES).await,
        };
        match text {
            Ok(text) => READING.set(Some(crew::order(0, task(text), Vec::new(), listener(store, found)))),
            Err(message) => store.say(message),
        }
    });
}

fn listener(store: Store, found: Rc<dyn Fn(Finding)>) -> impl Fn(Finding, Status) {
    move |finding, _| match finding {
        Finding::Failed(message) => {
            // Left pending, it could change the board long after the player has given up on it.
            READING.set(None);
            store.say(message);
        }
        finding => found(finding),
    }
}

/// Fills the real game's board from text or a screenshot.
pub fn read_game(store: Store, delivery: Delivery) {
    let fill = move |finding| {
        let Finding::Board { rows, doubtful } = finding else { return };
        store.leave_practice();
        store.close_sheet();
        let action = store.board.read_untracked().intake(page::new_game_id(), rows, doubtful);
        store.act(action);
    };
    match delivery {
        Delivery::File(file) if !file.type_().starts_with("text/") => {
            match files::refuse_over(file.size(), MAX_IMAGE_BYTES, "picture") {
                Ok(()) => {
                    store.say("Reading the screenshot…");
                    READING.set(Some(crew::read_screenshot(&file, listener(store, Rc::new(fill)))));
                }
                Err(message) => store.say(message),
            }
        }
        text => read_text(store, text, Task::ReadBoard, fill),
    }
}
