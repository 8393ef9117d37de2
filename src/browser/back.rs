//! Lets the browser's Back close a sheet instead of leaving the page.
//!
//! The entry that it adds stays when the sheet is closed some other way, since going back from
//! code would race with the player's next move. Back then passes through that entry.

use super::page::{fragment, window};
use std::cell::Cell;
use wasm_bindgen::JsValue;

thread_local! {
    static ON_OWN_ENTRY: Cell<bool> = const { Cell::new(false) };
}

pub fn catch_next() {
    if !ON_OWN_ENTRY.replace(true) {
        window().history().and_then(|history| history.push_state(&JsValue::NULL, "")).ok();
    }
}

/// For `popstate`, which a link to another fragment raises too.
pub fn follow(sheet_was_open: bool) {
    if ON_OWN_ENTRY.replace(false) && !sheet_was_open && fragment().is_empty() {
        window().history().and_then(|history| history.back()).ok();
    }
}
