//! What `public/app/worker-host.js` calls. Each function returns an encoded reply, if it has one.

use super::{desk::Desk, jobs};
use crate::import::{Pixels, check_image_size};
use crate::protocol::{Finding, Reply, Status, Ticket, decode, encode};
use std::cell::RefCell;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

pub fn start() {
    console_error_panic_hook::set_once();
}

fn last_word(ticket: Ticket, finding: Finding) -> Vec<u8> {
    encode(&Reply { ticket, finding, status: Status::Done })
}

#[wasm_bindgen]
pub fn handle(request: &[u8]) -> Option<Vec<u8>> {
    DESK.with_borrow_mut(|desk| desk.handle(decode(request)?)).map(|reply| encode(&reply))
}

#[wasm_bindgen(js_name = isBusy)]
pub fn is_busy() -> bool {
    DESK.with_borrow(Desk::is_busy)
}

#[wasm_bindgen]
pub fn step() -> Option<Vec<u8>> {
    DESK.with_borrow_mut(|desk| desk.step(js_sys::Date::now)).map(|reply| encode(&reply))
}

/// A refusal, if the file is too large to decode or is no picture.
#[wasm_bindgen(js_name = checkImage)]
pub fn check_image(ticket: Ticket, file: &[u8]) -> Option<Vec<u8>> {
    check_image_size(file).err().map(|error| fail(ticket, error.to_string()))
}

#[wasm_bindgen(js_name = readImage)]
pub fn read_image(ticket: Ticket, width: usize, height: usize, rgba: &[u8]) -> Vec<u8> {
    last_word(ticket, jobs::read_pixels(Pixels { width, height, rgba }))
}

#[wasm_bindgen]
pub fn fail(ticket: Ticket, message: String) -> Vec<u8> {
    last_word(ticket, Finding::Failed(message))
}
