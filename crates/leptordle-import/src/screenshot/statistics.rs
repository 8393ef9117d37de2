//! Finds typical values, which unlike a mean are not moved by the few tiles that something covers.

/// Gives the middle value, or the lower of the two in the middle.
pub fn median(mut values: Vec<f32>) -> Option<f32> {
    values.sort_by(f32::total_cmp);
    values.get(values.len().checked_sub(1)? / 2).copied()
}

/// Gives the value that has the most others within `tolerance`.
pub fn mode(values: &[f32], tolerance: f32) -> Option<f32> {
    // Each value tried is compared with all the others, so only a sample of them is tried.
    const SAMPLE_SIZE: usize = 64;
    let neighbours = |value: &f32| values.iter().filter(|other| (*other - value).abs() <= tolerance).count();
    values.iter().step_by(1 + values.len() / SAMPLE_SIZE).copied().max_by_key(neighbours)
}
