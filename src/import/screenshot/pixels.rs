//! The picture, and rectangles in it.

/// A decoded picture: four bytes a pixel, row by row. Alpha is ignored.
#[derive(Clone, Copy)]
pub struct Pixels<'a> {
    pub width: usize,
    pub height: usize,
    pub rgba: &'a [u8],
}

pub type Rgb = [f32; 3];

/// Brightness as JPEG defines it, which is what JPEG keeps sharp.
pub fn luma([red, green, blue]: Rgb) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub centre: [f32; 2],
    pub size: [f32; 2],
}

impl Pixels<'_> {
    /// The mean of nine points spread over `area`, or `None` if it leaves the picture.
    pub(super) fn mean(self, area: Rect) -> Option<Rgb> {
        let points = |axis: usize, limit: usize| {
            let points = [-1.0, 0.0, 1.0].map(|third| area.centre[axis] + third * area.size[axis] / 3.0);
            (points[0] >= 0.0 && (points[2] as usize) < limit).then(|| points.map(|point| point as usize))
        };
        let (columns, rows) = (points(0, self.width)?, points(1, self.height)?);
        let pixels = self.rgba.as_chunks::<4>().0;
        let mut sum = [0u16; 3];
        for y in rows {
            for x in columns {
                let pixel = pixels[y * self.width + x];
                sum = std::array::from_fn(|channel| sum[channel] + u16::from(pixel[channel]));
            }
        }
        Some(sum.map(|channel| f32::from(channel) / 9.0))
    }
}
