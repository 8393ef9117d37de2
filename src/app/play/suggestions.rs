//! The best next guess, and the runners-up.

use crate::advice::{Advice, SHOWN, Split, Suggestion};
use crate::app::counsel::{Counsel, Thinking, use_counsel};
use crate::app::listen;
use crate::app::reactive::{Derived, memo, memo_from_last};
use crate::app::sheets::Sheet;
use crate::app::store::{Hint, Store};
use crate::app::text::{estimate, fixed, number, percent, signed};
use crate::app::widgets::{
    bar, block, button, heading, icon_button, icons, live, nothing, paragraph, rich_button, span, when,
};
use crate::browser::page;
use crate::game::Action;
use leptos::prelude::*;

/// A tap's click comes a little after the finger lifts.
const HELD_AFTER_LIFT_MILLIS: i32 = 350;

/// The advice on show. While a finger is on it, it changes only if the position does.
#[derive(Clone, Copy)]
pub struct Shown {
    advice: Derived<Option<(Advice, Thinking)>>,
    held: RwSignal<bool>,
}

impl Shown {
    pub fn new(counsel: Counsel, store: Store) -> Self {
        let held = RwSignal::new(false);
        let touches = StoredValue::new(0u32);
        listen("pointerdown", move |_: web_sys::Event| *touches.write_value() += 1);
        for lift in ["pointerup", "pointercancel"] {
            listen(lift, move |_: web_sys::Event| {
                let touch = touches.get_value();
                page::later(HELD_AFTER_LIFT_MILLIS, move || {
                    if touches.get_value() == touch {
                        held.set(false);
                    }
                });
            });
        }
        // Counts the positions, so that advice is never held from one to the next.
        let positions = memo_from_last(move |count: Option<&u32>| {
            store.position.track();
            store.settings.track();
            count.map_or(0, |count| count + 1)
        });
        let tagged = memo_from_last(move |last: Option<&(u32, Option<(Advice, Thinking)>)>| {
            let (position, latest) = (positions.get(), counsel.advice.get());
            match last.filter(|last| held.get() && last.0 == position && last.1.is_some()) {
                Some(last) => last.clone(),
                None => (position, latest),
            }
        });
        Self { advice: memo(move || tagged.read().1.clone()), held }
    }

    fn nth(self, place: usize) -> Derived<Option<(Suggestion, bool)>> {
        memo(move || {
            let advice = self.advice.read();
            let (advice, _) = advice.as_ref()?;
            Some((*advice.suggestions.get(place)?, advice.proven && place == 0))
        })
    }

    fn holding(self, class: &'static str, children: Vec<AnyView>) -> AnyView {
        view! { <div class=class on:pointerdown=move |_| self.held.set(true)>{children}</div> }.into_any()
    }
}

fn card(store: Store, suggestion: Suggestion, proven: bool) -> AnyView {
    let Suggestion { word, expected, loss, exact, .. } = suggestion;
    let split = Split::new(&store.position.read(), word);
    let figure =
        |value: String, name: &'static str| block("", vec![span("strong", value + " "), span("", name)]);
    let average = split.average_left();
    let figures = vec![
        figure(estimate(fixed(expected, 2), exact), "guesses "),
        match store.left.read().chance_of(word) {
            Some(chance) => figure(percent(chance), "wins now "),
            None => figure("can’t".to_owned(), "win now "),
        },
        figure(loss.map_or("?".to_owned(), percent), "loses "),
        figure(
            format!(
                "{}/{}",
                fixed(average, usize::from((0.05..9.95).contains(&average))),
                split.worst_left()
            ),
            "left/worst",
        ),
    ];
    let chart = match store.shows(Hint::Everything) {
        true => icon_button(icons::CHART, format!("How {} splits the words", word.upper()), move || {
            store.open(Sheet::Split(word))
        }),
        false => nothing(),
    };
    view! {
        <div class="card">
            <button
                type="button"
                class="suggestion"
                data-testid="suggestion"
                data-word=word.to_string()
                data-proven=proven.to_string()
                on:click=move |_| store.act(Action::PutWord(word))
            >
                {span("word", word.upper())}
                {block("figures", figures)}
            </button>
            {chart}
        </div>
    }
    .into_any()
}

