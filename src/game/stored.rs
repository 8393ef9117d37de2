//! The saved form of the games under way.

use super::{Board, Game, Row, Session};
use crate::rules::ROWS;
use crate::saved::{Json, Saved};

fn write_board(board: &Board) -> Json {
    let row = |row: &Row| {
        let doubtful = Json::list(&row.doubtful, |doubtful| Json::Bool(*doubtful));
        Json::object([
            ("draft", Json::text(&row.draft)),
            ("entered", Json::Bool(row.entered)),
            ("doubtful", doubtful),
        ])
    };
    Json::object([
        ("id", Json::Number(board.id as i64)),
        ("rows", Json::list(&board.rows, row)),
        ("cursor", Json::Number(board.cursor as i64)),
        ("hidden", board.hidden.as_ref().map_or(Json::Null, Json::text)),
        ("borrowed", Json::Bool(board.borrowed)),
    ])
}

fn read_board(json: &Json) -> Option<Board> {
    let row = |row: &Json| {
        let doubtful = row.get("doubtful").each(Json::as_bool)?.try_into().ok()?;
        Some(Row { draft: row.get("draft").parsed()?, entered: row.get("entered").as_bool()?, doubtful })
    };
    let board = Board {
        id: json.get("id").as_number()?,
        rows: json.get("rows").each(row)?,
        cursor: json.get("cursor").as_number()?,
        hidden: json.get("hidden").optional(Json::parsed)?,
        borrowed: json.get("borrowed").as_bool()?,
    };
    (board.rows.len() <= ROWS && board.cursor < board.rows.len()).then_some(board)
}

/// Only the latest steps of undo, since this is written at every key.
const UNDO_STEPS_KEPT: usize = 12;
/// Beyond those, how many unfinished games are kept as they were left.
const LEFT_GAMES_KEPT: usize = 2;

fn write_game(game: &Game) -> Json {
    let (earlier, latest) = game.past.split_at(game.past.len().saturating_sub(UNDO_STEPS_KEPT));
    let is_left = |(board, next): &(&Board, &Board)| board.id != next.id && board.is_under_way();
    let left: Vec<_> = earlier.iter().zip(game.past.iter().skip(1)).filter(is_left).collect();
    let left = left[left.len().saturating_sub(LEFT_GAMES_KEPT)..].iter().map(|(board, _)| *board);
    let past: Vec<&Board> = left.chain(latest).collect();
    Json::object([
        ("board", write_board(game.board())),
        ("past", Json::list(&past, |board| write_board(board))),
    ])
}

fn read_game(json: &Json) -> Option<Game> {
    let mut game = Game::new(read_board(json.get("board"))?);
    game.past = json.get("past").each(read_board)?;
    Some(game)
}

impl Saved for Session {
    const KIND: &'static str = "session";

    fn write(&self) -> Json {
        Json::object([
            ("real", write_game(&self.real)),
            ("practice", self.practice.as_ref().map_or(Json::Null, write_game)),
            ("practising", Json::Bool(self.practising)),
        ])
    }

    fn read(json: &Json) -> Option<Self> {
        Some(Self {
            real: read_game(json.get("real"))?,
            practice: json.get("practice").optional(read_game)?,
            practising: json.get("practising").as_bool()?,
        })
    }
}
