//! The board's state, and what follows from it.

use crate::rules::{ALPHABET, Clue, Draft, Feedback, LENGTH, Mark, ROWS, RowTest, Word, proves_green};

/// When a game was begun, in microseconds since 1970. It tells games apart across tabs and devices.
pub type GameId = u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// Only what the player gave. Automatic greens and greys are derived.
    pub draft: Draft,
    pub entered: bool,
    /// Tiles read from a screenshot that the player should check.
    pub doubtful: [bool; LENGTH],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub id: GameId,
    /// From one to six.
    pub rows: Vec<Row>,
    /// The row that typing goes to.
    pub cursor: usize,
    /// In practice, the word to find.
    pub hidden: Option<Word>,
    /// Opened from a link and not edited since, so perhaps not the player's own game.
    pub borrowed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved { guesses: usize },
    Lost,
}

impl Board {
    pub fn new(id: GameId, hidden: Option<Word>) -> Self {
        Self { id, rows: vec![Row::default()], cursor: 0, hidden, borrowed: false }
    }

    /// The rows as they look: with the greens that earlier rows prove, and greys once entered.
    pub fn shown(&self) -> Vec<Draft> {
        let mut shown: Vec<Draft> = Vec::new();
        for row in &self.rows {
            let mut draft = row.draft;
            for at in (0..LENGTH).filter(|at| row.draft.marks[*at].is_none()) {
                let proven = self.hidden.is_none()
                    && draft.letters[at].is_some_and(|letter| proves_green(&shown, letter, at));
                draft.marks[at] = if proven { Some(Mark::Green) } else { row.entered.then_some(Mark::Grey) };
            }
            shown.push(draft);
        }
        shown
    }

    /// Every row in its place, with those not yet played left blank.
    pub fn rows_in_play(&self) -> Vec<Draft> {
        let rows = self.rows.iter().zip(self.shown());
        rows.map(|(row, shown)| if row.is_played() { shown } else { Draft::default() }).collect()
    }

    /// The rows that have been played. A word that is only typed has not, whatever greens it shows.
    pub fn played(&self) -> Vec<Draft> {
        self.rows_in_play().into_iter().filter(Draft::has_marks).collect()
    }

    /// The word at the cursor, while it is typed but not yet coloured.
    pub fn typed_word(&self) -> Option<Word> {
        Some(self.rows[self.cursor]).filter(|row| !row.is_played())?.draft.word()
    }

    /// The whole game, up to any win, once it has no gaps.
    pub fn clues(&self) -> Option<Vec<Clue>> {
        let played = self.played();
        let rows = played.iter().position(is_win).map_or(played.len(), |win| win + 1);
        played[..rows].iter().map(Draft::clue).collect()
    }

    pub fn ending(&self) -> Option<Ending> {
        let played = self.played();
        match played.iter().position(is_win) {
            Some(row) => Some(Ending::Solved { guesses: row + 1 }),
            None => (played.len() == ROWS && played.iter().all(|row| row.clue().is_some()))
                .then_some(Ending::Lost),
        }
    }

    /// The whole game, once it is over.
    pub fn outcome(&self) -> Option<Vec<Clue>> {
        self.ending().and_then(|_| self.clues())
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_blank() && self.ending().is_none()
    }

    /// Each letter's best colour on the board, as the game's keyboard shows it.
    pub fn key_marks(&self) -> [Option<Mark>; ALPHABET] {
        let mut marks = [None; ALPHABET];
        for row in self.played() {
            for (letter, mark) in row.letters.into_iter().zip(row.marks) {
                letter.inspect(|letter| marks[letter.index()] = marks[letter.index()].max(mark));
            }
        }
        marks
    }

    /// Whether the latest row was entered with no tile touched, and so may not be coloured yet.
    pub fn may_lack_colours(&self) -> bool {
        let latest = self.rows.iter().zip(self.shown()).rfind(|(row, _)| !row.draft.is_blank());
        latest.is_some_and(|(row, shown)| {
            row.entered && !row.draft.has_marks() && shown.marks == [Some(Mark::Grey); LENGTH]
        })
    }

    /// The latest row and its word, if no tile of it has been touched and it could be the answer.
    pub fn possible_win(&self) -> Option<(usize, Word)> {
        let row = self.rows.iter().rposition(|row| !row.draft.is_blank())?;
        let draft = self.rows[row].draft;
        let word = draft.word().filter(|_| !draft.has_marks() && self.hidden.is_none())?;
        let fits = self.rows_in_play()[..row].iter().all(|earlier| RowTest::new(*earlier).admits(word));
        fits.then_some((row, word))
    }

    /// The first row that has its colours but not yet its word.
    pub fn row_lacking_word(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.entered && row.draft.word().is_none())
    }

    /// Whether there is no guess left to make, even if the winning word has yet to be typed.
    pub fn needs_no_guess(&self) -> bool {
        self.ending().is_some() || self.played().iter().any(|row| row.feedback() == Some(Feedback::WIN))
    }

    pub fn is_blank(&self) -> bool {
        self.rows.iter().all(|row| row.draft.is_blank())
    }
}

impl Row {
    pub fn is_played(&self) -> bool {
        self.entered || self.draft.has_marks()
    }

    /// Whether it still waits for letters or for Enter.
    pub(super) fn is_unfinished(&self) -> bool {
        !self.entered || self.draft.word().is_none()
    }
}

fn is_win(row: &Draft) -> bool {
    row.clue().is_some_and(Clue::is_win)
}
