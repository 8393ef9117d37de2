//! The document, its address, the clipboard, and the site's own files.

use js_sys::JsString;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CssStyleSheet, Document, Element, Event, HtmlElement, Response, Window};

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// The address of one of this build's files. `index.html` names them, since their folder changes with each build.
pub fn build_file(name: &str) -> String {
    let meta = document().query_selector(&format!("meta[name={name}]")).ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

/// Adds styles after those of the page. Its policy would refuse them in a `style` element.
pub fn add_styles(styles: &str) {
    let sheet = CssStyleSheet::new().expect("every browser with WebAssembly SIMD can make a style sheet");
    sheet.replace_sync(styles).ok();
    document().set_adopted_style_sheets(&js_sys::Array::of1(&sheet));
}

/// Tells the scripts in `public/app` of something, by an event on the window.
pub fn announce(event: &str) {
    Event::new(event).and_then(|event| window().dispatch_event(&event)).ok();
}

/// The element that matches `selector` and that the event happened in, if there is one.
pub fn target_within(event: &Event, selector: &str) -> Option<HtmlElement> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn is_in_field(event: &Event) -> bool {
    target_within(event, "input, textarea").is_some()
}

/// The window's width, over the size of the player's text.
pub fn width_in_rems() -> f64 {
    let measure = || {
        let style = window().get_computed_style(&document().document_element()?).ok()??;
        let rem = js_sys::parse_float(&style.get_property_value("font-size").ok()?);
        Some(window().inner_width().ok()?.as_f64()? / rem)
    };
    measure().unwrap_or_default()
}

/// Whether the window is as large as a desktop's. The styles draw the same line.
pub fn is_roomy() -> bool {
    window()
        .match_media("(min-width: 50rem) and (min-height: 40rem)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

/// Joins to its letter each accent that is written as a character of its own.
pub fn composed(text: &JsString) -> String {
    text.normalize("NFC").into()
}

pub fn fragment() -> String {
    let fragment = window().location().hash().unwrap_or_default();
    js_sys::decode_uri(&fragment).map_or(fragment, |decoded| composed(&decoded))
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

/// Starts fetching at once, and gives `None` if the file is missing or the network is down.
pub fn fetch_text(path: &str) -> impl Future<Output = Option<String>> + use<> {
    let request = JsFuture::from(window().fetch_with_str(path));
    async {
        let response: Response = request.await.ok()?.dyn_into().ok()?;
        JsFuture::from(response.text().ok().filter(|_| response.ok())?).await.ok()?.as_string()
    }
}

/// Copies `text`, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // A page that is served over plain HTTP has no clipboard.
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Scrolls the first element that matches `pane` just far enough to show what matches `part` inside it.
pub fn scroll_to_show(pane: &str, part: &str) {
    let pane = document().query_selector(pane).ok().flatten();
    let part = pane
        .as_ref()
        .and_then(|pane| pane.query_selector(part).ok()??.dyn_into::<web_sys::HtmlElement>().ok());
    if let Some((pane, part)) = pane.zip(part) {
        // The browser's own `scrollIntoView` would move the whole page too.
        const MARGIN: i32 = 2;
        let least = part.offset_top() + part.offset_height() + MARGIN - pane.client_height();
        pane.set_scroll_top(pane.scroll_top().max(least).min(part.offset_top() - MARGIN));
    }
}
