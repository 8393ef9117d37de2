//! What can be told of a friend's game from its colours and the answer.

use crate::games::{Action, Board, Ending, ReviewSubject};
use leptordle_core::filter::{Candidate, Pool, WordOrder};
use leptordle_core::lexicon::{Entry, Lexicon};
use leptordle_core::rules::{Clue, Draft, Feedback, RowTest, Word};

/// The familiar words that get this row's colours against `answer`. People favour words that could
/// win, and that have common letters, so those come first.
pub fn could_have_been(row: &Draft, answer: Word, lexicon: &Lexicon) -> Vec<Word> {
    let fits = |word: &Word| Some(Clue::against(answer, *word).feedback()) == row.feedback();
    let is_known = |entry: &&Entry| entry.word() == answer || (entry.is_familiar() && !entry.is_shunned());
    let fitting = Pool::uniform(lexicon.entries().iter().filter(is_known).map(Entry::word).filter(fits))
        .words_left(&[]);
    let mut words: Vec<Word> =
        WordOrder::ListLetters.arrange(&fitting, true, lexicon, 0).iter().map(Candidate::word).collect();
    words.sort_by_key(|word| !lexicon.entry(*word).is_some_and(Entry::is_likely));
    words
}

/// A friend's board as a finished game of the player's `own` puzzle, or why it can't be one. No message gives their words away.
pub fn checked(mut theirs: Board, own: &ReviewSubject, lexicon: &Lexicon) -> Result<Board, String> {
    if theirs.has_only_words() {
        let answer =
            own.answer.ok_or("Add the answer in your review first, and I’ll colour their words by it.")?;
        theirs = theirs.with_answer(Some(answer), lexicon);
    }
    // A friend who lists their guesses may keep the answer back, but the player knows it.
    let rows = theirs.filled_rows();
    if let Some((answer, [earlier @ .., last])) = own.answer.map(|answer| (answer, &rows[..]))
        && !earlier.is_empty()
        && earlier.iter().all(|row| row.word().is_some())
        && last.word().is_none()
        && last.feedback().is_some_and(Feedback::is_win)
    {
        let win = Action::Mend(vec![(earlier.len(), Clue::against(answer, answer).into())]);
        theirs = theirs.after(win, lexicon).unwrap_or(theirs);
    }
    // After a loss the player typed the answer in, so the slip may be their own.
    let doubt = own.answer.filter(|_| own.guesses().is_none()).map_or(String::new(), |answer| {
        format!(" If {} was a typo, close this and tap “Change the answer”.", answer.upper())
    });
    let admits = |answer| theirs.filled_rows().iter().all(|row| RowTest::new(*row).admits(answer));
    if !own.answer.is_none_or(admits) {
        return Err(format!("That game doesn’t fit your answer, so it seems to be another puzzle’s.{doubt}"));
    }
    match theirs.result() {
        Some(_) => Ok(theirs),
        None if own.answer.is_none() => Err("That game isn’t finished.".to_owned()),
        None => Err(format!(
            "That game doesn’t end on your answer, so it is unfinished or another puzzle’s.{doubt}"
        )),
    }
}

/// Who did better.
pub fn standing(own: Option<usize>, theirs: Option<Ending>, name: &str) -> String {
    let theirs = if let Some(Ending::Solved { guesses }) = theirs { Some(guesses) } else { None };
    match (own, theirs) {
        (None, None) => "It beat you both.".to_owned(),
        (Some(own), Some(theirs)) if own == theirs => format!("A tie: you both took {own}."),
        (Some(own), Some(theirs)) if own < theirs => format!("You win, with {own} to their {theirs}."),
        (Some(own), Some(theirs)) => format!("{name} wins, with {theirs} to your {own}."),
        (Some(_), None) => "You win: only you solved it.".to_owned(),
        (None, Some(_)) => format!("{name} wins: only they solved it."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Row;
    use crate::testing::{board, drafts, english, subject, word};

    #[test]
    fn a_bare_row_could_have_been_the_familiar_words_that_give_its_colours() {
        let words = |row| could_have_been(&drafts(row)[0], word("vigor"), english());
        assert_eq!([words("_____:-GGGG"), words("_____:GGGGG")], [[word("rigor")], [word("vigor")]]);
        assert!(words("_____:-Y---").contains(&word("crane")));
    }

    #[test]
    fn a_friends_words_are_coloured_and_another_puzzles_game_is_refused() {
        let check = |keys| {
            checked(board(keys), &subject("crane:-Y--- vigor:GGGGG"), english())
                .map(|board| board.filled_rows())
        };
        assert_eq!(check("rigor!vigor"), Ok(drafts("rigor:-GGGG vigor:GGGGG")));
        assert!(check("cigar12345!").unwrap_err().contains("another puzzle"));
        assert!(check("slate!cigar").unwrap_err().contains("doesn’t end on your answer"));
    }

    #[test]
    fn an_answer_that_a_friend_kept_back_is_filled_in() {
        let own = subject("crane:-Y--- vigor:GGGGG");
        let rows = drafts("rigor:-GGGG _____:GGGGG").into_iter().map(Row::given).collect();
        let theirs = checked(Board::from_rows(own.variant, rows, english()), &own, english()).unwrap();
        assert_eq!(theirs.filled_rows(), drafts("rigor:-GGGG vigor:GGGGG"));
    }

    #[test]
    fn after_a_loss_a_missing_or_mistyped_answer_is_not_blamed_on_the_friend() {
        let check = |keys, answer: Option<&str>| {
            let own = ReviewSubject { answer: answer.map(word), ..subject(&"might:-GGGG ".repeat(6)) };
            checked(board(keys), &own, english()).map(|board| board.result())
        };
        assert!(check("slate!shirt!sight", None).unwrap_err().starts_with("Add the answer"));
        assert_eq!(check("slate1!", None).unwrap_err(), "That game isn’t finished.");
        for keys in ["slate!shirt!sight", "sight12345!"] {
            assert!(check(keys, Some("dight")).unwrap_err().contains("If DIGHT was a typo"), "{keys}");
            assert!(check(keys, Some("sight")).is_ok(), "{keys}");
        }
    }

    #[test]
    fn fewer_guesses_win() {
        let standing = |own, guesses| standing(own, Some(Ending::Solved { guesses }), "Ana");
        assert_eq!(
            [standing(Some(3), 3), standing(Some(4), 3)],
            ["A tie: you both took 3.", "Ana wins, with 3 to your 4."]
        );
    }
}
