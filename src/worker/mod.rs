//! The page's two kinds of worker, and the messages that pass between them and the page.
//!
//! A *solver* worker runs searches, a few milliseconds at a time. The *reader* worker reads text and
//! pictures. It is a program of its own so that the first advice never waits for it to download.

pub mod protocol;
#[cfg(feature = "reader")]
mod reader;
#[cfg(any(feature = "app", feature = "reader"))]
pub mod reader_tasks;
#[cfg(feature = "worker")]
mod scheduler;
#[cfg(feature = "worker")]
mod solver;
#[cfg(any(feature = "app", feature = "worker"))]
pub mod solver_tasks;

/// Both workers start by sending panic messages to the console. The host scripts call the rest.
#[cfg(any(feature = "worker", feature = "reader"))]
pub fn start() {
    console_error_panic_hook::set_once();
}
