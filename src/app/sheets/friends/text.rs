//! What can be told of a friend's game from its colours and the answer.

use crate::games::{Board, Ending, ReviewSubject};
use leptordle_core::filter::{Candidate, Pool, WordOrder};
use leptordle_core::lexicon::{Entry, Lexicon};
use leptordle_core::rules::{Clue, Draft, RowTest, Word};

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

/// A friend's board as a finished game of the player's `own` puzzle, or why it can't be one. No message gives a word away.
pub fn checked(mut theirs: Board, own: &ReviewSubject, lexicon: &Lexicon) -> Result<Board, &'static str> {
    if theirs.has_only_words() {
        theirs = theirs.with_answer(own.answer, lexicon);
    }
    if own
        .answer
        .is_some_and(|answer| theirs.filled_rows().iter().any(|row| !RowTest::new(*row).admits(answer)))
    {
        return Err("That game doesn’t fit your answer, so it must be another puzzle’s.");
    }
    theirs
        .result()
        .ok_or("That game doesn’t end on your answer, so it is unfinished or another puzzle’s.")?;
    Ok(theirs)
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
    fn fewer_guesses_win() {
        let standing = |own, guesses| standing(own, Some(Ending::Solved { guesses }), "Ana");
        assert_eq!(
            [standing(Some(3), 3), standing(Some(4), 3)],
            ["A tie: you both took 3.", "Ana wins, with 3 to your 4."]
        );
    }
}
