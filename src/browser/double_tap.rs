//! Drops the second tap of a double tap.
//!
//! The first tap often changes what is under the finger: a row goes, or a sheet opens. The second
//! would then do something that the player never chose. Tiles, keys and whatever else has the
//! attribute `data-repeats` are made to be tapped in quick succession, and are let through.

use super::page::{target_within, window};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::MouseEvent;

const WITHIN_MILLIS: f64 = 400.0;
const WITHIN_PIXELS: f64 = 20.0;

#[derive(Clone, Copy)]
struct Tap {
    x: f64,
    y: f64,
    millis: f64,
    can_repeat: bool,
}

#[derive(Default)]
struct Guard {
    /// The last tap that was let through. A dropped one does not count, so steady tapping gets through in the end.
    last: Option<Tap>,
    is_dropping: bool,
}

impl Guard {
    fn press(&mut self, tap: Tap) {
        self.is_dropping = self.last.is_some_and(|last| {
            tap.millis - last.millis < WITHIN_MILLIS
                && (tap.x - last.x).hypot(tap.y - last.y) < WITHIN_PIXELS
                && !(tap.can_repeat && last.can_repeat)
        });
        if !self.is_dropping {
            self.last = Some(tap);
        }
    }
}

/// Listens for as long as the page is open, ahead of every other listener.
fn capture(event: &str, listener: impl Fn(MouseEvent) + 'static) {
    let listener = Closure::<dyn Fn(MouseEvent)>::new(listener).into_js_value();
    window().add_event_listener_with_callback_and_bool(event, listener.unchecked_ref(), true).ok();
}

pub fn guard() {
    let guard = Rc::new(RefCell::new(Guard::default()));
    let on_press = guard.clone();
    // The press decides, since one tap on a label makes two clicks.
    capture("pointerdown", move |event| {
        let (x, y, can_repeat) = (
            event.client_x().into(),
            event.client_y().into(),
            target_within(&event, "[data-repeats]").is_some(),
        );
        on_press.borrow_mut().press(Tap { x, y, millis: event.time_stamp(), can_repeat });
    });
    capture("click", move |event| {
        // A click that comes from a key or a screen reader has no count.
        if guard.borrow().is_dropping && event.detail() > 0 {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dropped<const N: usize>(taps: [(f64, f64, bool); N]) -> [bool; N] {
        let mut guard = Guard::default();
        taps.map(|(x, millis, can_repeat)| {
            guard.press(Tap { x, y: 0.0, millis, can_repeat });
            guard.is_dropping
        })
    }

    #[test]
    fn only_a_quick_second_tap_in_the_same_place_is_dropped() {
        assert_eq!(
            dropped([(0.0, 0.0, false), (5.0, 250.0, false), (5.0, 500.0, false)]),
            [false, true, false]
        );
        assert_eq!(dropped([(0.0, 0.0, false), (40.0, 100.0, false)]), [false, false]);
    }

    #[test]
    fn a_tile_takes_quick_taps_unless_it_has_only_just_come_under_the_finger() {
        assert_eq!(dropped([(0.0, 0.0, true), (0.0, 100.0, true)]), [false, false]);
        assert_eq!(dropped([(0.0, 0.0, false), (0.0, 100.0, true)]), [false, true]);
    }
}
