//! Finished games.

use crate::game::GameId;
use crate::odds::{Day, History};
use crate::rules::{Clue, ROWS, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Nyt,
    /// A game with another word list.
    Other,
    Practice,
}

/// A review's totals, in thousandths of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub cost: i32,
    pub luck: i32,
}

impl Score {
    pub fn new(cost: f64, luck: f64) -> Self {
        Self { cost: (cost * 1000.0).round() as i32, luck: (luck * 1000.0).round() as i32 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub date: Day,
    pub kind: Kind,
    pub hard: bool,
    pub rows: Vec<Clue>,
    pub score: Option<Score>,
}

impl Record {
    pub fn answer(&self) -> Option<Word> {
        self.rows.last().filter(|clue| clue.is_win()).map(|clue| clue.word)
    }

    /// 7 for a lost game.
    pub fn guesses(&self) -> usize {
        self.rows.len() + usize::from(self.answer().is_none())
    }
}

/// In order of `id`, so oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finished(Vec<Record>);

impl Finished {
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
        Self(self.0.iter().filter(|record| (record.kind == Kind::Practice) == practice).cloned().collect())
    }

    /// Games won in one guess to six, then games lost.
    pub fn distribution(&self) -> [usize; ROWS + 1] {
        let mut counts = [0; ROWS + 1];
        self.0.iter().for_each(|record| counts[record.guesses() - 1] += 1);
        counts
    }

    /// Mean cost and luck of the reviewed games, in up to `points` equal runs, oldest first.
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
        for record in self.0.iter().filter(|record| record.kind == Kind::Nyt) {
            record.answer().inspect(|answer| history.add(record.date, *answer));
        }
        history
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{clues, word};

    fn games(ids: impl IntoIterator<Item = u32>, kind: Kind) -> Finished {
        let mut games = Finished::default();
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
        let mut mine = games([3, 1], Kind::Nyt);
        assert_eq!(mine.merge(&games([1, 2, 4], Kind::Practice)), 2);
        assert!(mine.all().is_sorted_by_key(|record| record.id));
        assert_eq!((mine.only(false).all().len(), mine.distribution()[1]), (2, 4));
        assert_eq!(mine.trend(2), [(1.5, -0.5), (3.5, -0.5)]);
        assert_eq!(mine.answers().dated(), [1, 3].map(|day| (Day::from_number(day), word("cigar"))));
    }
}
