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
    pub is_month_heading: bool,
}

impl<'a> Line<'a> {
    pub fn read(number: usize, text: &'a str) -> Self {
        let tokens = tokens(text);
        let is_dated = tokens.iter().any(|token| matches!(token, Token::Date(_) | Token::Number { .. }));
        let has_small_letters = text.bytes().any(|byte| byte.is_ascii_lowercase());
        let mut items = Vec::new();
        let mut after_prose = false;
        let mut is_month_heading = false;
        for field in tokens.split(|token| *token == Token::Break) {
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
            // "Below, all of them" and "Today: crane" open with a word that is no answer.
            let is_first = !std::mem::replace(&mut after_prose, true);
            if is_first && matches!(field, [Token::Text(text)] if introduces(text, &tokens, is_dated)) {
                items.clear();
            }
        }
        Self { number, text, items, is_month_heading }
    }

    pub fn answers(&self) -> usize {
        self.items.iter().filter(|item| matches!(item, Item::Answer(_))).count()
    }
}

fn answer(text: &str) -> Option<Word> {
    text.parse().ok().filter(|word| lexicon().contains(*word) && !is_one_of(text, HEADINGS))
}

pub fn is_capitals(text: &str) -> bool {
    !text.bytes().any(|byte| byte.is_ascii_lowercase())
}

/// Whether a line's first word, which stands alone, only leads in to the rest.
fn introduces(first: &str, line: &[Token], is_dated: bool) -> bool {
    let is_capitalised = !is_capitals(first) && first.starts_with(|c: char| c.is_ascii_uppercase());
    !is_dated && is_capitalised && line.get(2..).is_some_and(|rest| is_prose(rest, false))
}

fn is_prose(field: &[Token], is_dated: bool) -> bool {
    let (mut answers, mut labels, mut others) = (0, 0, 0);
    for token in field {
        match *token {
            Token::Text(text) if answer(text).is_some() => answers += 1,
            Token::Text(text) if is_dated && is_one_of(text, LABELS) => labels += 1,
            Token::Text(_) | Token::Month => others += 1,
            _ => {}
        }
    }
    others > 0 && others * PROSE_RATIO >= answers + labels + others
}
