//! Files and text that the player picks, pastes, drops or saves.

use super::page::{document, window};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ClipboardItem, DataTransfer, File, HtmlAnchorElement, Url};

/// Something that the player has handed to the page.
#[derive(Clone)]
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

    /// A file is taken for a picture unless its type or its name says that it is text.
    pub fn is_picture(&self) -> bool {
        const TEXT_ENDINGS: [&str; 9] =
            [".txt", ".csv", ".tsv", ".md", ".json", ".jsonl", ".js", ".ts", ".py"];
        matches!(self, Self::File(file) if !file.type_().starts_with("text/") && !self.has_ending(&TEXT_ENDINGS))
    }

    /// Whether it is a file whose own type says that it is a picture.
    pub fn has_image_type(&self) -> bool {
        matches!(self, Self::File(file) if file.type_().starts_with("image/"))
    }

    pub fn has_ending(&self, endings: &[&str]) -> bool {
        let name = if let Self::File(blob) = self { blob.dyn_ref::<File>().map(File::name) } else { None };
        name.is_some_and(|name| endings.iter().any(|ending| name.to_ascii_lowercase().ends_with(ending)))
    }

    /// Gives a message for the player if it is over `limit` bytes.
    pub fn into_blob(self, limit: usize) -> Result<Blob, String> {
        let (noun, blob) = match self {
            Self::File(ref file) if self.has_image_type() => ("picture", file.clone()),
            Self::File(file) => ("file", file),
            Self::Text(text) => ("text", blob_of(&text)),
        };
        if blob.size() > limit as f64 {
            return Err(format!("That {noun} is over the limit of {} MB.", limit / 1_000_000));
        }
        Ok(blob)
    }
}

/// Starts at once to read the clipboard, and gives its picture or else its text, or a message for the player.
pub fn read_clipboard() -> impl Future<Output = Result<Input, &'static str>> {
    const BLOCKED: &str = "This browser won’t let me read the clipboard. Choose the picture, or paste the text in the box below.";
    const EMPTY: &str =
        "There is no picture or text on the clipboard. Copy a screenshot or a shared result first.";
    let clipboard = window().navigator().clipboard();
    // A page that is served over plain HTTP has no clipboard, and an older Firefox can only write to it.
    let can_read = !clipboard.is_undefined() && js_sys::Reflect::has(&clipboard, &"read".into()) == Ok(true);
    let request = can_read.then(|| JsFuture::from(clipboard.read()));
    async {
        let items: Array = request.ok_or(BLOCKED)?.await.map_err(|_| BLOCKED)?.unchecked_into();
        for kind in ["image/png", "text/plain"] {
            let mut items = items.iter().map(JsCast::unchecked_into::<ClipboardItem>);
            if let Some(item) = items.find(|item| item.types().includes(&kind.into(), 0)) {
                let blob: Blob =
                    JsFuture::from(item.get_type(kind)).await.map_err(|_| BLOCKED)?.unchecked_into();
                return if blob.size() > 0.0 { Ok(Input::File(blob)) } else { Err(EMPTY) };
            }
        }
        Err(EMPTY)
    }
}

pub fn blob_of(text: &str) -> Blob {
    Blob::new_with_str_sequence(&Array::of1(&text.into())).expect("any string makes a blob")
}

/// Offers `file` as a download.
pub fn save(name: &str, file: &Blob) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    // The address is never revoked, since some browsers read it only after the player has chosen where to save.
    link.set_href(&Url::create_object_url_with_blob(file)?);
    link.set_download(name);
    link.click();
    Ok(())
}
