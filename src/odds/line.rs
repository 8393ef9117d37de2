//! Picks the answers, puzzle numbers and dates out of one line of a web page, and leaves its prose.

use super::tokens::{Date, Token, is_one_of, month, tokens};
use crate::rules::{Word, lexicon};

/// Words that stand beside an answer and its number or date, yet make no sentence.
const LABELS: &str = "wordle puzzle game no day number date answer word solution is was on for s t z am pm \
    monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun";
/// Accepted words that head lists and columns, and have never been answers.
const HEADINGS: &str = "words dates games hints clues notes lists";
/// Text is prose if one in this many of its words could be no answer. A long list survives a slip.
const PROSE_RATIO: usize = 6;
/// Lone words such as "About" and "Share" are a menu if the list is this many times as long.
const ANSWERS_TO_A_MENU_ITEM: usize = 10;

#[derive(Clone, Copy)]
pub enum Item {
    Answer(Word),
    Number { value: u32, marked: bool },
    Date(Date),
}

pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub items: Vec<Item>,
    /// It is only the name of a month other than March, so months head this list's sections.
    is_month_heading: bool,
}

impl<'a> Line<'a> {
    pub fn read(number: usize, text: &'a str) -> Self {
        let tokens = tokens(text);
        let is_dated = tokens.iter().any(|token| matches!(token, Token::Date(_) | Token::Number { .. }));
        let has_small_letters = text.bytes().any(|byte| byte.is_ascii_lowercase());
        let mut items = Vec::new();
        let mut is_month_heading = false;
        for (at, field) in tokens.split(|token| *token == Token::Break).enumerate() {
            let is_prose = is_prose(field, is_dated);
            for token in field {
                match *token {
                    Token::Date(date) => items.push(Item::Date(date)),
                    Token::Number { value, marked } if marked || !is_prose => {
                        items.push(Item::Number { value, marked });
                    }
                    Token::Text(text) => {
                        is_month_heading |= tokens.len() == 1 && month(text).is_some_and(|month| month != 3);
                        let stands_out = has_small_letters && is_capitals(text);
                        items.extend(answer(text).filter(|_| !is_prose || stands_out).map(Item::Answer));
                    }
                    _ => {}
                }
            }
            // "Below, all of them" opens with a word that is no answer.
            if at == 0 && matches!(field, [Token::Text(text)] if introduces(text, &tokens, is_dated)) {
                items.clear();
            }
        }
        Self { number, text, items, is_month_heading }
    }

    pub fn answers(&self) -> usize {
        self.items.iter().filter(|item| matches!(item, Item::Answer(_))).count()
    }

    /// Whether its first two letters are small.
    fn style(&self) -> [bool; 2] {
        let mut letters = self.text.bytes().filter(u8::is_ascii_alphabetic);
        [letters.next(), letters.next()].map(|letter| letter.is_some_and(|letter| letter >= b'a'))
    }

    fn is_lone_word(&self) -> bool {
        matches!(self.items[..], [Item::Answer(_)])
    }

    /// As in "Today: CRANE", it has a word too many for one row, and is too short for two.
    fn has_spare_word(&self) -> bool {
        let dates = self.items.iter().filter(|item| matches!(item, Item::Date(_))).count();
        let numbers = self.items.len() - self.answers() - dates;
        self.answers() == 2 && (dates.max(numbers) == 1 || (dates + numbers == 0 && self.text.contains(':')))
    }

    /// MARCH and TODAY have been answers, but they also head sections and stand for dates.
    fn position_of_time_word(&self) -> Option<usize> {
        let is_time = |word: Word| is_one_of(&word.upper(), "march today");
        self.items.iter().position(|item| matches!(item, Item::Answer(word) if is_time(*word)))
    }
}

/// Drops the words that only the rest of the list shows to be headings or a page's menu.
pub fn drop_headings(lines: &mut [Line]) {
    const CAPITALISED: [bool; 2] = [false, true];
    let is_like_menu = |line: &Line| line.is_lone_word() && line.style() == CAPITALISED;
    let answers: usize = lines.iter().map(Line::answers).sum();
    let has_menu = lines.iter().filter(|line| is_like_menu(line)).count() * ANSWERS_TO_A_MENU_ITEM <= answers;
    let has_month_headings = lines.iter().any(|line| line.is_month_heading);
    let usual = lines.iter().find(|line| line.answers() > 0 && line.position_of_time_word().is_none());
    let usual = usual.map(|line| (line.is_lone_word(), line.style()));
    let mut is_first = true;
    for line in lines.iter_mut().filter(|line| line.answers() > 0) {
        let is_only = |name| is_one_of(line.text.trim(), name);
        let is_heading = (has_month_headings && is_only("march"))
            || (is_first && answers > 1 && is_only("today"))
            || (line.is_lone_word() && usual.is_some_and(|usual| usual != (true, line.style())))
            || line.has_spare_word();
        if has_menu && is_like_menu(line) {
            line.items.clear();
        } else if is_heading && let Some(at) = line.position_of_time_word() {
            line.items.remove(at);
        }
        is_first = false;
    }
}

fn answer(text: &str) -> Option<Word> {
    text.parse().ok().filter(|word| lexicon().contains(*word) && !is_one_of(text, HEADINGS))
}

fn is_capitals(text: &str) -> bool {
    !text.bytes().any(|byte| byte.is_ascii_lowercase())
}

/// Whether a line's first word, which stands alone, only leads in to the rest.
fn introduces(first: &str, line: &[Token], is_dated: bool) -> bool {
    let is_capitalised = !is_capitals(first) && first.starts_with(|c: char| c.is_ascii_uppercase());
    !is_dated && is_capitalised && line.get(2..).is_some_and(|rest| is_prose(rest, false))
}

fn is_prose(field: &[Token], is_dated: bool) -> bool {
    let (mut answers, mut labels, mut others, mut marks) = (0, 0, 0, 0_usize);
    for token in field {
        match *token {
            Token::Text(text) if answer(text).is_some() => answers += 1,
            Token::Text(text) if is_dated && is_one_of(text, LABELS) => labels += 1,
            Token::Text(_) | Token::Month => others += 1,
            _ => marks += 1,
        }
    }
    // Labels go with one answer to a number or date, unlike "Every Wordle answer since 2021".
    if answers > marks.max(1) {
        others += std::mem::take(&mut labels);
    }
    others > 0 && others * PROSE_RATIO >= answers + labels + others
}
