//! Cuts cleaned lines into words, numbers and colours.

use super::squares::{self, SquaresInUse, is_tile};
use super::{TextError, TextFault, link, typed};
use crate::letters::{is_letter, is_typable};
use crate::spec::GameSpec;
use leptordle_core::rules::{Draft, Word};

const GAME_NAME: &str = "wordle";

#[derive(Clone, Copy, PartialEq)]
pub enum GameToken<'a> {
    /// A row of coloured squares, which has no letters.
    Squares(Draft),
    /// A row of colours typed as in `bybbg` or `-Y--G`, which has no letters either.
    Typed(Draft),
    /// A row in Leptordle's own notation, `crane:-Y--G`.
    Notation(Draft),
    Word(WrittenWord),
    /// Any other run of letters, or of signs that could be colours.
    Other(&'a str),
    Number(&'a str),
    /// Squares that make no row. They are chat, unless they stand alone against the grid.
    StraySquares(&'a str),
}

impl GameToken<'_> {
    pub fn word(self) -> Option<WrittenWord> {
        if let Self::Word(written) = self { Some(written) } else { None }
    }

    /// Whether it joins the guesses of a sentence, as in `slate, round and crown`.
    pub fn is_conjunction(self) -> bool {
        matches!(self, Self::Other("and" | "then"))
    }
}

/// A word of the game's length, with the signs that tell a guess from chat.
#[derive(Clone, Copy, PartialEq)]
pub struct WrittenWord {
    pub word: Word,
    pub in_capitals: bool,
    pub in_spoiler: bool,
    /// It is written as chat apps write a speaker: `Grace:`, `@grace` or `<grace>`.
    pub like_a_name: bool,
}

impl WrittenWord {
    /// Whether it is written as people write a guess to set it off from their talk.
    pub fn stands_out(&self) -> bool {
        self.in_capitals || self.in_spoiler
    }
}

pub struct GameLine<'a> {
    /// Lines count from 1.
    pub number: usize,
    pub text: &'a str,
    pub tokens: Vec<GameToken<'a>>,
}

impl GameLine<'_> {
    /// Its tokens without the numbers, which are only counts, list numbers and times.
    pub fn content(&self) -> impl Iterator<Item = GameToken<'_>> {
        self.tokens.iter().copied().filter(|token| !matches!(token, GameToken::Number(_)))
    }

    /// Whether it heads a shared result, as `Wordle 1,234 3/6` does.
    pub fn is_title(&self) -> bool {
        let names_game = |token: &GameToken| matches!(token, GameToken::Other(text) if text.eq_ignore_ascii_case(GAME_NAME));
        self.tokens.iter().any(names_game)
            && self.tokens.iter().any(|token| matches!(token, GameToken::Number(_)))
    }

    /// Whether nothing but a space stands between these two of its words.
    pub fn runs_on(&self, one: Word, next: Word) -> bool {
        self.text.to_lowercase().contains(&format!("{one} {next}"))
    }

    /// Whether it ends in `!` or `?`, as chat does and a list of guesses does not.
    pub fn is_exclaimed(&self) -> bool {
        self.text.trim_end().ends_with(['!', '?'])
    }
}

/// Cuts up each line, and leaves out those that have no tokens.
pub fn lines<'a>(text: &'a str, spec: GameSpec<'_>) -> Result<Vec<GameLine<'a>>, TextError> {
    let in_use = SquaresInUse::of(text);
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(text.lines()) {
        let tokens = tokens(text, in_use, spec).map_err(|fault| fault.at(number))?;
        if !tokens.is_empty() {
            lines.push(GameLine { number, text, tokens });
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

/// Splits `text` after `count` characters, if it has that many.
fn split_after(text: &str, count: usize) -> Option<(&str, &str)> {
    let (start, last) = text.char_indices().nth(count - 1)?;
    Some(text.split_at(start + last.len_utf8()))
}

fn tokens<'a>(
    line: &'a str,
    in_use: SquaresInUse,
    spec: GameSpec<'_>,
) -> Result<Vec<GameToken<'a>>, TextFault> {
    let mut tokens = Vec::new();
    let (mut rest, mut in_spoiler) = (line, false);
    while let Some(first) = rest.chars().next() {
        if ["http://", "https://", "www."].iter().chain(&link::MARKERS).any(|start| rest.starts_with(start)) {
            rest = split_while(rest, |character| character != ' ' && !is_tile(character)).1;
        } else if let Some(edge) = ["||", ">!", "!<"].into_iter().find(|edge| rest.starts_with(edge)) {
            // Discord writes a spoiler as `||word||`, and Reddit as `>!word!<`.
            in_spoiler = edge == ">!" || (edge == "||" && !in_spoiler);
            rest = &rest[edge.len()..];
        } else if is_tile(first) {
            let (run, after) = split_while(rest, |next| is_tile(next) || matches!(next, ' ' | ',' | ';'));
            let rows = squares::rows(run, in_use, spec)?;
            if rows.is_empty() && !squares::is_decoration(run) {
                tokens.push(GameToken::StraySquares(run));
            }
            tokens.extend(rows.into_iter().map(GameToken::Squares));
            rest = after;
        } else if let Some((token, after)) =
            notation(rest, spec).or_else(|| spaced_row(rest, in_spoiler, spec))
        {
            tokens.push(token);
            rest = after;
        } else if is_word_part(first) {
            let before = &line[..line.len() - rest.len()];
            let (chunk, after) = split_while(rest, is_word_part);
            let is_capitalised = first.is_uppercase() && is_typable(first, spec.lexicon());
            let like_a_name = (is_capitalised && after.starts_with(':'))
                || before.ends_with(['@', '#', '/'])
                || after.starts_with('>');
            tokens.extend(chunk_tokens(chunk, in_spoiler, like_a_name, spec));
            rest = after;
        } else {
            rest = &rest[first.len_utf8()..];
        }
    }
    Ok(tokens)
}

/// Reads a leading `crane:-Y--G`, in which any letter or colour may be `_`, and gives the rest.
fn notation<'a>(text: &'a str, spec: GameSpec<'_>) -> Option<(GameToken<'a>, &'a str)> {
    // The colon may come early, because one character such as œ can fill two tiles.
    let (colon, _) = text.char_indices().take(spec.length() + 1).find(|(_, character)| *character == ':')?;
    let (colours, after) = split_after(&text[colon + 1..], spec.length())?;
    let row = &text[..text.len() - after.len()];
    let ends_sentence = after.starts_with('.') && !row.contains('.');
    let runs_on = after[usize::from(ends_sentence)..].starts_with(|next| is_word_part(next) || is_tile(next));
    // `Grace:` before squares may be a speaker, which only the other rows can show.
    let may_be_speaker = !colours.is_ascii() && !row.contains('_');
    if runs_on || may_be_speaker {
        return None;
    }
    Some((GameToken::Notation(spec.lexicon().parse_row(row).ok()?), after))
}

