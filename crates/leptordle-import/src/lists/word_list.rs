//! Reads a list of words, which may be another game's.

use super::found::{Entry, describe};
use super::scan::runs;
use super::{ListError, Wanted, find, is_one_of};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{NotationError, Word};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const HEADINGS: &str = "word words guess guesses answer answers solution";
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
    let parse = |text: &str| lexicon.parse_word(text).or_else(|_| text.parse::<Word>());
    let of_length = |length: usize| {
        let is_word = |text: &str| parse(text).is_ok_and(|word| word.length() == length);
        let wanted = Wanted { is_word: &is_word, is_history: false };
        find(text, wanted).map(|found| (found.count(wanted), Some(length), found))
    };
    let (mut count, mut length, mut found) = of_length(lexicon.length())?;
    let all = BTreeSet::from_iter(runs(text).filter_map(|run| parse(run).ok()));
    let uses = |length: &usize| all.iter().filter(|word| word.length() == *length).count();
    let others =
        (Word::MIN_LENGTH..=Word::MAX_LENGTH).filter(|other| Some(*other) != length && uses(other) > count);
    if let Some(other) = others.max_by_key(uses).map(of_length).transpose()?.filter(|other| other.0 > count) {
        (count, length, found) = other;
    }
    // One word of another length is a slip, but with many of them this is a dictionary.
    let strays =
        found.words().filter_map(|word| parse(word).ok()).filter(|word| Some(word.length()) != length);
    let strays = BTreeSet::from_iter(strays).len();
    if strays > 1 + count / 10 || strays >= count {
        let is_word = |text: &str| !text.is_empty() && text.chars().all(crate::letters::is_letter);
        let mixed = find(text, Wanted { is_word: &is_word, is_history: false })?;
        // A line of prose would pass for a dictionary too, but for its short words.
        if strays > 0 || mixed.words().all(|word| parse(word).is_ok()) || mixed.entries.len() > MANY {
            (length, found) = (None, mixed);
        }
    }
    // A heading such as WORDS may be a word of the game too. It counts as one if it would sort first.
    if let [first @ Entry { is_loose: true, .. }, next, ..] = &found.entries[..]
        && is_one_of(&first.word, HEADINGS)
        && first.place != next.place
        && (first.word.len() != next.word.len()
            || found.words().any(|word| word.to_lowercase() < first.word.to_lowercase()))
    {
        found.other_text.insert(found.entries.remove(0).place);
    }
    let mut words = found.sift(|entry| match (parse(&entry.word).map_err(describe)?, length) {
        (word, Some(expected)) if word.length() != expected => {
            Err(describe(NotationError::WordLength { expected, found: word.length() }))
        }
        (word, _) => Ok(word),
    });
    // One word with a foreign letter among the game's own words is a slip too.
    if MANY * words.iter().filter(|word| !lexicon.contains(**word)).count() <= words.len() {
        words = found.sift(|entry| lexicon.parse_word(&entry.word).map_err(describe));
    }
    let is_of_another_game = lexicon.adopt(&words).is_none();
    if is_of_another_game {
        // The game's own spelling drops accents, which another game may count.
        words = found.sift(|entry| entry.word.parse().map_err(describe));
    }
    let mut seen = BTreeSet::new();
    words.retain(|word| seen.insert(*word));
    Ok(WordList { words, is_of_another_game, passed_over: found.report(lexicon.length())? })
}
