//! Draws a `ShareCard`. It is dark whatever the theme is, as it will be seen in other people's apps.

use super::card::ShareCard;
use leptordle_core::rules::Mark;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

const WIDTH: f64 = 900.0;
const MARGIN: f64 = 70.0;
const GRID_TOP: f64 = 170.0;
const TILE: f64 = 92.0;
/// The distance from one tile to the next.
const PITCH: f64 = 102.0;
const LINE_OF_SUMMARY: f64 = 70.0;
const BELOW_GRID: f64 = 310.0;

const GROUND: &str = "#15171a";
const INK: &str = "#f1efe9";
const MUTED: &str = "#a9afb8";

fn tile_colour(mark: Mark, high_contrast: bool) -> &'static str {
    match (mark, high_contrast) {
        (Mark::Grey, _) => "#3d424a",
        (Mark::Yellow, false) => "#e6be45",
        (Mark::Yellow, true) => "#85c0f9",
        (Mark::Green, false) => "#3f9757",
        (Mark::Green, true) => "#f5793a",
    }
}

pub fn draw(card: &ShareCard, canvas: &HtmlCanvasElement) -> Result<(), JsValue> {
    let grid_bottom = GRID_TOP + PITCH * card.rows.len() as f64 + LINE_OF_SUMMARY * card.summary.len() as f64;
    canvas.set_width(WIDTH as u32);
    canvas.set_height((grid_bottom + BELOW_GRID) as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    let fill = |colour: &str, [x, y, width, height]: [f64; 4]| {
        pen.set_fill_style_str(colour);
        pen.fill_rect(x, y, width, height);
    };
    let write = |text: &str, size: u32, colour: &str, x: f64, y: f64| {
        pen.set_font(&format!("700 {size}px system-ui, -apple-system, Roboto, sans-serif"));
        pen.set_fill_style_str(colour);
        pen.fill_text_with_max_width(text, x, y, WIDTH - MARGIN - x)
    };

    fill(GROUND, [0.0, 0.0, WIDTH, grid_bottom + BELOW_GRID]);
    write(&card.title, 60, INK, MARGIN, 118.0)?;
    for (row, (feedback, count)) in card.rows.iter().enumerate() {
        // A longer word takes no more width than one of five letters, which leaves room for its count.
        let squeeze = (5.0 / feedback.marks().len() as f64).min(1.0);
        let (top, left_of) =
            (GRID_TOP + PITCH * row as f64, |at: usize| MARGIN + squeeze * PITCH * at as f64);
        for (at, mark) in feedback.marks().iter().enumerate() {
            fill(tile_colour(*mark, card.high_contrast), [left_of(at), top, squeeze * TILE, TILE]);
        }
        write(
            count.as_deref().unwrap_or_default(),
            42,
            MUTED,
            left_of(feedback.marks().len()) + 18.0,
            top + 61.0,
        )?;
    }
    for (number, line) in (1..).zip(&card.summary) {
        write(line, 46, INK, MARGIN, GRID_TOP + LINE_OF_SUMMARY * f64::from(number) - 20.0)?;
    }
    for (name, score, colour, left) in [
        ("Skill", card.scores.skill, "#7ccd8e", MARGIN),
        ("Luck", card.scores.luck, "#7fadf2", MARGIN + 260.0),
    ] {
        write(name, 42, MUTED, left, grid_bottom + 90.0)?;
        write(&score.to_string(), 150, colour, left, grid_bottom + 235.0)?;
    }
    write("Leptordle", 42, INK, MARGIN + 528.0, grid_bottom + 235.0)
}
