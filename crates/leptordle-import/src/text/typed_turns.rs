//! Finds the turns of a game of several boards, such as `crane -Y--G / --G--`, among the chat around them.

use super::{TextError, TextFault, typed};
use crate::letters::is_letter;
use crate::spec::GameSpec;
use itertools::Itertools;
use leptordle_core::rules::Word;

/// These stand between a word, its colours and the next turn, or are a chat app's markup around them.
const SEPARATORS: [char; 16] =
    [' ', ':', '=', '→', ',', ';', '|', '*', '`', '"', '(', ')', '<', '>', '!', '?'];

/// Gives each turn in the notation, or none if the text has no typed colours.
///
/// A damaged turn is given too, so that it gets a message when it is parsed. To pass over it as chat would give a game
/// with a turn missing.
pub fn find(text: &str, spec: GameSpec<'_>) -> Result<Vec<String>, TextError> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let mut lines = lines.map(|(number, line)| (number, line, in_line(line, spec))).peekable();
    let (mut turns, mut follows_turn) = (Vec::new(), false);
    while let Some((number, line, found)) = lines.next() {
        let precedes_turn = lines.peek().is_some_and(|(_, _, next)| !next.is_empty());
        match word_alone(line, spec).filter(|_| found.is_empty()) {
            // As with one board, a word on the line below a turn is a guess that is not yet coloured.
            Some(word) if follows_turn => turns.push(word.to_string()),
            Some(word) if precedes_turn => return Err(TextFault::AmbiguousWord(word).at(number)),
            _ => {
                follows_turn = !found.is_empty();
                turns.extend(found);
            }
        }
    }
    Ok(turns)
}

/// Gives the accepted word that is all that a line has, unless it is a speaker's name or an exclamation.
fn word_alone(line: &str, spec: GameSpec<'_>) -> Option<Word> {
    let is_chat = line.trim_end().ends_with([':', '!', '?']);
    spec.accepted(line.trim_matches(|sign| !is_letter(sign))).filter(|_| !is_chat)
}

/// Each run of colours is a turn, and the text just before it is its word.
fn in_line(line: &str, spec: GameSpec<'_>) -> Vec<String> {
    let pieces = line.split(SEPARATORS).filter(|piece| !piece.is_empty()).collect_vec();
    let (mut turns, mut word) = (Vec::new(), None);
    for run in pieces.chunk_by(|one, next| is_colours(one, spec) && is_colours(next, spec)) {
        if is_colours(run[0], spec) && is_turn(word, run, spec) {
            let blank = "_".repeat(spec.length());
            turns.push(format!("{}:{}", word.unwrap_or(&blank), boards(run, spec).join("/")));
        }
        // A list's number or a dash may be joined to the word, as in `1.crane`.
        let letters = run[0].trim_matches(|sign| !is_letter(sign) && sign != '_');
        word = Some(letters).filter(|letters| !letters.is_empty());
    }
    turns
}

/// Whether a piece is the colours of one board or several, whole or damaged, or the slash between them.
fn is_colours(piece: &str, spec: GameSpec<'_>) -> bool {
    let is_marks = |board: &str| board.chars().all(|sign| typed::mark(sign).is_some() || sign == '_');
    let is_row = |board: &str| typed::row(board, spec).is_some() || typed::is_near_miss(board, spec);
    // Underscores alone stand for a word that is not known.
    !piece.chars().all(|sign| sign == '_') && (piece.split('/').all(is_marks) || piece.split('/').any(is_row))
}

/// Chat has dashes, dots, kisses (`xxxxx`) and cheers (`yayyy`), so a run needs a slash, a row with a hue, or a guess before it.
fn is_turn(word: Option<&str>, run: &[&str], spec: GameSpec<'_>) -> bool {
    let colours = run.concat();
    let has_hue = |piece: &&str| typed::row(piece, spec).is_some() && piece.contains(['G', 'Y', 'g', 'y']);
    let follows_guess = word.is_some_and(|word| spec.accepted(word).is_some())
        && colours.contains(|sign| !matches!(sign, '.' | 'x' | 'X'));
    (colours.contains('/') || run.iter().any(has_hue) || follows_guess)
        && typed::count_marks(&colours) + 1 >= spec.length()
}

/// Splits a run of colours into its boards, and writes each in the notation.
fn boards(run: &[&str], spec: GameSpec<'_>) -> Vec<String> {
    // A dash or an arrow may lead from the word to its colours, as in `crane - -Y--G`.
    let starts_with_row = |piece: &str| {
        piece.split('/').next().is_some_and(|first| first.is_empty() || typed::row(first, spec).is_some())
    };
    let run = match run {
        ["-", next, ..] if starts_with_row(next) => &run[1..],
        _ => run,
    };
    let joined = run.join(" ");
    let mut boards = if joined.contains('/') { joined.split('/').collect_vec() } else { run.to_vec() };
    // A dash that leads on to a remark, as in `--G-- - close`, is no tile.
    if let Some(last) = boards.last_mut() {
        *last = last.strip_suffix(" -").filter(|row| typed::row(row.trim(), spec).is_some()).unwrap_or(last);
    }
    let write = |board: &str| match typed::row(board.trim(), spec) {
        Some(row) => row.to_string().split_off(spec.length() + 1),
        None => board.to_owned(),
    };
    boards.into_iter().map(write).collect()
}
