//! Small parts that the views share. They take boxed callbacks, so each is compiled once.

use super::reactive::{Derived, memo, tracked};
use super::store::use_store;
use super::text;
use crate::browser::files::Delivery;
use crate::rules::{Feedback, Word};
use leptos::prelude::*;
use web_sys::HtmlInputElement;

/// Strokes on a 24 by 24 grid.
pub mod icons {
    pub const UNDO: &str = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
    pub const REDO: &str = "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3";
    pub const NEW: &str =
        "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM12 8v8M8 12h8";
    pub const IMPORT: &str = "M4 8V6a2 2 0 0 1 2-2h2M16 4h2a2 2 0 0 1 2 2v2M20 16v2a2 2 0 0 1-2 2h-2M8 20H6a2 2 0 0 1-2-2v-2M8 15l3-4 2 2.5 1-1 2 2.5z";
    pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
    pub const CLOSE: &str = "m7 7 10 10M17 7 7 17";
    pub const RETYPE: &str = "m5 19 1-4L16 5l3 3L9 18z";
    pub const ERASE: &str = "M9 6h11v12H9l-6-6zM12 9.5l5 5M17 9.5l-5 5";
    pub const CHART: &str = "M5 6h14M5 12h9M5 18h4M5 3v18";
}

pub fn icon(path: &'static str) -> AnyView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }.into_any()
}

/// `<tag class>` round `children`, for markup that needs nothing more.
pub fn block(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn span(class: &'static str, text: impl Into<String>) -> AnyView {
    fn build(class: &'static str, text: String) -> AnyView {
        view! { <span class=class>{text}</span> }.into_any()
    }
    build(class, text.into())
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    fn build(class: &'static str, text: String) -> AnyView {
        view! { <p class=class>{text}</p> }.into_any()
    }
    build(class, text.into())
}

pub fn heading(text: impl Into<String>) -> AnyView {
    fn build(text: String) -> AnyView {
        view! { <h2 class="heading">{text}</h2> }.into_any()
    }
    build(text.into())
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// A part that is drawn again when the signals that it reads change.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    tracked(draw).into_any()
}

/// A part that is made when `test` turns true, and lasts until it turns false.
pub fn when(
    test: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn build(
        test: Box<dyn Fn() -> bool + Send + Sync>,
        draw: Box<dyn Fn() -> AnyView + Send + Sync>,
    ) -> AnyView {
        let test = memo(test);
        live(move || if test.get() { untrack(&draw) } else { nothing() })
    }
    build(Box::new(test), Box::new(draw))
}

type Handler = Box<dyn Fn() + Send + Sync>;

fn any_button(class: &'static str, label: Option<String>, children: Vec<AnyView>, press: Handler) -> AnyView {
    view! { <button type="button" class=class aria-label=label on:click=move |_| press()>{children}</button> }
        .into_any()
}

pub fn button(
    class: &'static str,
    text: impl Into<String>,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    any_button(class, None, vec![span("", text)], Box::new(press))
}

pub fn rich_button(
    class: &'static str,
    children: Vec<AnyView>,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    any_button(class, None, children, Box::new(press))
}

pub fn icon_button(
    path: &'static str,
    label: impl Into<String>,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    any_button("icon-button", Some(label.into()), vec![icon(path)], Box::new(press))
}

/// A row of small tiles, with or without its letters.
pub fn mini_row(word: Option<Word>, feedback: Feedback) -> AnyView {
    let colours: Vec<&str> = feedback.0.iter().map(|mark| mark.name()).collect();
    let label = word.map(|word| word.upper() + ": ").unwrap_or_default() + &colours.join(", ");
    let tile = |(at, state): (usize, &&'static str)| {
        let letter = word.map(|word| word.letters()[at].upper().to_string());
        view! { <span class="tile mini" data-state=*state>{letter}</span> }.into_any()
    };
    view! { <span class="mini-row" role="img" aria-label=label>{colours.iter().enumerate().map(tile).collect_view()}</span> }.into_any()
}

/// A bar that fills `part` of its track, from 0 to 1.
pub fn bar(class: &'static str, part: f64) -> AnyView {
    view! { <span class="track"><span class=class style:width=text::share(part) /></span> }.into_any()
}

/// Labelled bars, scaled to the longest.
pub fn bar_chart(rows: Vec<(AnyView, f64, String)>) -> AnyView {
    let longest = rows.iter().fold(f64::MIN_POSITIVE, |longest, row| longest.max(row.1));
    let row = |(label, value, text)| {
        block("bar-row", vec![label, bar("fill", value / longest), span("figure", text)])
    };
    block("bar-chart", rows.into_iter().map(row).collect())
}

/// A drop-down list of `names`, which reports the index chosen.
pub fn choice(
    label: &'static str,
    names: Vec<&'static str>,
    chosen: Derived<usize>,
    choose: Box<dyn Fn(usize) + Send + Sync>,
) -> AnyView {
    let option = |(index, name): (usize, &'static str)| view! { <option prop:selected=tracked(move || chosen.get() == index)>{name}</option> };
    let change = move |event| {
        choose(event_target::<web_sys::HtmlSelectElement>(&event).selected_index().max(0) as usize)
    };
    view! { <select aria-label=label on:change=change>{names.into_iter().enumerate().map(option).collect_view()}</select> }.into_any()
}

pub fn file_button(
    class: &'static str,
    text: &'static str,
    accept: &'static str,
    take: Box<dyn Fn(web_sys::Blob) + Send + Sync>,
) -> AnyView {
    let change = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            take(file.into());
        }
        // So that the same file can be picked again.
        input.set_value("");
    };
    view! { <label class=class>{text}<input class="unseen" type="file" accept=accept on:change=change /></label> }.into_any()
}

/// A box for pasted text with a button to read it, and a button for a text file instead.
pub fn text_intake(
    label: &'static str,
    action: &'static str,
    take: impl Fn(Delivery) + Send + Sync + Copy + 'static,
) -> AnyView {
    fn build(
        label: &'static str,
        action: &'static str,
        take: std::sync::Arc<dyn Fn(Delivery) + Send + Sync>,
    ) -> AnyView {
        let (text, take_file) = (StoredValue::new(String::new()), take.clone());
        let field = view! {
            <label class="field">
                {label}
                <textarea rows="3" spellcheck="false" autocapitalize="off" on:input=move |event| text.set_value(event_target_value(&event)) />
            </label>
        };
        let read = button("button", action, move || take(Delivery::Text(text.get_value())));
        let load = file_button(
            "button",
            "Load a file",
            ".txt,.csv,.tsv,text/*",
            Box::new(move |file| take_file(Delivery::File(file))),
        );
        block("stack", vec![field.into_any(), block("actions", vec![read, load])])
    }
    build(label, action, std::sync::Arc::new(take))
}

/// Shows `Store::toast` while a sheet is open, or while none is: a modal sheet covers the page's own.
pub fn toast(in_sheet: bool) -> AnyView {
    let store = use_store();
    let show = move |source: RwSignal<Option<String>>| {
        live(move || match source.get().filter(|_| store.sheet.read().is_some() == in_sheet) {
            Some(message) => block(
                "toast",
                vec![span("", message), icon_button(icons::CLOSE, "Dismiss", move || source.set(None))],
            ),
            None => nothing(),
        })
    };
    let message = vec![show(store.trouble), show(store.toast)];
    view! { <div class="toasts" role="alert">{message}</div> }.into_any()
}
