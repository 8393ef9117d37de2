//! What the screen of several boards says.

use super::state::Advised;
use crate::app::format::{counted, estimate, fixed, loss_percent, number, percent};
use crate::boards_text::name_boards;
use crate::games::{Boards, Ending, known_word};
use crate::word_count::headline_count;
use leptordle_core::boards::{BoardOutlook, BoardsAdvice, BoardsSuggestion, Objective};
use leptordle_core::filter::WordsLeft;
use leptordle_core::rules::Word;

/// The playouts are a little weaker than the search, so a smaller estimated risk than this is mostly theirs.
const LEAST_ESTIMATED_RISK: f64 = 0.03;
/// A word that takes this many more guesses than the best is not "also good".
const NOTABLY_SLOWER: f64 = 0.1;
const MOST_OTHERS: usize = 3;

/// A board's small view.
#[derive(Clone, Debug, PartialEq)]
pub struct CardText {
    /// This names its look: `hidden`, `solved`, `stuck`, `unlikely`, `waiting`, `known` or `open`.
    pub status: &'static str,
    pub figure: String,
    pub spoken: String,
}

impl CardText {
    /// With `may_tell` off, it gives away neither the count nor the word.
    pub fn of(boards: &Boards, board: usize, left: &WordsLeft, is_awaiting: bool, may_tell: bool) -> Self {
        let (turns, known, count) =
            (&boards.turns, known_word(left).filter(|_| may_tell), headline_count(left));
        let lost_to =
            boards.hidden.get(board).copied().or(known).filter(|_| boards.ending() == Some(Ending::Lost));
        let (status, figure, spoken) = match (turns.solving_turn(board), known) {
            _ if turns.is_hidden(board) => ("hidden", String::new(), "still hidden".to_owned()),
            _ if count == 0 => ("stuck", "none".to_owned(), "no word fits".to_owned()),
            (Some(turn), _) => {
                let word = turns.answer(board).map(Word::upper).unwrap_or_default();
                ("solved", word.clone(), format!("{word} solved on guess {}", turn + 1))
            }
            _ if let Some(word) = lost_to => ("stuck", word.upper(), format!("it was {}", word.upper())),
            (None, Some(word)) => ("known", word.upper(), word.upper()),
            _ if may_tell && left.likely_count() == 0 => {
                ("unlikely", "slip?".to_owned(), counted(count, "unlikely word"))
            }
            _ if may_tell => ("open", number(count), counted(count, "word")),
            _ => ("open", String::new(), "not solved".to_owned()),
        };
        let is_waiting = is_awaiting && status != "stuck";
        let spoken =
            format!("Board {}: {spoken}{}", board + 1, if is_waiting { ", needs its colours" } else { "" });
        Self { status: if is_waiting { "waiting" } else { status }, figure, spoken }
    }
}

/// Why there is no advice yet, if that is for the player to mend.
pub fn hold_up(awaiting: &[usize], stuck: &[usize]) -> Option<String> {
    match (stuck, awaiting) {
        ([], []) => None,
        ([], _) => Some(format!("Still to colour: {}.", name_boards(awaiting))),
        _ => Some(format!("I can’t suggest a word until the colours of {} are right.", name_boards(stuck))),
    }
}

/// What is odd about a board, if it looks mis-tapped. With `may_tell` off, only a sure slip is told.
pub fn suspicion(boards: &Boards, board: usize, left: &WordsLeft, may_tell: bool) -> Option<String> {
    let is_open = boards.turns.open_boards().any(|open| open == board) && boards.ending().is_none();
    match (left.all().len(), left.likely_count()) {
        _ if boards.is_practice() => None,
        (0, _) => Some(format!("No word fits board {}.", board + 1)),
        (_, 0) if may_tell && is_open => {
            Some(format!("Only unlikely words fit board {}. A slip?", board + 1))
        }
        _ => None,
    }
}

pub fn status(advised: &Advised) -> &'static str {
    match advised.recommended() {
        Some(word)
            if advised.advice.is_proven()
                && advised.advice.excess(word).is_none_or(|excess| excess < 1e-9) =>
        {
            "proven best"
        }
        _ if advised.is_searching => "thinking…",
        _ => "",
    }
}

