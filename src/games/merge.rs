//! Joins two accounts of one game, such as the words that were typed and the colours of its share.

use super::{Board, Row};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{Draft, KnownLetters, Mark};

fn agree<T: PartialEq>(one: &[Option<T>], other: &[Option<T>]) -> bool {
    one.iter().zip(other).all(|(one, other)| one.is_none() || other.is_none() || one == other)
}

fn fill_gaps<T: Copy>(tiles: &mut [Option<T>], others: &[Option<T>]) {
    tiles.iter_mut().zip(others).for_each(|(tile, other)| *tile = tile.or(*other));
}

impl Row {
    /// The colours that the player vouches for. A row that was entered with no tap may just not be coloured yet.
    fn given_marks(&self) -> Vec<Option<Mark>> {
        let unmarked = self.entered.then_some(Mark::Grey);
        self.draft.marks().iter().map(|mark| mark.or(unmarked).filter(|_| self.is_touched())).collect()
    }
}

impl Board {
    fn used_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| !row.draft.is_blank())
    }

    /// Whether the two could be one game: no letter or colour of one differs from the other's.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let is_cut_short = other.needs_no_guess() && other.used_rows().count() < self.used_rows().count();
        // The rows of a board with known letters need not be the first of their game, so they can't be matched up.
        !is_cut_short
            && self.known == other.known
            && self.used_rows().zip(other.used_rows()).all(|(own, other)| {
                agree(own.draft.letters(), other.draft.letters())
                    && agree(&own.given_marks(), &other.given_marks())
            })
    }

    /// Whether `other` has the words for colours that are here, or the colours for words that are here.
    pub fn is_completed_by(&self, other: &Self) -> bool {
        let fills = |(own, other): (&Row, &Row)| match own.draft.word() {
            None => own.is_touched() && other.draft.word().is_some(),
            Some(_) => other.is_touched() && own.given_marks().contains(&None),
        };
        let is_settled = self.ending().is_some() && self.rows.iter().any(Row::is_touched);
        // An all-grey first guess looks just like a word that awaits its colours, and a friend's game may
        // begin with the same word. So one row is no evidence that a longer game is this one, and no
        // number of rows is if that game comes with words of its own.
        let (rows, is_longer) =
            (self.used_rows().count(), self.used_rows().count() < other.used_rows().count());
        let is_doubtful =
            is_longer && other.is_touched() && (rows < 2 || other.rows[rows].draft.word().is_some());
        !is_settled
            && !is_doubtful
            && self.agrees_with(other)
            && self.used_rows().zip(other.used_rows()).any(fills)
    }

    /// Whether this is an unfinished game, and `later` is the same game as it went on.
    pub fn leads_to(&self, later: &Self) -> bool {
        let clues: Vec<Draft> = self.played().into_iter().filter(|row| row.clue().is_some()).collect();
        self.ending().is_none()
            && (self.known.is_empty() || self.known == later.known)
            && later.played().starts_with(&clues)
            && later.played().len() >= self.played().len()
    }

    /// The one game that this and `later` make, if `later` is this game as it went on, or tells more of it.
    pub fn carried_on_by(&self, later: &Self, lexicon: &Lexicon) -> Option<Self> {
        let (own, other) = (self.with_top_rows_of(later), later.with_top_rows_of(self));
        let has_enough_rows = other.filled_rows().len() >= own.played().len() || own.known != self.known;
        let joined = (has_enough_rows && own.agrees_with(&other)).then(|| own.joined(&other, lexicon))?;
        // The top of one game and the foot of another may share no row, and then only their clues tell them apart.
        let is_mismatch = self.known != later.known && joined.disputed;
        let keeps_result = self.ending().is_none() || joined.filled_rows() == own.filled_rows();
        (keeps_result && !is_mismatch).then_some(joined)
    }

    /// A picture that was cut at the top leaves only a count of its first guesses. This takes their rows from `other`,
    /// if that has them all.
    fn with_top_rows_of(&self, other: &Self) -> Self {
        let has_no_letters = |board: &Self| {
            board.known == KnownLetters::default().with_guesses_used(board.known.guesses_used())
        };
        let missing = self.known.guesses_used().saturating_sub(other.known.guesses_used());
        let mut board = self.clone();
        if missing > 0
            && has_no_letters(self)
            && has_no_letters(other)
            && other.used_rows().count() >= missing
        {
            board.rows.splice(..0, other.used_rows().take(missing).cloned());
            board.known.clone_from(&other.known);
        }
        board
    }

    /// `other`, with whatever it lacks taken from this board.
    pub fn joined(&self, other: &Self, lexicon: &Lexicon) -> Self {
        let mut rows: Vec<Row> = other.used_rows().cloned().collect();
        for (index, own) in self.used_rows().enumerate() {
            let Some(row) = rows.get_mut(index) else {
                rows.push(own.clone());
                continue;
            };
            if !row.draft.has_marks() {
                row.copied.clone_from(&own.copied);
            }
            row.entered |= own.entered;
            fill_gaps(row.draft.letters_mut(), own.draft.letters());
            fill_gaps(row.draft.marks_mut(), own.draft.marks());
        }
        let revealed = other.revealed.or(self.revealed);
        Self { revealed, ..Self::from_rows_and_known(self.variant, rows, self.known.clone(), lexicon) }
    }
}
