//! Running long jobs, with a progress bar when standard error is a terminal.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

const TICKS: u64 = 1000;

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(doing: &'static str) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}")
            .expect("the template is valid");
        Self(
            ProgressBar::new(TICKS)
                .with_style(style)
                .with_message(doing)
                .with_finish(ProgressFinish::AndClear),
        )
    }

    /// Shows that `part` of the job, from 0 to 1, is done.
    pub fn show(&self, part: f32) {
        self.0.set_position((part * TICKS as f32) as u64);
        self.0.tick();
    }

    /// As `in_parallel`, with the bar counting the items that are finished.
    pub fn map<T: Sync, R: Send>(
        self,
        items: &[T],
        threads: usize,
        work: impl Fn(&T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        self.0.set_length(items.len() as u64);
        in_parallel(items, threads, |item| work(item).inspect(|_| self.0.inc(1)))
    }
}

/// Maps `items` on several threads, and keeps their order.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.min(items.len()).max(1)).build()?;
    // Items differ greatly in cost, so a thread takes them one at a time.
    pool.install(|| items.par_iter().with_max_len(1).map(&work).collect())
}
