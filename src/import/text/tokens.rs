//! Cuts cleaned lines into words, numbers and colours.

use super::squares::{self, SquaresInUse, is_tile};
use super::{Fault, TextError, link};
use crate::rules::{Draft, LENGTH, Mark, Word, lexicon};

pub type Marks = [Option<Mark>; LENGTH];

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    /// A row of coloured squares.
    Squares(Marks),
    /// A row of colours in letters or signs: `bybbg`, `-Y--G`.
    Typed(Marks),
    /// A row in our own notation.
    Notation(Draft),
    Word(Term),
    /// Any other run of letters, or of signs that could be colours.
    Other(&'a str),
    Number(&'a str),
    /// Squares that make no row, which are chat unless they stand alone against the grid.
    Scrap(&'a str),
}

/// Five letters, and how they are written.
#[derive(Clone, Copy, PartialEq)]
pub struct Term {
    pub word: Word,
    pub in_capitals: bool,
    pub in_spoiler: bool,
    /// Written as chat apps write a speaker: `Grace:`, `@grace`, `<grace>`.
    pub like_a_name: bool,
}

pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

impl Line<'_> {
    /// Its tokens but for counts, list numbers and times.
    pub fn content(&self) -> impl Iterator<Item = Token<'_>> {
        self.tokens.iter().copied().filter(|token| !matches!(token, Token::Number(_)))
    }

    /// Whether it heads a shared result: `Wordle 1,234 3/6`.
    pub fn is_title(&self) -> bool {
        let names_game =
            |token: &Token| matches!(token, Token::Other(name) if name.eq_ignore_ascii_case("wordle"));
        self.tokens.iter().any(names_game)
            && self.tokens.iter().any(|token| matches!(token, Token::Number(_)))
    }

    pub fn is_exclaimed(&self) -> bool {
        self.text.trim_end().ends_with(['!', '?'])
    }
}

/// The lines that hold anything.
pub fn lines(text: &str) -> Result<Vec<Line<'_>>, TextError> {
    let in_use = [['⬛', '⬜'], ['🟨', '🟦'], ['🟩', '🟧']].map(|squares| text.contains(squares));
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(text.lines()) {
        let tokens = tokens(text, in_use).map_err(|fault| fault.at(number))?;
        if !tokens.is_empty() {
            lines.push(Line { number, text, tokens });
        }
    }
    Ok(lines)
}

fn is_word_part(character: char) -> bool {
    is_letter(character) || character.is_ascii_digit() || matches!(character, '-' | '.' | '_' | '\'')
}

fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !test(character)).unwrap_or(text.len()))
}

fn tokens(line: &str, in_use: SquaresInUse) -> Result<Vec<Token<'_>>, Fault> {
    let mut tokens = Vec::new();
    let (mut rest, mut in_spoiler) = (line, false);
    while let Some(first) = rest.chars().next() {
        let before = &line[..line.len() - rest.len()];
        if ["http://", "https://", "www.", link::MARKER].iter().any(|start| rest.starts_with(start)) {
            rest = split_while(rest, |character| character != ' ' && !is_tile(character)).1;
        } else if let Some(edge) = ["||", ">!", "!<"].into_iter().find(|edge| rest.starts_with(edge)) {
            in_spoiler = edge == ">!" || (edge == "||" && !in_spoiler);
            rest = &rest[edge.len()..];
        } else if is_tile(first) {
            let (run, after) = split_while(rest, |next| is_tile(next) || matches!(next, ' ' | ',' | ';'));
            let rows = squares::rows(run, in_use)?;
            if rows.is_empty() && !squares::is_decoration(run) {
                tokens.push(Token::Scrap(run));
            }
            tokens.extend(rows.into_iter().map(Token::Squares));
            rest = after;
        } else if let Some((token, after)) = notation(rest).or_else(|| spread_out(rest, in_spoiler)) {
            tokens.push(token);
            rest = after;
        } else if is_word_part(first) {
            let (chunk, after) = split_while(rest, is_word_part);
            let is_titled = first.is_ascii_uppercase() && after.starts_with(':');
            let like_a_name = is_titled || before.ends_with(['@', '#', '/']) || after.starts_with('>');
            push_chunk(&mut tokens, chunk, in_spoiler, like_a_name);
            rest = after;
        } else {
            rest = &rest[first.len_utf8()..];
        }
    }
    Ok(tokens)
}

/// A colour as people type it, with X and W (white) for grey too.
pub fn typed_mark(character: char) -> Option<Mark> {
    Mark::from_char(character).or(matches!(character, 'x' | 'X' | 'w' | 'W').then_some(Mark::Grey))
}

