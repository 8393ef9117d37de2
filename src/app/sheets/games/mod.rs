//! The player's record, and all their games, unfinished and finished.

mod calendar;
pub mod record;

use crate::app::format::{counted, number};
use crate::app::game_text::{details, game_name, title};
use crate::app::store::{Sheet, Store, use_store};
use crate::app::widgets::{Choice, DropTarget, FileButton, IconButton, ShowMore, icons};
use crate::browser::clock::now;
use crate::browser::files::Input;
use crate::games::statistics::Statistics;
use crate::games::{FileTotals, Game, GameId, ImportError, Imported, Library, Owner, Summary};
use crate::worker::reader_tasks::DecodeText;
use calendar::Calendar;
use leptordle_core::variant::Variant;
use leptos::prelude::*;
use record::{Headline, SkillOverTime};

/// This is far more than storage can hold.
const MOST_FILE_BYTES: usize = 20_000_000;
const FIRST_LISTED: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum GameFilter {
    All,
    Practice,
    Removed,
}

impl GameFilter {
    fn admits(self, game: &Summary) -> bool {
        match self {
            Self::All => !game.removed,
            Self::Practice => !game.removed && game.owner == Owner::Practice,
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

/// A file that is no export may be a chat with results in it.
fn import(store: Store, file: Input) {
    store.read(DecodeText, file.clone(), MOST_FILE_BYTES, move |text| {
        let outcome = store.session.write().import_file(&text, now());
        // A ZIP file starts with PK. The reader of chats says what to do with one.
        let may_be_chat = || text.contains("Wordle") || text.starts_with("PK");
        match outcome {
            Err(ImportError::Damaged) if may_be_chat() && untrack(|| store.has_wordles_words()) => {
                store.read_results(file.clone())
            }
            Ok(imported) => store.say(report(imported)),
            Err(error) => store.say(error),
        }
    });
}

fn report(Imported { added, answered, total, totals }: Imported) -> String {
    let had = (added < total).then(|| format!(" You had {} already.", number(total - added)));
    let totals = match totals {
        FileTotals::NothingNew => String::new(),
        FileTotals::Taken { played, until } => {
            format!(" I took its totals too, with {} played up to {until}.", number(played))
        }
        FileTotals::Left { played } => {
            format!(" I kept your totals rather than the file’s ({} played).", number(played))
        }
    };
    let answers =
        (answered > 0).then(|| format!(" I added the answer to {}.", counted(answered, "lost game")));
    format!(
        "Added {}.{}{}{totals}",
        counted(added, "game"),
        had.unwrap_or_default(),
        answers.unwrap_or_default()
    )
}

/// Opens a game's review over the list. A game that lacks its words goes to the board, where they can be typed.
fn review_or_reopen(store: Store, id: GameId) {
    let game = store.session.read_untracked().library().get(id);
    match game.as_ref().and_then(Game::review_subject) {
        Some(subject) => {
            // A review needs its game's words, and the page holds only those of the game on show.
            if game.is_some_and(|game| game.word_source() != store.word_source.get_untracked()) {
                store.session.write().reopen(id, now());
            }
            store.push_sheet(Sheet::Review(subject));
        }
        None => {
            store.reopen(id);
            if game.as_ref().is_some_and(has_boards_to_review) {
                store.open_sheet(Sheet::BoardsReview);
            }
        }
    }
}

fn has_boards_to_review(game: &Game) -> bool {
    game.is_finished()
        && game.several().is_some_and(|several| several.turns.all().iter().all(|turn| turn.word().is_some()))
}

/// Chooses among the kinds of game that the player has finished, unless Wordle is the only one.
#[component]
fn RecordChoice(games: Memo<Vec<Summary>>, chosen: RwSignal<Variant>) -> impl IntoView {
    let on_show = chosen.get_untracked();
    let kinds = Memo::new(move |_| {
        let finished = games.with(|games| {
            Vec::from_iter(
                games.iter().filter(|game| game.guesses.is_some() && !game.removed).map(|game| game.variant),
            )
        });
        let mut kinds = [finished, vec![on_show]].concat();
        kinds.sort_by_key(|kind| {
            (
                !kind.has_wordles_answers(),
                kind.language().code(),
                kind.length(),
                kind.boards(),
                kind.is_sequence(),
                kind.max_guesses(),
            )
        });
        kinds.dedup();
        kinds
    });
    let choice = move |kind: Variant| {
        let is_chosen = move || (chosen.get() == kind).to_string();
        view! { <button type="button" class="button" aria-pressed=is_chosen on:click=move |_| chosen.set(kind)>{game_name(kind)}</button> }
    };
    view! {
        <Show when=move || kinds.get() != [Variant::WORDLE]>
            <div class="actions" role="group" aria-label="The game whose record is shown">
                {move || kinds.get().into_iter().map(choice).collect_view()}
            </div>
        </Show>
    }
}

#[component]
pub fn GamesSheet() -> impl IntoView {
    let (store, filter) = (use_store(), RwSignal::new(GameFilter::All));
    let games = Memo::new(move |_| store.with_library(Library::summaries));
    let kind = RwSignal::new(store.shape.get_untracked());
    let on_input = Callback::new(move |file| import(store, file));
    DropTarget::claim(on_input);
    let statistics_of = move |owner| {
        Memo::new(move |_| {
            let totals = store
                .with_library(Library::totals)
                .filter(|_| owner == Owner::Mine && kind.get() == Variant::WORDLE);
            Statistics::of(&games.read(), owner, totals.as_ref(), kind.get(), store.today.get())
        })
    };
    let (own, practice) = (statistics_of(Owner::Mine), statistics_of(Owner::Practice));
    let those = move |are_finished: bool| {
        let is_listed =
            move |game: &&Summary| filter.get().admits(game) && game.guesses.is_some() == are_finished;
        Memo::new(move |_| games.read().iter().filter(is_listed).map(|game| game.id).collect::<Vec<_>>())
    };
    let (under_way, finished) = (those(false), those(true));
    let is_empty = move || under_way.read().is_empty() && finished.read().is_empty();
    let bring_past = move |_| {
        if !untrack(|| store.has_wordles_words()) {
            store.session.write().choose_game(Variant::WORDLE, now());
        }
        store.push_sheet(Sheet::Past);
    };
    let unplayed = move || {
        let other_way = move || (kind.get() == Variant::WORDLE).then_some(" Or bring the one that you have.");
        view! { <p>"Finish a game, and your streak starts here." {other_way}</p> }
    };
    view! {
        <RecordChoice games chosen=kind />
        <Show when=move || own.read().played() != 0 fallback=unplayed>
            <Headline statistics=own has_streak=true />
            <Calendar statistics=own />
            <SkillOverTime statistics=own />
        </Show>
        <Show when=move || kind.get() == Variant::WORDLE>
            <button type="button" class="button" on:click=bring_past>"Bring your past along"</button>
        </Show>
        <div class="actions list-tools">
            <Choice
                label="Which games"
                options=[(GameFilter::All, "All games"), (GameFilter::Practice, "Practice"), (GameFilter::Removed, "Removed")]
                chosen=move || filter.get()
                on_choose=move |chosen| filter.set(chosen)
            />
            <button type="button" class="button" on:click=move |_| store.export_games()>"Export"</button>
            <FileButton label="Import" accept=".json,application/json" on_input />
        </div>
        <Show when=is_empty>
            <p class="fine">{move || filter.get().when_empty()}</p>
        </Show>
        <Show when=move || filter.get() == GameFilter::Practice && practice.read().played() != 0>
            <Headline statistics=practice has_streak=false />
            <SkillOverTime statistics=practice />
        </Show>
        <GameList heading="Under way" games=under_way />
        <GameList heading="Finished" games=finished />
        <Show when=move || filter.get() == GameFilter::Removed && !is_empty()>
            <button type="button" class="button" on:click=move |_| store.session.write().delete_removed()>
                "Delete these for good"
            </button>
        </Show>
    }
}

#[component]
fn GameList(heading: &'static str, games: Memo<Vec<GameId>>) -> impl IntoView {
    let (store, listed) = (use_store(), RwSignal::new(FIRST_LISTED));
    let item = move |id| {
        let game = Memo::new(move |_| store.with_library(|library| library.get(id)));
        move || game.get().map(|game| view! { <GameItem game /> })
    };
    view! {
        <Show when=move || !games.read().is_empty()>
            <h3 class="heading">{heading}</h3>
            <div>
                <For each=move || Vec::from_iter(games.read().iter().copied().take(listed.get())) key=|id| *id children=item />
            </div>
        </Show>
        <ShowMore listed total=move || games.read().len() label="Show earlier games" />
    }
}

/// A tap reopens the game, or brings it back if it has been removed.
#[component]
fn GameItem(game: Game) -> impl IntoView {
    let (store, id, removed, title) = (use_store(), game.id, game.removed, title(&game));
    let clues: Vec<String> = match game.several() {
        Some(several) => {
            several.turns.all().iter().filter(|turn| turn.has_marks()).map(ToString::to_string).collect()
        }
        None => game.board().played().iter().map(ToString::to_string).collect(),
    };
    let review = (!removed && (game.review_subject().is_some() || has_boards_to_review(&game))).then(|| {
        let scores = game.score.and_then(|score| score.out_of_99);
        let text = scores.map_or("Review".to_owned(), |scores| format!("Skill {}", scores.skill));
        let label = format!("{text}: review {title}, {}", game.date);
        view! { <button type="button" class="button" aria-label=label on:click=move |_| review_or_reopen(store, id)>{text}</button> }
    });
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
            {review}
            {remove}
        </div>
    }
}
