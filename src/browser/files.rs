//! Files that the player picks, pastes, drops or saves.

use super::page::document;
use crate::rules::decode_text;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DataTransfer, HtmlAnchorElement, Url};

/// What came by the clipboard or by a drop.
pub enum Delivery {
    File(Blob),
    Text(String),
}

impl Delivery {
    pub fn from_transfer(transfer: &DataTransfer) -> Option<Self> {
        match transfer.files().and_then(|files| files.get(0)) {
            Some(file) => Some(Self::File(file.into())),
            None => {
                transfer.get_data("text/plain").ok().filter(|text| !text.trim().is_empty()).map(Self::Text)
            }
        }
    }
}

/// The message for something over `limit` bytes.
pub fn refuse_over(size: f64, limit: usize, what: &str) -> Result<(), String> {
    if size > limit as f64 {
        Err(format!("That {what} is over the limit of {} MB.", limit / 1_000_000))
    } else {
        Ok(())
    }
}

pub async fn read_text(file: &Blob, limit: usize) -> Result<String, String> {
    refuse_over(file.size(), limit, "file")?;
    let buffer =
        JsFuture::from(file.array_buffer()).await.map_err(|_| "That file could not be opened.".to_owned())?;
    Ok(decode_text(&Uint8Array::new(&buffer).to_vec()))
}

/// Offers `text` as a download.
pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    // Not revoked: some browsers read it only after the player has chosen where to save.
    link.set_href(&Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(
        &text.into(),
    ))?)?);
    link.set_download(name);
    link.click();
    Ok(())
}
