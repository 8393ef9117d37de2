//! The real game and the practice game side by side, and what a new day does to them.

use super::{Action, Board, Clock, Game, Refusal};
use leptordle_core::history::Day;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::Word;
use leptordle_core::variant::Variant;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub real: Game,
    pub practice: Option<Game>,
    pub practising: bool,
    /// The day on which the player last acted in this tab.
    #[serde(skip)]
    last_acted: Option<Day>,
}

impl Session {
    pub fn new(variant: Variant, clock: &impl Clock) -> Self {
        let real = Game::new(Board::new(clock.new_game_id(), variant, None));
        Self { real, practice: None, practising: false, last_acted: None }
    }

    /// A saved session, as a tab opens it. Two tabs that open on one blank board are about to play
    /// two games, so each gives it an id of its own.
    pub fn reopened(mut self, clock: &impl Clock) -> Self {
        if self.real.board().is_blank() {
            self.real.renumber(clock.new_game_id());
        }
        self
    }

    pub fn active(&self) -> &Game {
        self.practice.as_ref().filter(|_| self.practising).unwrap_or(&self.real)
    }

    pub fn active_mut(&mut self) -> &mut Game {
        self.practice.as_mut().filter(|_| self.practising).unwrap_or(&mut self.real)
    }

    /// Applies `action` to the game on show. A blank board from an earlier day becomes today's, and
    /// typing on an earlier day's finished board starts today's game.
    pub fn act(&mut self, action: Action, lexicon: &Lexicon, clock: &impl Clock) -> Result<(), Refusal> {
        let today = clock.today();
        self.last_acted = Some(today);
        let game = self.active_mut();
        let board = game.board();
        if clock.day_begun(board.id) < today {
            if board.is_blank() {
                game.renumber(clock.new_game_id());
            } else if matches!(action, Action::Type(_)) && !board.is_practice() && board.ending().is_some() {
                game.apply(Action::New { id: clock.new_game_id(), hidden: None }, lexicon)?;
            }
        }
        game.apply(action, lexicon)
    }

    /// The day of a real game that is left over from before `today`, until the player goes on with it.
    pub fn leftover(&self, today: Day, clock: &impl Clock) -> Option<Day> {
        let board = self.active().board();
        let is_untouched = !board.is_practice() && !board.is_blank() && self.last_acted != Some(today);
        is_untouched.then(|| clock.day_begun(board.id)).filter(|begun| *begun < today)
    }

    /// Goes back to the practice game under way, or else starts one that hides `word`.
    pub fn practise(&mut self, word: Option<Word>, clock: &impl Clock) {
        if self.practice.as_ref().is_none_or(|game| game.board().ending().is_some()) {
            self.practice = Some(Game::new(Board::new(clock.new_game_id(), self.real.board().variant, word)));
        }
        self.practising = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{TestClock, english, key_actions, word};

    fn press(session: &mut Session, keys: &str, clock: &TestClock) {
        key_actions(keys).for_each(|action| session.act(action, english(), clock).unwrap());
    }

    /// A session in which `keys` were pressed on puzzle 9, and the clock of the day after.
    fn the_day_after(keys: &str) -> (Session, TestClock) {
        let clock = TestClock::on_puzzle(9);
        let mut session = Session::new(Variant::WORDLE, &clock);
        press(&mut session, keys, &clock);
        assert_eq!(session.leftover(clock.today(), &clock), None);
        (session, TestClock::on_puzzle(10))
    }

    fn day_and_rows(session: &Session, clock: &TestClock) -> (u32, String) {
        let board = session.active().board();
        (clock.day_begun(board.id).number(), format!("{:?}", board.shown()))
    }

    #[test]
    fn a_blank_board_becomes_todays() {
        let (mut session, clock) = the_day_after("");
        assert_eq!(session.leftover(clock.today(), &clock), None);
        press(&mut session, "m", &clock);
        assert_eq!(day_and_rows(&session, &clock), (10, "[m____:_____]".into()));
    }

    #[test]
    fn typing_on_yesterdays_finished_board_starts_todays_game() {
        let (mut session, clock) = the_day_after("crane12345!");
        press(&mut session, "m", &clock);
        assert_eq!(day_and_rows(&session, &clock), (10, "[m____:_____]".into()));
    }

    #[test]
    fn yesterdays_unfinished_board_is_a_leftover_until_the_player_goes_on() {
        let (mut session, clock) = the_day_after("crane!");
        assert_eq!(session.leftover(clock.today(), &clock), Some(Day::from_number(9)));
        press(&mut session, "m", &clock);
        assert_eq!(session.leftover(clock.today(), &clock), None);
        assert_eq!(day_and_rows(&session, &clock), (9, "[crane:-----, m____:_____]".into()));
    }

    #[test]
    fn practice_goes_on_until_it_is_over_and_leaves_the_real_game_alone() {
        let (mut session, clock) = the_day_after("crane!");
        let real = session.real.clone();
        for (offered, keys, hidden) in
            [("vigor", "moist!", "vigor"), ("cigar", "vigor!", "vigor"), ("cigar", "", "cigar")]
        {
            session.practise(Some(word(offered)), &clock);
            assert_eq!(session.active().board().hidden, Some(word(hidden)));
            press(&mut session, keys, &clock);
        }
        assert_eq!(session.real, real);
    }

    #[test]
    fn only_a_blank_board_gets_a_new_id_when_it_is_reopened() {
        for (keys, day) in [("", 10), ("c", 9)] {
            let (session, clock) = the_day_after(keys);
            assert_eq!(day_and_rows(&session.reopened(&clock), &clock).0, day);
        }
    }
}
