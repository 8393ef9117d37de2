//! What the screen derives from the boards: each one's words left, and the advice for them all.

use crate::app::play::HeldAdvice;
use crate::app::queries::WorkerQuery;
use crate::app::store::{Hint, Store};
use crate::board_openers::BoardOpeners;
use crate::boards_text::crowding;
use crate::games::{Boards, known_word, words_of};
use crate::worker::assistant_tasks::FindGuessForBoards;
use crate::worker::protocol::Status;
use leptordle_core::boards::{BoardsAdvice, BoardsPosition, BoardsSuggestion, Depth};
use leptordle_core::filter::WordsLeft;
use leptordle_core::rules::Draft;
use leptordle_core::variant::Variant;
use leptos::prelude::*;
use std::sync::Arc;

/// The advice on show, with the position that it is for.
#[derive(Clone, Debug, PartialEq)]
pub struct Advised {
    pub advice: BoardsAdvice,
    pub position: Arc<BoardsPosition>,
    pub is_searching: bool,
    pub wants_very_best: bool,
}

impl Advised {
    pub fn recommended(&self) -> Option<&BoardsSuggestion> {
        if self.wants_very_best { self.advice.best() } else { self.advice.recommended() }
    }
}

#[derive(Clone, Copy)]
pub struct BoardsState {
    pub boards: Memo<Boards>,
    /// The words that fit each board's finished rows. A tap filters only the board that it changes.
    left: StoredValue<Vec<Memo<Arc<WordsLeft>>>>,
    /// The boards that wait for colours.
    pub awaiting: Memo<Vec<usize>>,
    /// Why the turns so far can't all be right, if the boards contradict each other.
    pub fault: Memo<Option<String>>,
    /// The number of the turn on which the player asked for advice without colouring every board.
    pub impatient_on: RwSignal<Option<usize>>,
    pub advice: HeldAdvice<Advised>,
    pub search: WorkerQuery<FindGuessForBoards>,
    /// The position that the player has asked to think longer about.
    pub to_deepen: RwSignal<Option<Arc<BoardsPosition>>>,
    /// The search that compares the typed word with the best, if the player has asked for that hint.
    pub typed_word: WorkerQuery<FindGuessForBoards>,
}

fn words_left_on(
    store: Store,
    boards: Memo<Boards>,
    board: usize,
    everything: Memo<Arc<WordsLeft>>,
) -> Memo<Arc<WordsLeft>> {
    let clues = Memo::new(move |_| {
        let turns = &boards.read().turns;
        let counts =
            |row: &Draft| row.feedback().is_some() || (row.has_marks() && board != boards.read().focus);
        (turns.answer(board), Vec::from_iter(turns.rows(board).into_iter().filter(counts)))
    });
    Memo::new(move |_| match &*clues.read() {
        (Some(_), rows) => Arc::new(store.pool.read().words_left(rows)),
        // Boards with no colours share one list, since each would hold every word.
        (None, rows) if rows.is_empty() => everything.get(),
        (None, rows) => Arc::new(store.open_pool.read().words_left(rows)),
    })
}

