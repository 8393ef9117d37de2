//! Tells the words of a line of text from its labels and its prose.

use super::scan::Token;
use super::{IsWord, is_one_of};
use crate::letters::is_letter;
use itertools::Itertools;

/// These stand beside an answer and its number or date without making the line prose.
const LABELS: &str = "wordle puzzle game no day number date info answer word solution the to is was on for s \
    monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun";

pub struct Line<'a> {
    /// It names just one day, and so is one row.
    pub is_dated: bool,
    /// What it gives as part of a plain list, with any slips. Prose gives `None`.
    pub listed: Option<Vec<&'a str>>,
    /// What it gives if the list has one word on each line.
    pub headword: Option<&'a str>,
    pub is_about_headword: bool,
}

impl<'a> Line<'a> {
    pub fn new(tokens: &[Token<'a>], is_word: IsWord) -> Self {
        let days = tokens.iter().filter_map(|token| token.when).filter(|when| when.is_day());
        let is_dated = days.counts_by(|when| when.date.is_some()).into_values().max() == Some(1);
        // In "Today #989 CRANE" the first word stands for the date.
        let is_today = is_dated && tokens[0].text == "Today" && tokens[tokens.len() - 1].when.is_none();
        let mut texts = tokens[is_today.into()..].iter().filter(|token| token.when.is_none()).collect_vec();
        let words = |texts: &[&Token]| texts.iter().filter(|token| is_word(token.text)).count();
        // With more words than figures, as in "Every Wordle answer since 2021", it is a sentence and has no labels.
        if is_dated || words(&texts).max(1) <= tokens.len() - texts.len() {
            texts.retain(|token| !is_one_of(token.text, LABELS) || is_word(token.text));
        }
        // Several texts are prose if more than one in five of them could be no answer.
        let is_prose = |texts: &[&Token]| texts.len() > 1 && 5 * words(texts) < 4 * texts.len();
        let next = |token: &Token| token.after.chars().find(|sign| !" '’0123456789".contains(*sign));
        let fields = texts.split_inclusive(|token| !next(token).is_some_and(is_letter));
        let (prose, lists): (Vec<_>, Vec<_>) = fields.clone().partition(|field| is_prose(field));
        // In "Words: CRANE SLATE" the first word is a key.
        let keys = lists.iter().take(2).map(|field| matches!(next(field[0]), Some(':' | '=')));
        let mut listed = lists[usize::from(keys.eq([true, false]))..].concat();
        let is_list = prose.is_empty() || words(&listed) + usize::from(is_dated) > prose.len();
        // In "They are cigar, rebut, sissy" the list starts with the prose's last word.
        if let Some([_, .., last]) = fields.clone().next().filter(|field| is_prose(field))
            && is_word(last.text)
            && next(last) == Some(',')
        {
            listed.insert(0, last);
        }
        // A sentence may start with a word too, but not in capitals, after a figure, or before punctuation.
        let lengths = fields.map(<[_]>::len).collect_vec();
        let stands_apart = texts.len() == 2 || lengths.first() == Some(&1);
        // In "crane - a large thing found under water" the punctuation shows that the rest is no list.
        let has_phrase = matches!(lengths[..], [1, more, ..] if more > 1) && words(&texts) < texts.len();
        let starts_row = |first: &Token| first.when.is_some() || !first.text.contains(char::is_lowercase);
        let may_be_row = stands_apart || is_list || tokens.first().is_some_and(starts_row);
        Self {
            is_dated,
            listed: is_list.then(|| listed.iter().map(|token| token.text).collect()),
            headword: texts.first().map(|first| first.text).filter(|first| may_be_row && is_word(first)),
            is_about_headword: is_prose(&texts) || has_phrase || (is_dated && texts.len() == 1),
        }
    }
}
