//! Holds a game as it was read from a text or a picture.

use leptordle_core::history::Day;
use leptordle_core::rules::{Draft, RowTest, Word};
use serde::{Deserialize, Serialize};

/// The rows of a game, and the tiles that may have been misread.
///
/// In JSON it is `{"rows": ["crane:-Y--G"], "doubtful": [[false, false, true, false, false]], "date": null, "hard": null,
/// "cut": false, "colours": null, "answer": null}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedReading")]
pub struct Reading {
    rows: Vec<Draft>,
    doubtful: Vec<Vec<bool>>,
    date: Option<Day>,
    hard: Option<bool>,
    cut: bool,
    colours: Option<[String; 2]>,
    answer: Option<Word>,
}

impl Reading {
    /// Each row comes with one flag for each of its tiles.
    pub(crate) fn new(flagged_rows: impl IntoIterator<Item = (Draft, Vec<bool>)>) -> Self {
        let (rows, doubtful) = flagged_rows.into_iter().unzip();
        Self { rows, doubtful, date: None, hard: None, cut: false, colours: None, answer: None }
    }

    pub(crate) fn with_heading(self, heading: Option<(Option<Day>, bool)>) -> Self {
        Self { date: heading.and_then(|(date, _)| date), hard: heading.map(|(_, hard)| hard), ..self }
    }

    pub(crate) fn with_date(self, date: Option<Day>) -> Self {
        Self { date, ..self }
    }

    pub(crate) fn with_questions(self, cut: bool, colours: Option<[String; 2]>) -> Self {
        Self { cut, colours, ..self }
    }

    /// Keeps an `answer` only for a game that has all its words, and only if it fits their colours.
    pub(crate) fn with_answer(self, answer: Option<Word>) -> Self {
        let fits = |answer: &Word| {
            self.rows.iter().all(|row| row.word().is_some() && RowTest::new(*row).admits(*answer))
        };
        Self { answer: answer.filter(fits), ..self }
    }

    pub(crate) fn without_doubts(rows: impl IntoIterator<Item = Draft>) -> Self {
        Self::new(rows.into_iter().map(|row| (row, vec![false; row.length()])))
    }

    /// The last `restored` tiles are the greys that a chat app had cut from a link, and so are doubtful.
    pub(crate) fn with_restored(rows: Vec<Draft>, restored: usize) -> Self {
        let mut reading = Self::without_doubts(rows);
        reading.doubtful.iter_mut().flatten().rev().take(restored).for_each(|doubt| *doubt = true);
        reading
    }

    /// The rows, from the top. A letter or a colour that the input does not give is left as a gap.
    ///
    /// ```
    /// # use leptordle_core::{lexicon::Lexicon, variant::Variant};
    /// let game = leptordle_import::read_game("⬛🟨⬛⬛🟩", Variant::WORDLE, &Lexicon::english())?;
    /// assert_eq!(game.rows()[0].to_string(), "_____:-Y--G");
    /// # Ok::<(), leptordle_import::TextError>(())
    /// ```
    pub fn rows(&self) -> &[Draft] {
        &self.rows
    }

    /// For each tile of each row, whether the player should check its letter and colour. Only a
    /// screenshot gives doubtful tiles, and a link whose last greys were cut off.
    ///
    /// ```
    /// # use leptordle_core::{lexicon::Lexicon, variant::Variant};
    /// let game = leptordle_import::read_game("crane -Y--G", Variant::WORDLE, &Lexicon::english())?;
    /// assert_eq!(game.doubtful(), [[false; 5]]);
    /// # Ok::<(), leptordle_import::TextError>(())
    /// ```
    pub fn doubtful(&self) -> &[Vec<bool>] {
        &self.doubtful
    }

    /// The date of the puzzle that a share's heading numbers.
    ///
    /// ```
    /// # use leptordle_core::{lexicon::Lexicon, variant::Variant};
    /// let game = leptordle_import::read_game("Wordle 1,234 1/6*\n🟩🟩🟩🟩🟩", Variant::WORDLE, &Lexicon::english())?;
    /// assert_eq!((game.date(), game.is_hard_mode()), ("2024-11-04".parse().ok(), Some(true)));
    /// # Ok::<(), leptordle_import::TextError>(())
    /// ```
    pub fn date(&self) -> Option<Day> {
        self.date
    }

    /// Whether a share's heading has hard mode's star. It is `None` if there is no heading.
    pub fn is_hard_mode(&self) -> Option<bool> {
        self.hard
    }

    /// The answer that a finished game's text or link tells besides its rows, if it fits them.
    ///
    /// ```
    /// # use leptordle_core::{lexicon::Lexicon, variant::Variant};
    /// let text = "fight light might night right sight\nAnswer: tight";
    /// let game = leptordle_import::read_game(text, Variant::WORDLE, &Lexicon::english())?;
    /// assert_eq!(game.answer(), "tight".parse().ok());
    /// # Ok::<(), leptordle_import::TextError>(())
    /// ```
    pub fn answer(&self) -> Option<Word> {
        self.answer
    }

    /// Whether rows may be missing above the first that was read. That is so when the rows seen, empty ones
    /// included, are fewer than the game allows, and either a picture's edge or a cover is right above or through
    /// the top row, or the board plainly ends below its empty rows.
    pub fn may_lack_top_rows(&self) -> bool {
        self.cut
    }

    /// The everyday names of the colours that were taken for right and for misplaced, if neither the picture, the
    /// rules nor a well-known theme settles which is which. The rows hold the likelier reading. A colour that is
    /// not on the board is called "the other colour".
    pub fn rival_colours(&self) -> Option<[&str; 2]> {
        self.colours.as_ref().map(|[right, misplaced]| [right.as_str(), misplaced.as_str()])
    }
}

/// Callers index `doubtful` by row and tile, so its shape is checked as a reading is deserialised.
#[derive(Deserialize)]
struct UncheckedReading {
    rows: Vec<Draft>,
    doubtful: Vec<Vec<bool>>,
    date: Option<Day>,
    hard: Option<bool>,
    cut: bool,
    colours: Option<[String; 2]>,
    answer: Option<Word>,
}

impl TryFrom<UncheckedReading> for Reading {
    type Error = &'static str;

    fn try_from(
        UncheckedReading { rows, doubtful, date, hard, cut, colours, answer }: UncheckedReading,
    ) -> Result<Self, Self::Error> {
        let fits = rows.iter().map(Draft::length).eq(doubtful.iter().map(Vec::len));
        fits.then_some(Self { rows, doubtful, date, hard, cut, colours, answer })
            .ok_or("a reading needs one flag for each tile")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::drafts;

    #[test]
    fn json_has_one_flag_for_each_tile() {
        let json = r#"{"rows":["crane:-Y--G"],"doubtful":[[false,false,false,false,false]],"date":null,"hard":null,"cut":false,"colours":null,"answer":null}"#;
        let reading = Reading::without_doubts(drafts("crane:-Y--G"));
        assert_eq!(serde_json::to_string(&reading).unwrap(), json);
        assert_eq!(serde_json::from_str::<Reading>(json).unwrap(), reading);
        assert_eq!(serde_json::from_str::<Reading>(&json.replace(r#","answer":null"#, "")).unwrap(), reading);
        assert!(serde_json::from_str::<Reading>(&json.replacen("false,", "", 1)).is_err());
    }
}
