//! Form controls.

use crate::app::store::use_store;
use crate::browser::files::Input;
use leptordle_core::history::Day;
use leptos::prelude::*;
use web_sys::{HtmlInputElement, HtmlSelectElement};

/// A drop-down list of values, each with its name.
#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    #[prop(into)] options: Vec<(T, &'static str)>,
    chosen: impl Fn() -> T + Copy + Send + 'static,
    on_choose: impl Fn(T) + 'static,
) -> impl IntoView {
    let names = (options.iter())
        .map(|&(value, name)| view! { <option prop:selected=move || chosen() == value>{name}</option> })
        .collect_view();
    let choose = move |event| {
        if let Some((value, _)) =
            options.get(event_target::<HtmlSelectElement>(&event).selected_index() as usize)
        {
            on_choose(*value);
        }
    };
    view! { <select aria-label=label on:change=choose>{names}</select> }
}

#[component]
pub fn Switch(
    name: &'static str,
    detail: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="item switch">
            <span class="strong">{name}</span>
            <span class="fine">{detail}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || is_on.get()
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
        </label>
    }
}

/// The date of the game on show. Clearing the field gives today.
#[component]
pub fn DateField(on_change: Callback<Day>) -> impl IntoView {
    let store = use_store();
    let change = move |event| {
        let text = event_target_value(&event);
        match text.parse::<Day>() {
            Ok(day) => on_change.run(day),
            Err(_) if text.is_empty() => on_change.run(store.today.get_untracked()),
            // A year is typed digit by digit, and the field reports 0002 and 0020 on the way.
            Err(_) if text.starts_with('0') => {}
            Err(error) => store.say(format!("That date can’t be used: {error}.")),
        }
    };
    view! {
        <label class="item pick">
            <span class="strong">"Puzzle’s date"</span>
            <input
                type="date"
                min=Day::from_number(0).to_string()
                prop:value=move || store.date.get().to_string()
                on:change=change
            />
        </label>
    }
}

#[component]
pub fn FileButton(
    label: &'static str,
    accept: &'static str,
    on_input: Callback<Input>,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    let pick = move |event| {
        let field = event_target::<HtmlInputElement>(&event);
        if let Some(file) = field.files().and_then(|files| files.get(0)) {
            on_input.run(Input::File(file.into()));
        }
        // Picking the same file again raises no event unless the field is cleared.
        field.set_value("");
    };
    view! {
        <label class=class>
            {label}
            <input class="unseen" type="file" accept=accept on:change=pick />
        </label>
    }
}

/// A box for pasted text with a button to read it, and a button for a text file instead.
#[component]
pub fn TextOrFile(label: &'static str, action: &'static str, on_input: Callback<Input>) -> impl IntoView {
    let text = StoredValue::new(String::new());
    view! {
        <div class="stack">
            <label class="field">
                {label}
                <textarea
                    rows="3"
                    spellcheck="false"
                    autocapitalize="off"
                    on:input=move |event| text.set_value(event_target_value(&event))
                />
            </label>
            <div class="actions">
                <button type="button" class="button" on:click=move |_| on_input.run(Input::Text(text.get_value()))>
                    {action}
                </button>
                <FileButton label="Load a file" accept=".txt,.csv,.tsv,text/*" on_input />
            </div>
        </div>
    }
}
