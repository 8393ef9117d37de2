//! Games and lists that arrive whole: by link, paste, drop, file or share.

use super::{Sheet, Store};
use crate::browser::clock::DeviceClock;
use crate::browser::files::Input;
use crate::browser::page::{self, is_in_field};
use crate::browser::worker_pool;
use crate::games::{Action, Clock, Link, ReviewSubject};
use crate::worker::protocol::Task;
use crate::worker::reader_tasks::{ReadPastedGame, ReadScreenshot, ReaderTask};
use leptordle_import::{MAX_IMAGE_BYTES, MAX_TEXT_BYTES, Reading};
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::CustomEvent;

pub fn connect(store: Store) {
    open_link(store);
    window_event_listener(ev::hashchange, move |_| open_link(store));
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
    match Link::parse(&page::fragment(), store.variant, &store.lexicon()) {
        Ok(None) => return,
        Ok(Some(Link::NewGame)) => {
            store.leave_practice();
            store.new_game();
            store.save_session();
        }
        Ok(Some(Link::Position(rows))) => {
            store.leave_practice();
            store.close_sheet();
            store.act(Action::Load {
                id: DeviceClock.new_game_id(),
                rows,
                doubtful: Vec::new(),
                borrowed: true,
            });
            store.save_session();
        }
        Ok(Some(Link::Review { clues, hard, date })) => {
            let date = date.unwrap_or(store.today.get_untracked());
            store.open_sheet(Sheet::Spoiler(ReviewSubject { clues, hard, date, record: None }));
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

    /// Fills the real game's board from text or from a screenshot.
    pub fn read_game(self, input: Input) {
        let fill = move |reading: Reading, doubtful: Vec<Vec<bool>>| {
            self.leave_practice();
            self.close_sheet();
            let action = self.board.read_untracked().import(
                DeviceClock.new_game_id(),
                reading.rows().to_vec(),
                doubtful,
            );
            self.act(action);
        };
        if input.is_picture() {
            self.say("Reading the screenshot…");
            self.read(ReadScreenshot(self.variant), input, MAX_IMAGE_BYTES, move |reading| {
                let doubtful = reading.doubtful().to_vec();
                fill(reading, doubtful);
            });
        } else {
            self.read(ReadPastedGame(self.variant), input, MAX_TEXT_BYTES, move |reading| {
                fill(reading, Vec::new())
            });
        }
    }
}
