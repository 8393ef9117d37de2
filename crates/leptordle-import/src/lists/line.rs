//! Picks the answers, puzzle numbers and dates out of the lines of a web page, and leaves its prose.

use super::tokens::{ListToken, WrittenDate, is_one_of, month, tokens};
use crate::letters::is_typable;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::Word;

/// These words stand beside an answer and its number or date without making the line prose.
const LABELS: &[&str] = &[
    "wordle",
    "puzzle",
    "game",
    "no",
    "day",
    "number",
    "date",
    "answer",
    "word",
    "solution",
    "is",
    "was",
    "on",
    "for",
    "s",
    "t",
    "z",
    "am",
    "pm",
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
    "mon",
    "tue",
    "tues",
    "wed",
    "thu",
    "thur",
    "thurs",
    "fri",
    "sat",
    "sun",
];
/// Wordle accepts these words, but they head lists and columns and have never been its answers.
const HEADINGS: &[&str] = &["words", "dates", "games", "hints", "clues", "notes", "lists"];
/// Text is prose if at least one in this many of its words could be no answer. The allowance lets a
/// long list survive a typing slip.
const PROSE_RATIO: usize = 6;
/// Lone words such as "About" and "Share" are a menu if the list has this many answers for each of them.
const ANSWERS_TO_A_MENU_ITEM: usize = 10;
const MARCH: u32 = 3;

#[derive(Clone, Copy)]
pub enum Item {
    Answer(Word),
    Number { value: u32, is_labelled: bool },
    Date(WrittenDate),
}

pub struct ListLine<'a> {
    /// Lines count from 1.
    pub number: usize,
    pub text: &'a str,
    pub items: Vec<Item>,
    /// The line is only the name of a month, and not March, which could be an answer.
    is_month_heading: bool,
    /// Whether each of its first two letters is small, which tells `About` from `ABOUT` and `about`.
    casing: [bool; 2],
}

impl<'a> ListLine<'a> {
    pub fn read(number: usize, text: &'a str, lexicon: &Lexicon) -> Self {
        let tokens = tokens(text);
        let is_dated =
            tokens.iter().any(|token| matches!(token, ListToken::Date(_) | ListToken::Number { .. }));
        let is_all_capitals = is_capitals(text, lexicon);
        let mut items = Vec::new();
        for (at, field) in tokens.split(|token| *token == ListToken::Break).enumerate() {
            // "Below, all of them" opens with an accepted word that is no answer.
            if at == 0
                && matches!(field, [ListToken::Text(first)] if !is_dated && opens_prose(first, &tokens, lexicon))
            {
                continue;
            }
            let is_prose = is_prose(field, is_dated, lexicon);
            items.extend(field.iter().filter_map(|token| match *token {
                ListToken::Date(date) => Some(Item::Date(date)),
                ListToken::Number { value, is_labelled } if is_labelled || !is_prose => {
                    Some(Item::Number { value, is_labelled })
                }
                // Prose names an answer by putting it in capitals.
                ListToken::Text(text) if !is_prose || (!is_all_capitals && is_capitals(text, lexicon)) => {
                    answer(text, lexicon).map(Item::Answer)
                }
                _ => None,
            }));
        }
        let is_month_heading =
            matches!(tokens[..], [ListToken::Text(text)] if month(text).is_some_and(|month| month != MARCH));
        let mut letters = letters_of(text, lexicon);
        let casing = [letters.next(), letters.next()].map(|letter| letter.is_some_and(char::is_lowercase));
        Self { number, text, items, is_month_heading, casing }
    }

    pub fn answers(&self) -> usize {
        self.items.iter().filter(|item| matches!(item, Item::Answer(_))).count()
    }

    fn is_lone_word(&self) -> bool {
        matches!(self.items[..], [Item::Answer(_)])
    }

    fn is_like_menu_item(&self) -> bool {
        const CAPITALISED: [bool; 2] = [false, true];
        self.is_lone_word() && self.casing == CAPITALISED
    }

