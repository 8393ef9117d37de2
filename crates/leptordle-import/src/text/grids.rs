//! Reads the grids of a long share of several boards. They stand side by side in bands, where black squares fill the rows
//! under a board that is solved.

use super::squares::{self, SquaresInUse, is_tile};
use super::tokens::{self, WrittenWord};
use super::{TextError, TextFault, TextRow, heading, sentence};
use crate::spec::GameSpec;
use leptordle_core::rules::{Draft, Word};
use leptordle_core::variant::Variant;

/// A line that has a row of each board in its band.
struct GridLine {
    number: usize,
    rows: Vec<Draft>,
    /// The accepted words beside its squares, but for a speaker's name.
    words: Vec<WrittenWord>,
}

impl GridLine {
    /// A word that does not stand out may be a remark, unless the player `writes_words` beside their rows as a habit.
    fn guess(&self, writes_words: bool) -> Option<Word> {
        let plain = self.words.first().filter(|_| writes_words);
        Some(self.words.iter().find(|written| written.stands_out()).or(plain)?.word)
    }
}

/// Gives the rows of each board that the text shows, of which there may be `most_boards`.
pub fn read(text: &str, most_boards: usize, spec: GameSpec<'_>) -> Result<Vec<Vec<Draft>>, TextError> {
    let (mut boards, mut band_start): (Vec<Vec<TextRow>>, usize) = (Vec::new(), 0);
    let lines = grid_lines(text, spec)?;
    let writes_words = lines.iter().take(2).all(|line| !line.words.is_empty());
    for line in &lines {
        // Chat apps add and drop blank lines, so only the rules can say where a band ends.
        if boards[band_start..].iter().all(|board| is_solved(board) || board.len() == spec.max_rows()) {
            band_start = boards.len();
            boards.resize(band_start + line.rows.len(), Vec::new());
        }
        if boards.len() > most_boards {
            let has_wordle_too = heading::read(text, Variant::WORDLE.max_guesses()).is_some();
            let fault =
                if has_wordle_too { TextFault::SecondGame } else { TextFault::TooManyBoards(most_boards) };
            return Err(fault.at(line.number));
        } else if line.rows.len() != boards.len() - band_start {
            return Err(TextFault::UnevenGrids.at(line.number));
        }
        let guess = line.guess(writes_words);
        for (board, row) in
            boards[band_start..].iter_mut().zip(&line.rows).filter(|(board, _)| !is_solved(board))
        {
            let mut row = TextRow { draft: *row, line: line.number };
            if let Some(word) = guess {
                row.set_word(word);
            }
            board.push(row);
        }
    }
    if !lines.is_empty() && lines.iter().all(|line| line.guess(writes_words).is_none()) {
        add_listed_words(&mut boards, text, spec)?;
    }
    Ok(boards.iter().map(|rows| rows.iter().map(|row| row.draft).collect()).collect())
}

fn add_listed_words(boards: &mut [Vec<TextRow>], text: &str, spec: GameSpec<'_>) -> Result<(), TextError> {
    let text = text.replace(is_tile, " ");
    let (lines, shown) = (tokens::lines(&text, spec)?, Vec::from_iter(boards.iter().map(Vec::as_slice)));
    if let Some(words) = sentence::guesses(&shown, &Vec::from_iter(&lines), spec)? {
        boards.iter_mut().for_each(|rows| *rows = sentence::with_words(rows, &words));
    }
    Ok(())
}

fn grid_lines(text: &str, spec: GameSpec<'_>) -> Result<Vec<GridLine>, TextError> {
    let (in_use, mut lines) = (SquaresInUse::of(text), Vec::new());
    for (number, line) in (1..).zip(text.lines()) {
        // The red squares at the head of a share stand for lost boards.
        let rows = squares::rows(&line.replace('🟥', ""), in_use, spec).map_err(|fault| fault.at(number))?;
        if !rows.is_empty() {
            let beside = line.replace(is_tile, " ");
            let tokens = tokens::lines(&beside, spec)?.into_iter().flat_map(|line| line.tokens);
            let is_guess =
                |written: &WrittenWord| !written.like_a_name && spec.lexicon().contains(written.word);
            lines.push(GridLine {
                number,
                rows,
                words: tokens.filter_map(|token| token.word()).filter(is_guess).collect(),
            });
        }
    }
    Ok(lines)
}

fn is_solved(board: &[TextRow]) -> bool {
    board.last().is_some_and(TextRow::is_win)
}
