//! Listens for games that arrive whole: by link, paste, drop or share.

use super::{Sheet, Store};
use crate::browser::files::Input;
use crate::browser::page::{self, is_in_field};
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::CustomEvent;

pub fn connect(store: Store) {
    open_address(store);
    window_event_listener(ev::hashchange, move |_| {
        store.toast.set(None);
        open_address(store);
    });
    window_event_listener(ev::paste, move |event| {
        let Some(input) = event.clipboard_data().as_ref().and_then(Input::from_transfer) else { return };
        let takes_paste =
            matches!(*store.sheet.read_untracked(), None | Some(Sheet::Import | Sheet::Games | Sheet::Past));
        if takes_paste && is_for_page(&input, &event) {
            event.prevent_default();
            store.arrived.set(Some(input));
        }
    });
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        let input = event.data_transfer().as_ref().and_then(Input::from_transfer);
        if let Some(input) = input.filter(|input| is_for_page(input, &event)) {
            event.prevent_default();
            store.arrived.set(Some(input));
        }
    });
    // `offline.js` sends this event, with what another app has shared.
    window_event_listener_untyped("leptordle-share", move |event| {
        store.close_sheet();
        store.arrived.set(Some(Input::File(event.unchecked_into::<CustomEvent>().detail().unchecked_into())));
    });
}

/// Text that lands in a field belongs to that field.
fn is_for_page(input: &Input, event: &web_sys::Event) -> bool {
    matches!(input, Input::File(_)) || !is_in_field(event)
}

fn open_address(store: Store) {
    if store.open_link(&page::fragment()) {
        page::clear_fragment();
    }
}