/// Reads a leading row whose tiles are written apart, and gives the rest. The row may be `C R A N E`,
/// `b y b b g` or `grey yellow grey grey green`.
fn spaced_row<'a>(text: &'a str, in_spoiler: bool, spec: GameSpec<'_>) -> Option<(GameToken<'a>, &'a str)> {
    const COLOUR_NAMES: [(&str, char); 6] =
        [("green", 'G'), ("yellow", 'Y'), ("grey", '-'), ("gray", '-'), ("black", '-'), ("white", '-')];
    let lone_character = |text: &str| text.parse().ok().filter(|only| is_typable(*only, spec.lexicon()));
    let (mut tiles, mut rest) = (String::new(), text);
    for at in 0..spec.length() {
        let next = if at == 0 { rest } else { rest.trim_start_matches([' ', ',', ';']) };
        let (tile, after) = split_while(next, is_word_part);
        let named = COLOUR_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(tile));
        tiles.push(named.map(|(_, symbol)| *symbol).or_else(|| lone_character(tile))?);
        rest = after;
    }
    let Some(colours) = typed::row(&tiles, spec) else {
        return Some((word_token(&tiles, in_spoiler, false, spec)?, rest));
    };
    // In `slate - b b b b b` the dash is no tile, as the one tile left over shows.
    let left_over = lone_character(split_while(rest.trim_start(), is_word_part).0);
    left_over.is_none_or(|next| next.is_ascii_digit()).then_some((GameToken::Typed(colours), rest))
}

fn word_token(
    text: &str,
    in_spoiler: bool,
    like_a_name: bool,
    spec: GameSpec<'_>,
) -> Option<GameToken<'static>> {
    let word = spec.lexicon().parse_word(text).ok()?;
    let in_capitals = text.chars().all(char::is_uppercase);
    Some(GameToken::Word(WrittenWord {
        word,
        in_capitals,
        in_spoiler,
        like_a_name: like_a_name && !in_capitals,
    }))
}

/// Cuts up a run of letters, digits and the signs that may be either colours or punctuation.
fn chunk_tokens<'a>(
    chunk: &'a str,
    in_spoiler: bool,
    like_a_name: bool,
    spec: GameSpec<'_>,
) -> Vec<GameToken<'a>> {
    // Spreadsheets put an apostrophe before a cell that starts with a dash.
    let chunk = chunk.trim_matches('\'');
    if let Some(colours) = typed::row(chunk, spec) {
        return vec![GameToken::Typed(colours)];
    }
    // A word may have its colours joined on, as in `crane-bybbg`, but `hello.....` only trails off.
    if let Some((word, colours)) = split_after(chunk, spec.length())
        && let Some(colours) =
            typed::row(colours, spec).or_else(|| typed::row(colours.strip_prefix(['-', '_'])?, spec))
        && !["-", "."].iter().any(|sign| chunk.ends_with(&sign.repeat(spec.length())))
        && let Some(word) = word_token(word, in_spoiler, false, spec)
    {
        return vec![word, GameToken::Typed(colours)];
    }
    if typed::is_near_miss(chunk, spec) {
        return vec![GameToken::Other(chunk)];
    }
    let token = |piece: &'a str| {
        // A short suffix, as in `1st` or `9am`, leaves a number a number.
        if piece.starts_with(|first: char| first.is_ascii_digit()) && piece.matches(is_letter).count() <= 2 {
            return GameToken::Number(piece);
        }
        // The game's name has the length of a word in a game of six letters, but it is never a guess.
        let word = word_token(piece, in_spoiler, like_a_name, spec);
        word.filter(|_| !piece.eq_ignore_ascii_case(GAME_NAME)).unwrap_or(GameToken::Other(piece))
    };
    chunk.split(['-', '.', '_']).filter(|piece| !piece.is_empty()).map(token).collect()
}
