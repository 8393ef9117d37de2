//! What the games need to know of the time.

use leptordle_core::history::Day;
use serde::{Deserialize, Serialize};

/// A reading of the device's clock, which may be wrong and may jump either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// The local date, since the puzzle changes at local midnight.
    pub day: Day,
    /// Milliseconds since 1970.
    pub millis: u64,
}

/// Turns milliseconds since 1970 into a moment in the player's time zone.
pub type TimeZone = fn(u64) -> Moment;
