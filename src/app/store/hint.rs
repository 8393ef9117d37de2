//! How much the page shows to a player who wants hints only.

use crate::games::{Board, GameId};
use leptordle_core::rules::Draft;

/// The steps of help, in the order in which they are uncovered. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    Nothing,
    Count,
    OwnWord,
    Letter,
    Pattern,
    BestGuess,
    Everything,
}

/// A hint that the player asked for. It holds only for the same clues of the same game.
pub struct AskedHint {
    hint: Hint,
    game: GameId,
    played: Vec<Draft>,
}

impl AskedHint {
    pub fn new(hint: Hint, board: &Board) -> Self {
        Self { hint, game: board.id, played: board.played() }
    }
}

impl Hint {
    /// Practice hides the help whatever the setting is, and a finished game hides nothing.
    pub(super) fn uncovered(board: &Board, hints_only: bool, asked: Option<&AskedHint>) -> Self {
        if !(hints_only || board.is_practice()) || board.ending().is_some() {
            return Self::Everything;
        }
        asked
            .filter(|asked| asked.game == board.id && asked.played == board.played())
            .map_or(Self::Nothing, |asked| asked.hint)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, word};

    #[test]
    fn a_hint_lasts_until_the_next_clue_or_game() {
        let asked = AskedHint::new(Hint::Letter, &board("crane!"));
        let boards = [board("crane!mo"), board("crane!moist!"), Board { id: 2, ..board("crane!") }];
        assert_eq!(
            boards.map(|board| Hint::uncovered(&board, true, Some(&asked))),
            [Hint::Letter, Hint::Nothing, Hint::Nothing]
        );
    }

    #[test]
    fn help_is_hidden_only_while_a_game_with_hints_or_practice_goes_on() {
        assert_eq!(Hint::uncovered(&board("crane!"), false, None), Hint::Everything);
        assert_eq!(Hint::uncovered(&board("crane12345!"), true, None), Hint::Everything);
        assert_eq!(
            Hint::uncovered(&Board { hidden: Some(word("vigor")), ..board("") }, false, None),
            Hint::Nothing
        );
    }
}