/// The other words to offer, with the best first if that is not the recommended one.
pub fn others(advised: &Advised) -> Vec<Word> {
    let (advice, recommended) = (&advised.advice, advised.recommended().map(BoardsSuggestion::word));
    // A wasted guess costs a point on each board that there is still time to solve.
    let in_reach = advised.position.unsolved().min(advised.position.guesses_left());
    let unit = if advice.objective() == Objective::Score { in_reach as f64 } else { 1.0 };
    let is_good =
        |other: &&BoardsSuggestion| advice.excess(other).is_none_or(|excess| excess < NOTABLY_SLOWER * unit);
    let words = advice.suggestions().iter().filter(is_good).map(BoardsSuggestion::word);
    words.filter(|word| Some(*word) != recommended).take(MOST_OTHERS).collect()
}

pub fn risk(advised: &Advised) -> Option<String> {
    let (position, word) = (&advised.position, advised.recommended()?);
    if position.guesses_left() < position.unsolved() {
        let guesses = counted(position.guesses_left(), "guess");
        return Some(format!(
            "With {guesses} left for {} boards, solve as many as you can.",
            position.unsolved()
        ));
    }
    let loss = word.value()?.loss();
    match word.is_exact() {
        true => (loss > 1e-9)
            .then(|| format!("Even so, you lose {} of games from here.", loss_percent(loss, None))),
        false => (loss >= LEAST_ESTIMATED_RISK && !position.is_start())
            .then(|| format!("Even so, you may lose about {} of games from here.", percent(loss))),
    }
}

/// A suggestion's further guesses and further points, once it has been played out.
pub fn figures(suggestion: &BoardsSuggestion) -> [String; 2] {
    let figure = |value: f64, digits| estimate(fixed(value, digits), suggestion.is_exact());
    suggestion.value().map_or(["…", "…"].map(str::to_owned), |value| {
        [figure(value.guesses(), 2), figure(value.score(), 1)]
    })
}

/// A board's words now, the chance that the guess solves it, and the words that it leaves.
pub fn outlook(board: &BoardOutlook) -> [String; 3] {
    let leaves = if board.worst_left == 0 { "–".to_owned() } else { fixed(board.average_left, 1) };
    [number(board.words), percent(board.solves), leaves]
}

pub fn proof(advised: &Advised) -> &'static str {
    match advised.advice.is_proven() {
        true if advised.position.sure_words().next().is_some() => {
            "A word that you know has to be played some time, and playing it now brings its clues soonest. So it is proven best."
        }
        true => {
            "I tried every accepted guess against every way that the likely words could lie, so the top word is proven best."
        }
        false if advised.is_searching => "I’m still playing out the most promising words.",
        false => {
            "There are too many ways for the boards to lie for a proof. I played the most promising words out many times, \
            and quickly, so these figures run a little high."
        }
    }
}

/// The verdict on a typed word that the `advice` was asked about.
pub fn verdict(advice: &BoardsAdvice, word: Word) -> Option<String> {
    let own = advice.get(word)?;
    let standing = match (advice.excess(own)?, advice.objective()) {
        _ if advice.is_as_good(own) => "is as good as any guess".to_owned(),
        (..NOTABLY_SLOWER, _) => "is nearly as good as the best".to_owned(),
        (excess, Objective::Score) => format!("costs about {} points more than the best", fixed(excess, 1)),
        _ => {
            let gap = own.value()?.guesses() - advice.best()?.value()?.guesses();
            if gap < NOTABLY_SLOWER {
                "is riskier than the best".to_owned()
            } else {
                format!("takes about {} guesses more than the best", fixed(gap, 1))
            }
        }
    };
    Some(format!("{} {standing}.", word.upper()))
}

