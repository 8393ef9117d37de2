//! Picks the words out of lines of text, and leaves the prose.

use super::align::{self, Item};
use super::entry::{CAPITALS, Entry, Found, Wanted, When, casing};
use super::error::Place;
use super::is_one_of;
use super::scan::{Scanner, Token};
use std::collections::{BTreeMap, BTreeSet};

/// These words stand beside an answer and its number or date without making the line prose.
const LABELS: &str = "wordle puzzle game no day number date answer word solution is was on for s \
    monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun";
/// A field is prose if more than one in this many of its words could be no answer.
pub const PROSE_RATIO: usize = 5;
/// Fewer words than this, beside a table or a dated list, are its title or a page's buttons.
const FEWEST_IN_A_LIST: usize = 10;

pub fn is_comment(line: &str) -> bool {
    let comment = ["# ", "//"].into_iter().find_map(|sign| line.trim_start().strip_prefix(sign));
    comment.is_some_and(|comment| !comment.starts_with(|first: char| first.is_ascii_digit()))
}

pub fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>, wanted: Wanted<'_>) -> Found {
    let (mut scanner, mut found, mut items) = (Scanner::default(), Found::default(), Vec::new());
    let lines: Vec<_> = lines.map(|(number, line)| (number, line, scanner.scan(line))).collect();
    let habits = Habits::of(lines.iter().map(|(.., tokens)| &tokens[..]), wanted);
    for (number, line, mut tokens) in lines.clone() {
        let has_figure = When::of(&tokens) != When::default();
        let has_labels = has_figure && has_a_figure_for_each_word(&tokens, wanted);
        let is_label = |text: &str| has_labels && is_one_of(text, LABELS) && !(wanted.is_word)(text);
        tokens.retain(|token| !habits.is_refrain(*token) && !token.text().is_some_and(is_label));
        let (place, when) = (Place::line(number, line), When::of(&tokens));
        let entry =
            |word: &str, when| Entry { place: place.clone(), word: word.to_owned(), when, is_loose: true };
        let Some(listed) = listed(&tokens, when, wanted).filter(|_| !is_comment(line)) else {
            found.other_text.push(place);
            continue;
        };
        let (mut words, slips): (Vec<&str>, _) = listed.into_iter().partition(|text| (wanted.is_word)(text));
        if habits.has_rows
            && when.names_a_day()
            && is_one_row(&tokens)
            && tokens.iter().find_map(|token| token.text()) == words.first().copied()
        {
            words.truncate(1);
        }
        found.entries.extend(
            slips.iter().filter(|_| words.len() != 1 || !has_figure).map(|slip| entry(slip, When::default())),
        );
        if let ([word], true) = (&words[..], has_figure) {
            items.push(Item::Row(entry(word, when)));
            continue;
        }
        let mut words = words.into_iter().peekable();
        items.extend(tokens.iter().filter_map(|token| {
            match *token {
                Token::Text { text, .. } => {
                    words.next_if_eq(&text).map(|word| Item::Word(entry(word, When::default())))
                }
                _ => Some(When::of(&[*token]))
                    .filter(|when| wanted.is_history && *when != When::default())
                    .map(Item::When),
            }
        }));
    }
    found.entries.extend(align::rows(items, &mut found.warnings));
    found.entries.sort_by_key(|entry| entry.place.number);
    found
}

/// What the text as a whole shows about its lines.
struct Habits<'a> {
    /// These words come with every row, as a key or a button, such as EPOCH or SHARE. The flag is `is_key`.
    refrains: BTreeSet<(&'a str, bool)>,
    /// Most dated lines have just an answer, so further words on such a line are a remark.
    has_rows: bool,
}

