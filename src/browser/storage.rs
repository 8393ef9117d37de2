//! Saving on the device, in a way that never destroys what it can't read.

use super::page::window;
use crate::games::saved::{Envelope, Saved, Unreadable};
use gloo_storage::{LocalStorage, SessionStorage, Storage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("This browser blocks storage, so nothing is kept once the page closes.")]
    Blocked,
    #[error("This device’s storage is full, so changes aren’t being saved.")]
    Full,
    #[error("Some saved data was damaged. It was set aside, and the rest opened.")]
    Damaged,
    #[error(
        "Some saved data is damaged, and storage is too full to set it aside. \
         It is left as it is, and changes to it aren’t saved."
    )]
    DamagedAndFull,
    #[error(
        "Some saved data is from a newer Leptordle. It is left as it is, and changes to it aren’t saved."
    )]
    Newer,
}

/// gloo-storage throws where storage is blocked, so each use of it is checked with this first.
fn is_open(storage: Result<Option<web_sys::Storage>, wasm_bindgen::JsValue>) -> bool {
    matches!(storage, Ok(Some(_)))
}

pub fn key<T: Saved>() -> String {
    format!("leptordle.{}", T::KIND)
}

/// Deals with a key that did not open. Damaged data is added to a key of its own, from where it
/// could still be rescued.
fn check_unopened(key: &str) -> Result<(), StorageError> {
    let storage = LocalStorage::raw();
    let Some(text) = storage.get_item(key).map_err(|_| StorageError::Blocked)? else { return Ok(()) };
    if Unreadable::diagnose(&text) == Unreadable::Newer {
        return Err(StorageError::Newer);
    }
    let aside = format!("{key}.damaged");
    let earlier = storage.get_item(&aside).ok().flatten().map(|earlier| earlier + "\n").unwrap_or_default();
    storage.set_item(&aside, &(earlier + &text)).map_err(|_| StorageError::DamagedAndFull)?;
    LocalStorage::delete(key);
    Err(StorageError::Damaged)
}

/// Gives `None` if nothing has been saved.
pub fn load<T: Saved>() -> Result<Option<T>, StorageError> {
    if !is_open(window().local_storage()) {
        return Err(StorageError::Blocked);
    }
    match LocalStorage::get(key::<T>()).ok().and_then(Envelope::open) {
        Some(data) => Ok(Some(data)),
        None => check_unopened(&key::<T>()).map(|()| None),
    }
}

/// Saves `data`, once `reconcile` has seen what is stored, which another tab may just have written.
pub fn save<T: Saved>(data: &mut T, reconcile: impl FnOnce(&mut T, Option<T>)) -> Result<(), StorageError> {
    let stored = load::<T>();
    let error = stored.as_ref().err().copied();
    reconcile(data, stored.ok().flatten());
    // Damaged data has been moved out of the way. Anything else that could not be read must stay.
    if matches!(error, None | Some(StorageError::Damaged)) {
        LocalStorage::set(key::<T>(), Envelope::seal(data)).map_err(|_| StorageError::Full)?;
    }
    error.map_or(Ok(()), Err)
}

/// What this tab saved before a reload, whatever other tabs have saved since.
pub fn load_for_tab<T: Saved>() -> Option<T> {
    is_open(window().session_storage())
        .then(|| SessionStorage::get(key::<T>()))?
        .ok()
        .and_then(Envelope::open)
}

pub fn save_for_tab<T: Saved>(data: &T) {
    if is_open(window().session_storage()) && SessionStorage::set(key::<T>(), Envelope::seal(data)).is_err() {
        // An older copy would win over the shared one at the next reload, so it has to go.
        SessionStorage::delete(key::<T>());
    }
}
