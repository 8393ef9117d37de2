//! Reads the lists of `--answers` and `--guesses`, which may be in another length or language than the game.

use super::files::read_text;
use super::lists::warn;
use anyhow::{Context, Result, bail, ensure};
use leptordle_core::lexicon::{Language, Lexicon};
use leptordle_core::rules::Word;
use leptordle_core::variant::Variant;
use leptordle_import::{WordList, read_word_list};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The search numbers its words in 16 bits.
const MOST_WORDS: usize = 60_000;

pub struct GameAndLists {
    pub variant: Variant,
    pub lexicon: Lexicon,
    /// One for each path that was given.
    pub lists: [Option<Vec<Word>>; 2],
}

pub fn packaged_lexicon(variant: Variant) -> Lexicon {
    variant.language().lexicon(variant.length()).expect("the options name only games that have words")
}

/// Keeps the words of the `length` that was asked for, or else of the one length that the list has.
pub fn read_list(path: &Path, lexicon: &Lexicon, length: Option<usize>) -> Result<WordList> {
    let text = read_text(path)?;
    let list =
        read_word_list(&text, lexicon).map_err(Into::into).and_then(|list| of_one_length(list, length));
    list.inspect(|list| warn(path, &list.passed_over, &list.warnings))
        .with_context(|| path.display().to_string())
}

fn of_one_length(mut list: WordList, length: Option<usize>) -> Result<WordList> {
    let mut by_length: BTreeMap<usize, Vec<Word>> = BTreeMap::new();
    list.words.iter().for_each(|word| by_length.entry(word.length()).or_default().push(*word));
    list.words = match length {
        Some(length) => {
            by_length.remove(&length).with_context(|| format!("it has no words of {length} letters"))?
        }
        None if by_length.len() == 1 => by_length.into_values().flatten().collect(),
        None => {
            let describe = |(length, words): (&usize, &Vec<Word>)| {
                format!("{} of {length} letters, such as {}", words.len(), words[0].upper())
            };
            bail!(
                "its words differ in length: {}. Choose one with --length",
                Vec::from_iter(by_length.iter().map(describe)).join("; ")
            )
        }
    };
    ensure!(list.words.len() <= MOST_WORDS, "it has {} words; the limit is {MOST_WORDS}", list.words.len());
    Ok(list)
}

/// Lists that are not in the game's language make a lexicon of their own, so that none of its words is advised.
pub fn read(variant: Variant, length: Option<usize>, paths: [Option<&Path>; 2]) -> Result<GameAndLists> {
    let lexicon = packaged_lexicon(variant);
    let sorted = |list: WordList| Vec::from_iter(BTreeSet::from_iter(list.words));
    let [answers, guesses] = paths.map(|path| path.map(|path| read_list(path, &lexicon, length).map(sorted)));
    let lists = [answers.transpose()?, guesses.transpose()?];
    let all: Vec<Word> = lists.iter().flatten().flatten().copied().collect();
    let length = all.first().map_or(variant.length(), Word::length);
    ensure!(all.iter().all(|word| word.length() == length), "the answers and the guesses differ in length");

    if let Ok(variant) = variant.with_words(variant.language(), length) {
        let lexicon = if length == lexicon.length() { lexicon } else { packaged_lexicon(variant) };
        let adopted = lists.each_ref().map(|list| list.as_deref().map(|words| lexicon.adopt(words)));
        if !adopted.contains(&Some(None)) {
            return Ok(GameAndLists { variant, lexicon, lists: adopted.map(Option::flatten) });
        }
    }
    Ok(GameAndLists {
        variant: variant.with_words(Language::Own, length)?,
        lexicon: Lexicon::from_list(&all)?,
        lists,
    })
}
