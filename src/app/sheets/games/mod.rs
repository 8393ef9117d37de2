//! All the player's games, unfinished and finished.

mod summary;

use crate::app::format::{counted, number};
use crate::app::game_text::{details, title};
use crate::app::store::{Store, use_store};
use crate::app::widgets::{Choice, FileButton, IconButton, icons};
use crate::browser::clock::now;
use crate::browser::files::Input;
use crate::games::statistics::Statistics;
use crate::games::{Game, Owner};
use crate::worker::reader_tasks::DecodeText;
use leptos::prelude::*;
use summary::Summary;

/// This is far more than storage can hold.
const MOST_FILE_BYTES: usize = 20_000_000;
const LISTED_AT_A_TIME: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum GameFilter {
    All,
    Practice,
    Removed,
}

impl GameFilter {
    fn admits(self, game: &Game) -> bool {
        match self {
            Self::All => !game.removed,
            Self::Practice => !game.removed && game.is_practice(),
            Self::Removed => game.removed,
        }
    }

    fn when_empty(self) -> &'static str {
        match self {
            Self::All => "Every game that you play is kept here, on this device.",
            Self::Practice => "You haven’t practised yet. Practice is in the menu.",
            Self::Removed => "A game that you remove waits here, in case you want it back.",
        }
    }
}

fn import(store: Store, file: Input) {
    store.read(DecodeText, file, MOST_FILE_BYTES, move |text| {
        let outcome = store.session.write().import_file(&text, now());
        match outcome {
            Ok((added, total)) if added == total => store.say(format!("Added {}.", counted(added, "game"))),
            Ok((added, total)) => store.say(format!(
                "Added {}. You had {} already.",
                counted(added, "game"),
                number(total - added)
            )),
            Err(error) => store.say(error),
        }
    });
}

#[component]
pub fn GamesSheet() -> impl IntoView {
    let (store, filter) = (use_store(), RwSignal::new(GameFilter::All));
    let games = Memo::new(move |_| {
        let mut games = store.games();
        games.retain(|game| filter.get().admits(game));
        games
    });
    let those = move |test: fn(&Game) -> bool| {
        Signal::derive(move || games.read().iter().filter(|game| test(game)).cloned().collect())
    };
    let summary = move || {
        let owner = if filter.get() == GameFilter::Practice { Owner::Practice } else { Owner::Mine };
        Some(Statistics::of(&games.read(), owner)).filter(|statistics| statistics.played() > 0)
    };
    view! {
        <div class="actions">
            <Choice
                label="Which games"
                options=[(GameFilter::All, "All games"), (GameFilter::Practice, "Practice"), (GameFilter::Removed, "Removed")]
                chosen=move || filter.get()
                on_choose=move |chosen| filter.set(chosen)
            />
            <button type="button" class="button" on:click=move |_| store.export_games()>"Export"</button>
            <FileButton label="Import" accept=".json,application/json" on_input=Callback::new(move |file| import(store, file)) />
        </div>
        <Show when=move || games.read().is_empty()>
            <p>{move || filter.get().when_empty()}</p>
        </Show>
        <div class="stack">
            <GameList heading="Under way" games=those(|game| !game.is_finished()) />
            <ShowLet some=summary let:statistics>
                <Summary statistics />
            </ShowLet>
            <GameList heading="Finished" games=those(Game::is_finished) />
            <Show when=move || filter.get() == GameFilter::Removed && !games.read().is_empty()>
                <button type="button" class="button" on:click=move |_| store.session.write().delete_removed()>
                    "Delete these for good"
                </button>
            </Show>
        </div>
    }
}

#[component]
fn GameList(heading: &'static str, games: Signal<Vec<Game>>) -> impl IntoView {
    let listed = RwSignal::new(LISTED_AT_A_TIME);
    let items = move || {
        games.get().into_iter().take(listed.get()).map(|game| view! { <GameItem game /> }).collect_view()
    };
    view! {
        <Show when=move || !games.read().is_empty()>
            <h2 class="heading">{heading}</h2>
            <div>{items}</div>
        </Show>
        <Show when=move || listed.get() < games.read().len()>
            <button type="button" class="link" on:click=move |_| *listed.write() += LISTED_AT_A_TIME>"Show earlier games"</button>
        </Show>
    }
}

/// A tap reopens the game, or brings it back if it has been removed.
#[component]
fn GameItem(game: Game) -> impl IntoView {
    let (store, id, removed, title) = (use_store(), game.id, game.removed, title(&game));
    let clues: Vec<String> = game.board().played().iter().map(ToString::to_string).collect();
    let remove = (!removed).then(|| {
        view! { <IconButton icon=icons::BIN label=format!("Remove {title}, {}", game.date) on_click=move || store.set_removed(id, true) /> }
    });
    view! {
        <div class="game-item">
            <button
                type="button"
                class="item"
                data-testid="game"
                data-rows=clues.join(",")
                on:click=move |_| if removed { store.set_removed(id, false) } else { store.reopen(id) }
            >
                <span class="strong">{title}</span>
                <span class="fine">{details(&game) + if removed { " · tap to bring it back" } else { "" }}</span>
            </button>
            {remove}
        </div>
    }
}
