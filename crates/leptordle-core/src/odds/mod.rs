//! How likely each word is to be the answer to NYT's puzzle on a given day.
//!
//! Every answer is of one of three kinds: an *original* that has not been played yet, an *outsider*
//! from beyond the original list, or a *repeat*. Each kind has a share of the chance, which its words
//! divide by how common they are and by their form.

mod model;
mod past;
mod priors;

#[cfg(test)]
mod tests;

pub use model::Odds;
pub use past::Played;
