//! Reads pasted games, word lists and screenshots.
