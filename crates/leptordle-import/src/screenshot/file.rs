//! Judges an image file by its header, before anything decodes it.

use super::pixels::check_area;
use super::{ImageError, ImageErrorKind};
use imagesize::ImageType;

/// The largest image file that [`check_image_size`] passes, in bytes.
pub const MAX_IMAGE_BYTES: usize = 25_000_000;

/// Whether a file starts as a PNG, JPEG, WebP, GIF, BMP, HEIF or AVIF does, even if the rest is damaged.
///
/// ```
/// use leptordle_import::is_image;
///
/// assert!(is_image(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"));
/// assert!(!is_image(b"Wordle 1,234 3/6"));
/// ```
pub fn is_image(bytes: &[u8]) -> bool {
    match imagesize::image_type(bytes) {
        // A BMP starts with "BM". Text can too, but it has no zero bytes.
        Ok(ImageType::Bmp) => bytes.contains(&0),
        kind => kind.is_ok(),
    }
}

/// Refuses, from its length and header alone, a file that would cost too much to decode.
///
/// ```
/// use leptordle_import::check_image_size;
///
/// let gif = |side: u16| [&b"GIF89a"[..], &side.to_le_bytes(), &side.to_le_bytes(), &[0; 3]].concat();
/// assert!(check_image_size(&gif(1_000)).is_ok());
/// let error = check_image_size(&gif(30_000)).unwrap_err();
/// assert_eq!(error.to_string(), "The picture is over the limit of 50 megapixels.");
/// ```
///
/// # Errors
///
/// It is an error if the file is over [`MAX_IMAGE_BYTES`] or 50 megapixels, or is no picture.
pub fn check_image_size(bytes: &[u8]) -> Result<(), ImageError> {
    if bytes.len() > MAX_IMAGE_BYTES {
        return Err(ImageError(ImageErrorKind::TooManyBytes));
    }
    let size = imagesize::blob_size(bytes).ok().filter(|_| is_image(bytes));
    let size = size.ok_or(ImageError(ImageErrorKind::NotAnImage))?;
    // A BMP that is stored with its top row first has a negative height.
    let is_bmp = bytes.starts_with(b"BM");
    let height = if is_bmp { (size.height as i32).unsigned_abs() as usize } else { size.height };
    check_area(size.width, height)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(file: &[u8]) -> Result<(), ImageErrorKind> {
        check_image_size(file).map_err(|error| error.0)
    }

    /// Gives the start of a file in each format, which claims to have this size.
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
        assert_eq!(headers(10_000, 5_000).map(|file| check(&file)), [Ok(()); 6]);
        let refused = [Err(ImageErrorKind::TooManyPixels); 6];
        assert_eq!(headers(10_000, 5_001).map(|file| check(&file)), refused);
        assert_eq!(headers(30_000, 30_000).map(|file| check(&file)), refused);
    }

    #[test]
    fn twenty_five_megabytes_is_the_limit() {
        let [mut file, ..] = headers(100, 100);
        file.resize(MAX_IMAGE_BYTES, 0);
        assert_eq!(check(&file), Ok(()));
        file.push(0);
        assert_eq!(check(&file), Err(ImageErrorKind::TooManyBytes));
    }

    #[test]
    fn other_files_are_not_images() {
        for file in ["", "Wordle 1,234 3/6", "%PDF-1.7 and so on", "BMW drivers play Wordle as well"] {
            assert_eq!(check(file.as_bytes()), Err(ImageErrorKind::NotAnImage), "{file}");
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
                assert!(check(&file).is_err() || is_image(&file));
            }
        }
    }
}
