//! Icons, and buttons that show only an icon.

use leptos::prelude::*;

/// Each is a path of strokes on a 24 by 24 grid.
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
    pub const BIN: &str = "M5 7h14M10 4h4M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5";
    pub const CHART: &str = "M5 6h14M5 12h9M5 18h4M5 3v18";
}

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}

#[component]
pub fn IconButton(
    icon: &'static str,
    #[prop(into)] label: String,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class="icon-button" aria-label=label on:click=move |_| on_click.run(())>
            <Icon path=icon />
        </button>
    }
}
