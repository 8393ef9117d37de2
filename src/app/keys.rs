//! The physical keyboard.

use super::listen;
use super::store::Store;
use crate::game::Action;
use crate::rules::{Draft, LENGTH, Letter, Mark};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, MouseEvent};

fn target_within(event: &Event, selector: &str) -> Option<HtmlElement> {
    let target: web_sys::Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn is_in_field(event: &Event) -> bool {
    target_within(event, "input, textarea, select").is_some()
}

pub fn connect(store: Store) {
    listen("keydown", move |event: KeyboardEvent| {
        if store.sheet.read_untracked().is_none()
            && !is_in_field(&event)
            && !event.alt_key()
            && press(store, &event)
        {
            event.prevent_default();
        }
    });
    // A click leaves the focus alone, so that the next Enter goes to the board, not to that button.
    listen("mousedown", |event: MouseEvent| {
        if target_within(&event, ".app button").is_some() {
            event.prevent_default();
            crate::browser::page::document()
                .active_element()
                .inspect(|focused| drop(focused.unchecked_ref::<HtmlElement>().blur()));
        }
    });
}

/// Whether the key meant anything.
fn press(store: Store, event: &KeyboardEvent) -> bool {
    let (key, control) = (event.key().to_ascii_lowercase(), target_within(event, "button, a, summary"));
    if event.ctrl_key() || event.meta_key() {
        match &key[..] {
            "z" if !event.shift_key() => store.undo(),
            "z" | "y" => store.redo(),
            _ => return false,
        }
        return true;
    }
    let cursor = store.board.read_untracked().cursor;
    let action = match (&key[..], key.as_bytes()) {
        ("enter", _) if control.as_ref().is_none_or(|control| offers_typed_word(store, control)) => {
            store.enter();
            return true;
        }
        ("backspace", _) => Action::Backspace,
        ("delete", _) => Action::Remove(cursor),
        ("arrowup", _) if control.is_none() => Action::MoveCursor(-1),
        ("arrowdown", _) if control.is_none() => Action::MoveCursor(1),
        (_, [digit @ b'1'..=b'5']) => Action::TapColumn(usize::from(digit - b'1')),
        (_, [byte]) => match Letter::from_char(char::from(*byte)) {
            Some(letter) => Action::Type(letter),
            None => return false,
        },
        _ => return false,
    };
    // Whoever types is at the board, and will end with Enter.
    control.inspect(|control| drop(control.blur()));
    let before = store.shown.get_untracked();
    let colours_a_tile = matches!(action, Action::TapColumn(_));
    store.act(action);
    if colours_a_tile {
        store.spoken.set(recoloured(&before, &store.shown.read_untracked()).unwrap_or_default());
    }
    true
}

/// Once a suggestion has put its word on the board, a second Enter on it enters that row.
fn offers_typed_word(store: Store, control: &HtmlElement) -> bool {
    let typed = store.board.read_untracked().typed_word();
    typed.zip(control.text_content()).is_some_and(|(word, text)| text.starts_with(&word.upper()))
}

/// Such as "R, yellow". The focus is not on the tile, so a screen reader would say nothing.
fn recoloured(before: &[Draft], after: &[Draft]) -> Option<String> {
    before.iter().zip(after).find_map(|(before, after)| {
        let at = (0..LENGTH).find(|at| before.marks[*at] != after.marks[*at])?;
        let letter = after.letters[at].map_or("Empty".to_owned(), |letter| letter.upper().to_string());
        Some(format!("{letter}, {}", after.marks[at].map_or("unmarked", Mark::name)))
    })
}
