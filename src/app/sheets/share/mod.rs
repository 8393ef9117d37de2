//! Shares a review with no spoilers, as text or as a picture.

mod card;
mod link;
mod picture;

pub use link::link_to;

use crate::app::store::use_store;
use crate::app::widgets::{Icon, icons};
use crate::browser::files;
use crate::browser::share::{Shareable, png_of};
use crate::games::{Link, ReviewSubject, SkillAndLuck};
use crate::word_count::words_left;
use card::ShareCard;
use leptordle_core::review::Review;
use leptos::html::Canvas;
use leptos::prelude::*;
use leptos::task::spawn_local;

const PICTURE_NAME: &str = "leptordle.png";

#[component]
pub fn ShareSheet(subject: ReviewSubject, review: Review) -> impl IntoView {
    let (store, scores) =
        (use_store(), SkillAndLuck::of(&review).expect("a review is shared only once it has its scores"));
    let counts = untrack(|| words_left(&store.pool_of(&subject.rules, subject.date), &subject.clues));
    let card = ShareCard::new(
        &subject,
        &counts[1..],
        scores,
        store.variant(),
        store.settings.read_untracked().high_contrast,
    );
    view! { <WaysToShare card link=subject.link() link_name="Copy a link to the review, answer and all" copied=link::COPIED_HIDDEN /> }
}

/// Shares the review of the game on show, which has several boards.
#[component]
pub fn BoardsShareSheet(scores: SkillAndLuck) -> impl IntoView {
    let session = use_store().session.read_untracked();
    let (card, (link, link_name, copied)) =
        (ShareCard::of_boards(session.game(), scores)?, link_to(session.game()));
    Some(view! { <WaysToShare card link link_name copied /> })
}

/// `copied` is what is said once the link has been copied.
#[component]
fn WaysToShare(card: ShareCard, link: Link, link_name: &'static str, copied: &'static str) -> impl IntoView {
    let (store, text) = (use_store(), StoredValue::new(card.text()));

    // A share sheet opens only during the tap itself, so the picture's file is made beforehand.
    let (canvas, picture) = (NodeRef::<Canvas>::new(), RwSignal::new_local(None));
    canvas.on_load(move |canvas| {
        if picture::draw(&card, &canvas).is_ok() {
            spawn_local(async move { _ = picture.try_set(png_of(&canvas, PICTURE_NAME).await) });
        }
    });
    let shareable_text = move || Shareable::text(&text.read_value());
    let shareable_picture = move || Shareable::file(picture.read().as_ref()?);
    let share = move |shareable: Option<Shareable>| {
        let Some(sharing) = shareable.map(|shareable| shareable.share()) else { return };
        spawn_local(async move {
            if !sharing.await {
                store.say("The share sheet wouldn’t open. Copy the text or save the picture instead.");
            }
        });
    };
    let save = move |_| {
        if picture.get_untracked().is_none_or(|picture| files::save(PICTURE_NAME, &picture).is_err()) {
            store.say("This browser would not save the picture.");
        }
    };
    let has_share_sheet = shareable_text().is_some();
    view! {
        <canvas class="share-picture" role="img" aria-label=text.get_value() node_ref=canvas />
        <p class="fine">"Neither the text nor the picture gives away a letter."</p>
        <Show when=move || has_share_sheet>
            <div class="pair-of-buttons">
                <button type="button" class="button primary" on:click=move |_| share(shareable_text())>
                    <Icon path=icons::SHARE />
                    "Share as text"
                </button>
                <Show when=move || shareable_picture().is_some()>
                    <button type="button" class="button primary" on:click=move |_| share(shareable_picture())>"Share the picture"</button>
                </Show>
            </div>
        </Show>
        <div class="pair-of-buttons">
            <button type="button" class="button" class:primary=!has_share_sheet on:click=move |_| store.copy(text.get_value(), "Copied, with no spoilers.")>
                "Copy as text"
            </button>
            <button type="button" class="button" on:click=save>"Save the picture"</button>
        </div>
        <button type="button" class="link" on:click=move |_| store.copy_link(&link, copied)>{link_name}</button>
    }
}
