//! What the player can do to the board. Each action makes the next board.

use super::{Board, GameId, Row};
use crate::rules::{Breach, Clue, Draft, Feedback, HardRule, LENGTH, Letter, Mark, ROWS, Word, lexicon};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Type(Letter),
    Backspace,
    Enter,
    /// Enter in hard mode, which only a practice game enforces.
    EnterHard,
    Tap {
        row: usize,
        at: usize,
    },
    /// Taps a tile of the cursor's row or, while that is blank, of the one above.
    TapColumn(usize),
    PutWord(Word),
    MoveCursor(isize),
    /// Clears a row's letters, keeps its colours, and moves the cursor there.
    Retype(usize),
    Remove(usize),
    Mend {
        row: usize,
        draft: Draft,
    },
    /// Turns a row all green, and enters it.
    Win(usize),
    ClearDoubts,
    Load {
        id: GameId,
        rows: Vec<Draft>,
        doubtful: Vec<[bool; LENGTH]>,
        borrowed: bool,
    },
    New {
        id: GameId,
        hidden: Option<Word>,
    },
}

/// Why Enter did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooShort,
    NotAWord(Word),
    Illegal(Breach),
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooShort => out.write_str("A guess needs five letters."),
            Self::NotAWord(word) => write!(out, "{} is not in the word list.", word.upper()),
            Self::Illegal(breach) => write!(out, "Hard mode: {breach}."),
        }
    }
}

impl Board {
    pub fn after(&self, action: Action) -> Result<Self, Refusal> {
        let mut board =
            Self { borrowed: self.borrowed && matches!(action, Action::MoveCursor(_)), ..self.clone() };
        let (rows, practice) = (self.rows.len(), self.hidden.is_some());
        match action {
            Action::New { id, hidden } => board = Self::new(id, hidden),
            Action::Load { id, rows, doubtful, borrowed } => {
                board = Self::load(id, &rows, &doubtful, borrowed)
            }
            // The checker colours a practice game, and a guess once made stands.
            _ if practice && self.rows[self.cursor].entered => {}
            Action::Type(letter) => board.type_letter(letter),
            Action::Backspace => board.backspace(),
            Action::Enter => board.enter(false)?,
            Action::EnterHard => board.enter(true)?,
            Action::PutWord(word) => board.put_word(word),
            _ if practice => {}
            Action::Tap { row, at } if row < rows && at < LENGTH => board.tap(row, at),
            Action::TapColumn(at) if at < LENGTH => {
                let blank = self.rows[self.cursor].draft.is_blank();
                board.tap(self.cursor.saturating_sub(usize::from(blank)), at);
            }
            Action::MoveCursor(by) => board.cursor = self.cursor.saturating_add_signed(by).min(rows - 1),
            Action::Retype(row) if row < rows => {
                (board.rows[row].draft.letters, board.rows[row].doubtful) = Default::default();
                board.cursor = row;
            }
            Action::Remove(row) if row < rows => {
                board.rows.remove(row);
                board.move_on();
            }
            Action::Mend { row, draft } if row < rows => {
                board.rows[row] = Row { draft, doubtful: Default::default(), ..self.rows[row] }
            }
            Action::Win(row) if row < rows => {
                (board.rows[row].draft.marks, board.rows[row].entered) = ([Some(Mark::Green); LENGTH], true)
            }
            Action::ClearDoubts => board.rows.iter_mut().for_each(|row| row.doubtful = Default::default()),
            _ => {}
        }
        board.keep_a_row_open();
        // A borrowed game stays so through an action that changes nothing.
        Ok(if board.rows == self.rows && board.id == self.id {
            Self { cursor: board.cursor, ..self.clone() }
        } else {
            board
        })
    }

    /// What to do with rows that were pasted or read from a picture. Words alone, or colours alone,
    /// join the other half if that is all the board has.
    pub fn intake(&self, id: GameId, mut rows: Vec<Draft>, doubtful: Vec<[bool; LENGTH]>) -> Action {
        let own: Vec<Draft> = self.rows.iter().map(|row| row.draft).filter(|row| !row.is_blank()).collect();
        let lack_words = |rows: &[Draft]| rows.iter().all(|row| row.letters == [None; LENGTH]);
        let lack_colours = |rows: &[Draft]| !rows.iter().any(Draft::has_marks);
        if let [only] = rows[..]
            && let Some(word) =
                only.word().filter(|_| !only.has_marks() && doubtful.is_empty() && self.ending().is_none())
        {
            return Action::PutWord(word);
        }
        if (lack_words(&own) && lack_colours(&rows)) || (lack_colours(&own) && lack_words(&rows)) {
            rows.resize(rows.len().max(own.len()), Draft::default());
            for (row, own) in rows.iter_mut().zip(own) {
                row.letters = std::array::from_fn(|at| row.letters[at].or(own.letters[at]));
                row.marks = std::array::from_fn(|at| row.marks[at].or(own.marks[at]));
            }
        }
        Action::Load { id, rows, doubtful, borrowed: false }
    }

