//! Shares a solver worker's time among its tasks, and decides when each reports and when it rests.

use super::protocol::{Reply, Status, TaskId, Update};
use leptordle_core::search::{SearchConfig, Work};
use std::collections::VecDeque;

/// A step takes a few milliseconds, so that a newer request never waits long.
const STEP: Work = 1_000_000;
/// A slow phone stops by the clock before it has done the usual work.
const USUAL_MILLIS: f64 = 15_000.0;
/// "Think longer" gives this many times the usual work and time.
const EXTENSION: u32 = 4;
/// A task whose output has not changed reports its progress this often.
const PROGRESS_MILLIS: f64 = 150.0;

/// A job of any kind, as the scheduler sees it.
pub trait ActiveJob {
    /// Does about `budget` work, and returns how much it did. That is 0 once the job is done.
    fn step(&mut self, budget: Work) -> Work;

    fn progress(&self) -> f32;

    /// Its result so far, encoded.
    fn output(&self) -> Vec<u8>;
}

struct Scheduled {
    id: TaskId,
    job: Box<dyn ActiveJob>,
    work_left: Work,
    millis_left: f64,
    /// What the page last heard of it, and when.
    sent_output: Vec<u8>,
    sent_progress: f32,
    sent_at: f64,
}

impl Scheduled {
    fn is_resting(&self) -> bool {
        self.work_left == 0 || self.millis_left <= 0.0
    }
}

#[derive(Default)]
pub struct Scheduler {
    /// The tasks take turns, and the next to get a step comes first.
    queue: VecDeque<Scheduled>,
    paused: bool,
}

impl Scheduler {
    /// The newest task goes first, since the player is waiting for it.
    pub fn add(&mut self, id: TaskId, job: Box<dyn ActiveJob>) {
        let (work_left, millis_left) = (SearchConfig::USUAL_WORK, USUAL_MILLIS);
        let (sent_output, sent_progress) = (job.output(), job.progress());
        self.queue.push_front(Scheduled {
            id,
            job,
            work_left,
            millis_left,
            sent_output,
            sent_progress,
            sent_at: 0.0,
        });
    }

    pub fn cancel(&mut self, id: TaskId) {
        self.queue.retain(|task| task.id != id);
    }

    pub fn extend(&mut self, id: TaskId) {
        if let Some(task) = self.queue.iter_mut().find(|task| task.id == id) {
            task.work_left = SearchConfig::USUAL_WORK * Work::from(EXTENSION);
            task.millis_left = USUAL_MILLIS * f64::from(EXTENSION);
        }
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    pub fn is_busy(&self) -> bool {
        self.next().is_some()
    }

    fn next(&self) -> Option<usize> {
        self.queue.iter().position(|task| !self.paused && !task.is_resting())
    }

    /// Advances one task by one step, and replies if there is news of it. `clock` gives milliseconds.
    pub fn step(&mut self, clock: impl Fn() -> f64) -> Option<Reply> {
        let (mut task, started) = (self.queue.remove(self.next()?)?, clock());
        let work = task.job.step(STEP);
        let now = clock();
        task.work_left = task.work_left.saturating_sub(work);
        task.millis_left -= now - started;

        let status = match work {
            0 => Status::Done,
            _ if task.is_resting() => Status::Resting,
            _ => Status::Working,
        };
        let (id, output, progress) = (task.id, task.job.output(), task.job.progress());
        let is_news = status != Status::Working
            || output != task.sent_output
            || (progress != task.sent_progress && now > task.sent_at + PROGRESS_MILLIS);
        if is_news {
            (task.sent_output, task.sent_progress, task.sent_at) = (output.clone(), progress, now);
        }
        if status != Status::Done {
            self.queue.push_back(task);
        }
        is_news.then_some(Reply { id, update: Update { output: Ok(output), status, progress } })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    /// Takes ten steps, and has a new output after every fourth.
    struct Counter(u8);

    impl ActiveJob for Counter {
        fn step(&mut self, budget: Work) -> Work {
            self.0 += 1;
            if self.0 < 10 { budget } else { 0 }
        }

        fn progress(&self) -> f32 {
            f32::from(self.0) / 10.0
        }

        fn output(&self) -> Vec<u8> {
            vec![self.0 / 4]
        }
    }

    fn with_tasks(ids: &[TaskId]) -> Scheduler {
        let mut scheduler = Scheduler::default();
        ids.iter().for_each(|id| scheduler.add(*id, Box::new(Counter(0))));
        scheduler
    }

    /// Each reply's task, step and status.
    fn run(scheduler: &mut Scheduler, clock: impl Fn() -> f64) -> Vec<(TaskId, u8, Status)> {
        let mut replies = Vec::new();
        while scheduler.is_busy() {
            replies.extend(scheduler.step(&clock));
        }
        replies
            .iter()
            .map(|reply| (reply.id, (10.0 * reply.update.progress).round() as u8, reply.update.status))
            .collect()
    }

    #[test]
    fn tasks_take_turns_newest_first_and_report_only_news() {
        use Status::{Done, Working};
        let expected = [
            (2, 4, Working),
            (1, 4, Working),
            (2, 8, Working),
            (1, 8, Working),
            (2, 10, Done),
            (1, 10, Done),
        ];
        assert_eq!(run(&mut with_tasks(&[1, 2]), || 0.0), expected);
    }

    #[test]
    fn a_cancelled_task_says_no_more_and_a_paused_one_waits() {
        let mut scheduler = with_tasks(&[1, 2]);
        scheduler.cancel(1);
        scheduler.set_paused(true);
        assert_eq!((scheduler.is_busy(), scheduler.step(|| 0.0)), (false, None));
        scheduler.set_paused(false);
        assert_eq!(run(&mut scheduler, || 0.0).iter().map(|(id, ..)| *id).collect::<Vec<_>>(), [2; 3]);
    }

    #[test]
    fn a_slow_task_shows_progress_and_rests_at_its_time_limit_until_extended() {
        let (mut scheduler, time) = (with_tasks(&[1]), Cell::new(0.0));
        let slow_clock = || time.replace(time.get() + 5000.0);
        assert_eq!(
            run(&mut scheduler, slow_clock),
            [(1, 1, Status::Working), (1, 2, Status::Working), (1, 3, Status::Resting)]
        );
        scheduler.extend(1);
        assert_eq!(run(&mut scheduler, || 0.0).last(), Some(&(1, 10, Status::Done)));
    }
}
