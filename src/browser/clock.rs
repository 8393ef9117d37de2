//! The device's clock and timers.

use super::page::window;
use crate::games::Moment;
use js_sys::Date;
use leptordle_core::history::Day;
use wasm_bindgen::{JsCast, closure::Closure};

pub fn now() -> Moment {
    local_moment(Date::now() as u64)
}

/// A clock that is set before the first puzzle gives that puzzle's day.
pub fn local_moment(millis: u64) -> Moment {
    let time = Date::new(&(millis as f64).into());
    let day = Day::from_ymd(time.get_full_year(), time.get_month() + 1, time.get_date());
    Moment { day: day.unwrap_or(Day::from_number(0)), millis }
}

/// Runs `act` after a delay. It can't be cancelled, since a callback that is never called is never freed.
pub fn later(millis: i32, act: impl FnOnce() + 'static) {
    let callback = Closure::once_into_js(Box::new(act) as Box<dyn FnOnce()>);
    window().set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), millis).ok();
}

/// Runs `act` once the next frame is on the screen. In a hidden tab, that waits until the tab is shown.
pub fn after_paint(act: impl FnOnce() + 'static) {
    let act: Box<dyn FnOnce()> = Box::new(move || later(0, act));
    window().request_animation_frame(Closure::once_into_js(act).unchecked_ref()).ok();
}
