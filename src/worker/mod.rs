//! Answers the page's requests, a few milliseconds at a time.

mod desk;
#[cfg(feature = "worker")]
mod exports;
mod jobs;

#[cfg(feature = "worker")]
pub use exports::start;
