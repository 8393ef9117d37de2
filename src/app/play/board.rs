//! The rows of tiles.

use crate::app::game_text::known_letters;
use crate::app::store::{Sheet, use_store};
use crate::app::widgets::{Icon, IconButton, icons};
use crate::games::{self, Action};
use leptordle_core::rules::{Conflict, Draft, Letter, Mark};
use leptos::prelude::*;

/// All that a `GuessRow` draws.
#[derive(Clone, Debug, Default, PartialEq)]
struct RowState {
    tiles: Vec<TileState>,
    has_cursor: bool,
    /// In practice the checker gives the colours, so the tiles can't be tapped.
    is_locked: bool,
    /// Whether it has anything that could be retyped or removed.
    has_tools: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct TileState {
    letter: Option<Letter>,
    mark: Option<Mark>,
    /// Whether its colour is only offered, since it follows from earlier rows.
    is_suggested: bool,
    /// Why the player should look at this tile again, if they should.
    flag: Option<&'static str>,
    /// Whether the next letter that is typed goes here.
    is_next: bool,
}

impl RowState {
    /// `shown` has the rows of `board` as they look.
    fn of(board: &games::Board, shown: &[Draft], index: usize, conflict: Option<&Conflict>) -> Option<Self> {
        let (row, shown) = (board.rows.get(index)?, *shown.get(index)?);
        let (has_cursor, is_locked) = (board.cursor == index, board.is_practice());
        let next = shown.letters().iter().position(Option::is_none).filter(|_| has_cursor);
        let is_win = board.ending().is_some() && shown.clue().is_some_and(|clue| clue.is_win());
        let tile = |at: usize| TileState {
            letter: shown.letters()[at],
            mark: shown.marks()[at],
            flag: match conflict {
                Some(conflict) if conflict.involves(index, at) => Some("conflict"),
                _ => row.doubtful.contains(&at).then_some("doubtful"),
            },
            is_suggested: (!is_win
                && row.draft.marks()[at].is_none()
                && shown.marks()[at] == Some(Mark::Green))
                || (!row.entered && row.copied.contains(&at)),
            is_next: next == Some(at),
        };
        let has_tools = !is_locked && !row.draft.is_blank();
        Some(Self { tiles: (0..shown.length()).map(tile).collect(), has_cursor, is_locked, has_tools })
    }
}

impl TileState {
    fn colour(self) -> &'static str {
        self.mark.map_or("unmarked", Mark::name)
    }

    /// What a screen reader says of the tile.
    fn label(self, row: usize, at: usize) -> String {
        let letter = self.letter.map_or("empty".to_owned(), |letter| letter.upper().to_string());
        let flag = self
            .flag
            .or(self.is_suggested.then_some("suggested"))
            .map(|flag| format!(", {flag}"))
            .unwrap_or_default();
        format!("Row {}, letter {}: {letter}, {}{flag}", row + 1, at + 1, self.colour())
    }
}

#[component]
pub fn Board() -> impl IntoView {
    let store = use_store();
    // A row keeps its tiles, so it is known by its length too, and one of another length is drawn afresh.
    let sized = move |count: usize| {
        let length = store.variant().length();
        (0..count).map(move |index| (index, length))
    };
    let rows = move || store.board.read().rows.len();
    let post = Callback::new(move |action| store.act(action));
    let row = move |(index, length)| {
        // A row that has just been removed may be drawn once more before the list drops it.
        let state = Memo::new(move |_| {
            RowState::of(&store.board.read(), &store.shown.read(), index, store.conflict.read().as_ref())
                .unwrap_or_default()
        });
        view! { <GuessRow index length state post /> }
    };
    let known = Memo::new(move |_| known_letters(&store.board.read()));
    let rows_to_come = move || store.board.with(|board| board.room() - board.rows.len());
    view! {
        <section class="board" aria-label="Board" data-rows=move || rows().to_string()>
            <ShowLet some=known let:parts>
                <button type="button" class="known" data-testid="known" on:click=move |_| store.open_sheet(Sheet::Known)>
                    <Icon path=icons::RETYPE />
                    <span class="unseen">"Known letters: "</span>
                    <span class="phrases">{parts.into_iter().map(|part| view! { <span>{part + " "}</span> }).collect_view()}</span>
                </button>
            </ShowLet>
            <For each=move || sized(rows()) key=|row| *row children=row />
            // A desktop has the height to show the whole grid, as the game does.
            <Show when=move || store.is_roomy.get() && !store.is_several.get()>
                <For each=move || sized(rows_to_come()) key=|row| *row let((_, length))>
                    <div class="row to-come" aria-hidden="true">
                        <span />
                        {(0..length).map(|_| view! { <span class="ghost" /> }).collect_view()}
                    </div>
                </For>
            </Show>
        </section>
    }
}

