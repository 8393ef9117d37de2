//! Which sheets are open. This is plain data, so that the store need not know the views.

use super::Store;
use crate::games::{ReviewSubject, SharedGame, SkillAndLuck};
use leptordle_core::review::{Review, ReviewRow};
use leptordle_core::rules::Word;
use leptordle_core::variant::Variant;
use leptordle_import::{Placement, Reading, SharedResults};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    Import,
    Words {
        likely: bool,
    },
    /// The plan and the figures behind a guess.
    Why(Word),
    /// A word's meaning, its chance and its past.
    Word(Word),
    Lookup,
    Known,
    PastAnswers,
    Repairs,
    /// This takes the words of a finished game.
    GameWords,
    /// This asks for the answer of the lost game on show.
    Answer,
    /// This asks before a shared review shows its words.
    Spoiler(ReviewSubject),
    /// This asks before a pasted game shows the words of a puzzle that the player has yet to finish.
    PastedSpoiler(SharedGame),
    /// This asks before it opens the link with this `fragment`, which shows some answers of a game of several boards.
    BoardsSpoiler {
        game: Variant,
        fragment: String,
    },
    Review(ReviewSubject),
    /// One row of a review. `turn` counts from 0.
    Turn {
        subject: ReviewSubject,
        turn: usize,
        row: ReviewRow,
    },
    /// A game as it might have gone from `turn` on, perhaps with a `first` word to try there.
    WhatIf {
        subject: ReviewSubject,
        turn: usize,
        first: Option<Word>,
    },
    Share(ReviewSubject, Review),
    /// This takes a friend's result, to set beside the player's game.
    AddFriend(ReviewSubject),
    Friend {
        own: ReviewSubject,
        theirs: SharedGame,
        name: Option<String>,
    },
    /// The review of the game on show, which has several boards.
    BoardsReview,
    BoardsShare(SkillAndLuck),
    CustomGame,
    /// This takes a list to make a game of. It asks which length to play if it is given words of several.
    OwnGame(Arc<[Word]>),
    /// This asks where the `count` boards of a picture belong.
    PlaceBoards {
        placements: Arc<[Placement]>,
        count: usize,
    },
    /// This asks what a screenshot could not tell: which colour is which, or whether rows are missing.
    /// The picture is a friend's if there is a game of the player's `own` to set it beside.
    CheckPicture {
        reading: Reading,
        own: Option<ReviewSubject>,
    },
    Openers,
    /// The details of the game on show.
    Game,
    Games,
    /// The ways to bring earlier games along.
    Past,
    Totals,
    /// The results in a chat, before any is added.
    Found(Arc<SharedResults>),
    Settings,
    Help,
}

/// The open sheets. Only the last is on show, and Back returns to the one before it.
#[derive(Default)]
pub struct SheetStack {
    /// Each has a number of its own, by which its view is kept for as long as it is open.
    pub open: Vec<(u32, Sheet)>,
    opened: u32,
}

impl Store {
    /// Opens `sheet` in place of all others.
    pub fn open_sheet(self, sheet: Sheet) {
        self.close_sheet();
        self.push_sheet(sheet);
    }

    /// Opens `sheet` over the one on show.
    pub fn push_sheet(self, sheet: Sheet) {
        self.clear_messages();
        self.sheets.update(|stack| {
            stack.opened += 1;
            stack.open.push((stack.opened, sheet));
        });
    }

    /// Opens `sheet` in place of the one on show.
    pub fn swap_sheet(self, sheet: Sheet) {
        self.leave_sheet();
        self.push_sheet(sheet);
    }

    pub fn leave_sheet(self) {
        self.drop_sheets_message();
        self.sheets.write().open.pop();
    }

    pub fn close_sheet(self) {
        self.drop_sheets_message();
        self.sheets.write().open.clear();
    }

    /// What was said in a sheet makes no sense without it, and would cover the board.
    fn drop_sheets_message(self) {
        if !self.sheets.read_untracked().open.is_empty() {
            self.toast.set(None);
        }
    }
}
