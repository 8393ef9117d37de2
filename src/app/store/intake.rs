//! Games and lists that arrive whole: by link, paste, drop, file or share.

use super::{Sheet, Store};
use crate::browser::clock::now;
use crate::browser::files::Input;
use crate::browser::page::{self, is_in_field};
use crate::browser::worker_pool;
use crate::games::{Answers, Board, Import, Link, ReviewSubject, Row};
use crate::worker::protocol::Task;
use crate::worker::reader_tasks::{ReadPastedGame, ReadScreenshot, ReaderTask};
use leptordle_import::{MAX_IMAGE_BYTES, MAX_TEXT_BYTES, Reading};
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::CustomEvent;

pub fn connect(store: Store) {
    open_link(store);
    window_event_listener(ev::hashchange, move |_| {
        store.toast.set(None);
        open_link(store);
    });
    window_event_listener(ev::paste, move |event| {
        let Some(input) = event.clipboard_data().as_ref().and_then(Input::from_transfer) else { return };
        let is_board_at_hand = matches!(store.sheet.get_untracked(), None | Some(Sheet::Import));
        if is_board_at_hand && is_for_board(&input, &event) {
            event.prevent_default();
            store.read_game(input);
        }
    });
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        let input = event.data_transfer().as_ref().and_then(Input::from_transfer);
        if let Some(input) = input.filter(|input| is_for_board(input, &event)) {
            event.prevent_default();
            store.read_game(input);
        }
    });
    // `offline.js` sends this event, with what another app has shared.
    window_event_listener_untyped("leptordle-share", move |event| {
        store.read_game(Input::File(event.unchecked_into::<CustomEvent>().detail().unchecked_into()));
    });
}

/// Text that lands in a field belongs to that field.
fn is_for_board(input: &Input, event: &web_sys::Event) -> bool {
    matches!(input, Input::File(_)) || !is_in_field(event)
}

fn open_link(store: Store) {
    let (lexicon, defaults) =
        (store.lexicon.get_untracked(), store.session.read_untracked().defaults().clone());
    let link = Link::parse(&page::fragment(), store.variant, &lexicon, &defaults);
    if let Ok(Some(Link::Position { rules, .. } | Link::Review { rules, .. })) = &link
        && let Answers::Own(list) = rules.answers
        && store.session.read_untracked().library().list(list).is_none()
    {
        store.say("This game used its player’s own list of answers, which you don’t have. Every accepted word stands in for it.");
    }
    match link {
        Ok(None) => return,
        Ok(Some(Link::NewGame)) => store.session.write().new_game(now()),
        Ok(Some(Link::Games)) => store.open_sheet(Sheet::Games),
        Ok(Some(Link::Position { rows, known, date, rules })) => {
            let board = Board::from_rows_and_known(
                store.variant,
                rows.into_iter().map(Row::given).collect(),
                known,
                &lexicon,
            );
            store.close_sheet();
            store.session.write().open_link(board, date, rules, now());
        }
        Ok(Some(Link::Review { clues, date, rules })) => {
            store.sheet.set(Some(Sheet::Spoiler(ReviewSubject {
                clues,
                date: date.unwrap_or(now().day),
                rules,
                game: None,
            })));
        }
        Err(error) => store.say(error),
    }
    page::clear_fragment();
}

impl Store {
    /// Has the reader do `task` on `input`, unless that is over `limit` bytes. A failure goes to the toast.
    pub fn read<T: Task + Into<ReaderTask>>(
        self,
        task: T,
        input: Input,
        limit: usize,
        take: impl Fn(T::Output) + 'static,
    ) {
        let file = match input.into_blob(limit) {
            Ok(file) => file,
            Err(message) => return self.say(message),
        };
        self.reading.set_value(Some(worker_pool::read(task, &file, move |output| match output {
            Ok(output) => take(output),
            Err(message) => {
                // If it stayed pending, it could change the board long after the player had given up on it.
                self.reading.set_value(None);
                self.say(message);
            }
        })));
    }

    /// Reads a game from text or from a screenshot.
    pub fn read_game(self, input: Input) {
        let is_picture = input.is_picture();
        let take = move |reading: Reading| {
            let rows = reading
                .rows()
                .iter()
                .zip(reading.doubtful())
                .map(|(row, doubts)| Row::given(*row).with_doubts(doubts));
            let board = Board::from_rows(self.variant, rows.collect(), &self.lexicon.get_untracked());
            let import = Import { board, date: reading.date(), hard: reading.is_hard_mode(), is_picture };
            self.close_sheet();
            if self.play(|session, context| session.import(import, context)) == Some(true) {
                self.say("That filled in the game on the board. If it was another game, tap Undo.");
            }
        };
        if is_picture {
            self.say("Reading the screenshot…");
            self.read(ReadScreenshot(self.variant), input, MAX_IMAGE_BYTES, take);
        } else {
            self.read(ReadPastedGame(self.variant), input, MAX_TEXT_BYTES, take);
        }
    }
}