    /// Whether, like "Today: CRANE", it has one word too many for a row, yet is not two rows.
    fn has_spare_word(&self) -> bool {
        let dates = self.items.iter().filter(|item| matches!(item, Item::Date(_))).count();
        let numbers = self.items.len() - self.answers() - dates;
        self.answers() == 2 && (dates.max(numbers) == 1 || (dates + numbers == 0 && self.text.contains(':')))
    }

    /// MARCH and TODAY have been answers, but they also head sections and stand for dates.
    fn position_of_time_word(&self) -> Option<usize> {
        let is_time = |word: Word| is_one_of(&word.upper(), &["march", "today"]);
        self.items.iter().position(|item| matches!(item, Item::Answer(word) if is_time(*word)))
    }
}

/// Drops the words that only the rest of the list shows to be headings or a page's menu.
pub fn drop_headings(lines: &mut [ListLine]) {
    let answers: usize = lines.iter().map(ListLine::answers).sum();
    let has_menu =
        lines.iter().filter(|line| line.is_like_menu_item()).count() * ANSWERS_TO_A_MENU_ITEM <= answers;
    let has_month_headings = lines.iter().any(|line| line.is_month_heading);
    // The first line that is surely an answer shows how this list writes its answers.
    let layout = |line: &ListLine| (line.is_lone_word(), line.casing);
    let usual_layout =
        lines.iter().find(|line| line.answers() > 0 && line.position_of_time_word().is_none()).map(layout);
    for (index, line) in lines.iter_mut().filter(|line| line.answers() > 0).enumerate() {
        let is_only = |name| line.text.trim().eq_ignore_ascii_case(name);
        let is_heading = (has_month_headings && is_only("march"))
            || (index == 0 && answers > 1 && is_only("today"))
            || (line.is_lone_word() && usual_layout.is_some_and(|usual| usual != layout(line)))
            || line.has_spare_word();
        if has_menu && line.is_like_menu_item() {
            line.items.clear();
        } else if is_heading && let Some(at) = line.position_of_time_word() {
            line.items.remove(at);
        }
    }
}

fn answer(text: &str, lexicon: &Lexicon) -> Option<Word> {
    lexicon.parse_word(text).ok().filter(|word| lexicon.contains(*word) && !is_one_of(text, HEADINGS))
}

/// Gives the letters of `text` whose case can say something of an answer, so none of other alphabets.
fn letters_of(text: &str, lexicon: &Lexicon) -> impl Iterator<Item = char> {
    text.chars().filter(|character| character.is_alphabetic() && is_typable(*character, lexicon))
}

fn is_capitals(text: &str, lexicon: &Lexicon) -> bool {
    !letters_of(text, lexicon).any(char::is_lowercase)
}

/// Whether the word `first`, which punctuation sets apart from the rest of its `line`, starts a sentence.
fn opens_prose(first: &str, line: &[ListToken], lexicon: &Lexicon) -> bool {
    let starts_with_capital =
        first.starts_with(|letter: char| letter.is_uppercase() && is_typable(letter, lexicon));
    starts_with_capital
        && !is_capitals(first, lexicon)
        && line.get(2..).is_some_and(|rest| is_prose(rest, false, lexicon))
}

fn is_prose(field: &[ListToken], is_dated: bool, lexicon: &Lexicon) -> bool {
    let (mut answers, mut labels, mut other_words, mut non_words) = (0, 0, 0, 0_usize);
    for token in field {
        match *token {
            ListToken::Text(text) if answer(text, lexicon).is_some() => answers += 1,
            ListToken::Text(text) if is_dated && is_one_of(text, LABELS) => labels += 1,
            ListToken::Text(_) | ListToken::Month => other_words += 1,
            _ => non_words += 1,
        }
    }
    // A labelled row has one answer to each number or date. With more answers, as in "Every Wordle
    // answer since 2021", the labels are ordinary words of a sentence.
    if answers > non_words.max(1) {
        other_words += std::mem::take(&mut labels);
    }
    other_words > 0 && other_words * PROSE_RATIO >= answers + labels + other_words
}
