//! How the page and the command both speak of several boards.

use leptordle_core::boards::{BoardOutlook, BoardsPosition, Turns};
use leptordle_core::filter::WordsLeft;
use leptordle_core::rules::Word;
use std::borrow::Borrow;

/// More boards than this are counted, not named.
const MOST_NAMED: usize = 4;
/// A smaller chance of solving a board is no reason to play a word.
const WORTH_A_TRY: f64 = 0.1;

/// Boards, counted from 0, as "1, 2 and 4".
fn numbers(boards: &[usize], conjunction: &str) -> String {
    let mut numbers: Vec<String> = boards.iter().map(|board| (board + 1).to_string()).collect();
    let last = numbers.pop().unwrap_or_default();
    if numbers.is_empty() { last } else { format!("{} {conjunction} {last}", numbers.join(", ")) }
}

/// Boards, counted from 0, as "board 3", "boards 1 and 4" or "12 boards".
pub fn name_boards(boards: &[usize]) -> String {
    match boards.len() {
        1 => format!("board {}", boards[0] + 1),
        ..=MOST_NAMED => format!("boards {}", numbers(boards, "and")),
        count => format!("{count} boards"),
    }
}

/// Why `guess` is worth playing, such as "Solves board 3, and narrows 1 and 4."
pub fn reason(position: &BoardsPosition, guess: Word) -> String {
    let outlook = position.outlook(guess);
    let boards = |keep: &dyn Fn(&BoardOutlook) -> bool| -> Vec<usize> {
        outlook.iter().filter(|board| keep(board)).map(|board| board.board).collect()
    };
    // Clues come too late on the last guess, and then the best chance is the reason, however slim it is.
    let is_last = position.guesses_left() == 1;
    let best_chance = outlook.iter().map(|board| board.solves).fold(f64::MIN_POSITIVE, f64::max);
    let enough = if is_last { best_chance.min(WORTH_A_TRY) } else { WORTH_A_TRY };
    let hit = boards(&|board| board.solves >= enough);
    let narrowed = boards(&|board| !is_last && board.solves < enough && board.worst_left < board.words);
    let verb = if position.sure_words().any(|sure| sure == guess) { "Solves" } else { "Could solve" };
    let solving = match hit.len() {
        ..=MOST_NAMED => format!("{verb} board {}", numbers(&hit, "or")),
        count => format!("{verb} one of {count} boards"),
    };
    match (hit.len(), narrowed.len()) {
        (0, 0) if is_last => "Is unlikely to solve a board.".to_owned(),
        (0, 0) => "Tells nothing new about the open boards.".to_owned(),
        (0, count @ 3..) if count == outlook.len() => format!("Narrows all {count} boards."),
        (0, _) => format!("Narrows {}.", name_boards(&narrowed)),
        (_, 0) => format!("{solving}."),
        (_, 1) => format!("{solving}, and narrows {}.", name_boards(&narrowed)),
        (_, ..=MOST_NAMED) => format!("{solving}, and narrows {}.", numbers(&narrowed, "and")),
        (_, count) => format!("{solving}, and narrows {count} others."),
    }
}

/// Says so if some boards have fewer words between them than there are boards. `left` has each board's words.
pub fn crowding(turns: &Turns, left: &[impl Borrow<WordsLeft>]) -> Option<String> {
    turns.open_boards().find_map(|board| {
        let words = Some(left[board].borrow().all()).filter(|words| words.len() < left.len())?;
        let alike: Vec<usize> =
            turns.open_boards().filter(|other| left[*other].borrow().all() == words).collect();
        (1..alike.len()).contains(&words.len()).then(|| {
            let names: Vec<String> = words.iter().map(|candidate| candidate.word().upper()).collect();
            format!(
                "Boards {} each need a word of their own, but only {} would fit.",
                numbers(&alike, "and"),
                names.join(" or ")
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{english, word, words};
    use leptordle_core::boards::{Objective, Preset};
    use leptordle_core::filter::Pool;

    fn after(game: Preset, answers: &str, turns: &str) -> (Turns, Vec<WordsLeft>) {
        let turns = Turns::parse(turns.split_whitespace(), game.variant(), english()).unwrap();
        let left = turns.words_left(&Pool::uniform(words(answers)));
        (turns, left)
    }

    #[test]
    fn a_reason_names_what_the_guess_does_to_each_board() {
        let answers = "light might sight moist hoist foist joist crane blimp plump";
        let (turns, left) = after(Preset::Quordle, answers, "tough:Y--YY/YG---/-----/--G--");
        let position = BoardsPosition::new(&turns, &left, Objective::Guesses);
        assert_eq!(reason(&position, word("plump")), "Solves board 4, and narrows 1, 2 and 3.");
        assert_eq!(reason(&position, word("crane")), "Could solve board 3.");
        assert_eq!(reason(&position, word("fjord")), "Narrows boards 2 and 3.");
        assert_eq!(reason(&position, word("tough")), "Tells nothing new about the open boards.");
    }

    #[test]
    fn the_last_guess_narrows_nothing() {
        let (turns, left) = after(Preset::Dordle, "light might moist hoist", &"tough:Y--YY/YG--- ".repeat(6));
        let position = BoardsPosition::new(&turns, &left, Objective::Guesses);
        assert_eq!(reason(&position, word("might")), "Could solve board 1.");
        assert_eq!(reason(&position, word("lemon")), "Is unlikely to solve a board.");
    }

    #[test]
    fn two_boards_cannot_share_their_one_word() {
        let crowding = |answers| {
            let (turns, left) = after(Preset::Dordle, answers, "fight:-GGGG/-GGGG");
            crowding(&turns, &left)
        };
        let expected = "Boards 1 and 2 each need a word of their own, but only LIGHT would fit.";
        assert_eq!((crowding("light crane").as_deref(), crowding("light might")), (Some(expected), None));
    }
}
