//! When to suspect that a tile was mis-tapped.

use super::Board;
use leptordle_core::filter::{Candidate, Pool, WordsLeft};

/// If all the words that fit have less than this share of the odds of one average likely word, a
/// slip is the better explanation.
const IMPLAUSIBLE: f64 = 0.05;

pub fn is_slip_likely(board: &Board, pool: &Pool, left: &WordsLeft) -> bool {
    // The checker colours a practice game, and a finished game has named its word, however rare.
    let can_have_slipped = !board.is_practice() && board.ending().is_none();
    left.all().is_empty() || (can_have_slipped && is_implausible(pool, left))
}

pub(super) fn is_implausible(pool: &Pool, left: &WordsLeft) -> bool {
    left.likely_count() == 0 && share_of_a_likely_word(pool, left) < IMPLAUSIBLE
}

fn share_of_a_likely_word(pool: &Pool, left: &WordsLeft) -> f64 {
    let likely = || pool.candidates().iter().filter(|candidate| candidate.is_likely());
    let average = likely().map(Candidate::odds).sum::<f64>() / likely().count() as f64;
    left.all().iter().filter_map(|candidate| pool.get(candidate.word())).map(Candidate::odds).sum::<f64>()
        / average
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, english};

    #[test]
    fn a_slip_is_suspected_when_no_plausible_word_fits_a_game_under_way() {
        let pool = Pool::uniform(english().originals()).or_any_accepted(english());
        let suspects = |keys| is_slip_likely(&board(keys), &pool, &pool.words_left(&board(keys).played()));
        assert!(!suspects("crane22!"));
        assert!(suspects("crane1!cloud11!"), "no word fits");
        assert!(suspects("crane55!moist112233!"), "only words outside the list fit");
        assert!(!suspects("tarse12345!"), "a rare word has won");
    }
}
