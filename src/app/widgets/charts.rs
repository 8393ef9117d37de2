//! Bars and small charts.

use crate::app::format::css_percent;
use leptos::prelude::*;

/// A bar that fills `part` of its track, from 0 to 1.
#[component]
pub fn Bar(part: f64) -> impl IntoView {
    view! {
        <span class="track">
            <span class="fill" style:width=css_percent(part) />
        </span>
    }
}

pub struct BarRow {
    pub label: String,
    pub value: f64,
    /// The value as it is written beside the bar.
    pub figure: String,
}

/// Labelled bars, which are scaled to the longest.
#[component]
pub fn BarChart(rows: Vec<BarRow>) -> impl IntoView {
    let longest = rows.iter().map(|row| row.value).fold(f64::MIN_POSITIVE, f64::max);
    let row = |BarRow { label, value, figure }| {
        view! {
            <div class="bar-row">
                <span>{label}</span>
                <Bar part=value / longest />
                <span class="figure">{figure}</span>
            </div>
        }
    };
    view! { <div class="bar-chart">{rows.into_iter().map(row).collect_view()}</div> }
}

#[component]
pub fn CostAndLuckLegend() -> impl IntoView {
    view! {
        <div class="legend fine">
            <span class="fill cost" />
            <span>"your choice"</span>
            <span class="fill luck" />
            <span>"luck"</span>
        </div>
    }
}

/// Where a bar starts and how long it is, in CSS, if it grows either way from the middle of a track
/// whose ends stand for `-scale` and `scale`.
pub fn swing(value: f64, scale: f64) -> (String, String) {
    (css_percent(0.5 + value.min(0.0) / scale / 2.0), css_percent(value.abs() / scale / 2.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swinging_bar_starts_or_ends_in_the_middle() {
        assert_eq!(swing(1.0, 2.0), ("50.0%".into(), "25.0%".into()));
        assert_eq!(swing(-0.4, 2.0), ("40.0%".into(), "10.0%".into()));
    }
}
