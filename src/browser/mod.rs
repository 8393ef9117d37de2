//! The browser's services, with no Leptos: storage, workers, files, the clock and the address.

pub mod back;
pub mod crew;
pub mod files;
pub mod page;
pub mod storage;
