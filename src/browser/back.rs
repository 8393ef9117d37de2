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

/// Adds an entry to the history for Back to land on, unless the page is on one already.
pub fn catch_next() {
    if !ON_OWN_ENTRY.replace(true) {
        window().history().and_then(|history| history.push_state(&JsValue::NULL, "")).ok();
    }
}

/// Handles `popstate`. If Back closed nothing, it goes back once more, as the player meant it to.
/// A link to another fragment raises that event too, and is left alone.
pub fn follow(sheet_was_open: bool) {
    if ON_OWN_ENTRY.replace(false) && !sheet_was_open && fragment().is_empty() {
        window().history().and_then(|history| history.back()).ok();
    }
}
