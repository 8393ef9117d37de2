//! Puts the boards that were read from a picture or a paste where they belong.

use super::{Sheet, Store};
use crate::browser::clock::now;
use crate::games::{Boards, Link, Owner};
use leptordle_core::boards::Turns;
use leptordle_core::history::Day;
use leptordle_core::variant::Variant;
use leptordle_import::{Placement, Reading};
use leptos::prelude::*;

/// Whether a share that agrees with the player's `own` turns may still be another game.
///
/// Friends often have the same opener, so one turn is no evidence. No number of turns is if the share goes on with its own words.
fn may_be_a_friends(share: &[Reading], own: &Turns) -> bool {
    let played = own.all().len();
    let next_row = share.iter().find_map(|board| board.rows().get(played));
    next_row.is_some_and(|row| played < 2 || row.word().is_some())
}

impl Store {
    /// Adds `boards` to the game on show if they could be its own, and otherwise opens them as another game.
    pub(super) fn take_boards(self, variant: Variant, boards: &[Reading], is_picture: bool) {
        let own = self
            .session
            .read_untracked()
            .turns_to_add_to(now())
            .filter(|turns| turns.variant() == variant)
            .cloned();
        let is_share = !is_picture && boards.iter().flat_map(Reading::rows).any(|row| row.has_marks());
        let own = own.filter(|turns| !(is_share && may_be_a_friends(boards, turns)));
        let mut placements = own.map(|turns| Placement::all(&turns, boards)).unwrap_or_default();
        if placements.is_empty() {
            placements = Placement::all(&Boards::new(variant, Vec::new()).turns, boards);
            let Some(best) = placements.first() else {
                return self.say("Those boards don’t all show the same guesses, so I can’t read them.");
            };
            if placements.len() == 1 {
                return self.open_placed(best, boards.first().and_then(Reading::date), is_picture);
            }
            self.session.write().new_game_of(variant, now());
        }
        if Placement::is_clear(&placements) {
            self.place_boards(&placements[0]);
        } else {
            self.open_sheet(Sheet::PlaceBoards { placements: placements.into(), count: boards.len() });
        }
    }

    fn boards_of(self, placement: &Placement) -> Boards {
        let turns: Turns = placement.turns().clone();
        Boards::given(turns, placement.doubtful().to_vec(), &self.telling_pool.read_untracked())
    }

    /// The player has seen a picture already, but text may hide its words until it is pasted.
    fn open_placed(self, placement: &Placement, date: Option<Day>, is_picture: bool) {
        let (boards, by_score) = (self.boards_of(placement), self.settings.read_untracked().by_score);
        if !is_picture && self.session.read_untracked().would_spoil_boards(&boards, date, now()) {
            let (game, link) =
                (boards.variant(), Link::Boards { turns: boards.turns, date, by_score, hides_words: false });
            return self.open_sheet(Sheet::BoardsSpoiler { game, fragment: link.to_string() });
        }
        self.close_sheet();
        self.clear_messages();
        self.session.write().open_boards(boards, date, Owner::Unknown, by_score, now());
    }

    /// Changes the game on show, in one step that Undo takes back.
    pub fn place_boards(self, placement: &Placement) {
        let boards = self.boards_of(placement);
        self.close_sheet();
        self.clear_messages();
        self.session.write().replace_boards(boards);
    }
}
