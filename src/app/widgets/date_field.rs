//! The field for a puzzle's date, which may be picked or typed.

use crate::app::store::use_store;
use leptordle_core::history::Day;
use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

/// Reads the `value` of a date input, which is empty both when it is cleared and when it `is_unfinished`.
fn read_date(value: &str, is_unfinished: bool, today: Day) -> Result<Day, String> {
    let date = match value {
        _ if is_unfinished => Err("a part is missing, or the calendar has no such day".to_owned()),
        _ if value.starts_with('0') => Err("its year needs all four digits".to_owned()),
        "" => Ok(today),
        _ => value.parse::<Day>().map_err(|error| error.to_string()),
    };
    date.map_err(|cause| format!("That date can’t be used: {cause}."))
}

/// A puzzle's date, which is that of the game on show unless a `day` is given. Clearing the field gives today.
#[component]
pub fn DateField(
    #[prop(optional)] day: Option<RwSignal<Day>>,
    /// Says what is wrong, for as long as the field holds a date that was refused.
    #[prop(optional)]
    fault: RwSignal<Option<String>>,
    on_change: Callback<Day>,
) -> impl IntoView {
    let (store, field) = (use_store(), NodeRef::<html::Input>::new());
    let date = Memo::new(move |_| day.map_or_else(|| store.date.get(), |day| day.get()));
    // Setting the value makes a browser forget the digits being typed, even if it is the same value.
    let show = move |date: Day| {
        fault.set(None);
        if let Some(field) = field.get().filter(|field| field.value() != date.to_string()) {
            field.set_value(&date.to_string());
        }
    };
    Effect::new(move || show(date.get()));
    let (is_typing, year_was_short) = (StoredValue::new(false), StoredValue::new(false));
    let settle = move || {
        // Removing the field blurs it too, and by then its signals are gone.
        let Some(field) = field.try_get_untracked().flatten() else { return };
        is_typing.set_value(false);
        match read_date(&field.value(), field.validity().bad_input(), store.today.get_untracked()) {
            Ok(chosen) => untrack(|| {
                show(chosen);
                if chosen != date.get() {
                    on_change.run(chosen);
                }
            }),
            Err(message) => {
                store.say(message.clone());
                fault.set(Some(message));
            }
        }
    };
    // Typing passes through dates that nobody means, so it counts only once the year is whole or the player moves on.
    let change = move |event| {
        let value = event_target_value(&event);
        let completes_year = year_was_short.get_value() && value.parse::<Day>().is_ok();
        year_was_short.set_value(value.starts_with('0'));
        if completes_year || !is_typing.get_value() {
            settle();
        }
    };
    let press = move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" | "Escape" => settle(),
        _ => is_typing.set_value(true),
    };
    view! {
        <label class="item pick">
            <span class="strong">"Puzzle’s date"</span>
            <input
                type="date"
                min=Day::from_number(0).to_string()
                max=Day::from_number(u32::MAX).to_string()
                aria-invalid=move || fault.read().is_some().to_string()
                node_ref=field
                on:keydown=press
                on:pointerdown=move |_| is_typing.set_value(false)
                on:change=change
                on:blur=move |_| settle()
            />
        </label>
    }
}