    fn load(id: GameId, rows: &[Draft], doubtful: &[[bool; LENGTH]], borrowed: bool) -> Self {
        let row = |(index, draft): (usize, &Draft)| Row {
            draft: *draft,
            entered: draft.feedback().is_some(),
            doubtful: doubtful.get(index).copied().unwrap_or_default(),
        };
        let mut board = Self {
            rows: rows.iter().enumerate().take(ROWS).map(row).collect(),
            borrowed,
            ..Self::new(id, None)
        };
        board.move_on();
        board
    }

    /// A word that has been coloured is a guess made, so the next one goes below it without Enter.
    fn leave_played_word(&mut self) {
        let row = &mut self.rows[self.cursor];
        if row.is_played() && row.draft.word().is_some() {
            row.entered = true;
            self.move_on();
        }
    }

    fn type_letter(&mut self, letter: Letter) {
        self.leave_played_word();
        let row = &mut self.rows[self.cursor];
        if let Some(at) = row.draft.letters.iter().position(Option::is_none) {
            (row.draft.letters[at], row.doubtful[at]) = (Some(letter), false);
        }
    }

    fn backspace(&mut self) {
        let row = &mut self.rows[self.cursor];
        let used =
            |at: &usize| row.draft.letters[*at].is_some() || (!row.entered && row.draft.marks[*at].is_some());
        if let Some(at) = (0..LENGTH).rfind(used) {
            (row.draft.letters[at], row.doubtful[at]) = (None, false);
            if !row.entered {
                row.draft.marks[at] = None;
            }
        }
    }

    fn enter(&mut self, hard: bool) -> Result<(), Refusal> {
        let draft = self.rows[self.cursor].draft;
        if draft.is_blank() && !self.rows[self.cursor].entered {
            return Ok(());
        }
        let word = draft.word().ok_or(Refusal::TooShort)?;
        if let Some(hidden) = self.hidden {
            if word != hidden && !lexicon().contains(word) {
                return Err(Refusal::NotAWord(word));
            }
            if let Some(breach) = HardRule::from_rows(&self.played()).breach(word).filter(|_| hard) {
                return Err(Refusal::Illegal(breach));
            }
            self.rows[self.cursor].draft = Clue::against(hidden, word).into();
        }
        self.rows[self.cursor].entered = true;
        self.move_on();
        Ok(())
    }

    fn put_word(&mut self, word: Word) {
        self.leave_played_word();
        let row = &mut self.rows[self.cursor];
        if !row.is_played() || row.draft.word().is_none() {
            (row.draft.letters, row.doubtful) = (word.letters().map(Some), Default::default());
        }
    }

    fn tap(&mut self, row: usize, at: usize) {
        let shown = self.shown()[row].marks[at];
        let row = &mut self.rows[row];
        row.doubtful[at] = false;
        row.draft.marks[at] = match shown {
            Some(Mark::Green) => Some(Mark::Yellow),
            Some(Mark::Yellow) => Some(Mark::Grey),
            Some(Mark::Grey) if !row.entered => None,
            Some(Mark::Grey) | None => Some(Mark::Green),
        };
    }

    /// Puts the cursor on the first row that needs more.
    fn move_on(&mut self) {
        self.keep_a_row_open();
        self.cursor = self.rows.iter().position(Row::is_unfinished).unwrap_or(self.rows.len() - 1);
    }

    /// An entered last row is followed by a blank one, until the game is over.
    fn keep_a_row_open(&mut self) {
        let shown = self.shown();
        let won = self
            .rows
            .iter()
            .zip(shown)
            .any(|(row, shown)| row.entered && shown.feedback() == Some(Feedback::WIN));
        let last = self.rows.last().copied();
        if won && last == Some(Row::default()) {
            self.rows.pop();
        } else if !won && last.is_none_or(|last| last.entered) && self.rows.len() < ROWS {
            let follows =
                self.cursor + 1 == self.rows.len() && last.is_some_and(|last| !last.is_unfinished());
            self.rows.push(Row::default());
            self.cursor += usize::from(follows);
        }
        self.cursor = self.cursor.min(self.rows.len() - 1);
    }
}
