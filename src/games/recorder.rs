//! Keeps the finished games in step with a board, as it is edited, undone and replaced.

use super::{AnswerList, Board, Clock, FinishedGames, GameId, GameKind, Record, Settings};
use leptordle_core::history::Day;

/// Watches one of the session's games.
pub struct Recorder {
    last_board: Option<Board>,
    /// The last record that it added, and the day on which it did so.
    latest_record: Option<(GameId, Day)>,
}

/// A board before and after an edit, an undo, an import or a new game.
pub struct BoardChange {
    before: Board,
    after: Board,
    /// Whether `before` was begun or finished today. An earlier day's record stands, whatever becomes of its board.
    before_is_todays: bool,
    /// The record that `after` makes, if that game is over.
    ended: Option<Record>,
    today: Day,
}

fn record_of(board: &Board, settings: &Settings, clock: &impl Clock) -> Option<Record> {
    let rows = board.outcome()?;
    let kind = match settings.answers {
        _ if board.is_practice() => GameKind::Practice,
        AnswerList::Nyt => GameKind::Nyt,
        _ => GameKind::Other,
    };
    let date = settings.date.unwrap_or(clock.day_begun(board.id));
    Some(Record { id: board.id, date, kind, hard: settings.hard, rows, score: None })
}

impl Recorder {
    pub fn new(board: Option<Board>) -> Self {
        Self { last_board: board, latest_record: None }
    }

    /// Notes the board as it is now. Gives the change since the last call, if it has any effect on
    /// `games`. That is rare, so most keys never cause the games to be read and saved again.
    pub fn observe(
        &mut self,
        board: Option<Board>,
        games: &FinishedGames,
        settings: &Settings,
        clock: &impl Clock,
    ) -> Option<BoardChange> {
        let before = std::mem::replace(&mut self.last_board, board.clone());
        let (before, after) = before.zip(board).filter(|(before, after)| before != after)?;
        let today = clock.today();
        let before_is_todays =
            clock.day_begun(before.id) == today || self.latest_record == Some((before.id, today));
        let change =
            BoardChange { ended: record_of(&after, settings, clock), before, after, before_is_todays, today };
        (change.taken_back(games).is_some() || change.newly_ended(games).is_some()).then_some(change)
    }

    /// Brings `games` up to date. If another game already has the board's id, the record takes the
    /// next free one, which is returned so that the board can follow.
    pub fn apply(&mut self, change: &BoardChange, games: &mut FinishedGames) -> Option<GameId> {
        if let Some(id) = change.taken_back(games) {
            games.remove(id);
        }
        self.latest_record = None;
        let ended = change.newly_ended(games)?;
        let id = (ended.id..).find(|id| games.get(*id).is_none())?;
        games.put(Record { id, ..ended.clone() });
        self.latest_record = Some((id, change.today));
        (id != ended.id).then_some(id)
    }
}

impl BoardChange {
    /// The record that this change reopens or undoes.
    fn taken_back(&self, games: &FinishedGames) -> Option<GameId> {
        let Self { before, after, .. } = self;
        // Another tab may have finished this game in its own way, and that record is not ours to remove.
        let own = games.get(before.id).filter(|record| before.outcome().as_ref() == Some(&record.rows))?;
        let is_reopened = after.id == before.id && after.outcome() != before.outcome();
        (self.before_is_todays && (is_reopened || after.id < before.id)).then_some(own.id)
    }

    /// The record that this change adds. One day's game that is imported twice is still one game.
    fn newly_ended(&self, games: &FinishedGames) -> Option<&Record> {
        let ended = self.ended.as_ref().filter(|_| !self.after.borrowed)?;
        let is_real = |record: &Record| record.kind != GameKind::Practice;
        let is_same = |known: &Record| {
            known.rows == ended.rows
                && (known.id == ended.id || (known.date == ended.date && is_real(known) && is_real(ended)))
        };
        (!games.all().iter().any(is_same)).then_some(ended)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Action;
    use crate::testing::{TestClock, board, drafts, english};

    const OPEN: &str = "crane:-Y---";
    const VIGOR: &str = "crane:-Y--- vigor:GGGGG";
    const HUMOR: &str = "crane:-Y--- humor:GGGGG";

    /// Shows each board in turn to a recorder on puzzle `today`. Ids under 1,000 were begun on puzzle 0.
    fn play(
        games: &mut FinishedGames,
        boards: &[(GameId, &str)],
        settings: &Settings,
        today: u32,
    ) -> Vec<(GameId, String)> {
        let (mut recorder, clock) = (Recorder::new(None), TestClock::on_puzzle(today));
        for &(id, rows) in boards {
            let action = Action::Load { id, rows: drafts(rows), doubtful: Vec::new(), borrowed: false };
            if let Some(change) =
                recorder.observe(board("").after(action, english()).ok(), games, settings, &clock)
            {
                let old = games.clone();
                recorder.apply(&change, games);
                assert_ne!(old, *games);
            }
        }
        games.all().iter().map(|record| (record.id, record.answer().unwrap().to_string())).collect()
    }

    fn kept(boards: &[(GameId, &str)]) -> Vec<(GameId, String)> {
        play(&mut FinishedGames::default(), boards, &Settings::default(), 0)
    }

    #[test]
    fn a_game_is_kept_until_it_is_reopened_corrected_or_undone() {
        assert_eq!(kept(&[(5, OPEN), (5, VIGOR), (9, OPEN)]), [(5, "vigor".into())]);
        assert_eq!(kept(&[(5, OPEN), (5, VIGOR), (5, OPEN)]), []);
        assert_eq!(kept(&[(5, OPEN), (5, VIGOR), (5, HUMOR)]), [(5, "humor".into())]);
        assert_eq!(kept(&[(5, OPEN), (9, VIGOR), (5, OPEN)]), []);
    }

    #[test]
    fn a_second_import_adds_nothing_and_undoing_it_removes_nothing() {
        assert_eq!(kept(&[(1, OPEN), (5, VIGOR), (9, VIGOR), (5, VIGOR)]), [(5, "vigor".into())]);
    }

    #[test]
    fn another_tabs_or_another_days_record_stands() {
        let (mut games, settings) = (FinishedGames::default(), Settings::default());
        play(&mut games, &[(5, OPEN), (5, VIGOR)], &settings, 0);
        assert_eq!(play(&mut games, &[(5, VIGOR), (5, OPEN)], &settings, 1), [(5, "vigor".into())]);
        assert_eq!(
            play(&mut games, &[(5, OPEN), (5, HUMOR)], &settings, 0),
            [(5, "vigor".into()), (6, "humor".into())]
        );
    }

    #[test]
    fn a_game_finished_after_midnight_can_still_be_corrected() {
        let corrected = play(
            &mut FinishedGames::default(),
            &[(5, OPEN), (5, VIGOR), (5, HUMOR)],
            &Settings::default(),
            1,
        );
        assert_eq!(corrected, [(5, "humor".into())]);
    }

    #[test]
    fn a_game_is_filed_under_the_day_it_was_begun_unless_an_archive_date_is_set() {
        let archive =
            Settings { date: Some(Day::from_number(7)), answers: AnswerList::Any, ..Settings::default() };
        for (settings, filed) in [(Settings::default(), (2, GameKind::Nyt)), (archive, (7, GameKind::Other))]
        {
            let mut games = FinishedGames::default();
            play(&mut games, &[(2005, OPEN), (2005, VIGOR)], &settings, 3);
            assert_eq!((games.all()[0].date.number(), games.all()[0].kind), filed);
        }
    }
}
