//! Draws boxes and capitals, and spoils the result as phones and chat apps do.

use crate::screenshot::pixels::{Pixels, luma};
use ab_glyph::{Font, FontRef};
use image::{RgbImage, codecs::jpeg::JpegEncoder, imageops};

pub type Colour = [u8; 3];

pub struct Canvas {
    pub image: RgbImage,
    /// This many device pixels make a layout pixel. Everything is drawn in layout pixels.
    pub density: f32,
}

/// These are the left, top, width and height of a box.
pub type Bounds = [f32; 4];

fn mix(under: Colour, over: Colour, opacity: f32) -> Colour {
    let channel =
        |at: usize| (f32::from(under[at]) * (1.0 - opacity) + f32::from(over[at]) * opacity + 0.5) as u8;
    [channel(0), channel(1), channel(2)]
}

impl Canvas {
    pub fn new(size: [f32; 2], density: f32, page: Colour) -> Self {
        let [width, height] = size.map(|side| (side * density) as u32);
        Self { image: RgbImage::from_pixel(width, height, page.into()), density }
    }

    fn blend(&mut self, x: i32, y: i32, colour: Colour, opacity: f32) {
        if let Some(pixel) = self.image.get_pixel_mut_checked(x as u32, y as u32) {
            pixel.0 = if opacity >= 1.0 { colour } else { mix(pixel.0, colour, opacity) };
        }
    }

    /// Snaps to whole pixels, as browsers do.
    pub fn fill(&mut self, bounds: Bounds, radius: f32, colour: Colour, opacity: f32) {
        let [left, top, right, bottom] = [bounds[0], bounds[1], bounds[0] + bounds[2], bounds[1] + bounds[3]]
            .map(|edge| (edge * self.density).round() as i32);
        let radius = radius * self.density;
        for y in top..bottom {
            let into_corner = (radius - 0.5 - (y - top).min(bottom - 1 - y) as f32).max(0.0);
            let inset = (radius - (radius * radius - into_corner * into_corner).sqrt()).round() as i32;
            (left + inset..right - inset).for_each(|x| self.blend(x, y, colour, opacity));
        }
    }

    /// Centres capitals `height` tall in `bounds`.
    pub fn write(&mut self, text: &str, font: &FontRef<'_>, bounds: Bounds, height: f32, colour: Colour) {
        let cap_height = font.outline(font.glyph_id('H')).unwrap().bounds.min.y;
        let per_unit = height * self.density / cap_height;
        let advance = |letter: char| font.h_advance_unscaled(font.glyph_id(letter)) * per_unit;
        let mut x =
            (bounds[0] + bounds[2] / 2.0) * self.density - text.chars().map(advance).sum::<f32>() / 2.0;
        let baseline = ((bounds[1] + (bounds[3] + height) / 2.0) * self.density).round();
        for letter in text.chars() {
            let scale = per_unit * font.height_unscaled();
            let glyph = font.glyph_id(letter).with_scale_and_position(scale, (x, baseline));
            if let Some(outline) = font.outline_glyph(glyph).filter(|_| letter != ' ') {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, cover| {
                    self.blend(corner.x as i32 + x as i32, corner.y as i32 + y as i32, colour, cover);
                });
            }
            x += advance(letter);
        }
    }

    pub fn veil(&mut self, colour: Colour, opacity: f32) {
        self.image.pixels_mut().for_each(|pixel| pixel.0 = mix(pixel.0, colour, opacity));
    }

    pub fn crop(&mut self, bounds: Bounds) {
        let [left, top, width, height] = bounds.map(|length| (length * self.density) as u32);
        self.image = imageops::crop_imm(&self.image, left, top, width, height).to_image();
    }

    pub fn shrink(&mut self, factor: f32) {
        let [width, height] =
            [self.image.width(), self.image.height()].map(|side| (side as f32 * factor) as u32);
        self.image = imageops::resize(&self.image, width, height, imageops::FilterType::Triangle);
    }

    /// Halves the colour's resolution first, as phones do and this encoder does not.
    pub fn compress(&mut self, quality: u8) {
        let brightness = |colour: Colour| luma(colour.map(f32::from));
        let sharp = self.image.clone();
        for (x, y, pixel) in self.image.enumerate_pixels_mut() {
            let corner =
                |step: u32| sharp.get_pixel_checked((x & !1) + step, (y & !1) + step).unwrap_or(pixel).0;
            let shared = mix(corner(0), corner(1), 0.5);
            let lift = brightness(pixel.0) - brightness(shared);
            pixel.0 = shared.map(|channel| (f32::from(channel) + lift + 0.5) as u8);
        }
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, quality).encode_image(&self.image).unwrap();
        self.image = image::load_from_memory(&file).unwrap().into_rgb8();
    }

    pub fn with_pixels<T>(&self, action: impl FnOnce(Pixels<'_>) -> T) -> T {
        let pixels = self.image.as_chunks().0.iter();
        let rgba =
            pixels.map(|&[red, green, blue]| [red, green, blue, 255]).collect::<Vec<_>>().into_flattened();
        action(Pixels::new(self.image.width() as usize, self.image.height() as usize, &rgba).unwrap())
    }
}

/// Gives an sRGB colour's numbers in Display P3, which a reader that ignores profiles takes for sRGB.
pub fn in_display_p3(colour: Colour) -> Colour {
    const MATRIX: [[f32; 3]; 3] = [[0.8225, 0.1775, 0.0], [0.0332, 0.9668, 0.0], [0.0171, 0.0724, 0.9105]];
    let linear = colour.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
    MATRIX
        .map(|row| ((0..3).map(|at| row[at] * linear[at]).sum::<f32>().powf(1.0 / 2.2) * 255.0).round() as u8)
}
