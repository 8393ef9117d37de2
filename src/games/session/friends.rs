//! What a pasted game is to the player: a friend's go at a puzzle that they have finished, or a spoiler.

use super::{Import, Session};
use crate::games::{Board, Boards, Game, Moment, Owner, ReviewSubject, Row, Storage, Summary};
use leptordle_core::history::Day;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{Draft, RowTest, Word};
use leptordle_core::variant::Variant;

/// A game that has been read, and that is not stored unless the player says that it is theirs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SharedGame {
    pub rows: Vec<Draft>,
    /// The answer of a lost game.
    pub revealed: Option<Word>,
    pub date: Option<Day>,
    pub hard: Option<bool>,
}

impl From<&Import> for SharedGame {
    fn from(import: &Import) -> Self {
        Self {
            rows: import.board.filled_rows(),
            revealed: import.board.revealed,
            date: import.date,
            hard: import.hard,
        }
    }
}

impl SharedGame {
    pub fn of(game: &Game) -> Self {
        Self {
            rows: game.board().filled_rows(),
            revealed: game.board().revealed,
            date: Some(game.date),
            hard: Some(game.rules.hard),
        }
    }

    pub fn board(&self, variant: Variant, lexicon: &Lexicon) -> Board {
        Board::from_rows(variant, self.rows.iter().copied().map(Row::given).collect(), lexicon)
            .with_answer(self.revealed, lexicon)
    }

    pub fn to_import(&self, variant: Variant, lexicon: &Lexicon) -> Import {
        Import { board: self.board(variant, lexicon), date: self.date, hard: self.hard, is_picture: false }
    }
}

impl<S: Storage> Session<S> {
    /// The player's own finished game of the puzzle that `theirs` is a finished game of. With no `date`,
    /// the puzzle is known by its answer, and a bare grid is taken to be for the finished game on show, or today's.
    pub fn own_game_of(&self, theirs: &Board, date: Option<Day>, now: Moment) -> Option<Game> {
        theirs.result()?;
        let shown =
            Some(self.game()).filter(|game| game.owner == Owner::Mine && game.board().ending().is_some());
        let is_same_puzzle = |own: &Summary| match (date, theirs.answer()) {
            (Some(date), _) => own.date == date,
            (None, Some(answer)) => own.answer == Some(answer),
            (None, None) => own.date == shown.map_or(now.day, |game| game.date),
        };
        let fits = |own: &Summary| {
            own.answer
                .is_none_or(|answer| theirs.filled_rows().iter().all(|row| RowTest::new(*row).admits(answer)))
        };
        let mut games = self.library.finished().into_iter();
        let own = games.find(|own| {
            own.counts_in(theirs.variant, Owner::Mine)
                && own.is_reviewable
                && is_same_puzzle(own)
                && fits(own)
        });
        self.library.get(own?.id)
    }

    /// The player's game to set an import beside, unless the import could be that very game.
    pub fn rival_of(&self, import: &Import, now: Moment) -> Option<ReviewSubject> {
        let own = self.own_game_of(&import.board, import.date, now)?;
        let is_other_half = self.game().board().is_completed_by(&import.board);
        own.review_subject().filter(|_| !own.board().agrees_with(&import.board) && !is_other_half)
    }

    /// Whether an import shows words of a puzzle that the player has begun, or can play today, and has not finished.
    pub fn would_spoil(&self, import: &Import, now: Moment) -> bool {
        let has_words = import.board.filled_rows().iter().any(|row| row.word().is_some());
        // A solved game with no heading is taken for the player's puzzle if they are in the middle of another go at it.
        let shown = self.game();
        let is_other_go = !import.is_picture
            && import.board.answer().is_some()
            && shown.owner == Owner::Mine
            && !shown.board().played().is_empty()
            && !shown.board().agrees_with(&import.board);
        let date = import.date.or(is_other_go.then_some(shown.date));
        date.filter(|_| has_words && !shown.board().is_completed_by(&import.board))
            .is_some_and(|date| self.has_yet_to_finish(import.board.variant, date, now))
    }

    /// The same for a pasted game of several boards that is not the one on show.
    pub fn would_spoil_boards(&self, boards: &Boards, date: Option<Day>, now: Moment) -> bool {
        let (shown, variant) = (self.game(), boards.variant());
        let is_other_go = shown.owner == Owner::Mine && shown.variant() == variant && !shown.is_blank();
        let date = date.or(is_other_go.then_some(shown.date)).filter(|_| !boards.answers().is_empty());
        date.is_some_and(|date| self.has_yet_to_finish(variant, date, now))
    }

    fn has_yet_to_finish(&self, variant: Variant, date: Day, now: Moment) -> bool {
        let mut own = self.library.summaries();
        own.retain(|game| {
            (game.variant, game.owner, game.date) == (variant, Owner::Mine, date) && !game.removed
        });
        let is_current = (now.day.number()..=now.day.number() + 1).contains(&date.number());
        (is_current || !own.is_empty()) && own.iter().all(|game| game.guesses.is_none())
    }
}
