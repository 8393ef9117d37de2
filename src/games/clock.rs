//! What the games need to know of the time.

use leptordle_core::history::Day;

/// When a game was begun, in microseconds since 1970. It tells games apart across tabs and devices.
pub type GameId = u64;

/// The browser has the real clock, and the tests have one that they can set.
pub trait Clock {
    /// The player's local date, since the puzzle changes at local midnight.
    fn today(&self) -> Day;

    fn new_game_id(&self) -> GameId;

    /// The local date on which a game was begun.
    fn day_begun(&self, game: GameId) -> Day;
}
