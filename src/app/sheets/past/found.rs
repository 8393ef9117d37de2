//! Shows what a chat holds, before any of it is added.

use super::selection::{Selection, guesses, names};
use crate::app::format::counted;
use crate::app::sheets::games::record::distribution;
use crate::app::store::{Sheet, use_store};
use crate::app::widgets::BarChart;
use crate::browser::clock::now;
use crate::games::{Board, Library, Row};
use leptordle_core::variant::Variant;
use leptordle_import::{SharedResult, SharedResults};
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn FoundSheet(results: Arc<SharedResults>) -> impl IntoView {
    let (store, names) = (use_store(), names(&results));
    let has_choice = names.len() > 1;
    let only_name = names
        .first()
        .map(|(name, _)| name.clone())
        .or(results.damaged().next().map(|(name, _)| name.map(str::to_owned)));
    let chosen = RwSignal::new(only_name.filter(|_| !has_choice));
    let selection = Memo::new(move |_| {
        let name = chosen.get()?;
        Some((
            name.clone(),
            Selection::of(
                &results,
                name.as_deref(),
                &store.with_library(Library::summaries),
                store.today.get(),
            ),
        ))
    });
    let choice = move |(name, count): (Option<String>, usize)| {
        let (label, own) = (name.clone().unwrap_or("No name".to_owned()), name.clone());
        view! {
            <button
                type="button"
                class="button name"
                aria-pressed=move || (chosen.read().as_ref() == Some(&own)).to_string()
                on:click=move |_| chosen.set(Some(name.clone()))
            >
                <span>{label}</span>
                <span class="tag">{counted(count, "result")}</span>
            </button>
        }
    };
    view! {
        {has_choice.then(|| view! {
            <p class="verdict">"Which one is you?"</p>
            <div class="actions">{names.into_iter().map(choice).collect_view()}</div>
        })}
        {move || selection.get().map(|(name, selection)| view! { <Preview name selection /> })}
    }
}

#[component]
fn Preview(name: Option<String>, selection: Selection) -> impl IntoView {
    let (store, Selection { new, passed_over, clash }) = (use_store(), selection);
    let (games, by) =
        (counted(new.len(), "game"), name.map(|name| format!(" by {name}")).unwrap_or_default());
    let headline =
        if new.is_empty() { "There is nothing new to add.".to_owned() } else { format!("{games}{by}") };
    let dates = match &new[..] {
        [first, .., last] => Some(format!("From {} to {}", first.date(), last.date())),
        _ => new.first().map(|only| only.date().to_string()),
    };
    let mut counts = vec![0; Variant::WORDLE.max_guesses() + 1];
    new.iter().for_each(|result| counts[guesses(result) - 1] += 1);
    let totals_end = untrack(|| store.with_library(Library::totals)).map(|totals| totals.until);
    let in_totals = totals_end.filter(|until| new.first().is_some_and(|first| first.date() <= *until));
    let has_games = !new.is_empty();
    let add = move |_| {
        let lexicon = store.lexicon();
        let game = |result: &SharedResult| {
            let rows = result.rows().iter().copied().map(Row::given).collect();
            (Board::from_rows(Variant::WORDLE, rows, &lexicon), result.date(), result.is_hard_mode())
        };
        let outcome = store.session.write().add_own_games(new.iter().map(game).collect(), now());
        match outcome {
            Ok(added) => {
                store.open_sheet(Sheet::Games);
                store.say(format!("Added {}.", counted(added, "game")));
            }
            Err(error) => store.say(error),
        }
    };
    view! {
        <div class="stack" data-testid="found">
            <p class="verdict" role="status">{headline}</p>
            {dates.map(|dates| view! { <p class="fine">{dates}</p> })}
            {clash.map(|clash| view! { <p class="strong">{clash}</p> })}
            {has_games.then(|| view! { <BarChart rows=distribution(&counts) /> })}
            {in_totals.map(|until| view! {
                <p class="fine">{format!("Your totals count the games up to {until} already, so those only fill in your calendar.")}</p>
            })}
            {(!passed_over.is_empty()).then(|| view! {
                <h3 class="heading">"Left out"</h3>
                <ul class="facts fine">{passed_over.into_iter().map(|reason| view! { <li>{reason}</li> }).collect_view()}</ul>
            })}
            {has_games.then(|| view! { <button type="button" class="button primary" on:click=add>{format!("Add {games} to my record")}</button> })}
        </div>
    }
}
