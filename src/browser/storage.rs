//! Saving on the device, in a way that never destroys what it can't read.

use crate::saved::{Saved, Unreadable, from_json, is_newer, to_json};
use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use std::fmt;
use web_sys::Storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    Unreadable(Unreadable),
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Blocked => "This browser blocks storage, so nothing is kept once the page closes.",
            Self::Full => "This device’s storage is full, so changes aren’t being saved.",
            Self::Unreadable(Unreadable::Damaged) => "Some saved data was damaged. It was set aside, and the rest opened.",
            Self::Unreadable(Unreadable::Newer) => {
                "Some saved data is from a newer Leptordle. It is left as it is, and changes to it aren’t saved."
            }
        })
    }
}

/// gloo throws where storage is blocked, so this looks first.
fn shared() -> Result<Storage, Trouble> {
    let reachable = web_sys::window().is_some_and(|window| matches!(window.local_storage(), Ok(Some(_))));
    reachable.then(LocalStorage::raw).ok_or(Trouble::Blocked)
}

fn this_tabs() -> Option<Storage> {
    matches!(web_sys::window()?.session_storage(), Ok(Some(_))).then(SessionStorage::raw)
}

pub fn key<T: Saved>() -> String {
    format!("leptordle.{}", T::KIND)
}

/// Damaged data moves to a key of its own, from where it could still be rescued.
pub fn load<T: Saved>() -> Result<Option<T>, Trouble> {
    let (storage, key) = (shared()?, key::<T>());
    let Some(text) = storage.get_item(&key).map_err(|_| Trouble::Blocked)? else { return Ok(None) };
    from_json(&text).map(Some).map_err(|why| {
        if why == Unreadable::Damaged && storage.set_item(&format!("{key}.damaged"), &text).is_ok() {
            storage.remove_item(&key).ok();
        }
        Trouble::Unreadable(why)
    })
}

pub fn save<T: Saved>(data: &T) -> Result<(), Trouble> {
    let (storage, key) = (shared()?, key::<T>());
    let stored = storage.get_item(&key).map_err(|_| Trouble::Blocked)?;
    if stored.is_some_and(|text| is_newer(&text)) {
        return Err(Trouble::Unreadable(Unreadable::Newer));
    }
    storage.set_item(&key, &to_json(data)).map_err(|_| Trouble::Full)
}

/// As `load`, but a tab that is reloaded gets back its own, whatever other tabs saved since.
pub fn load_for_tab<T: Saved>() -> Result<Option<T>, Trouble> {
    let own = || from_json(&this_tabs()?.get_item(&key::<T>()).ok()??).ok();
    Ok(load::<T>()?.map(|latest| own().unwrap_or(latest)))
}

pub fn save_for_tab<T: Saved>(data: &T) -> Result<(), Trouble> {
    if let Some(storage) = this_tabs()
        && storage.set_item(&key::<T>(), &to_json(data)).is_err()
    {
        // An older copy would win over the shared one at the next reload.
        storage.remove_item(&key::<T>()).ok();
    }
    save(data)
}
