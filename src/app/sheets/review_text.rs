//! A review in words.

use crate::advice::Review;
use crate::app::text::{estimate, fixed, signed};
use crate::rules::{Clue, ROWS};

/// Less than this, in guesses, is not worth a mention.
const NOTABLE: f64 = 0.05;

fn score(clues: &[Clue]) -> String {
    let won = clues.last().is_some_and(|clue| clue.is_win());
    format!("{}/{ROWS}", if won { clues.len().to_string() } else { "X".to_owned() })
}

pub fn sentence(clues: &[Clue], review: &Review) -> Option<String> {
    let (par, (cost, luck)) = review.par.zip(review.totals())?;
    let about = if review.is_exact() { "" } else { "about " };
    let taken = match clues.last()?.is_win() {
        true => format!("You took {}", clues.len()),
        false => format!("You lost, which counts as {},", ROWS + 1),
    };
    let skill = if cost < NOTABLE {
        "your choices cost next to nothing".to_owned()
    } else {
        format!("your choices cost {}", fixed(cost, 2))
    };
    let luck = match luck {
        NOTABLE.. => format!("good luck saved {}", fixed(luck, 2)),
        _ if luck > -NOTABLE => "your luck was even".to_owned(),
        _ => format!("bad luck added {}", fixed(-luck, 2)),
    };
    Some(format!("{taken} where best play expects {about}{}: {skill}, and {luck}.", fixed(par, 2)))
}

fn squares(clue: &Clue) -> String {
    clue.feedback.0.iter().map(|mark| mark.square()).collect()
}

/// Holds no letter of the game.
pub fn spoiler_free(clues: &[Clue], hard: bool, review: &Review) -> Option<String> {
    let (par, (cost, luck)) = review.par.zip(review.totals())?;
    let mut text = format!("Leptordle {}{}\n", score(clues), if hard { "*" } else { "" });
    for row in review.rows.iter().flatten() {
        text +=
            &format!("{} cost {}, luck {}\n", squares(&row.clue), fixed(row.cost, 2), signed(row.luck, 2));
    }
    Some(
        text + &format!(
            "Par {}, cost {}, luck {}",
            estimate(fixed(par, 2), review.is_exact()),
            fixed(cost, 2),
            signed(luck, 2)
        ),
    )
}