fn typed_marks(text: &str) -> Option<Marks> {
    // A full stop is a grey tile, unless the row is complete without it.
    let text = text.strip_suffix('.').filter(|row| row.len() == LENGTH && !row.contains('.')).unwrap_or(text);
    let characters: [u8; LENGTH] = text.as_bytes().try_into().ok()?;
    let marks = characters.map(|character| typed_mark(char::from(character)));
    (!marks.contains(&None)).then_some(marks)
}

/// `crane:-Y--G`, where letters and colours may be `_`.
fn notation(text: &str) -> Option<(Token<'_>, &str)> {
    text.as_bytes().get(LENGTH).filter(|separator| **separator == b':')?;
    let (last, tile) = text.char_indices().nth(2 * LENGTH)?;
    let (row, after) = text.split_at(last + tile.len_utf8());
    let ends_sentence = after.starts_with('.') && !row.contains('.');
    let is_whole =
        !after[usize::from(ends_sentence)..].starts_with(|next| is_word_part(next) || is_tile(next));
    // `Grace:` before squares may be a speaker.
    let is_plain = row.is_ascii() || row.contains('_');
    Some((Token::Notation(row.parse().ok().filter(|_| is_whole && is_plain)?), after))
}

/// Five tiles written apart: `C R A N E`, `b y b b g` or `grey yellow grey grey green`.
fn spread_out(text: &str, in_spoiler: bool) -> Option<(Token<'static>, &str)> {
    const NAMES: [&str; 6] = ["green", "yellow", "grey", "gray", "black", "white"];
    let (mut tiles, mut rest) = (String::new(), text);
    for at in 0..LENGTH {
        let (tile, after) =
            split_while(if at == 0 { rest } else { rest.trim_start_matches([' ', ',', ';']) }, is_word_part);
        match NAMES.iter().position(|name| name.eq_ignore_ascii_case(tile)) {
            Some(name) => tiles.push(['G', 'Y', '-'][name.min(2)]),
            None if tile.len() == 1 => tiles.push_str(tile),
            None => return None,
        }
        rest = after;
    }
    // A dash between a word and its colours is not the first of them.
    let goes_on = split_while(rest.trim_start(), is_word_part).0.len() == 1;
    let token = typed_marks(&tiles).map(Token::Typed);
    if token.is_some() && goes_on && !rest.trim_start().starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    Some((token.or_else(|| term(&tiles, in_spoiler, false))?, rest))
}

fn term(text: &str, in_spoiler: bool, like_a_name: bool) -> Option<Token<'static>> {
    let in_capitals = text.bytes().all(|letter| letter.is_ascii_uppercase());
    let like_a_name = like_a_name && !in_capitals;
    Some(Token::Word(Term { word: text.parse().ok()?, in_capitals, in_spoiler, like_a_name }))
}

fn push_chunk<'a>(tokens: &mut Vec<Token<'a>>, chunk: &'a str, in_spoiler: bool, like_a_name: bool) {
    // Spreadsheets put an apostrophe before a cell that starts with a dash.
    let chunk = chunk.trim_matches('\'');
    if let Some(marks) = typed_marks(chunk) {
        return tokens.push(Token::Typed(marks));
    }
    // A word with its colours joined on: `crane-bybbg`.
    if let Some((word, marks)) = chunk.split_at_checked(LENGTH)
        && let Some(marks) = typed_marks(marks).or_else(|| typed_marks(marks.strip_prefix(['-', '_'])?))
        && !chunk.ends_with("-----")
        && !chunk.ends_with(".....")
        && let Some(word) = term(word, in_spoiler, false)
    {
        return tokens.extend([word, Token::Typed(marks)]);
    }
    if resembles_marks(chunk) {
        return tokens.push(Token::Other(chunk));
    }
    for piece in chunk.split(['-', '.', '_']).filter(|piece| !piece.is_empty()) {
        // `1st` and `9am` are numbers.
        let is_number =
            piece.starts_with(|first: char| first.is_ascii_digit()) && piece.matches(is_letter).count() <= 2;
        let other = if is_number { Token::Number } else { Token::Other };
        tokens.push(term(piece, in_spoiler, like_a_name).unwrap_or(other(piece)));
    }
}

/// Whether `text` looks like typed colours with one too many, too few or wrong.
pub fn resembles_marks(text: &str) -> bool {
    let marks = text.chars().filter(|character| typed_mark(*character).is_some()).count();
    let is_word = || text.parse().is_ok_and(|word| lexicon().contains(word));
    match text.len() {
        LENGTH => marks == LENGTH - 1 && !is_word(),
        length => (4..=6).contains(&length) && marks == length,
    }
}

/// Near enough for telling words from symbols. Unicode's own tables would add 3 KB to the worker.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, 'À'..='\u{1fff}' | '\u{3041}'..='\u{d7ff}')
}
