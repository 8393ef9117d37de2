//! The page: a reactive store, and components that draw it and post actions to it.

mod counsel;
mod daily;
mod inquiry;
mod intake;
mod keys;
mod persist;
mod play;
mod reactive;
mod sheets;
mod store;
mod text;
mod widgets;

use crate::browser::{crew, page};
use counsel::Counsel;
use leptos::prelude::*;
use store::Store;
use wasm_bindgen::{JsCast, closure::Closure};

pub fn mount() {
    console_error_panic_hook::set_once();
    // A worker that is starting would compete with the first frame.
    page::after_paint(crew::warm_up);
    leptos::mount::mount_to_body(|| {
        let store = Store::new();
        provide_context(store);
        persist::connect(store);
        daily::connect(store);
        intake::connect(store);
        keys::connect(store);
        provide_context(Counsel::new(store));
        listen("visibilitychange", |_: web_sys::Event| crew::follow_visibility());
        view! {
            <play::Play />
            <sheets::Sheets />
        }
    });
    if let Some(outline) = page::document().get_element_by_id("outline") {
        outline.remove();
    }
}

/// Listens on the window for as long as the page lives.
fn listen<E: JsCast>(name: &str, handle: impl Fn(E) + 'static) {
    let listener =
        Closure::<dyn Fn(web_sys::Event)>::new(move |event: web_sys::Event| handle(event.unchecked_into()));
    page::window().add_event_listener_with_callback(name, listener.into_js_value().unchecked_ref()).ok();
}
