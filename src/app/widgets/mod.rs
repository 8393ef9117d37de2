//! Small components that the screens share.

mod charts;
mod date_field;
mod fields;
mod fold;
mod icon;
mod list_preview;
mod mini_row;
mod toasts;

pub use charts::{Bar, BarChart, BarRow, Stats};
pub use date_field::DateField;
pub use fields::{Choice, DropTarget, FileButton, PasteButton, Switch, TextEntry, TextOrFile};
pub use fold::{Fold, ShowMore};
pub use icon::{Icon, IconButton, icons};
pub use list_preview::{ListFold, ListPreview, ListedWord, WordListEntry, undated};
pub use mini_row::{MiniGame, MiniGrid, MiniRow, example};
pub use toasts::Toasts;
