//! Picks the words out of a line of text, and leaves the prose.

use super::found::{CAPITALS, Place, casing};
use super::scan::Token;
use super::when::When;
use super::{Wanted, is_one_of};

/// These stand beside an answer and its number or date without making the line prose.
const LABELS: &str = "wordle puzzle game no day number date answer word solution is was on for s \
    monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun";
/// These are words too, but a first line that has several of them and nothing else is a table's header.
const COLUMN_NAMES: &str = "guess words count score total times tries level";

pub fn is_comment(line: &str) -> bool {
    let comment = ["# ", "//"].into_iter().find_map(|sign| line.trim_start().strip_prefix(sign));
    comment.is_some_and(|comment| !comment.starts_with(char::is_numeric))
}

fn texts<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().filter_map(Token::text).collect()
}

pub struct Line<'a> {
    pub place: Place,
    pub tokens: Vec<Token<'a>>,
    pub when: When,
    /// It names just one day, and so is one row.
    pub is_dated: bool,
    texts: Vec<&'a str>,
    is_word: &'a dyn Fn(&str) -> bool,
}

impl<'a> Line<'a> {
    pub fn new(place: Place, mut tokens: Vec<Token<'a>>, Wanted { is_word, .. }: Wanted<'a>) -> Self {
        let (when, figures) = (When::of(&tokens), Vec::from_iter(tokens.iter().filter_map(Token::when)));
        let has_two = |test: fn(&&When) -> bool| figures.iter().filter(test).count() > 1;
        let has_many_days = has_two(|when| when.is_surely_a_date()) || has_two(|when| when.is_labelled);
        let is_dated = figures.iter().any(|when| when.names_a_day()) && !has_many_days;
        // In "Today #989 CRANE" the first word stands for the date.
        if is_dated && matches!(texts(&tokens)[..], ["Today", _, ..]) {
            tokens.remove(tokens.iter().take_while(|token| token.text().is_none()).count());
        }
        // With more words than figures, as in "Every Wordle answer since 2021", it is a sentence and has no labels.
        if texts(&tokens).into_iter().filter(|text| is_word(text)).count().max(1) <= figures.len() {
            tokens.retain(|token| token.text().is_none_or(|text| !is_one_of(text, LABELS) || is_word(text)));
        }
        Self { place, texts: texts(&tokens), tokens, when, is_dated, is_word }
    }

    pub fn starts_with_word(&self) -> bool {
        self.texts.first().is_some_and(|first| (self.is_word)(first))
    }

    /// Whether it is a word with its meaning, or with its date.
    pub fn is_about_one_word(&self) -> bool {
        self.has_headword() && (self.is_prose(&self.texts) || (self.is_dated && self.texts.len() == 1))
    }

    /// Whether its first word stands apart from the rest, by capitals or by punctuation, or has only a tag after it.
    fn has_headword(&self) -> bool {
        matches!(self.texts[..], [first, .., last] if casing(first) == CAPITALS && casing(last) != CAPITALS)
            || self.fields().next().is_some_and(|field| field.len() == 1)
            || self.texts.len() == 2
    }

    /// Several texts are prose if more than one in five of them could be no answer.
    fn is_prose(&self, texts: &[&str]) -> bool {
        texts.len() > 1 && 5 * texts.iter().filter(|text| !(self.is_word)(text)).count() > texts.len()
    }

    fn fields(&self) -> impl Iterator<Item = Vec<&'a str>> {
        self.tokens.split(|token| *token == Token::Break).map(texts).filter(|field| !field.is_empty())
    }

    /// The texts that are meant as words of the list, with any slips among them. Prose gives `None`.
    pub fn listed(&self, has_remarks: bool) -> Option<Vec<&'a str>> {
        let (prose, lists): (Vec<_>, Vec<_>) = self.fields().partition(|field| self.is_prose(field));
        let (mut listed, first) = (lists.concat(), self.texts.first().copied().unwrap_or_default());
        let is_word = |text: &&&str| (self.is_word)(text);
        let is_header = listed.len() > 1 && listed.iter().all(|text| is_one_of(text, COLUMN_NAMES));
        let capitals =
            Vec::from_iter(self.texts.iter().filter(|text| is_word(text) && casing(text) == CAPITALS));
        let follows_date = self.is_dated && self.tokens.first().is_some_and(|token| token.when().is_some());
        if is_comment(&self.place.quote) || (is_header && self.place.number == 1) {
            return None;
        } else if let ([only], true) = (&capitals[..], self.is_dated)
            && (listed.contains(only) || [only, "The"].contains(&first))
        {
            // A dated row sets its answer apart by capitals, and so does a sentence that gives it.
            return Some(vec![only]);
        } else if has_remarks
            && self.starts_with_word()
            && (follows_date || self.has_headword() || prose.is_empty())
        {
            return Some(vec![first]);
        }
        // In "Words: CRANE SLATE" the first word is a label.
        let is_key = self.tokens.iter().find(|token| token.text().is_some()) == Some(&Token::Key(first));
        if is_key && listed.first() == Some(&first) && listed[1..].iter().any(|text| is_word(&text)) {
            listed.remove(0);
        }
        (prose.is_empty() || listed.iter().filter(is_word).count() > prose.len()).then_some(listed)
    }
}