/// One guess. It draws `state`, and posts what the player does.
#[component]
fn GuessRow(index: usize, length: usize, state: Memo<RowState>, post: Callback<Action>) -> impl IntoView {
    let number = index + 1;
    let has_tools = move || state.read().has_tools;
    let tile = move |at: usize| {
        let tile = move || state.read().tiles.get(at).copied().unwrap_or_default();
        view! {
            <button
                type="button"
                class="tile"
                class:next=move || tile().is_next
                class:suggested=move || tile().is_suggested
                class:filled=move || tile().letter.is_some()
                data-testid=format!("tile-{number}-{}", at + 1)
                data-repeats=""
                data-state=move || tile().colour()
                data-flag=move || tile().flag
                aria-label=move || tile().label(index, at)
                disabled=move || state.read().is_locked
                on:click=move |_| post.run(Action::Tap { row: index, at })
            >
                {move || tile().letter.map(|letter| letter.upper().to_string())}
            </button>
        }
    };
    view! {
        <div class="row" class:open=move || state.read().has_cursor role="group" aria-label=format!("Row {number}")>
            <span class="side">
                <Show when=has_tools>
                    <IconButton
                        icon=icons::RETYPE
                        label=format!("Retype row {number}")
                        on_click=move || post.run(Action::Retype(index))
                    />
                </Show>
            </span>
            {(0..length).map(tile).collect_view()}
            <span class="side">
                <Show when=has_tools>
                    <IconButton
                        icon=icons::CLOSE
                        label=format!("Remove row {number}")
                        on_click=move || post.run(Action::Remove(index))
                    />
                </Show>
            </span>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, boards, boards_pool, english};
    use leptordle_core::boards::Preset;

    #[test]
    fn only_the_first_gap_of_the_cursors_row_is_next() {
        let board = board("crane1!cl");
        let next = |index| {
            RowState::of(&board, &board.shown(), index, None)
                .map(|row| row.tiles.iter().position(|tile| tile.is_next))
        };
        assert_eq!([0, 1, 2].map(next), [Some(None), Some(Some(2)), None]);
    }

    #[test]
    fn an_automatic_green_is_a_suggestion_until_its_row_is_entered_or_wins() {
        let label =
            |keys| RowState::of(&board(keys), &board(keys).shown(), 1, None).unwrap().tiles[0].label(1, 0);
        assert_eq!(
            ["crane1!cloud", "crane1!cloud!"].map(label),
            ["Row 2, letter 1: C, green, suggested", "Row 2, letter 1: C, green"]
        );
        assert_eq!(label("crane1!cloud2345"), "Row 2, letter 1: C, green");
    }

    #[test]
    fn the_winning_row_of_a_known_board_is_a_suggestion_until_it_is_entered() {
        let mut game = boards(Preset::Dordle, "slant:-G-GG/----- dirge:-----/-GYY- blunt");
        game.focus = 0;
        let board = game.in_focus(boards_pool());
        let row = RowState::of(&board, &board.shown(), 2, None).unwrap();
        assert!(row.tiles.iter().all(|tile| tile.mark == Some(Mark::Green) && tile.is_suggested));
    }

    #[test]
    fn a_tile_is_spoken_with_its_colour_and_any_conflict() {
        let board = board("crane1!cloud11!");
        let conflict = Conflict::find(&board.rows_in_play(), english().alphabet());
        let tiles = RowState::of(&board, &board.shown(), 0, conflict.as_ref()).unwrap().tiles;
        assert_eq!(
            [0, 1].map(|at| tiles[at].label(0, at)),
            ["Row 1, letter 1: C, green, conflict", "Row 1, letter 2: R, grey"]
        );
    }
}
