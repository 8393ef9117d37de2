//! Reads runs of coloured squares, and of the hearts and circles that stand in for them.

use super::Fault;
use super::tokens::Marks;
use crate::rules::{LENGTH, Mark, NotationError};

/// For each `Mark`, whether the text has the game's own square for it.
pub type SquaresInUse = [bool; 3];

/// Fewer squares together than this may be chat.
const MIN_DAMAGED_ROW: usize = 3;

fn stand_in(character: char) -> Option<Mark> {
    match character {
        '🟢' | '💚' | '🟠' | '🧡' => Some(Mark::Green),
        '🟡' | '💛' | '🔵' | '💙' => Some(Mark::Yellow),
        '⚫' | '⚪' | '🖤' | '🤍' | '🩶' | '◼' | '◻' | '◾' | '◽' | '▪' | '▫' | '🔲' | '🔳' => {
            Some(Mark::Grey)
        }
        _ => None,
    }
}

fn square(character: char) -> Option<Mark> {
    Mark::from_char(character).filter(|_| !character.is_ascii())
}

fn mark(character: char) -> Option<Mark> {
    square(character).or(stand_in(character))
}

/// Other games' squares count, and so does the sign left by a lost character.
pub fn is_tile(character: char) -> bool {
    mark(character).is_some() || matches!(character, '🟥' | '🟪' | '🟫' | '\u{fffd}')
}

fn tiles(run: &str) -> impl Iterator<Item = char> {
    run.chars().filter(|character| is_tile(*character))
}

pub fn is_decoration(run: &str) -> bool {
    tiles(run).all(|tile| stand_in(tile).is_some())
}

/// Why a run is not a row.
pub fn fault(run: &str) -> Fault {
    let miscount = Fault::Notation(NotationError::ColourCount(tiles(run).count()));
    tiles(run).find(|tile| mark(*tile).is_none()).map_or(miscount, Fault::StrangeSquare)
}

/// The rows in a run of tiles and separators.
pub fn rows(run: &str, in_use: SquaresInUse) -> Result<Vec<Marks>, Fault> {
    let groups: Vec<&str> =
        run.split(|character| !is_tile(character)).filter(|group| !group.is_empty()).collect();
    let is_spread = groups.iter().all(|group| group.chars().count() == 1);
    let may_be_chat = tiles(run).filter(|tile| square(*tile).is_some()).count() < MIN_DAMAGED_ROW;
    let mut rows = Vec::new();
    for group in if is_spread { vec![run] } else { groups } {
        let marks: Vec<Option<Mark>> = tiles(group).map(mark).collect();
        let (whole, left_over) = marks.as_chunks::<LENGTH>();
        let is_rows = left_over.is_empty() && !marks.contains(&None);
        // A heart stands in only for a square that the text lacks.
        let stands_in = marks.iter().flatten().any(|mark| !in_use[*mark as usize]);
        if is_rows && (stands_in || !is_decoration(group)) {
            rows.extend(whole);
        } else if !may_be_chat && !is_decoration(group) {
            return Err(fault(group));
        }
    }
    Ok(rows)
}
