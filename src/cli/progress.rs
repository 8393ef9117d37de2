//! Running long jobs, with a progress bar when standard error is a terminal, and otherwise a line now and then.

use anstream::eprintln;
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering};

const TICKS: u64 = 1000;
const SECONDS_BETWEEN_LINES: u64 = 15;

pub struct Progress {
    bar: ProgressBar,
    lines_written: AtomicU64,
}

impl Progress {
    pub fn new(doing: &'static str) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}")
            .expect("the template is valid");
        let bar = ProgressBar::new(TICKS)
            .with_style(style)
            .with_message(doing)
            .with_finish(ProgressFinish::AndClear);
        Self { bar, lines_written: AtomicU64::new(0) }
    }

    /// Shows that `part` of the job, from 0 to 1, is done.
    pub fn show(&self, part: f32) {
        self.bar.set_position((part * TICKS as f32) as u64);
        self.bar.tick();
        self.write_line_if_due();
    }

    fn write_line_if_due(&self) {
        let seconds = self.bar.elapsed().as_secs();
        let due = seconds / SECONDS_BETWEEN_LINES;
        if self.bar.is_hidden() && self.lines_written.fetch_max(due, Ordering::Relaxed) < due {
            eprintln!(
                "{}: {:.0}% after {seconds} s",
                self.bar.message(),
                100.0 * self.bar.position() as f64 / self.bar.length().unwrap_or(TICKS) as f64
            );
        }
    }

    /// As `in_parallel`, with the bar counting the items that are finished.
    pub fn map<T: Sync, R: Send>(
        self,
        items: &[T],
        threads: usize,
        work: impl Fn(&T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        self.bar.set_length(items.len() as u64);
        in_parallel(items, threads, |item| {
            let result = work(item);
            self.bar.inc(1);
            self.write_line_if_due();
            result
        })
    }
}

/// Maps `items` on several threads, and keeps their order.
fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.min(items.len()).max(1)).build()?;
    // Items differ greatly in cost, so a thread takes them one at a time.
    pool.install(|| items.par_iter().with_max_len(1).map(&work).collect())
}
