//! Finished games.

use super::{Board, GameId};
use leptordle_core::history::{Day, History};
use leptordle_core::rules::{Clue, Word};
use leptordle_core::variant::Variant;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Nyt,
    /// A game with another list of answers.
    Other,
    Practice,
}

/// A review's totals, in thousandths of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub cost: i32,
    pub luck: i32,
}

impl Score {
    pub fn new(cost: f64, luck: f64) -> Self {
        Self { cost: (cost * 1000.0).round() as i32, luck: (luck * 1000.0).round() as i32 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    pub date: Day,
    pub kind: GameKind,
    pub hard: bool,
    pub rows: Vec<Clue>,
    pub score: Option<Score>,
}

impl Record {
    pub fn answer(&self) -> Option<Word> {
        self.rows.last().filter(|clue| clue.is_win()).map(|clue| clue.word())
    }

    /// The guesses that it took. A lost game counts one more than it allowed.
    pub fn guesses(&self) -> usize {
        self.rows.len() + usize::from(self.answer().is_none())
    }
}

/// A game to review, which may be the player's own or one from a link.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReviewSubject {
    pub clues: Vec<Clue>,
    pub hard: bool,
    pub date: Day,
    /// Its id among the player's finished games, if it is one of them.
    pub record: Option<GameId>,
}

impl From<&Record> for ReviewSubject {
    fn from(record: &Record) -> Self {
        Self { clues: record.rows.clone(), hard: record.hard, date: record.date, record: Some(record.id) }
    }
}

/// The records are kept in order of `id`, which puts the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Record>")]
pub struct FinishedGames(Vec<Record>);

impl From<Vec<Record>> for FinishedGames {
    fn from(records: Vec<Record>) -> Self {
        let mut games = Self::default();
        records.into_iter().for_each(|record| games.put(record));
        games
    }
}

impl FinishedGames {
    pub fn all(&self) -> &[Record] {
        &self.0
    }

    fn place(&self, id: GameId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |record| record.id)
    }

    pub fn get(&self, id: GameId) -> Option<&Record> {
        self.place(id).ok().map(|index| &self.0[index])
    }

    /// Adds a game, or replaces the one with its `id`.
    pub fn put(&mut self, record: Record) {
        match self.place(record.id) {
            Ok(index) => self.0[index] = record,
            Err(index) => self.0.insert(index, record),
        }
    }

    pub fn remove(&mut self, id: GameId) {
        self.0.retain(|record| record.id != id);
    }

    /// Adds the games that are new here, and says how many those were.
    pub fn merge(&mut self, other: &Self) -> usize {
        let before = self.0.len();
        for record in &other.0 {
            if let Err(index) = self.place(record.id) {
                self.0.insert(index, record.clone());
            }
        }
        self.0.len() - before
    }

    /// Just the practice games, or all but those.
    pub fn only(&self, practice: bool) -> Self {
        Self(
            self.0.iter().filter(|record| (record.kind == GameKind::Practice) == practice).cloned().collect(),
        )
    }

    /// The game on `board`, once it is over. If it has no record, it takes the mode and date that are given.
    pub fn subject_on(&self, board: &Board, hard: bool, date: Day) -> Option<ReviewSubject> {
        let clues = board.outcome()?;
        let record = self.get(board.id).filter(|record| record.rows == clues);
        Some(record.map_or(ReviewSubject { clues, hard, date, record: None }, ReviewSubject::from))
    }

    /// How many games were won in one guess, in two and so on, and last how many were lost.
    pub fn distribution(&self, variant: Variant) -> Vec<usize> {
        let mut counts = vec![0; variant.max_guesses() + 1];
        self.0.iter().for_each(|record| counts[record.guesses() - 1] += 1);
        counts
    }

    /// The mean cost and luck of the reviewed games, in up to `points` equal runs, oldest first.
    pub fn trend(&self, points: usize) -> Vec<(f64, f64)> {
        let scores: Vec<Score> = self.0.iter().filter_map(|record| record.score).collect();
        let mean = |run: &[Score], part: fn(&Score) -> i32| {
            run.iter().map(|score| f64::from(part(score))).sum::<f64>() / run.len() as f64 / 1000.0
        };
        let runs = scores.chunks(scores.len().div_ceil(points).max(1));
        runs.map(|run| (mean(run, |score| score.cost), mean(run, |score| score.luck))).collect()
    }

    /// The NYT answers that the player has found.
    pub fn answers(&self) -> History {
        let mut history = History::default();
        for record in self.0.iter().filter(|record| record.kind == GameKind::Nyt) {
            if let Some(answer) = record.answer() {
                history.insert(record.date, answer);
            }
        }
        history
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{clues, word};

    fn games(ids: impl IntoIterator<Item = u32>, kind: GameKind) -> FinishedGames {
        let mut games = FinishedGames::default();
        for id in ids {
            let (date, score) = (Day::from_number(id), Some(Score::new(f64::from(id), -0.5)));
            games.put(Record {
                id: id.into(),
                date,
                kind,
                hard: false,
                rows: clues("crane:GYY-- cigar:GGGGG"),
                score,
            });
        }
        games
    }

    #[test]
    fn merging_adds_only_what_is_new() {
        let mut mine = games([3, 1], GameKind::Nyt);
        assert_eq!(mine.merge(&games([1, 2, 4], GameKind::Practice)), 2);
        assert!(mine.all().is_sorted_by_key(|record| record.id));
        assert_eq!((mine.only(false).all().len(), mine.distribution(Variant::WORDLE)[1]), (2, 4));
        assert_eq!(mine.trend(2), [(1.5, -0.5), (3.5, -0.5)]);
        assert_eq!(
            mine.answers().dated().collect::<Vec<_>>(),
            [1, 3].map(|day| (Day::from_number(day), word("cigar")))
        );
    }
}
