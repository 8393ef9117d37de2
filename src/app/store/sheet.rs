//! Which sheet is open. This is plain data, so that the store need not know the views.

use crate::games::ReviewSubject;
use leptordle_core::rules::Word;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Menu,
    Import,
    Words {
        likely: bool,
    },
    Split(Word),
    Repairs,
    /// This asks before a shared review shows its words.
    Spoiler(ReviewSubject),
    Review(ReviewSubject),
    Openers,
    /// The details of the game on show.
    Game,
    Games,
    Settings,
    Help,
}
