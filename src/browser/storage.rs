//! Saving on the device, in a way that never destroys what it can't read.

use crate::saved::{Saved, Unreadable, from_json, to_json};
use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use std::fmt;
use web_sys::Storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    /// Damaged data could not be set aside, so it must stay where it is.
    DamagedAndFull,
    Unreadable(Unreadable),
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Blocked => "This browser blocks storage, so nothing is kept once the page closes.",
            Self::Full => "This device’s storage is full, so changes aren’t being saved.",
            Self::DamagedAndFull => {
                "Some saved data is damaged, and storage is too full to set it aside. It is left as it is, and changes to it aren’t saved."
            }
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

/// Adds damaged data to a key of its own, from where it could still be rescued.
fn set_aside(storage: &Storage, key: &str, text: &str) -> Trouble {
    let aside = format!("{key}.damaged");
    let earlier = storage.get_item(&aside).ok().flatten().map(|earlier| earlier + "\n");
    if storage.set_item(&aside, &(earlier.unwrap_or_default() + text)).is_err() {
        return Trouble::DamagedAndFull;
    }
    storage.remove_item(key).ok();
    Trouble::Unreadable(Unreadable::Damaged)
}

pub fn load<T: Saved>() -> Result<Option<T>, Trouble> {
    let (storage, key) = (shared()?, key::<T>());
    let Some(text) = storage.get_item(&key).map_err(|_| Trouble::Blocked)? else { return Ok(None) };
    from_json(&text).map(Some).map_err(|why| match why {
        Unreadable::Damaged => set_aside(&storage, &key, &text),
        Unreadable::Newer => Trouble::Unreadable(why),
    })
}

/// Saves `data` once `reconcile` has seen what is stored, which another tab may just have written.
pub fn save<T: Saved>(data: &mut T, reconcile: impl FnOnce(&mut T, Option<T>)) -> Result<(), Trouble> {
    let stored = load::<T>();
    let found = stored.as_ref().map(|_| ()).map_err(|trouble| *trouble);
    reconcile(data, stored.ok().flatten());
    if matches!(found, Ok(()) | Err(Trouble::Unreadable(Unreadable::Damaged))) {
        shared()?.set_item(&key::<T>(), &to_json(data)).map_err(|_| Trouble::Full)?;
    }
    found
}

/// What this tab saved before a reload, whatever other tabs saved since.
pub fn load_for_tab<T: Saved>() -> Option<T> {
    from_json(&this_tabs()?.get_item(&key::<T>()).ok()??).ok()
}

pub fn save_for_tab<T: Saved>(data: &T) {
    if let Some(storage) = this_tabs()
        && storage.set_item(&key::<T>(), &to_json(data)).is_err()
    {
        // An older copy would win over the shared one at the next reload.
        storage.remove_item(&key::<T>()).ok();
    }
}