impl<'a> Habits<'a> {
    fn of(lines: impl Iterator<Item = &'a [Token<'a>]>, wanted: Wanted<'_>) -> Self {
        let (mut uses, mut dated, mut rows) = (BTreeMap::new(), 0, 0);
        for tokens in lines {
            let words = Vec::from_iter(tokens.iter().filter_map(|token| match *token {
                Token::Text { text, is_key } if (wanted.is_word)(text) => Some((text, is_key)),
                _ => None,
            }));
            words.iter().for_each(|word| *uses.entry(*word).or_insert(0) += 1);
            if is_one_row(tokens) && When::of(tokens).names_a_day() {
                dated += 1;
                rows += usize::from(words.len() == 1);
            }
        }
        let different = uses.len();
        uses.retain(|(_, is_key), count| {
            wanted.is_history && different > 2 && *count > if *is_key { 1 } else { 2 }.max(different / 4)
        });
        Self { refrains: uses.into_keys().collect(), has_rows: 2 * rows >= dated.max(3) }
    }

    fn is_refrain(&self, token: Token<'a>) -> bool {
        matches!(token, Token::Text { text, is_key } if self.refrains.contains(&(text, is_key)))
    }
}

/// With more words than figures, as in "Every Wordle answer since 2021", a line is a sentence and has no labels.
fn has_a_figure_for_each_word(tokens: &[Token<'_>], wanted: Wanted<'_>) -> bool {
    let words = tokens
        .iter()
        .filter_map(|token| token.text())
        .filter(|text| (wanted.is_word)(text) && !is_one_of(text, "today"));
    words.count() <= tokens.iter().filter(|token| token.date().is_some() || token.number().is_some()).count()
}

fn is_one_row(tokens: &[Token<'_>]) -> bool {
    tokens.iter().filter_map(|token| token.date()).count() < 2
        && tokens.iter().filter_map(|token| token.number()).filter(|when| when.is_labelled).count() < 2
}

/// The texts of a line that are meant as words of the list, with any slips among them. Prose gives `None`.
fn listed<'a>(tokens: &[Token<'a>], when: When, wanted: Wanted<'_>) -> Option<Vec<&'a str>> {
    let is_word = |text: &&str| (wanted.is_word)(text);
    let texts = |field: &[Token<'a>]| Vec::from_iter(field.iter().filter_map(|token| token.text()));
    let is_list = |field: &Vec<&str>| {
        field.len() < 2 || PROSE_RATIO * field.iter().filter(|text| !is_word(text)).count() <= field.len()
    };
    let (lists, prose): (Vec<_>, Vec<_>) =
        tokens.split(|token| *token == Token::Break).map(texts).partition(is_list);
    let (all, mut listed) = (texts(tokens), lists.concat());
    // In "Today: CRANE" the first word is a label, and in "#989 Today CRANE" it stands for the date.
    let is_label =
        matches!(tokens.iter().find(|token| token.text().is_some()), Some(Token::Text { is_key: true, .. }))
            || (when.names_a_day()
                && is_one_row(tokens)
                && listed.len() == 2
                && is_one_of(listed[0], "today"));
    if is_label && listed.first() == all.first() && listed.iter().skip(1).any(is_word) {
        listed.remove(0);
    }
    let capitals =
        Vec::from_iter(all.iter().copied().filter(|text| is_word(text) && casing(text) == CAPITALS));
    if let ([only], true) = (&capitals[..], all.len() > 1) {
        // A row sets its answer apart from a meaning by capitals, and so does a sentence that gives it.
        let gives_answer = when.names_a_day()
            && (all[0] == *only || listed.contains(only) || all[0].eq_ignore_ascii_case("the"));
        if gives_answer
            || (!prose.is_empty() && all[0] == *only && (listed.contains(only) || when.number.is_some()))
        {
            return Some(capitals);
        }
    }
    let words = listed.iter().copied().filter(is_word).count();
    match (prose.len(), when.names_a_day()) {
        (0, _) => Some(listed),
        (_, true) if all.len() == 2 && is_word(&all[0]) => Some(all),
        (_, true) if words > 0 && listed[0] == all[0] => Some(listed[..1].to_vec()),
        (sentences, _) => (words > sentences).then_some(listed),
    }
}

impl Found {
    /// Moves the undated words of loose text to `other_text`, if they are too few to be a list of their own.
    pub fn pass_over_strays(&mut self) {
        let is_stray = |entry: &mut Entry| entry.is_loose && !entry.when.names_a_day();
        if self.entries.iter_mut().map(is_stray).filter(|is_stray| *is_stray).count() < FEWEST_IN_A_LIST {
            self.other_text.extend(self.entries.extract_if(.., is_stray).map(|entry| entry.place));
        }
    }
}
