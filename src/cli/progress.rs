//! Running long jobs, with a progress bar when standard error is a terminal.

use crate::advice::{Advice, Plan, Position, Share};
use crate::rules::Word;
use crate::solver::{Job, Search, Work};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

const TICKS: f32 = 1000.0;

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(doing: &'static str) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}")
            .expect("the template is valid");
        Self(
            ProgressBar::new(TICKS as u64)
                .with_style(style)
                .with_message(doing)
                .with_finish(ProgressFinish::AndClear),
        )
    }

    pub fn show(&self, share: f32) {
        self.0.set_position((share * TICKS) as u64);
        self.0.tick();
    }

    /// Maps `items` on several threads, keeping their order.
    pub fn map<T: Sync, R: Send>(
        &self,
        items: &[T],
        threads: usize,
        work: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        let finished = AtomicUsize::new(0);
        in_parallel(items.len(), threads, |index| {
            let result = work(&items[index]);
            self.show((finished.fetch_add(1, Ordering::Relaxed) + 1) as f32 / items.len() as f32);
            result
        })
    }
}

fn in_parallel<R: Send>(count: usize, threads: usize, work: impl Fn(usize) -> R + Sync) -> Vec<R> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let take_turns = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= count {
                break;
            }
            let result = work(index);
            results.lock().expect("a panic ends the program").push((index, result));
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads.min(count) {
            scope.spawn(take_turns);
        }
        take_turns();
    });
    let mut results = results.into_inner().expect("a panic ends the program");
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Searches with one share of the guesses on each thread, each for at most `limit`.
pub fn search(position: &Position, accepted: &[Word], plan: Plan, limit: Work, threads: usize) -> Advice {
    let (progress, count) = (Progress::new("Searching"), plan.useful_shares(position, threads));
    Advice::from_reports(&in_parallel(count, count, |index| {
        let mut search = Search::new(position, accepted, plan, Share { index, count });
        search.run(limit, |share| {
            if index == 0 {
                progress.show(share);
            }
        });
        search.report()
    }))
}
