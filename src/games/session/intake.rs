//! Games that arrive whole, by link, paste or screenshot. They open beside the game on show.

use super::{Context, Session};
use crate::games::undo::Step;
use crate::games::{
    Action, Board, ExportFile, Game, ImportError, Imported, Moment, Owner, Refusal, Rules, Storage,
};
use leptordle_core::history::Day;
use leptordle_core::lexicon::Lexicon;

/// What was read from a paste or a screenshot.
pub struct Import {
    pub board: Board,
    /// The puzzle and the mode that a share's heading names.
    pub date: Option<Day>,
    pub hard: Option<bool>,
    pub is_picture: bool,
}

impl<S: Storage> Session<S> {
    /// Opens a link's position as someone else's game.
    pub fn open_link(&mut self, board: Board, date: Option<Day>, rules: Rules, now: Moment) {
        self.follow_clock(now);
        if board.is_blank() {
            return self.new_game_of(board.variant, now);
        }
        let game = self.incoming(board, date, rules, Owner::Other, now);
        self.open_beside(game.clone(), now, |other| {
            other.date == game.date && other.owner == Owner::Other && other.rules == game.rules
        });
    }

    /// A lone word is typed, and half a game joins its other half on the board. Anything else opens as
    /// a game of its own. Says whether it was joined.
    pub fn import(&mut self, import: Import, context: &Context) -> Result<bool, Refusal> {
        let Import { board, date, hard, is_picture } = import;
        let now = context.now;
        self.follow_clock(now);
        // Somewhere in the world it may be tomorrow. A later number than that is another game's.
        let date = date.filter(|date| date.number() <= now.day.number() + 1);
        let (own, is_current) = (self.game().board(), self.leftover(now).is_none());

        let lone_word = if let [row] = board.filled_rows()[..] {
            row.word().filter(|_| !row.has_marks() && !is_picture)
        } else {
            None
        };
        if let Some(word) = lone_word {
            if self.game().is_finished() && !self.game().is_practice() {
                self.new_game(now);
            }
            self.act(Action::PutWord(word), context)?;
            // A pasted word counts as typed, so another can't take its place without a question.
            self.tapped_word = None;
            return Ok(false);
        }
        // Colours of the player's own show which puzzle the board is for. Words alone do not.
        let is_same_puzzle =
            date.map_or(is_current, |date| date == self.game().date || (is_current && !own.is_touched()));
        let joined = own.joined(&board, context.lexicon);
        let can_be =
            || context.pool.candidates().is_empty() || !joined.words_left(context.pool).all().is_empty();
        if is_same_puzzle && !self.game().is_practice() && own.is_completed_by(&board) && can_be() {
            self.question = None;
            self.change(|open| {
                open.advance(joined, date.unwrap_or(open.game.date));
                open.game.rules.hard = hard.unwrap_or(open.game.rules.hard);
            });
            return Ok(true);
        }
        let rules = Rules {
            hard: hard.unwrap_or(self.defaults.hard),
            ..self.rules_on(board.variant, &self.defaults)
        };
        let game = self.incoming(board, date, rules, Owner::Unknown, now);
        // Two players often have the same colours, or the same first row, but hardly ever the same whole game.
        let is_whole = game.review_subject().is_some();
        // A screenshot has no date, so a whole game is known by its rows, unless it was won at the first guess.
        let (day, is_any_day) = (game.date, date.is_none() && is_whole && game.guesses() > Some(1));
        self.open_beside(game, now, |other| {
            (other.date == day || is_any_day)
                && (other.owner == Owner::Unknown || (is_whole && !other.is_practice()))
        });
        Ok(false)
    }

    /// Without a date of its own, it takes the one that the player has set on a blank board, or else today's.
    fn incoming(&mut self, board: Board, date: Option<Day>, rules: Rules, owner: Owner, now: Moment) -> Game {
        let chosen = self.game().is_blank().then_some(self.game().date);
        let mut game = Game::new(self.library.new_id(), now, owner, rules, board);
        game.date = date.or(chosen).unwrap_or(now.day);
        game
    }

    /// Shows `game`, or the stored game with its rows if there is one that `can_stand_in`.
    fn open_beside(&mut self, mut game: Game, now: Moment, can_stand_in: impl Fn(&Game) -> bool) {
        let rows = game.board().filled_rows();
        let is_same = |other: &Game| {
            !other.removed
                && other.word_source() == game.word_source()
                && can_stand_in(other)
                && other.board().filled_rows() == rows
                && other.board().known == game.board().known
        };
        match self.library.records().into_iter().find(is_same) {
            Some(stored) => game = stored,
            None => self.library.put(&mut game),
        }
        self.library_version += 1;
        self.show(game, now);
    }

    /// Says whose the game on show is. If it is the player's, and carries on the game that they left
    /// for it, the two become one.
    pub fn set_owner(&mut self, owner: Owner, lexicon: &Lexicon, now: Moment) {
        let claimed = self.game().clone();
        let is_same_puzzle = |own: &Game| {
            own.owner == Owner::Mine
                && !own.removed
                && own.date == claimed.date
                && own.word_source() == claimed.word_source()
                && own.variant() == claimed.variant()
        };
        let own = self.own_game().filter(|_| owner == Owner::Mine && claimed.owner != Owner::Mine);
        let own = own.and_then(|own| self.library.get(own.id)).filter(is_same_puzzle);
        let joined = own.as_ref().and_then(|own| {
            let board = match own.several().zip(claimed.several()) {
                Some((boards, later)) => boards.is_start_of(later).then(|| own.board().clone()),
                None => own.board().carried_on_by(claimed.board(), lexicon),
            };
            Some(Step { board: board?, several: claimed.several().cloned(), date: claimed.date })
        });
        match own.zip(joined) {
            Some((own, joined)) => {
                self.show(own, now);
                self.change(|open| {
                    open.step_to(joined);
                    open.game.rules.hard |= claimed.rules.hard;
                });
                // Another tab may have gone on with the claimed game, and then that version has to stay.
                if self.library.get(claimed.id).is_some_and(|stored| stored.has_entries_of(&claimed)) {
                    self.library.delete(claimed.id);
                }
                self.library_version += 1;
            }
            None => self.change(|open| open.game.owner = owner),
        }
    }

    /// Adds finished games as the player's own, each with its date and whether it was in hard mode. It adds all or none.
    pub fn add_own_games(
        &mut self,
        games: Vec<(Board, Day, bool)>,
        now: Moment,
    ) -> Result<usize, ImportError> {
        let own = |(board, day, hard)| {
            let rules = Rules { hard, ..self.defaults.clone() };
            Game::new(self.library.new_id(), Moment { day, ..now }, Owner::Mine, rules, board)
        };
        let games = games.into_iter().map(own).collect();
        self.library_version += 1;
        self.library
            .import(ExportFile { games, lists: Vec::new(), totals: None })
            .map(|imported| imported.added)
    }

    /// Adds the games of an export file.
    pub fn import_file(&mut self, text: &str, now: Moment) -> Result<Imported, ImportError> {
        let imported = self.library.import(ExportFile::parse(text, &self.defaults)?)?;
        self.library_version += 1;
        self.come_back(now);
        Ok(imported)
    }
}
