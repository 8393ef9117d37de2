//! Form controls.

use crate::app::store::use_store;
use crate::browser::files::Input;
use crate::games::Settings;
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

/// A switch for one of the settings.
#[component]
pub fn SettingSwitch(
    name: &'static str,
    detail: &'static str,
    get: fn(&Settings) -> bool,
    set: fn(&mut Settings, bool),
) -> impl IntoView {
    let store = use_store();
    view! {
        <label class="item switch">
            <span class="strong">{name}</span>
            <span class="fine">{detail}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || store.settings.with(get)
                on:change=move |event| store.change_settings(|settings| set(settings, event_target_checked(&event)))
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
