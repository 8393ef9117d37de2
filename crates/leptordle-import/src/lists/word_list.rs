//! Reads a list of words, which may be another game's.

use super::found::wrong_length;
use super::scan::runs;
use super::{Entry, Found, ListError, Source, Wanted};
use crate::letters::is_letter;
use itertools::Itertools;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::Word;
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
    /// These have another length.
    strays: Vec<Word>,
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
    let attempt = |length: Option<usize>| {
        let fits = |word: &Word| length.is_none_or(|length| word.length() == length);
        let has_length = |text: &str| length.is_none() || parse(text).is_ok_and(|word| fits(&word));
        let is_word = |text: &str| has_length(text) && !text.is_empty() && text.chars().all(is_letter);
        let found = source.find(Wanted { is_word: &is_word, is_history: false })?;
        let all = found.entries.iter().flat_map(|entry| parse(&entry.word));
        let (words, strays) = all.unique().partition(fits);
        Ok(Attempt { length, words, strays, found })
    };
    let mut best = attempt(Some(lexicon.length()))?;
    let uses = runs(text).flat_map(parse).unique().counts_by(|word| word.length());
    let others = uses.into_iter().filter(|(length, _)| *length != lexicon.length());
    if let Some((uses, other)) = others.map(|(length, uses)| (uses, length)).max()
        && uses > best.words.len()
    {
        best = std::cmp::max_by_key(attempt(Some(other))?, best, |attempt| attempt.words.len());
    }
    // A line of prose would pass for a dictionary, but for its short words.
    let is_prose = || runs(text).count() <= MANY && runs(text).any(|run| parse(run).is_err());
    // One word of another length is a slip, but with many of them this is a dictionary.
    let is_mixed = best.strays.len() > 1 + best.words.len() / 10 || (best.words.is_empty() && !is_prose());
    let Attempt { length, words, found, .. } = if is_mixed { attempt(None)? } else { best };
    // One word with a foreign letter among the game's own words is a slip too.
    let is_foreign = MANY * words.iter().filter(|word| !lexicon.contains(**word)).count() > words.len();
    let is_of_another_game = is_foreign && lexicon.adopt(&words).is_none();
    // The game's own spelling drops accents, which another game may count.
    let spell = |text: &str| if is_of_another_game { text.parse() } else { lexicon.parse_word(text) };
    let (words, passed_over) = found.finish(lexicon.length(), |Entry { word, .. }| {
        match (parse(word).map(|word| word.length()), length) {
            (Ok(own), Some(length)) if own != length => Err(wrong_length(own, length)),
            (parsed, _) => parsed.and(spell(word)).map_err(|error| error.to_string()),
        }
    })?;
    Ok(WordList {
        words: words.into_iter().unique().collect(),
        is_of_another_game,
        passed_over,
        warnings: found.warnings,
    })
}
