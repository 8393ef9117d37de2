//! Reads runs of coloured squares, and of the hearts and circles that stand in for them.

use super::TextFault;
use super::heading::Heading;
use crate::spec::GameSpec;
use itertools::Itertools;
use leptordle_core::rules::{Draft, Mark};

/// A run with fewer squares than this may be chat, so it is not reported as a damaged row.
const MIN_DAMAGED_ROW: usize = 3;

/// Records which colours a text shows with the game's own squares.
#[derive(Clone, Copy)]
pub struct SquaresInUse([bool; Mark::ALL.len()]);

impl SquaresInUse {
    pub fn of(text: &str) -> Self {
        Self(Mark::ALL.map(|mark| text.contains(|character| square(character) == Some(mark))))
    }

    fn has(self, mark: Mark) -> bool {
        self.0[mark as usize]
    }
}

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

/// In Wordle's high contrast orange is right, but other games make blue right. A last row of blue shows that, and so does yellow.
pub fn with_winning_colour_as_green(text: String, spec: GameSpec<'_>) -> String {
    let squares: String = text.chars().filter(|character| square(*character).is_some()).collect();
    let wins_in_blue = squares.ends_with(&"🟦".repeat(spec.length())) && !squares.contains('🟨');
    let is_beside_yellow = squares.contains('🟨') && !squares.contains('🟧');
    if (wins_in_blue || is_beside_yellow) && !squares.contains('🟩') {
        text.replace('🟦', "🟩").replace('🟧', "🟨")
    } else {
        text
    }
}

/// Other games' squares count as tiles, and so does the sign left by a lost character, so that a row
/// which has one is refused rather than read short.
pub fn is_tile(character: char) -> bool {
    mark(character).is_some() || matches!(character, '🟥' | '🟪' | '🟫' | char::REPLACEMENT_CHARACTER)
}

/// Drops the squares around a grid that is as long as its heading says, if they make no rows of this game.
/// They are another's, such as Connections.
pub fn without_other_games(text: String, heading: Option<Heading>, spec: GameSpec<'_>) -> String {
    let Some(heading) = heading.filter(|heading| heading.date.is_some()) else { return text };
    let has_rows = |line| {
        let marks: Option<Vec<Mark>> = tiles(line).map(mark).collect();
        marks.is_some_and(|marks| !marks.is_empty() && marks.len().is_multiple_of(spec.length()))
    };
    let own = text.lines().positions(has_rows).collect_vec();
    if own.len() != heading.guesses.unwrap_or(spec.max_rows()) {
        return text;
    }
    let is_around = |at: &usize| own.iter().all(|row| row < at) || own.iter().all(|row| row > at);
    let kept = |(at, line): (usize, &str)| {
        if is_around(&at) { line.replace(is_tile, "") } else { line.to_owned() }
    };
    text.lines().enumerate().map(kept).join("\n")
}

fn tiles(run: &str) -> impl Iterator<Item = char> {
    run.chars().filter(|character| is_tile(*character))
}

/// Whether a run has only hearts and circles, which chat is full of.
pub fn is_decoration(run: &str) -> bool {
    tiles(run).all(|tile| stand_in(tile).is_some())
}

/// Says why a run is not a row.
pub fn fault(run: &str, spec: GameSpec<'_>) -> TextFault {
    match tiles(run).find(|tile| mark(*tile).is_none()) {
        Some(unknown) => TextFault::UnknownSquare(unknown),
        None => TextFault::colour_count(tiles(run).count(), spec),
    }
}

/// Finds the rows in a run of tiles and separators. It may hold several, since some apps drop line breaks.
pub fn rows(run: &str, in_use: SquaresInUse, spec: GameSpec<'_>) -> Result<Vec<Draft>, TextFault> {
    let groups: Vec<&str> =
        run.split(|character| !is_tile(character)).filter(|group| !group.is_empty()).collect();
    let is_spaced = groups.iter().all(|group| group.chars().count() == 1);
    let may_be_chat = run.chars().filter_map(square).count() < MIN_DAMAGED_ROW;
    let mut rows = Vec::new();
    for group in if is_spaced { vec![run] } else { groups } {
        let marks: Vec<Option<Mark>> = tiles(group).map(mark).collect();
        let is_whole_rows = marks.len().is_multiple_of(spec.length()) && !marks.contains(&None);
        // Green hearts under a grid that has green squares are a reply, and not another row.
        let stands_in = marks.iter().flatten().any(|mark| !in_use.has(*mark));
        if is_whole_rows && (stands_in || !is_decoration(group)) {
            rows.extend(marks.chunks(spec.length()).map(|marks| {
                let mut row = spec.blank_row();
                row.marks_mut().copy_from_slice(marks);
                row
            }));
        } else if !may_be_chat && !is_decoration(group) {
            return Err(fault(group, spec));
        }
    }
    Ok(rows)
}
