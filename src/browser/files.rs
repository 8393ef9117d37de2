//! Files and text that the player picks, pastes, drops or saves.

use super::page::document;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, DataTransfer, HtmlAnchorElement, Url};

/// Something that the player has handed to the page.
pub enum Input {
    File(Blob),
    Text(String),
}

impl Input {
    /// What came by the clipboard or by a drop.
    pub fn from_transfer(transfer: &DataTransfer) -> Option<Self> {
        match transfer.files().and_then(|files| files.get(0)) {
            Some(file) => Some(Self::File(file.into())),
            None => {
                transfer.get_data("text/plain").ok().filter(|text| !text.trim().is_empty()).map(Self::Text)
            }
        }
    }

    /// Any file that does not say that it is text is taken for a picture.
    pub fn is_picture(&self) -> bool {
        matches!(self, Self::File(file) if !file.type_().starts_with("text/"))
    }

    /// Gives a message for the player if it is over `limit` bytes.
    pub fn into_blob(self, limit: usize) -> Result<Blob, String> {
        let (noun, blob) = match self {
            Self::File(file) if file.type_().starts_with("image/") => ("picture", file),
            Self::File(file) => ("file", file),
            Self::Text(text) => ("text", blob_of(&text)),
        };
        if blob.size() > limit as f64 {
            return Err(format!("That {noun} is over the limit of {} MB.", limit / 1_000_000));
        }
        Ok(blob)
    }
}

fn blob_of(text: &str) -> Blob {
    Blob::new_with_str_sequence(&Array::of1(&text.into())).expect("any string makes a blob")
}

/// Offers `text` as a download.
pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    // The address is never revoked, since some browsers read it only after the player has chosen where to save.
    link.set_href(&Url::create_object_url_with_blob(&blob_of(text))?);
    link.set_download(name);
    link.click();
    Ok(())
}