impl BoardsState {
    pub fn new(store: Store, variant: Variant) -> Self {
        // The screen may be drawn once more after another game has taken this one's place.
        let boards = Memo::new(move |last: Option<&Boards>| {
            let latest = store.several.get().filter(|boards| boards.variant() == variant);
            latest.or(last.cloned()).unwrap_or_else(|| Boards::new(variant, Vec::new()))
        });
        let everything = Memo::new(move |_| Arc::new(store.open_pool.read().words_left(&[])));
        let left = StoredValue::new(Vec::from_iter(
            (0..variant.boards()).map(|board| words_left_on(store, boards, board, everything)),
        ));
        let all_left = move || Vec::from_iter(left.read_value().iter().map(Memo::get));

        let awaiting = Memo::new(move |_| {
            let (boards, may_tell) = (boards.read(), !store.settings.read().hints);
            let known = |board: usize| may_tell.then(|| known_word(&left.read_value()[board].read()))?;
            Vec::from_iter(
                (0..variant.boards()).filter(|board| boards.awaited_turn(*board, || known(*board)).is_some()),
            )
        });
        // Letters that are still being typed change nothing here.
        let played =
            Memo::new(move |_| boards.with(|boards| boards.turns.first(boards.turns.guesses_used())));
        let fault = Memo::new(move |_| {
            let fault = played.read().fault().map(|fault| format!("Check the colours: {fault}."));
            fault.or_else(|| crowding(&played.read(), &all_left()))
        });

        let impatient_on = RwSignal::new(None);
        let is_due = Memo::new(move |_| {
            let (boards, used) = (boards.read(), played.read().all().len());
            // A word with another below it has been played, so advice from before it could name that same word.
            let past = used.max(boards.turns.all().len().saturating_sub(1));
            let is_behind = |board: &usize| {
                boards
                    .awaited_turn(*board, || known_word(&left.read_value()[*board].read()))
                    .is_some_and(|turn| turn < past)
            };
            let is_coloured = !awaiting.read().iter().any(is_behind) || impatient_on.get() == Some(used);
            is_coloured && boards.ending().is_none() && fault.read().is_none()
        });
        let position = Memo::new(move |_| {
            let position = is_due
                .get()
                .then(|| BoardsPosition::new(&played.read(), &all_left(), store.rules.read().objective()));
            position.filter(|position| position.is_open() && position.guesses_left() > 0).map(Arc::new)
        });

        let (to_deepen, words) = (RwSignal::new(None), words_of(variant));
        let openers = Memo::new(move |_| {
            let position = position
                .get()
                .filter(|position| position.is_start() && store.rules.read().struck.is_empty())?;
            BoardOpeners::packaged().advice(variant, words, position.objective()).cloned()
        });
        let task = move |depth, asked| {
            Some(FindGuessForBoards { position: (*position.get()?).clone(), words, depth, asked })
        };
        let search = WorkerQuery::new(store, move || {
            let depth = if to_deepen.get().is_some() && to_deepen.get() == position.get() {
                Depth::Deep
            } else {
                Depth::Usual
            };
            task(depth, Vec::new()).filter(|_| openers.read().is_none())
        });
        let typed_word = WorkerQuery::new(store, move || {
            let word = boards.read().typed_word().filter(|_| store.hint.get() == Hint::OwnWord)?;
            task(Depth::Quick, vec![word])
        });
        let advice = follow_advice(store, position, openers, search);
        Self { boards, left, awaiting, fault, impatient_on, advice, search, to_deepen, typed_word }
    }

    pub fn left_on(self, board: usize) -> Arc<WordsLeft> {
        self.left.read_value()[board].get()
    }
}

fn follow_advice(
    store: Store,
    position: Memo<Option<Arc<BoardsPosition>>>,
    openers: Memo<Option<BoardsAdvice>>,
    search: WorkerQuery<FindGuessForBoards>,
) -> HeldAdvice<Advised> {
    // A search has its own limit of work, so it needs no rest.
    Effect::new(move || {
        if search.update().is_some_and(|update| update.status == Status::Resting) {
            search.extend();
        }
    });
    let latest = Memo::new(move |last: Option<&Option<Advised>>| {
        let (position, book) = (position.get()?, openers.get());
        let is_searching =
            book.is_none() && search.update().is_none_or(|update| update.status != Status::Done);
        let found = book.or(search.output()).filter(|advice| advice.best().is_some());
        // A deeper search starts again from a glance, so the earlier advice stays until that search is over.
        let earlier = last.cloned().flatten().filter(|last| {
            is_searching
                && last.position == position
                && last.advice.best().is_some_and(|best| best.value().is_some())
        });
        let is_ahead = |found: &BoardsAdvice| earlier.is_none() || found.is_proven();
        let advice = found.filter(is_ahead).or(earlier.clone().map(|last| last.advice))?;
        Some(Advised { advice, position, is_searching, wants_very_best: store.settings.read().very_best })
    });
    HeldAdvice::new(move || drop(position.read()), latest)
}
