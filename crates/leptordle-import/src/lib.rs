//! Reads pasted games, screenshots and lists into the types of [`leptordle_core`].
//!
//! | Input | Reader | Gives |
//! |---|---|---|
//! | A shared result, typed guesses or a link | [`read_game`] | A [`Reading`] |
//! | Many shared results, such as an exported chat | [`read_results`] | [`SharedResults`] |
//! | A picture of a board | [`read_screenshot`] | A [`Reading`] |
//! | Text or a picture of several boards | [`read_boards`], [`read_screenshot_of_boards`] | A [`Reading`] for each, to go in a [`Placement`] |
//! | Past answers, as JSON, a table, source code or text | [`read_past_answers`] | [`PastAnswers`] |
//! | Words, in the same forms | [`read_word_list`] | A [`WordList`] |
//! | The table that [`write_history_file`] writes | [`read_history_file`] | A history |
//! | Text or a picture that may be of another length or language | [`other_game_in_text`], [`other_length_in_screenshot`] | Its game |
//! | Text with a link that says more than its rows | [`link_to_open`] | The link's fragment |
//!
//! The crate opens no files and decodes no pictures. Given a file's bytes, [`is_image`] tells a
//! picture from text, [`decode_text`] turns text into a string, and [`check_image_size`] says whether
//! a picture is safe to decode. Every error prints as a message for the player.
//!
//! ```
//! use leptordle_core::{lexicon::Lexicon, variant::Variant};
//! use leptordle_import::{decode_text, read_game};
//!
//! let file = "Wordle 1,234 2/6\n⬛🟨⬛⬛🟩 CRANE\n🟩🟩🟩🟩🟩 SPORE".as_bytes();
//! let game = read_game(&decode_text(file), Variant::WORDLE, &Lexicon::english())?;
//! assert_eq!(game.rows()[0].to_string(), "crane:-Y--G");
//! # Ok::<(), leptordle_import::TextError>(())
//! ```

#![deny(missing_docs)]

mod decode;
mod letters;
mod lists;
mod numerals;
mod placement;
mod reading;
mod screenshot;
mod spec;
mod text;

#[cfg(test)]
mod testing;

pub use decode::{MAX_TEXT_BYTES, decode_text};
pub use lists::{
    ListError, PastAnswers, WordList, read_history_file, read_past_answers, read_word_list,
    write_history_file,
};
pub use placement::Placement;
pub use reading::Reading;
pub use screenshot::{
    ImageError, MAX_IMAGE_BYTES, Pixels, check_image_size, is_image, other_length_in_screenshot,
    read_screenshot, read_screenshot_of_boards,
};
pub use text::{
    MAX_CHAT_BYTES, SharedResult, SharedResults, TextError, game_named_in, link_to_open, other_game_in_text,
    read_boards, read_game, read_results,
};
