//! The part of an address after `#`.

use leptordle_core::history::Day;
use leptordle_core::lexicon::Lexicon;
use leptordle_core::rules::{Clue, Draft, Letter, NotationError};
use leptordle_core::variant::Variant;
use percent_encoding::percent_decode_str;
use std::fmt;

/// A whole game fits well within this, even with its colours as percent-encoded squares.
const LONGEST: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// `g=crane:-Y--G,sloth:--G--`
    Position(Vec<Draft>),
    /// `r=penar:-Y--G,…&d=2026-12-25&hard`, with the words in ROT13 so that the address spoils nothing.
    Review { clues: Vec<Clue>, hard: bool, date: Option<Day> },
    /// `new`, which is the way on from a crash that the saved game itself causes.
    NewGame,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link can’t be opened: it is over {LONGEST} characters long.")]
    TooLong,
    #[error("This link can’t be opened: a game has at most {most} rows, not {found}.")]
    TooManyRows { most: usize, found: usize },
    #[error("This link can’t be opened: in row {0}, {1}.")]
    Row(usize, NotationError),
    #[error("This link can’t be opened: it does not hold a whole game.")]
    Unfinished,
}

/// Moves each letter from A to Z on by 13, which a second time moves it back.
fn rot13(mut row: Draft) -> Draft {
    let rotate = |letter: Letter| match letter.lower() {
        plain @ 'a'..='z' => Letter::new(char::from((plain as u8 - b'a' + 13) % 26 + b'a')),
        _ => Some(letter),
    };
    row.letters_mut().iter_mut().for_each(|letter| *letter = letter.and_then(rotate));
    row
}

fn read_rows(text: &str, variant: Variant, lexicon: &Lexicon) -> Result<Vec<Draft>, LinkError> {
    let rows: Vec<&str> = text.split([',', ';', '+', ' ']).filter(|row| !row.is_empty()).collect();
    if rows.len() > variant.max_guesses() {
        return Err(LinkError::TooManyRows { most: variant.max_guesses(), found: rows.len() });
    }
    let read = |(row, number)| lexicon.parse_row(row).map_err(|error| LinkError::Row(number, error));
    rows.into_iter().zip(1..).map(read).collect()
}

impl Link {
    /// Gives `None` for a fragment that is not ours.
    pub fn parse(fragment: &str, variant: Variant, lexicon: &Lexicon) -> Result<Option<Self>, LinkError> {
        if fragment.len() > LONGEST {
            return Err(LinkError::TooLong);
        }
        let fragment = percent_decode_str(fragment.trim_start_matches('#')).decode_utf8_lossy();
        let field = |name: &str| fragment.split('&').find_map(|field| field.strip_prefix(name));
        if let Some(rows) = field("g=") {
            return Ok(Some(Self::Position(read_rows(rows, variant, lexicon)?)));
        }
        let Some(rows) = field("r=") else { return Ok((fragment == "new").then_some(Self::NewGame)) };
        let clues: Option<Vec<Clue>> =
            read_rows(rows, variant, lexicon)?.into_iter().map(|row| rot13(row).clue()).collect();
        let is_whole = |clues: &Vec<Clue>| match clues.iter().position(|clue| clue.is_win()) {
            Some(win) => win + 1 == clues.len(),
            None => clues.len() == variant.max_guesses(),
        };
        let (hard, date) = (field("hard").is_some(), field("d=").and_then(|date| date.parse().ok()));
        Ok(Some(Self::Review { clues: clues.filter(is_whole).ok_or(LinkError::Unfinished)?, hard, date }))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let join = |rows: Vec<String>| rows.join(",");
        match self {
            Self::Position(rows) => write!(out, "#g={}", join(rows.iter().map(Draft::to_string).collect())),
            Self::Review { clues, hard, date } => {
                write!(
                    out,
                    "#r={}",
                    join(clues.iter().map(|clue| rot13((*clue).into()).to_string()).collect())
                )?;
                date.iter().try_for_each(|date| write!(out, "&d={date}"))?;
                out.write_str(if *hard { "&hard" } else { "" })
            }
            Self::NewGame => out.write_str("#new"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{clues, drafts, english, mangle};

    fn parse(fragment: &str) -> Result<Option<Link>, LinkError> {
        Link::parse(fragment, Variant::WORDLE, english())
    }

    #[test]
    fn reads_links_as_chat_programs_pass_them_on() {
        let position = Ok(Some(Link::Position(drafts("crane:-Y--G sloth:--G--"))));
        for fragment in [
            "#g=crane:-Y--G,sloth:--G--",
            "#g=CRANE%3Abybbg%2Csloth%3A..g..,",
            "#utm=1&g=crane:-%F0%9F%9F%A8--G,%20sloth:--G--",
        ] {
            assert_eq!(parse(fragment), position, "{fragment}");
        }
        assert_eq!((parse("#top"), parse("#new")), (Ok(None), Ok(Some(Link::NewGame))));
    }

    #[test]
    fn names_the_fault() {
        let fault = |fragment: &str| parse(fragment).unwrap_err().to_string();
        assert_eq!(
            fault("#g=crane:-----,<img>"),
            "This link can’t be opened: in row 2, “<” is not a letter from A to Z."
        );
        assert!(fault(&format!("#g={}", "crane,".repeat(7))).contains("not 7"));
        assert!(fault(&"#g=".repeat(1000)).contains("over 2000"));
        assert!(fault("#r=penar:-----").contains("whole game"));
    }

    #[test]
    fn a_review_link_hides_its_words() {
        let link = Link::Review {
            clues: clues("crane:GYY-- cigar:GGGGG"),
            hard: true,
            date: Some(Day::from_number(0)),
        };
        assert_eq!(link.to_string(), "#r=penar:GYY--,pvtne:GGGGG&d=2021-06-19&hard");
        assert_eq!(parse(&link.to_string()), Ok(Some(link)));
    }

    #[test]
    fn whatever_opens_round_trips() {
        let (mut rng, mut opened) = (fastrand::Rng::with_seed(8), 0);
        for seed in
            ["#g=crane:-Y--G,sl_th:--G_%2D", "#r=penar:GYY--,pvtne:GGGGG&hard"].iter().cycle().take(20_000)
        {
            if let Ok(Some(link)) = parse(&mangle(&mut rng, seed)) {
                opened += 1;
                assert_eq!(parse(&link.to_string()), Ok(Some(link)));
            }
        }
        assert!(opened > 300);
    }
}
