//! The actions that could mean two things, where a wrong guess would spoil the player's game.

use super::slip::is_implausible;
use super::{Action, Board, Context, Ending};
use leptordle_core::filter::Candidate;
use leptordle_core::rules::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// A tapped word is to take the place of one that has no colours yet. That one may have been
    /// only tried out, or played with no tile to tap.
    Played { word: Word, replacement: Word },
    /// A word was entered with no taps, but nothing would fit if its other tiles were grey.
    Won { row: usize, word: Word },
    /// A word was tapped after a loss. It can't be played, but it may be the answer that the game has shown.
    Revealed(Word),
}

impl Question {
    pub(super) fn raised_by(action: &Action, board: &Board, context: &Context) -> Option<Self> {
        if let Action::PutWord(word) = *action
            && (board.ending(), board.answer(), board.typed_word()) == (Some(Ending::Lost), None, None)
        {
            return Some(Self::Revealed(word));
        }
        let word = board.typed_word().filter(|_| !board.is_practice())?;
        match *action {
            Action::PutWord(replacement) => {
                (replacement != word).then_some(Self::Played { word, replacement })
            }
            // A letter after a whole word enters that word, as Enter does.
            Action::Enter { .. } | Action::Type(_) => {
                let (row, _) = board.possible_win().filter(|(row, _)| *row == board.cursor)?;
                let entered = board.after(Action::Enter { hard_mode: false }, context.lexicon).ok()?;
                // Most guesses leave a likely word, and then the long list from before the guess is never made.
                let after = Some(entered.words_left(context.pool))
                    .filter(|after| after.all().is_empty() || is_implausible(context.pool, after))?;
                let before = board.words_left(context.pool);
                let is_dead_end = after.all().is_empty() || !is_implausible(context.pool, &before);
                // With other words left, the player may mean to tap the tiles after Enter, and must not be
                // held up. That does not go for the last row, where Enter would record a loss.
                let is_rival = |other: &Candidate| {
                    other.word() != word && (other.is_likely() || before.likely_count() == 0)
                };
                let must_ask = !before.all().iter().any(is_rival) || row + 1 == board.room();
                (before.chance_of(word).is_some() && is_dead_end && must_ask)
                    .then_some(Self::Won { row, word })
            }
            _ => None,
        }
    }
}
