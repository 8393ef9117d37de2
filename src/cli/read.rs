//! `leptordle read`: the rows in a text file or a screenshot.

use super::{Output, files};
use anyhow::{Context, Result, bail, ensure};
use image::{DynamicImage, ImageDecoder, ImageReader};
use leptordle_core::{lexicon::Lexicon, variant::Variant};
use leptordle_import::{self as import, MAX_IMAGE_BYTES, MAX_TEXT_BYTES, Pixels, Reading};
use std::{io::Cursor, path::Path};

pub fn run(path: &Path) -> Result<Output> {
    let bytes = files::read_bytes(path, MAX_IMAGE_BYTES)?;
    let read = if import::is_image(&bytes) { read_image } else { read_paste };
    let reading = read(&bytes, Variant::WORDLE, &Lexicon::english());
    let reading = reading.with_context(|| path.display().to_string())?;
    let lines = reading.rows().iter().zip(reading.doubtful()).map(|(row, doubtful)| {
        let tiles: Vec<String> =
            (1..=row.length()).filter(|tile| doubtful[tile - 1]).map(|tile| tile.to_string()).collect();
        match tiles.len() {
            0 => format!("{row}\n"),
            1 => format!("{row}  (check tile {})\n", tiles[0]),
            _ => format!("{row}  (check tiles {})\n", tiles.join(", ")),
        }
    });
    Ok(Output { text: lines.collect(), json: serde_json::to_value(&reading)? })
}

fn read_paste(bytes: &[u8], variant: Variant, lexicon: &Lexicon) -> Result<Reading> {
    ensure!(
        bytes.len() <= MAX_TEXT_BYTES,
        "The text is over the limit of {} MB.",
        MAX_TEXT_BYTES / 1_000_000
    );
    let text = import::decode_text(bytes);
    ensure!(
        !text.trim_end_matches('\0').contains('\0'),
        "The file is neither text nor a PNG, JPEG or WebP picture."
    );
    Ok(import::read_game(&text, variant, lexicon)?)
}

fn read_image(bytes: &[u8], variant: Variant, lexicon: &Lexicon) -> Result<Reading> {
    import::check_image_size(bytes)?;
    let image = match decode(bytes) {
        Ok(image) => image.into_rgba8(),
        Err(image::ImageError::Unsupported(_)) => bail!("Save the picture as PNG, JPEG or WebP first."),
        Err(_) => bail!("The file is not a picture, or it is damaged. Try a PNG or a JPEG."),
    };
    let (width, height) = (image.width() as usize, image.height() as usize);
    Ok(import::read_screenshot(Pixels::new(width, height, &image)?, variant, lexicon)?)
}

/// Decodes the picture the right way up, as a browser shows it.
fn decode(bytes: &[u8]) -> image::ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}
