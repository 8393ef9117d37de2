//! Reads a list of words, which may be another game's.

use super::scan::runs;
use super::{Entry, ListError, find};
use crate::letters::is_letter;
use itertools::Itertools;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::Word;
use serde::{Deserialize, Serialize};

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

/// Reads words from JSON, a table, source code or plain text. They need not be accepted, nor be in the length or the
/// language of `lexicon`, but they are spelt its way if they can be.
///
/// ```
/// let english = leptordle_core::lexicon::Lexicon::english();
/// let list = leptordle_import::read_word_list("guess,count\nslate,12\nCRANE,7\nTotal,19", &english)?;
/// assert_eq!(format!("{:?}", list.words), "[slate, crane]");
/// assert!(leptordle_import::read_word_list("SEÑOR, mundo", &english)?.is_of_another_game);
/// # Ok::<(), leptordle_import::ListError>(())
/// ```
pub fn read_word_list(text: &str, lexicon: &Lexicon) -> Result<WordList, ListError> {
    let parse = |text: &str| lexicon.parse_word(text).or_else(|_| text.parse::<Word>());
    let parsed = |all: &[Entry]| all.iter().flat_map(|entry| parse(&entry.word)).unique().collect_vec();
    // This takes the words to have one length, or any.
    let attempt = |length: Option<usize>| {
        let fits = |text: &str| length.is_none() || parse(text).ok().map(|word| word.length()) == length;
        let found = find(text, &|text| fits(text) && !text.is_empty() && text.chars().all(is_letter), false)?;
        Ok((parsed(&found.words), found))
    };
    let (mut words, mut found) = attempt(Some(lexicon.length()))?;
    let mut uses = runs(text).flat_map(parse).unique().counts_by(|word| word.length());
    uses.retain(|length, uses| *length != lexicon.length() && *uses > words.len());
    if let Some((other, _)) = uses.into_iter().max_by_key(|(length, uses)| (*uses, *length)) {
        (words, found) = std::cmp::max_by_key(attempt(Some(other))?, (words, found), |(it, _)| it.len());
    }
    // Many words of other lengths make a dictionary. One line of prose would pass for one, but for its short words.
    let is_prose = || found.others.len() == 1 && runs(text).any(|run| parse(run).is_err());
    let is_mixed = parsed(&found.slips).len() > 1 + words.len() / 10 || (words.is_empty() && !is_prose());
    let (words, found) = if is_mixed { attempt(None)? } else { (words, found) };
    // A word with a foreign letter is a slip too, if 19 in 20 of the words are the game's own.
    let is_foreign = 20 * words.iter().filter(|word| !lexicon.contains(**word)).count() > words.len();
    let is_of_another_game = is_foreign && lexicon.adopt(&words).is_none();
    // The game's own spelling drops accents, which another game may count.
    let spell = |text: &str| if is_of_another_game { text.parse() } else { lexicon.parse_word(text) };
    let read = |entry: &Entry| spell(&entry.word).map_err(|error| error.to_string());
    let (all, passed_over) = found.finish(lexicon.length(), &read)?;
    let words = all.into_iter().unique().collect();
    Ok(WordList { words, is_of_another_game, passed_over, warnings: found.warnings })
}
