//! Folds away what is seldom needed.

use leptos::prelude::*;

#[component]
pub fn Fold(name: &'static str, #[prop(optional)] open: bool, children: Children) -> impl IntoView {
    view! {
        <details class="fold" open=open>
            <summary>{name}</summary>
            <div class="stack">{children()}</div>
        </details>
    }
}
