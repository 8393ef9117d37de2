//! What a change to a board means for the finished games.

use super::{Finished, Kind, Record};
use crate::game::{Board, GameId};

/// A board before and after an edit, an undo, an import or a new game.
pub struct Step<'a> {
    pub before: &'a Board,
    pub after: &'a Board,
    /// Begun or finished today. An earlier day's record stands, whatever becomes of its board.
    pub before_is_todays: bool,
    /// The record that `after` makes, if that game is over.
    pub ended: Option<Record>,
}

impl Finished {
    /// The record that `step` reopens or undoes.
    fn taken_back(&self, step: &Step<'_>) -> Option<GameId> {
        let Step { before, after, .. } = *step;
        // Another tab may have finished this game in its own way.
        let own = self.get(before.id).filter(|record| before.outcome().as_ref() == Some(&record.rows))?;
        let reopened = after.id == before.id && after.outcome() != before.outcome();
        (step.before_is_todays && (reopened || after.id < before.id)).then_some(own.id)
    }

    /// The record that `step` adds. One day's game that is imported twice is still one game.
    fn newly_ended<'a>(&self, step: &'a Step<'_>) -> Option<&'a Record> {
        let ended = step.ended.as_ref().filter(|_| !step.after.borrowed)?;
        let is_real = |record: &Record| record.kind != Kind::Practice;
        let is_same = |known: &Record| {
            known.rows == ended.rows
                && (known.id == ended.id || (known.date == ended.date && is_real(known) && is_real(ended)))
        };
        (!self.all().iter().any(is_same)).then_some(ended)
    }

    pub fn is_changed_by(&self, step: &Step<'_>) -> bool {
        self.taken_back(step).is_some() || self.newly_ended(step).is_some()
    }

    /// Gives the id of a record that it added: the next free one, if another game has the board's.
    pub fn follow(&mut self, step: &Step<'_>) -> Option<GameId> {
        if let Some(id) = self.taken_back(step) {
            self.remove(id);
        }
        let ended = self.newly_ended(step)?;
        let id = (ended.id..).find(|id| self.get(*id).is_none())?;
        self.put(Record { id, ..ended.clone() });
        Some(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action;
    use crate::odds::Day;
    use crate::testing::drafts;

    const OPEN: &str = "crane:-Y---";
    const VIGOR: &str = "crane:-Y--- vigor:GGGGG";
    const HUMOR: &str = "crane:-Y--- humor:GGGGG";

    /// Follows each board in turn, from the first.
    fn play(
        games: &mut Finished,
        boards: &[(GameId, &str)],
        before_is_todays: bool,
    ) -> Vec<(GameId, String)> {
        let load = |&(id, rows): &(GameId, &str)| {
            let action = Action::Load { id, rows: drafts(rows), doubtful: Vec::new(), borrowed: false };
            Board::new(0, None).after(action).unwrap()
        };
        for pair in boards.iter().map(load).collect::<Vec<_>>().windows(2) {
            let (id, date) = (pair[1].id, Day::from_number(9));
            let ended = pair[1].outcome().map(|rows| Record {
                id,
                date,
                kind: Kind::Nyt,
                hard: false,
                rows,
                score: None,
            });
            let (step, old) =
                (Step { before: &pair[0], after: &pair[1], before_is_todays, ended }, games.clone());
            games.follow(&step);
            assert_eq!(old.is_changed_by(&step), old != *games);
        }
        games.all().iter().map(|record| (record.id, record.answer().unwrap().to_string())).collect()
    }

    fn kept(boards: &[(GameId, &str)]) -> Vec<(GameId, String)> {
        play(&mut Finished::default(), boards, true)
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
        let mut games = Finished::default();
        play(&mut games, &[(5, OPEN), (5, VIGOR)], true);
        assert_eq!(play(&mut games, &[(5, VIGOR), (5, OPEN)], false), [(5, "vigor".into())]);
        assert_eq!(
            play(&mut games, &[(5, OPEN), (5, HUMOR)], true),
            [(5, "vigor".into()), (6, "humor".into())]
        );
    }
}
