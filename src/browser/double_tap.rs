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
    /// The latest press. It may yet turn out to be a scroll, and not a tap.
    pressed: Option<Tap>,
    is_dropping: bool,
}

impl Guard {
    fn press(&mut self, tap: Tap) {
        self.is_dropping = self.last.is_some_and(|last| {
            tap.millis - last.millis < WITHIN_MILLIS
                && (tap.x - last.x).hypot(tap.y - last.y) < WITHIN_PIXELS
                && !(tap.can_repeat && last.can_repeat)
        });
        self.pressed = Some(tap);
    }

    /// Says whether the click of the latest press may go ahead.
    fn admits_click(&mut self) -> bool {
        if !self.is_dropping {
            self.last = self.pressed;
        }
        !self.is_dropping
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
        if event.detail() > 0 && !guard.borrow_mut().admits_click() {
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
            !guard.admits_click()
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
    fn a_tap_just_after_a_scroll_is_let_through() {
        let mut guard = Guard::default();
        [0.0, 200.0]
            .into_iter()
            .for_each(|millis| guard.press(Tap { x: 0.0, y: 0.0, millis, can_repeat: false }));
        assert!(guard.admits_click());
    }

    #[test]
    fn a_tile_takes_quick_taps_unless_it_has_only_just_come_under_the_finger() {
        assert_eq!(dropped([(0.0, 0.0, true), (0.0, 100.0, true)]), [false, false]);
        assert_eq!(dropped([(0.0, 0.0, false), (0.0, 100.0, true)]), [false, true]);
    }
}
