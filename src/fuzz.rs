//! What `scripts/fuzz` feeds: the four readers of outside input. A panic is a finding.

use crate::game::{Link, Session};
use crate::import::{Pixels, check_image_size, read_screenshot, read_text};
use crate::profile::{Finished, Settings};
use crate::rules::{ROWS, decode_text};
use crate::saved::{Saved, from_json, to_json};

fn reopens<T: Saved>(text: &str) {
    if let Ok(opened) = from_json::<T>(text) {
        assert!(from_json::<T>(&to_json(&opened)).is_ok());
    }
}

/// Each byte paints a square, so that short inputs already make grids.
fn read_as_picture(scale: usize, columns: usize, squares: &[u8]) {
    let (width, height) = (columns * scale, (squares.len() / columns).min(60) * scale);
    let pixel = |at: usize| {
        let colour = squares[at / width / scale * columns + at % width / scale];
        [colour & 0xe0, colour << 3 & 0xe0, colour << 6, 255]
    };
    let rgba: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    if let Ok(reading) = read_screenshot(Pixels { width, height, rgba: &rgba }) {
        assert!(reading.rows.len() <= ROWS && reading.rows.len() == reading.doubtful.len());
    }
}

/// The first byte chooses the reader.
pub fn feed(input: &[u8]) {
    match input {
        [b't', text @ ..] => {
            assert!(read_text(&decode_text(text)).ok().is_none_or(|rows| (1..=ROWS).contains(&rows.len())))
        }
        [b'l', text @ ..] => {
            if let Ok(Some(link)) = Link::parse(&decode_text(text)) {
                assert_eq!(Link::parse(&link.to_string()), Ok(Some(link)));
            }
        }
        [b's', text @ ..] => [reopens::<Session>, reopens::<Settings>, reopens::<Finished>]
            .iter()
            .for_each(|reopen| reopen(&decode_text(text))),
        [b'h', file @ ..] => drop(check_image_size(file)),
        [b'p', scale, columns, squares @ ..] => {
            read_as_picture(usize::from(scale % 8) + 1, usize::from(columns % 40) + 1, squares)
        }
        _ => {}
    }
}
