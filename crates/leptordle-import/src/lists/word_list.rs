//! Reads a list of words, which may be another game's.

use super::scan::runs;
use super::{Found, ListError, Source, Wanted};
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
}

/// What a list gives if its words are taken to have one `length`, or any.
struct Attempt {
    length: Option<usize>,
    /// How many different words have that length, and how many have another.
    fitting: usize,
    strays: usize,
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
    let read = |length: Option<usize>| {
        let fits = |text: &str| length.is_none() || parse(text).ok().map(|word| word.length()) == length;
        let is_word = |text: &str| runs(text).eq([text]) && !text.contains(char::is_numeric) && fits(text);
        let found = source.find(Wanted { is_word: &is_word, is_history: false })?;
        let words = found.entries.iter().map(|entry| &entry.word).filter(|word| parse(word).is_ok()).unique();
        let (fitting, strays): (Vec<_>, Vec<_>) = words.partition(|word| fits(word));
        Ok(Attempt { length, fitting: fitting.len(), strays: strays.len(), found })
    };
    let mut best = read(Some(lexicon.length()))?;
    let uses = runs(text).flat_map(parse).unique().counts_by(|word| word.length());
    let others = uses.iter().filter(|(length, uses)| **length != lexicon.length() && **uses > best.fitting);
    if let Some((_, other)) = others.map(|(length, uses)| (uses, *length)).max() {
        best = std::cmp::max_by_key(read(Some(other))?, best, |attempt| attempt.fitting);
    }
    // A line of prose would pass for a dictionary, but for its short words.
    let is_prose = || runs(text).count() <= MANY && runs(text).any(|run| parse(run).is_err());
    // One word of another length is a slip, but with many of them this is a dictionary.
    let is_mixed = best.strays > 1 + best.fitting / 10 || (best.fitting == 0 && !is_prose());
    let Attempt { length, mut found, .. } = if is_mixed { read(None)? } else { best };
    let words = found.sift(|entry| {
        let word = parse(&entry.word)?;
        let (found, expected) = (word.length(), length.unwrap_or(word.length()));
        if found == expected { Ok(word) } else { Err(NotationError::WordLength { expected, found }) }
    });
    // One word with a foreign letter among the game's own words is a slip too.
    let is_foreign = MANY * words.iter().filter(|word| !lexicon.contains(**word)).count() > words.len();
    let is_of_another_game = is_foreign && lexicon.adopt(&words).is_none();
    // The game's own spelling drops accents, which another game may count.
    let spell = |text: &str| if is_of_another_game { text.parse() } else { lexicon.parse_word(text) };
    let words = found.sift(|entry| spell(&entry.word)).into_iter().unique().collect();
    Ok(WordList { words, is_of_another_game, passed_over: found.report(lexicon.length())? })
}
