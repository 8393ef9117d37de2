//! Tests the readers of lists.

mod past_answers;
mod word_lists;
