//! Reads a list of words, which may be another game's.

use super::scan::runs;
use super::{Entry, ListError, Wanted, find};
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
    // A list's prose and keys have words of all lengths, so the game's own length counts double.
    let usual_length = |words: &[Word]| {
        let uses = words.iter().unique().counts_by(|word| word.length());
        uses.into_iter()
            .map(|(length, uses)| (uses << usize::from(length == lexicon.length()), length))
            .max()
            .map(|(_, length)| length)
    };
    let find = |is_word: &dyn Fn(&str) -> bool| find(text, Wanted { is_word, is_history: false });
    let length = usual_length(&runs(text).flat_map(parse).collect_vec());
    let mut found = find(&|text| parse(text).is_ok_and(|word| Some(word.length()) == length))?;
    // Words of several lengths look like prose, which a short text with short words in it probably is.
    if found.entries.is_empty() && (runs(text).count() > MANY || runs(text).all(|run| parse(run).is_ok())) {
        found = find(&|text| !text.is_empty() && text.chars().all(is_letter))?;
    }
    let all = found.entries.iter().flat_map(|entry| parse(&entry.word)).unique().collect_vec();
    let length = usual_length(&all).unwrap_or(lexicon.length());
    let (usual, others): (Vec<Word>, Vec<_>) = all.iter().partition(|word| word.length() == length);
    // One word of another length is a slip, but with many of them this is a dictionary.
    let is_mixed = others.len() > 1 + usual.len() / 10;
    let words = if is_mixed { all } else { usual };
    // One word with a foreign letter among the game's own words is a slip.
    let is_foreign = MANY * words.iter().filter(|word| !lexicon.contains(**word)).count() > words.len();
    let is_of_another_game = is_foreign && lexicon.adopt(&words).is_none();
    let (words, passed_over) = found.finish(lexicon.length(), |Entry { word, .. }| {
        let found = parse(word).map_err(|error| error.to_string())?.length();
        if found != length && !is_mixed {
            return Err(format!("its word has {found} letters, not {length}"));
        }
        // The game's own spelling drops accents, which another game may count.
        if is_of_another_game { word.parse() } else { lexicon.parse_word(word) }
            .map_err(|error| error.to_string())
    })?;
    Ok(WordList { words: words.into_iter().unique().collect(), is_of_another_game, passed_over })
}
