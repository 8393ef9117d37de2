//! Getting a game in without typing it: pasted text and screenshots become draft rows.

mod image_file;
mod screenshot;
mod text;

pub use image_file::{ImageError, MAX_IMAGE_BYTES, check_image_size, is_image};
pub use screenshot::{Pixels, Reading, read_screenshot};
pub use text::{TextError, read_text};
