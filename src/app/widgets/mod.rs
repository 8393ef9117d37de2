//! Small components that the screens share.

mod charts;
mod fields;
mod fold;
mod icon;
mod mini_row;
mod toasts;

pub use charts::{Bar, BarChart, BarRow, CostAndLuckLegend, swing};
pub use fields::{Choice, DateField, FileButton, Switch, TextOrFile};
pub use fold::Fold;
pub use icon::{Icon, IconButton, icons};
pub use mini_row::{MiniGame, MiniRow, example};
pub use toasts::Toasts;
