//! The clock, the address, the clipboard, and our own static files.

use crate::game::GameId;
use crate::odds::Day;
use js_sys::{Date, Math};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, Response, Window};

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// It can't be cancelled, since a callback that is never called is never freed.
pub fn later(millis: i32, act: impl FnOnce() + 'static) {
    let callback = Closure::once_into_js(act);
    window().set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), millis).ok();
}

/// In a hidden tab, this waits until the tab is shown.
pub fn after_paint(act: impl FnOnce() + 'static) {
    window().request_animation_frame(Closure::once_into_js(move || later(0, act)).unchecked_ref()).ok();
}

/// The local date, since the puzzle changes at local midnight.
fn day_at(millis: f64) -> Day {
    let offset = Date::new(&millis.into()).get_timezone_offset();
    Day::from_unix_seconds((millis / 1000.0 - offset * 60.0) as i64)
}

pub fn today() -> Day {
    day_at(Date::now())
}

pub fn day_begun(game: GameId) -> Day {
    day_at(game as f64 / 1000.0)
}

/// From 0 up to 1.
pub fn random() -> f64 {
    Math::random()
}

/// Stays under 2^53, so that any JSON reader keeps it whole.
pub fn new_game_id() -> GameId {
    Date::now() as u64 * 1000 + (random() * 1000.0) as u64
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address, with no fragment.
pub fn address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// Once a link has been opened, a reload must not open it again over the player's edits.
pub fn clear_fragment() {
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&address())).ok();
    }
}

/// `None` if the file is missing or the network is down.
pub async fn fetch_text(path: &str) -> Option<String> {
    let response: Response = JsFuture::from(window().fetch_with_str(path)).await.ok()?.dyn_into().ok()?;
    JsFuture::from(response.text().ok().filter(|_| response.ok())?).await.ok()?.as_string()
}

/// Whether the browser let it be copied.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // Pages served over plain HTTP have none.
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
