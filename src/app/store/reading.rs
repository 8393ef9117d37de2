//! Has the reader read what the player hands over, and acts on what it finds.

use super::{Sheet, Store};
use crate::browser::clock::now;
use crate::browser::files::Input;
use crate::browser::worker_pool;
use crate::games::{Board, Import, Owner, Row, SharedGame};
use crate::worker::protocol::Task;
use crate::worker::reader_tasks::{
    Pasted, ReadBoardsInPicture, ReadPastedGame, ReadResults, ReadScreenshot, ReaderTask,
};
use leptordle_core::variant::Variant;
use leptordle_import::{MAX_CHAT_BYTES, MAX_IMAGE_BYTES, MAX_TEXT_BYTES, Reading, SharedResults};
use leptos::prelude::*;
use std::sync::Arc;

pub fn rows_of(reading: &Reading) -> Vec<Row> {
    reading
        .rows()
        .iter()
        .zip(reading.doubtful())
        .map(|(row, doubts)| Row::given(*row).with_doubts(doubts))
        .collect()
}

/// Whether a picture leaves something open that only the player can settle.
pub fn needs_check(reading: &Reading) -> bool {
    reading.may_lack_top_rows() || reading.rival_colours().is_some()
}

impl Store {
    /// Reads each input that has `arrived`. The sheets call this, so that its code loads later, with theirs.
    pub fn read_arrivals(self) {
        Effect::new(move || {
            self.arrived.track();
            if !self.has_words() {
                return;
            }
            let Some(input) = self.arrived.write_untracked().take() else { return };
            untrack(|| match self.sheet.get() {
                // Text that lands on the list of games is taken for past results.
                Some(Sheet::Games | Sheet::Past) if !input.is_picture() && self.has_wordles_words() => {
                    self.read_results(input)
                }
                _ => self.read_game(input),
            });
        });
    }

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

    /// Reads text or a screenshot that should have a game of one board, but may have many results, or another game.
    /// If that has other words, `take_other` gets it without its boards.
    pub fn read_games(
        self,
        input: Input,
        take_game: impl Fn(Reading) + 'static,
        take_results: impl Fn(SharedResults) + 'static,
        take_other: impl Fn(Variant, Vec<Reading>) + 'static,
    ) {
        let (is_picture, variant) = (input.is_picture(), untrack(|| self.variant()));
        let take = move |pasted| match pasted {
            Pasted::Game(reading) => take_game(reading),
            Pasted::Results(results) => take_results(results),
            Pasted::Boards(game, boards) => take_other(game, boards),
            Pasted::OtherGame(game) => take_other(game, Vec::new()),
            Pasted::Link(fragment) => self.open_pasted_link(&fragment),
        };
        if is_picture {
            self.say("Reading the screenshot…");
            self.read(ReadScreenshot(variant), input, MAX_IMAGE_BYTES, take);
        } else {
            self.read(ReadPastedGame(variant), input, MAX_TEXT_BYTES, take);
        }
    }

    pub fn import_of(self, reading: &Reading, is_picture: bool) -> Import {
        let lexicon = self.lexicon.get_untracked();
        let board = Board::from_rows(untrack(|| self.variant()), rows_of(reading), &lexicon);
        let board = board.with_answer(reading.answer(), &lexicon);
        Import { board, date: reading.date(), hard: reading.is_hard_mode(), is_picture }
    }

    /// Reads a game of any kind for the board.
    pub fn read_game(self, input: Input) {
        let (shape, is_picture) = (self.shape.get_untracked(), input.is_picture());
        let again = input.clone();
        let take_boards = move |game, boards: Vec<Reading>| {
            if !boards.is_empty() {
                return self.take_boards(game, &boards, is_picture);
            }
            // It is read again once that game's words are here.
            self.choose_game(game);
            self.arrived.set(Some(again.clone()));
        };
        if shape.boards() > 1 && is_picture {
            self.say("Reading the screenshot…");
            return self.read(ReadBoardsInPicture(shape), input, MAX_IMAGE_BYTES, move |boards| {
                take_boards(shape, boards)
            });
        } else if shape.boards() > 1 {
            return self.read(ReadPastedGame(shape), input, MAX_TEXT_BYTES, move |pasted| match pasted {
                Pasted::Boards(game, boards) => take_boards(game, boards),
                Pasted::OtherGame(game) => take_boards(game, Vec::new()),
                Pasted::Link(fragment) => self.open_pasted_link(&fragment),
                Pasted::Game(_) | Pasted::Results(_) => {}
            });
        }
        let take_game = move |reading: Reading| match needs_check(&reading) {
            true => self.open_sheet(Sheet::CheckPicture { reading, own: None }),
            false => self.take_game(self.import_of(&reading, is_picture)),
        };
        self.read_games(
            input,
            take_game,
            move |results| self.open_sheet(Sheet::Found(Arc::new(results))),
            take_boards,
        );
    }

    /// Puts a game on the board, unless it is a friend's or would spoil a puzzle.
    pub fn take_game(self, import: Import) {
        let theirs = SharedGame::from(&import);
        let (rival, would_spoil) = self.session.with_untracked(|session| {
            (session.rival_of(&import, now()), session.would_spoil(&import, now()))
        });
        match rival {
            Some(own) => self.open_sheet(Sheet::Friend { own, theirs, name: None }),
            None if would_spoil => self.open_sheet(Sheet::PastedSpoiler(theirs)),
            None => self.import(import),
        }
    }

    pub fn read_results(self, input: Input) {
        let take = move |results| self.push_sheet(Sheet::Found(Arc::new(results)));
        self.read(ReadResults(Variant::WORDLE), input, MAX_CHAT_BYTES, take);
    }

    pub fn import(self, import: Import) {
        self.close_sheet();
        if self.play(|session, context| session.import(import, context)) == Some(true) {
            self.say("That filled in the game on the board. If it was another game, tap Undo.");
        }
    }

    /// Puts a game on the board as the player's own.
    pub fn claim(self, game: &SharedGame) {
        self.import(game.to_import(untrack(|| self.variant()), &self.lexicon.get_untracked()));
        if !self.session.read_untracked().game().is_practice() {
            self.set_owner(Owner::Mine);
        }
    }
}
