//! Leptordle, a Wordle solver.
//!
//! The product is the page and the `leptordle` command. This library only holds their
//! entry points; it has no API of its own.

// Each feature uses a part of the core. Dead code is checked with all of them on.
#![cfg_attr(not(all(feature = "cli", feature = "app", feature = "worker")), allow(dead_code, unused_imports))]

mod advice;
mod filter;
mod import;
mod odds;
mod rules;

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod browser;
#[cfg(any(feature = "app", feature = "fuzz", test))]
mod game;
#[cfg(any(feature = "app", feature = "fuzz", test))]
mod profile;
#[cfg(any(feature = "web", test))]
mod protocol;
#[cfg(any(feature = "app", feature = "fuzz", test))]
mod saved;
#[cfg(any(feature = "cli", feature = "worker"))]
mod solver;
#[cfg(any(feature = "worker", test))]
mod worker;

/// Smaller than the standard allocator, of which a visitor would download two copies.
#[cfg(all(feature = "web", target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(test)]
mod testing;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;

#[cfg(feature = "app")]
#[doc(hidden)]
pub use app::mount as mount_page;

#[cfg(feature = "worker")]
#[doc(hidden)]
pub use worker::start as start_worker;

#[cfg(feature = "fuzz")]
mod fuzz;

#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub use fuzz::feed as fuzz_readers;
