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
    /// The plan and the figures behind a guess.
    Why(Word),
    /// A word's meaning, its chance and its past.
    Word(Word),
    Lookup,
    Known,
    PastAnswers,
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
