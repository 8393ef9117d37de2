//! Leptordle, a Wordle solver.
//!
//! The product is the page and the `leptordle` command. This library only holds their
//! entry points; it has no API of its own.

// Each feature uses a part of the core. Dead code is checked with all of them on.
#![cfg_attr(not(all(feature = "cli", feature = "app", feature = "worker")), allow(dead_code, unused_imports))]

mod import;
mod rules;

#[cfg(test)]
mod testing;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