pub fn best(store: Store, shown: Shown) -> AnyView {
    let (counsel, first) = (use_counsel(), shown.nth(0));
    let card = live(move || match first.get() {
        Some((suggestion, proven)) => card(store, suggestion, proven),
        None => block("card waiting", vec![span("", counsel.search.failure().unwrap_or_default())]),
    });
    let status = live(move || block("status", status(store, counsel, shown.advice.read().as_ref())));
    let spoken = live(move || {
        let settled = shown
            .advice
            .read()
            .as_ref()
            .is_some_and(|(_, thinking)| matches!(thinking, Thinking::Proven | Thinking::Resting));
        span(
            "",
            first
                .get()
                .filter(|_| settled)
                .map(|(best, _)| format!("Best guess: {}", best.word))
                .unwrap_or_default(),
        )
    });
    shown.holding(
        "best",
        vec![status, card, view! { <div class="unseen" role="status">{spoken}</div> }.into_any()],
    )
}

fn status(store: Store, counsel: Counsel, advice: Option<&(Advice, Thinking)>) -> Vec<AnyView> {
    let Some((advice, thinking)) = advice else { return vec![span("label", "Best guess")] };
    let mut parts = match thinking {
        Thinking::Book => vec![span("label", "Best opener")],
        Thinking::Partial => {
            let lacks_letters = store.played.read().iter().any(|row| row.word().is_none());
            let next = if lacks_letters { "some letters are missing" } else { "Enter if the rest are grey" };
            vec![span("label", "Best guess so far"), span("", next)]
        }
        Thinking::Working => vec![span("label", "Thinking"), bar("fill", advice.progress.into())],
        Thinking::Resting => vec![
            span("label", "Best found"),
            button("link", "Think longer", move || counsel.think_longer(store)),
        ],
        Thinking::Proven => {
            let (covered, all) = (store.position.read().answers.len(), store.left.read().all().len());
            let scope = if covered < all {
                format!("over {} of {} words", number(covered), number(all))
            } else {
                String::new()
            };
            vec![span("label proven", "Proven best"), span("", scope)]
        }
    };
    if let (Some(familiar), Some(best), Thinking::Book | Thinking::Proven | Thinking::Resting) =
        (advice.familiar, advice.best(), thinking)
    {
        let cost = estimate(signed(familiar.expected - best.expected, 3), familiar.exact && best.exact);
        let text = vec![
            span("unseen", "Best familiar word: "),
            span("", format!("or {} {cost}", familiar.word.upper())),
        ];
        parts.push(rich_button("link familiar", text, move || store.act(Action::PutWord(familiar.word))));
    }
    parts
}

pub fn others(store: Store, shown: Shown) -> AnyView {
    // While advice is awaited its places are kept, so that what lies below does not jump.
    let waiting = memo(move || shown.advice.read().is_none());
    let second = shown.nth(1);
    let any = move || waiting.get() || second.read().is_some();
    let mut parts = vec![when(any, || heading("Other good guesses"))];
    for suggestion in (1..SHOWN).map(|place| shown.nth(place)) {
        parts.push(live(move || match suggestion.get() {
            Some((suggestion, _)) => card(store, suggestion, false),
            None if waiting.get() => block("card", Vec::new()),
            None => nothing(),
        }));
    }
    let legend = "Guesses: how many more it takes on average, this one included. \
        Left/worst: words left on average and at most. ≈ marks an estimate. \
        “or” offers a more familiar word, with the guesses that it adds.";
    parts.push(when(any, move || paragraph("fine", legend)));
    shown.holding("others", parts)
}
