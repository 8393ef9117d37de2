//! The search for the best guess. See `docs/search.md`.
//!
//! Nothing here has a clock, globals or I/O. Every long job advances by `step(budget)`, and
//! ties break in a fixed way, so results are the same on every machine.

mod bound;
mod cost;
mod dominance;
mod engine;
mod kernel;
mod lessons;
mod memory;
mod partner;
mod playout;
mod problem;
mod ranking;
mod repair;
mod review;
mod scan;
mod search;
mod table;
mod trial;

#[cfg(test)]
mod tests;

pub use partner::PartnerSearch;
pub use playout::Rater;
pub use repair::repairs;
pub use review::Reviewer;
pub use search::Search;

/// A deterministic measure of effort. One unit is about a nanosecond of native code.
pub type Work = u64;

/// Where a search stops unless it is asked to think longer.
pub const USUAL_WORK: Work = 6_000_000_000;

/// A long computation that can be paused or dropped between steps.
pub trait Job {
    /// Does about `budget` work, and returns how much it did: 0 once it is done.
    fn step(&mut self, budget: Work) -> Work;

    /// From 0 to 1.
    fn progress(&self) -> f32;

    /// Steps until it is done or has spent `limit`, telling `watch` of its progress.
    fn run(&mut self, limit: Work, mut watch: impl FnMut(f32)) {
        const STEP: Work = 20_000_000;
        let mut spent = 0;
        while spent < limit {
            match self.step(STEP) {
                0 => break,
                work => spent += work,
            }
            watch(self.progress());
        }
    }
}
