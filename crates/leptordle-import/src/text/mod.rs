//! Reads a game from pasted text.
//!
//! First `clean` undoes what chat apps and keyboards do to text, and `tokens` cuts each line into
//! words and colours. The rows then come from a `link`, from `coloured` rows, or failing those from
//! `uncoloured` guesses.

mod beside;
mod clean;
mod coloured;
mod damage;
mod error;
mod grids;
mod heading;
mod letter_tiles;
mod link;
mod listed;
mod other_game;
mod remarks;
mod results;
mod sentence;
mod several;
mod speaker;
mod squares;
mod tokens;
mod typed;
mod typed_turns;
mod uncoloured;

#[cfg(test)]
mod tests;

pub use error::TextError;
pub use link::link_to_open;
pub use other_game::other_game_in_text;
pub use results::{MAX_CHAT_BYTES, SharedResult, SharedResults, read_results};
pub use several::{game_named_in, read_boards};

use crate::spec::GameSpec;
use crate::{MAX_TEXT_BYTES, Reading};
use error::{TextErrorKind, TextFault};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{Draft, Feedback, Word};
use leptordle_core::variant::Variant;
use tokens::GameLine;

/// Reads one game from a shared result, typed guesses or a link, and passes over the chat around it.
///
/// ```
/// use leptordle_core::{lexicon::Lexicon, variant::Variant};
/// use leptordle_import::read_game;
///
/// let lexicon = Lexicon::english();
/// let game = read_game("Any ideas?\ncrane bybbg\nstore", Variant::WORDLE, &lexicon)?;
/// assert_eq!(format!("{:?}", game.rows()), "[crane:-Y--G, store:_____]");
///
/// let error = read_game("⬛🟨⬛🟩", Variant::WORDLE, &lexicon).unwrap_err();
/// assert_eq!(error.to_string(), "Line 1: a row has 5 colours, not 4.");
/// # Ok::<(), leptordle_import::TextError>(())
/// ```
///
/// # Errors
///
/// It is an error if the text is over [`MAX_TEXT_BYTES`], holds no game or several, or has a row
/// that is damaged or ambiguous, or if `variant` and `lexicon` differ in the length of their words.
pub fn read_game(text: &str, variant: Variant, lexicon: &Lexicon) -> Result<Reading, TextError> {
    let spec = GameSpec::new(variant, lexicon).map_err(|error| TextError(TextErrorKind::Lengths(error)))?;
    if text.len() > MAX_TEXT_BYTES {
        return Err(TextError(TextErrorKind::TooLong(MAX_TEXT_BYTES)));
    }
    let text = clean::clean(text);
    let heading = heading::read(&text, spec.max_rows());
    let text = squares::without_other_games(text, heading, spec);
    // A lost game may end with a whole row of misplaced letters.
    let text = if heading.is_some_and(|heading| heading.guesses.is_none()) {
        text
    } else {
        squares::with_winning_colour_as_green(text, spec)
    };
    let (link, drafts) = link::find(&text, |link| link.read_rows(spec))?;
    let link = link.as_ref();
    let linked =
        Vec::from_iter(drafts.into_iter().filter_map(|draft| Some(TextRow { draft, line: link?.line })));
    let lines = tokens::lines(&text, spec)?;
    let rows = find_rows(&text, &lines, &linked, heading, spec)?;
    if let Some(pair) = rows.windows(2).find(|pair| pair[0].is_win()) {
        return Err(TextFault::SecondGame.at(pair[1].line));
    }
    match rows.get(spec.max_rows()) {
        Some(extra) => Err(TextFault::too_many_rows(spec).at(extra.line)),
        None if rows.iter().all(|row| row.draft.is_blank()) => Err(TextError(TextErrorKind::NoGame)),
        None => {
            let restored = link.map_or(0, |link| link.restored);
            let reading = Reading::with_restored(rows.iter().map(|row| row.draft).collect(), restored);
            let ends_game = |answer: &Word| {
                rows.len() == spec.max_rows() || rows[rows.len() - 1].draft.word() == Some(*answer)
            };
            let answer = link
                .and_then(|link| link.answer(spec))
                .or_else(|| remarks::stated_answer(&lines, spec).map(|(_, answer)| answer))
                .or_else(|| remarks::answer_borne_out(&lines, &rows, spec));
            let heading = heading.map(|heading| (heading.date, heading.is_hard)).or_else(|| link?.heading());
            Ok(reading.with_heading(heading).with_answer(answer.filter(ends_game)))
        }
    }
}

fn find_rows(
    text: &str,
    lines: &[GameLine<'_>],
    linked: &[TextRow],
    heading: Option<heading::Heading>,
    spec: GameSpec<'_>,
) -> Result<Vec<TextRow>, TextError> {
    let coloured = coloured::rows(lines, spec)?;
    // A link often comes with the squares of its own game, so only other colours make a second game.
    let colours_agree =
        coloured.iter().map(|row| row.draft.marks()).eq(linked.iter().map(|row| row.draft.marks()));
    match (linked.first(), coloured.first()) {
        (None, None) => uncoloured::rows(text, lines, heading, spec),
        (None, Some(_)) => Ok(coloured),
        (Some(link), Some(shown)) if !colours_agree => {
            Err(TextFault::SecondGame.at(link.line.max(shown.line)))
        }
        (Some(_), _) => Ok(linked.to_vec()),
    }
}

/// A row of the game, with the number of its line for the messages that name it.
#[derive(Clone, Copy)]
struct TextRow {
    draft: Draft,
    line: usize,
}

impl TextRow {
    fn is_win(&self) -> bool {
        self.draft.feedback().is_some_and(Feedback::is_win)
    }

    fn set_word(&mut self, word: Word) {
        self.draft.letters_mut().copy_from_slice(Draft::from(word).letters());
    }
}
