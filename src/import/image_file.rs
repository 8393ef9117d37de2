//! What can be told of an image file before it is decoded, and why a picture is refused.

use imagesize::ImageType;
use std::fmt;

pub const MAX_IMAGE_BYTES: usize = 25_000_000;
pub(super) const MAX_PIXELS: usize = 50_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageError {
    TooManyBytes,
    TooManyPixels,
    NotAnImage,
    NoBoard,
    EmptyBoard,
    SeveralBoards,
}

impl fmt::Display for ImageError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::TooManyBytes => "The picture is over the limit of 25 MB.",
            Self::TooManyPixels => "The picture is over the limit of 50 megapixels.",
            Self::NotAnImage => "The file is not a picture, or it is damaged. Try a PNG or a JPEG.",
            Self::NoBoard => {
                "No Wordle board was found in the picture. It must show all five columns, with their letters."
            }
            Self::EmptyBoard => "The board in the picture has no guesses yet.",
            Self::SeveralBoards => "The picture shows more than one board. Crop it to the one that you want.",
        })
    }
}

impl std::error::Error for ImageError {}

/// Whether the file starts as an image does, damaged or not.
pub fn is_image(bytes: &[u8]) -> bool {
    match imagesize::image_type(bytes) {
        // Text can start with "BM" too, but has no zero bytes.
        Ok(ImageType::Bmp) => bytes.contains(&0),
        kind => kind.is_ok(),
    }
}

/// Refuses, from its length and header alone, a file that would cost too much to decode.
pub fn check_image_size(bytes: &[u8]) -> Result<(), ImageError> {
    if bytes.len() > MAX_IMAGE_BYTES {
        return Err(ImageError::TooManyBytes);
    }
    let size = imagesize::blob_size(bytes).ok().filter(|_| is_image(bytes)).ok_or(ImageError::NotAnImage)?;
    // A BMP stored top row first has a negative height.
    let is_bmp = bytes.starts_with(b"BM");
    let height = if is_bmp { (size.height as i32).unsigned_abs() as usize } else { size.height };
    match size.width.saturating_mul(height) {
        0 => Err(ImageError::NotAnImage),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(ImageError::TooManyPixels),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The start of a file in each format, claiming this size.
    fn headers(width: u16, height: u16) -> [Vec<u8>; 6] {
        let sides = [width, height].map(u32::from);
        let big_endian = sides.map(u32::to_be_bytes).concat();
        let webp = sides.map(|side| (side - 1).to_le_bytes()[..3].to_vec()).concat();
        let top_down = [i32::from(width), -i32::from(height)].map(i32::to_le_bytes).concat();
        let heif =
            b"\0\0\0\x0cftypavif\0\0\0\x30meta\0\0\0\0\0\0\0\x24iprp\0\0\0\x1cipco\0\0\0\x14ispe\0\0\0\0";
        [
            [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &big_endian].concat(),
            [&b"\xff\xd8\xff\xc0\0\x11\x08"[..], &height.to_be_bytes(), &width.to_be_bytes(), &[3]].concat(),
            [&b"GIF89a"[..], &width.to_le_bytes(), &height.to_le_bytes(), &[0; 3]].concat(),
            [&b"RIFF\0\0\0\0WEBPVP8X"[..], &[0; 8], &webp].concat(),
            [&b"BM"[..], &[0; 16], &top_down].concat(),
            [&heif[..], &big_endian].concat(),
        ]
    }

    #[test]
    fn fifty_megapixels_is_the_limit_in_every_format() {
        assert_eq!(headers(10_000, 5_000).map(|file| check_image_size(&file)), [Ok(()); 6]);
        let refused = [Err(ImageError::TooManyPixels); 6];
        assert_eq!(headers(10_000, 5_001).map(|file| check_image_size(&file)), refused);
        assert_eq!(headers(30_000, 30_000).map(|file| check_image_size(&file)), refused);
    }

    #[test]
    fn twenty_five_megabytes_is_the_limit() {
        let [mut file, ..] = headers(100, 100);
        file.resize(MAX_IMAGE_BYTES, 0);
        assert_eq!(check_image_size(&file), Ok(()));
        file.push(0);
        assert_eq!(check_image_size(&file), Err(ImageError::TooManyBytes));
    }

    #[test]
    fn other_files_are_not_images() {
        for file in ["", "Wordle 1,234 3/6", "%PDF-1.7 and so on", "BMW drivers play Wordle as well"] {
            assert_eq!(check_image_size(file.as_bytes()), Err(ImageError::NotAnImage), "{file}");
        }
    }

    #[test]
    fn a_damaged_header_passes_only_if_it_is_still_an_image() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            for mut file in headers(1170, 2532) {
                let at = rng.usize(..file.len());
                file[at] = rng.u8(..);
                file.truncate(rng.usize(..2 * file.len()));
                assert!(check_image_size(&file).is_err() || is_image(&file));
            }
        }
    }
}
