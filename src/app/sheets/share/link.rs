//! The link that is copied for a game, which says if it gives answers away.

use crate::games::{Game, Link};

/// What is said once a link that hides its words has been copied.
pub const COPIED_HIDDEN: &str = "Link copied. It asks before it shows the words.";

/// A link to `game`, the name of the button that copies it, and what is said once it has.
pub fn link_to(game: &Game) -> (Link, &'static str, &'static str) {
    const WITH_ANSWER: &str = "Copy a link, answer and all";
    if let Some(several) = game.several() {
        let (turns, hides_words) = (several.filled_in(), !several.answers().is_empty());
        let link = Link::Boards { turns, date: Some(game.date), by_score: game.rules.by_score, hides_words };
        return match hides_words {
            false => (link, "Copy a link", "Link copied. It shows your guesses."),
            true => (link, "Copy a link, answers and all", COPIED_HIDDEN),
        };
    }
    let board = game.board();
    let position = Link::Position {
        game: game.variant(),
        rows: board.filled_rows(),
        known: board.known.clone(),
        date: Some(game.date),
        rules: game.rules.clone(),
        is_practice: game.is_practice(),
    };
    match game.review_subject() {
        Some(subject) => (subject.link(), WITH_ANSWER, COPIED_HIDDEN),
        None if board.answer().is_some() || board.words_awaiting_answer().is_some() => {
            (position, WITH_ANSWER, "Link copied. It shows the answer.")
        }
        None => (position, "Copy a link", "Link copied. It shows your guesses."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Board, Owner, Rules};
    use crate::testing::{board, known, noon};

    #[test]
    fn a_link_that_holds_the_answer_says_so_and_hides_it_where_it_can() {
        let link = |board| {
            let (link, name, _) = link_to(&Game::new(1, noon(0), Owner::Mine, Rules::default(), board));
            (link.to_string().contains("vigor"), name.contains("answer"))
        };
        let after_known_letters =
            Board { known: known("", "", "t", "").with_guesses_used(1), ..board("vigor12345!") };
        assert_eq!(
            [board("crane22!"), board("crane22!vigor12345!"), board("crane!vigor!"), after_known_letters]
                .map(link),
            [(false, false), (false, true), (true, true), (true, true)]
        );
    }
}
