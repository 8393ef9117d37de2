#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

pub mod history;
pub mod lexicon;
pub mod rules;
pub mod variant;

#[cfg(test)]
mod testing;
