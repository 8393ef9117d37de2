//! Reads a list of words, which may be another game's.

use super::entry::{Found, Wanted};
use super::error::{BadRow, ListError, ListFault, describe_passed_over};
use super::scan::runs;
use super::{find, is_one_of};
use crate::letters::is_letter;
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
        let check = |word: Word| match word.length() {
            found if found == length => Ok(word),
            found => Err(NotationError::WordLength { expected: length, found }),
        };
        read(text, &|text| parse(text).and_then(check), &|text| parse(text).and_then(check).is_ok())
    };
    let mut list = of_length(lexicon.length())?;
    let runs: BTreeSet<&str> = runs(text).filter(|run| run.parse::<Word>().is_ok()).collect();
    let count = |length: &usize| runs.iter().filter(|run| run.chars().count() == *length).count();
    let others = (Word::MIN_LENGTH..=Word::MAX_LENGTH).filter(|length| *length != lexicon.length());
    if let Some(commonest) = others.max_by_key(count).filter(|length| count(length) > list.words.len()) {
        list = [of_length(commonest)?, list]
            .into_iter()
            .max_by_key(|list| list.words.len())
            .expect("there are two");
    }
    // One word of another length is a slip, but with many of them this is a dictionary.
    let strays = list
        .bad_rows
        .iter()
        .filter(|(_, fault)| matches!(fault, ListFault::Word(NotationError::WordLength { .. })))
        .count();
    if strays > 1 + list.words.len() / 10 || strays >= list.words.len() {
        let mixed = read(text, &parse, &|text| text.chars().all(is_letter) && !text.is_empty())?;
        // A line of prose would pass for a dictionary too, but for its short words.
        if strays > 0 || mixed.bad_rows.is_empty() || mixed.words.len() > MANY {
            list = mixed;
        }
    }
    let Parsed { mut words, mut bad_rows, found } = list;
    if words.is_empty() {
        return Err(ListError::for_empty(bad_rows, lexicon.length()));
    }
    // One word with a foreign letter among the game's own words is a slip too.
    let (own, foreign): (Vec<Word>, Vec<Word>) =
        words.iter().partition(|word| lexicon.parse_word(&word.to_string()).is_ok());
    if foreign.len() <= own.len() / MANY && own.iter().all(|word| lexicon.contains(*word)) {
        let entries =
            found.entries.iter().filter(|entry| parse(&entry.word).is_ok_and(|word| foreign.contains(&word)));
        bad_rows.extend(entries.filter_map(|entry| {
            Some((entry.place.clone(), ListFault::Word(lexicon.parse_word(&entry.word).err()?)))
        }));
        words = own;
    }
    let is_of_another_game = lexicon.adopt(&words).is_none();
    if is_of_another_game {
        // The game's own spelling drops accents, which another game may count.
        let mut seen = BTreeSet::new();
        let kept: BTreeSet<Word> = words.into_iter().collect();
        let written =
            found.entries.iter().filter(|entry| parse(&entry.word).is_ok_and(|word| kept.contains(&word)));
        words =
            written.filter_map(|entry| entry.word.parse().ok()).filter(|word| seen.insert(*word)).collect();
    }
    Ok(WordList { words, is_of_another_game, passed_over: describe_passed_over(bad_rows, found.other_text) })
}

struct Parsed {
    words: Vec<Word>,
    bad_rows: Vec<BadRow>,
    found: Found,
}

fn read(
    text: &str,
    parse: &dyn Fn(&str) -> Result<Word, NotationError>,
    is_word: &dyn Fn(&str) -> bool,
) -> Result<Parsed, ListError> {
    let mut found = find(text, Wanted { is_word, is_history: false })?;
    // A heading such as WORDS may be a word of the game too. It counts as one if it would sort first.
    if let [first, rest @ ..] = &found.entries[..]
        && first.is_loose
        && is_one_of(&first.word, HEADINGS)
        && rest.first().is_some_and(|next| next.place != first.place)
        && (!is_word(&first.word)
            || rest.iter().any(|entry| entry.word.to_lowercase() < first.word.to_lowercase()))
    {
        found.other_text.push(found.entries.remove(0).place);
    }
    let (mut words, mut bad_rows, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
    for entry in &found.entries {
        match parse(&entry.word) {
            Ok(word) => words.extend(seen.insert(word).then_some(word)),
            Err(error) => bad_rows.push((entry.place.clone(), ListFault::Word(error))),
        }
    }
    Ok(Parsed { words, bad_rows, found })
}
