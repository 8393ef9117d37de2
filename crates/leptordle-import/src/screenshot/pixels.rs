//! Holds a decoded picture, and samples it.

use super::{ImageError, ImageErrorKind};

pub const MAX_PIXELS: usize = 50_000_000;

/// A decoded picture, which [`read_screenshot`](crate::read_screenshot) takes.
#[derive(Clone, Copy)]
pub struct Pixels<'a> {
    width: usize,
    height: usize,
    rgba: &'a [[u8; 4]],
}

pub type Rgb = [f32; 3];

/// Gives brightness as JPEG defines it. JPEG blurs colour but keeps this sharp, so shapes are read from it.
pub fn luma([red, green, blue]: Rgb) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// Each array holds x and then y, so that code for one axis serves both.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub centre: [f32; 2],
    pub size: [f32; 2],
}

/// Refuses a picture that is empty or too large to read.
pub(super) fn check_area(width: usize, height: usize) -> Result<(), ImageError> {
    match width.saturating_mul(height) {
        0 => Err(ImageError(ImageErrorKind::NotAnImage)),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(ImageError(ImageErrorKind::TooManyPixels)),
    }
}

impl<'a> Pixels<'a> {
    /// Wraps red, green, blue and alpha bytes for each pixel, row by row from the top. Alpha is ignored.
    ///
    /// ```
    /// use leptordle_import::Pixels;
    ///
    /// let rgba = [255; 3 * 2 * 4];
    /// assert!(Pixels::new(3, 2, &rgba).is_ok());
    /// assert!(Pixels::new(3, 3, &rgba).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// It is an error if the picture is empty or over 50 megapixels, or if `rgba` does not hold exactly
    /// four bytes for each pixel.
    pub fn new(width: usize, height: usize, rgba: &'a [u8]) -> Result<Self, ImageError> {
        check_area(width, height)?;
        if rgba.len() != width * height * 4 {
            return Err(ImageError(ImageErrorKind::NotAnImage));
        }
        Ok(Self { width, height, rgba: rgba.as_chunks().0 })
    }

    pub(super) fn width(self) -> usize {
        self.width
    }

    pub(super) fn area(self) -> usize {
        self.rgba.len()
    }

    pub(super) fn rows(self) -> impl Iterator<Item = &'a [[u8; 4]]> {
        self.rgba.chunks(self.width)
    }

    /// Gives the mean of nine points spread over `area`, or `None` if they leave the picture.
    pub(super) fn mean(self, area: Rect) -> Option<Rgb> {
        let points = |axis: usize, limit: usize| {
            let points = [-1.0, 0.0, 1.0].map(|third| area.centre[axis] + third * area.size[axis] / 3.0);
            (points[0] >= 0.0 && (points[2] as usize) < limit).then(|| points.map(|point| point as usize))
        };
        let (columns, rows) = (points(0, self.width)?, points(1, self.height)?);
        let mut sum = [0u16; 3];
        for y in rows {
            for x in columns {
                let pixel = self.rgba[y * self.width + x];
                sum = std::array::from_fn(|channel| sum[channel] + u16::from(pixel[channel]));
            }
        }
        Some(sum.map(|channel| f32::from(channel) / 9.0))
    }
}

/// Only the size is shown, since the pixels would run to megabytes.
impl std::fmt::Debug for Pixels<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Pixels")
            .field("width", &self.width)
            .field("height", &self.height)
            .finish_non_exhaustive()
    }
}
