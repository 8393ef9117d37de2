//! `leptordle read`: the rows in a text file or a screenshot.

use super::{Output, files};
use crate::import::{self, ImageError, MAX_IMAGE_BYTES, Pixels, Reading, TextError};
use crate::rules::{LENGTH, MAX_TEXT_BYTES, decode_text};
use anyhow::{Context, Result, bail, ensure};
use image::{DynamicImage, ImageDecoder, ImageReader};
use std::{io::Cursor, path::Path};

pub fn read(path: &Path) -> Result<Output> {
    let bytes = files::read_bytes(path, MAX_IMAGE_BYTES)?;
    let reading = if import::is_image(&bytes) { read_image(&bytes) } else { read_paste(&bytes) };
    let reading = reading.with_context(|| path.display().to_string())?;
    let lines = reading.rows.iter().zip(&reading.doubtful).map(|(row, doubtful)| {
        let tiles: Vec<String> =
            (1..=LENGTH).filter(|tile| doubtful[tile - 1]).map(|tile| tile.to_string()).collect();
        match tiles.len() {
            0 => format!("{row}\n"),
            1 => format!("{row}  (check tile {})\n", tiles[0]),
            _ => format!("{row}  (check tiles {})\n", tiles.join(", ")),
        }
    });
    Ok(Output { text: lines.collect(), json: serde_json::to_value(&reading)? })
}

fn read_paste(bytes: &[u8]) -> Result<Reading> {
    ensure!(bytes.len() <= MAX_TEXT_BYTES, TextError::TooLong);
    let text = decode_text(bytes);
    ensure!(
        !text.trim_end_matches('\0').contains('\0'),
        "The file is neither text nor a PNG, JPEG or WebP picture."
    );
    let rows = import::read_text(&text)?;
    Ok(Reading { doubtful: vec![[false; LENGTH]; rows.len()], rows })
}

fn read_image(bytes: &[u8]) -> Result<Reading> {
    import::check_image_size(bytes)?;
    let image = match decode(bytes) {
        Ok(image) => image.into_rgba8(),
        Err(image::ImageError::Unsupported(_)) => bail!("Save the picture as PNG, JPEG or WebP first."),
        Err(_) => bail!(ImageError::NotAnImage),
    };
    let (width, height) = (image.width() as usize, image.height() as usize);
    Ok(import::read_screenshot(Pixels { width, height, rgba: &image })?)
}

/// The picture the right way up, as a browser shows it.
fn decode(bytes: &[u8]) -> image::ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}
