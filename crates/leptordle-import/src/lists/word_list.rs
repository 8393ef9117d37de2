//! Reads a list of words, which may be another game's.

use super::found::word_fault;
use super::scan::runs;
use super::{Entry, Found, ListError, Source};
use crate::letters::is_letter;
use itertools::Itertools;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{NotationError, Word};
use serde::{Deserialize, Serialize};

/// It takes this many words to show what is usual in a list, and so what is a slip.
const MANY: usize = 20;

/// The words in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WordList {
    /// Each comes once, in the list's own order.
    pub words: Vec<Word>,
    /// They have another alphabet or language than the game that was expected, or another length, or several.
    pub is_of_another_game: bool,
    /// Each names a row or a line that was left out, and says why.
    pub passed_over: Vec<String>,
    /// Each is a reason to doubt the list, in whole sentences.
    pub warnings: Vec<String>,
}

/// What a list gives if its words are taken to have one `length`, or any.
struct Attempt {
    length: Option<usize>,
    words: Vec<Word>,
    found: Found,
}

/// Reads words from JSON, a table, source code or plain text. They need not be accepted, nor be in the length or the
/// language of `lexicon`, but they are spelt its way if they can be.
///
/// ```
/// use leptordle_core::lexicon::Lexicon;
/// use leptordle_import::read_word_list;
///
/// let list = read_word_list("guess,count\nslate,12\nCRANE,7\nTotal,19", &Lexicon::english())?;
/// assert_eq!(format!("{:?}", list.words), "[slate, crane]");
/// assert!(read_word_list("SEÑOR, mundo", &Lexicon::english())?.is_of_another_game);
/// # Ok::<(), leptordle_import::ListError>(())
/// ```
///
/// # Errors
///
/// It is an error if the text is over [`MAX_TEXT_BYTES`](crate::MAX_TEXT_BYTES), has no words, or has two columns that
/// could each be the words.
pub fn read_word_list(text: &str, lexicon: &Lexicon) -> Result<WordList, ListError> {
    let source = Source::new(text)?;
    let parse = |text: &str| lexicon.parse_word(text).or_else(|_| text.parse::<Word>());
    let parsed = |all: &[Entry]| all.iter().flat_map(|entry| parse(&entry.word)).unique().collect_vec();
    let attempt = |length: Option<usize>| {
        let fits = |text: &str| length.is_none() || parse(text).ok().map(|word| word.length()) == length;
        let is_word = |text: &str| fits(text) && !text.is_empty() && text.chars().all(is_letter);
        source.find(&is_word, false).map(|found| Attempt { length, words: parsed(&found.words), found })
    };
    let mut best = attempt(Some(lexicon.length()))?;
    let mut uses = runs(text).flat_map(parse).unique().counts_by(|word| word.length());
    uses.retain(|length, uses| *length != lexicon.length() && *uses > best.words.len());
    if let Some((other, _)) = uses.into_iter().max_by_key(|(length, uses)| (*uses, *length)) {
        best = std::cmp::max_by_key(attempt(Some(other))?, best, |attempt| attempt.words.len());
    }
    // A line of prose would pass for a dictionary, but for its short words.
    let is_prose = || runs(text).count() <= MANY && runs(text).any(|run| parse(run).is_err());
    // One word of another length is a slip, but with many of them this is a dictionary.
    let (count, slips) = (best.words.len(), parsed(&best.found.slips).len());
    let is_mixed = slips > 1 + count / 10 || (count == 0 && !is_prose());
    let Attempt { length, words, found } = if is_mixed { attempt(None)? } else { best };
    // One word with a foreign letter among the game's own words is a slip too.
    let is_foreign = MANY * words.iter().filter(|word| !lexicon.contains(**word)).count() > words.len();
    let is_of_another_game = is_foreign && lexicon.adopt(&words).is_none();
    // The game's own spelling drops accents, which another game may count.
    let spell = |text: &str| if is_of_another_game { text.parse() } else { lexicon.parse_word(text) };
    let read = |text: &str| match (parse(text)?.length(), length) {
        (found, Some(expected)) if found != expected => Err(NotationError::WordLength { expected, found }),
        _ => spell(text),
    };
    let (all, passed_over) =
        found.finish(lexicon.length(), &|entry| read(&entry.word).map_err(word_fault))?;
    let words = all.into_iter().unique().collect();
    Ok(WordList { words, is_of_another_game, passed_over, warnings: found.warnings })
}