/// How the game ended, and its score.
pub fn result(boards: &Boards) -> Option<(String, String)> {
    let (turns, all) = (&boards.turns, boards.variant().boards());
    let (headline, misses) = match boards.ending()? {
        Ending::Solved { guesses } => (format!("Solved in {}", counted(guesses, "guess")), String::new()),
        Ending::Lost => (
            format!("Out of guesses, with {} of {all} solved", all - turns.unsolved_boards().count()),
            format!(", with {} for a miss", boards.variant().max_guesses() + 1),
        ),
    };
    Some((
        headline,
        format!(
            "Your score is {}: the turns on which you solved each board, added up{misses}.",
            turns.score()
        ),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{boards, boards_pool, english, word};
    use leptordle_core::boards::{BoardsPosition, BoardsSearch, Depth, Preset};
    use leptordle_core::filter::Pool;
    use leptordle_core::search::{Job, Solver, Work};
    use std::sync::Arc;

    fn advised(game: &Boards, asked: &[Word]) -> Advised {
        let position =
            BoardsPosition::new(&game.turns, &game.turns.words_left(boards_pool()), Objective::Guesses);
        let mut search =
            BoardsSearch::new(&Solver::new(english()).unwrap(), &position, Depth::Quick, asked).unwrap();
        search.run(Work::MAX, |_| {});
        Advised {
            advice: search.advice().clone(),
            position: Arc::new(position),
            is_searching: false,
            wants_very_best: false,
        }
    }

    #[test]
    fn a_card_gives_the_count_or_the_word_unless_the_player_wants_hints_only() {
        let game = boards(Preset::Quordle, "crane:GGGGG/-GGGG/-----/GGGGY");
        let spoken = |board, may_tell| {
            CardText::of(&game, board, &game.turns.words_left_on(board, boards_pool()), false, may_tell)
                .spoken
        };
        assert_eq!(
            [0, 2, 3].map(|board| spoken(board, true)),
            ["Board 1: CRANE solved on guess 1", "Board 3: 263 words", "Board 4: no word fits"]
        );
        assert_eq!(spoken(2, false), "Board 3: not solved");
    }

    #[test]
    fn a_known_board_that_was_lost_does_not_look_solved() {
        let game = boards(Preset::Dordle, &format!("crane:GGGGG/GGG-G {}", "moist:/----- ".repeat(6)));
        let left = Pool::uniform([word("craze")]).words_left(&game.turns.rows(1));
        let CardText { status, spoken, .. } = CardText::of(&game, 1, &left, false, true);
        assert_eq!((status, &spoken[..]), ("stuck", "Board 2: it was CRAZE"));
    }

    #[test]
    fn a_lone_unlikely_word_is_suspected_and_its_board_still_asks_for_colours() {
        let game = boards(Preset::Dordle, "crane:-Y---/---Y- moist:-YY--/----G blunt:-----/");
        let left = game.turns.words_left_on(1, boards_pool());
        assert_eq!(
            (left.all().len(), game.focus, &CardText::of(&game, 1, &left, false, true).figure[..]),
            (1, 1, "slip?")
        );
        assert_eq!(suspicion(&game, 1, &left, true).unwrap(), "Only unlikely words fit board 2. A slip?");
        assert_eq!(suspicion(&game, 1, &left, false), None);
    }

    #[test]
    fn a_known_word_is_proven_and_a_wasted_one_is_told_so() {
        let advised = advised(
            &boards(
                Preset::Dordle,
                "crane:GGG-G/-Y--- metal:-Y-Y-/----- dozen:---Y-/-Y--- fatty:-Y---/-----",
            ),
            &[word("crane")],
        );
        assert_eq!((advised.recommended().unwrap().word(), status(&advised)), (word("crave"), "proven best"));
        assert!(verdict(&advised.advice, word("crane")).unwrap().contains("guesses more than the best"));
    }

    #[test]
    fn a_true_risk_is_stated_and_a_hopeless_game_is_called_so() {
        let risk = |turns: &str| risk(&advised(&boards(Preset::Dordle, turns), &[])).unwrap();
        assert!(risk(&"catch:-GGGG/----- ".repeat(6)).starts_with("With 1 guess left for 2 boards"));
        assert!(
            risk(&format!("crane:--Y--/GGGGG {}", "catch:-GGGG/ ".repeat(5)).replacen("--Y--", "Y-Y--", 1))
                .starts_with("Even so, you lose 8")
        );
    }

    #[test]
    fn the_result_counts_the_boards_of_a_lost_game() {
        let lost = boards(Preset::Dordle, &format!("crane:Y-Y--/GGGGG {}", "catch:-GGGG/ ".repeat(6)));
        assert_eq!(result(&lost).unwrap().0, "Out of guesses, with 1 of 2 solved");
        assert!(result(&lost).unwrap().1.starts_with("Your score is 9:"));
    }
}
