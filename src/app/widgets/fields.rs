//! Form controls.

use super::{Icon, icons};
use crate::app::store::use_store;
use crate::browser::files::{Input, read_clipboard};
use leptos::ev::{DragEvent, SubmitEvent};
use leptos::prelude::*;
use leptos::task::spawn_local;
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

/// A line of text with a button. `on_submit` takes the text, or says what is wrong with it, and then it stays.
#[component]
pub fn TextEntry(
    label: &'static str,
    action: &'static str,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional)] field: NodeRef<leptos::html::Input>,
    on_submit: Callback<String, Result<(), String>>,
) -> impl IntoView {
    let (store, typed) = (use_store(), RwSignal::new(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        store.toast.set(None);
        match on_submit.run(typed.get_untracked()) {
            Ok(()) => typed.set(String::new()),
            Err(message) => store.say(message),
        }
    };
    view! {
        <form class="entry" on:submit=submit>
            <label class="field">
                {label}
                <input
                    type="text"
                    placeholder=placeholder
                    maxlength="200"
                    autocapitalize="off"
                    autocomplete="off"
                    spellcheck="false"
                    node_ref=field
                    prop:value=move || typed.get()
                    on:input=move |event| typed.set(event_target_value(&event))
                />
            </label>
            <button class="button primary">{action}</button>
        </form>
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

#[component]
pub fn PasteButton(
    on_input: Callback<Input>,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    let store = use_store();
    let paste = move |_| {
        // Safari lets the clipboard be read only during the tap itself, so the reading starts here.
        let pasted = read_clipboard();
        spawn_local(async move {
            pasted.await.map_or_else(|message| store.say(message), |input| _ = on_input.try_run(input))
        });
    };
    view! {
        <button type="button" class=class on:click=paste>
            <Icon path=icons::PASTE />
            "Paste"
        </button>
    }
}

/// Where a file goes that is dropped on a sheet. With no taker, it is read as a game.
#[derive(Clone, Copy, Default)]
pub struct DropTarget(StoredValue<Option<Callback<Input>>>);

impl DropTarget {
    /// Takes the files that are dropped on the sheet, for as long as the calling component is there.
    pub fn claim(take: Callback<Input>) {
        let Some(Self(taker)) = use_context() else { return };
        taker.set_value(Some(take));
        on_cleanup(move || _ = taker.try_set_value(None));
    }

    pub fn take(self, event: &DragEvent) {
        let input = event.data_transfer().as_ref().and_then(Input::from_transfer);
        // A list may have any ending or none, so only a file that says it is a picture goes on to the board.
        let file = input.filter(|input| matches!(input, Input::File(_)) && !input.has_image_type());
        if let (Some(file), Some(take)) = (file, self.0.get_value()) {
            event.prevent_default();
            event.stop_propagation();
            take.run(file);
        }
    }
}

/// A box for pasted text with a button to read it, and a button for a text file instead.
#[component]
pub fn TextOrFile(
    label: &'static str,
    action: &'static str,
    on_input: Callback<Input>,
    /// Give this to empty the box later.
    #[prop(optional)]
    text: RwSignal<String>,
) -> impl IntoView {
    DropTarget::claim(on_input);
    view! {
        <div class="stack">
            <label class="field">
                {label}
                <textarea
                    rows="3"
                    spellcheck="false"
                    autocapitalize="off"
                    prop:value=move || text.get()
                    on:input=move |event| text.set(event_target_value(&event))
                />
            </label>
            <div class="actions">
                <button type="button" class="button" on:click=move |_| on_input.run(Input::Text(text.get_untracked()))>
                    {action}
                </button>
                <FileButton label="Load a file" accept=".txt,.csv,.tsv,.json,.js,.ts,.py,.md,.html,.jsonl,.yaml,.yml,.sql,.xml,text/*,application/json" on_input />
            </div>
        </div>
    }
}
