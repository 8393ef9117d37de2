//! Shares a worker's time among its tasks, and decides when each reports and when it rests.

use super::jobs::{self, Errand, Started};
use crate::advice::Report;
use crate::protocol::{Finding, Reply, Request, Status, Ticket};
use crate::rules::Lexicon;
use crate::solver::{USUAL_WORK, Work};

/// A few milliseconds, so that a newer request never waits long.
const STEP: Work = 1_000_000;
/// A slow phone stops by the clock before it has done the usual work.
const USUAL_MILLIS: f64 = 15_000.0;
/// How many usual allowances "Think longer" gives.
const EXTENSION: u32 = 4;
/// How often progress alone is reported.
const PROGRESS_MILLIS: f64 = 150.0;

struct Running {
    ticket: Ticket,
    errand: Box<dyn Errand>,
    work_left: Work,
    millis_left: f64,
    /// The last finding sent, less its progress, and when.
    sent: (Finding, f64),
}

impl Running {
    fn is_resting(&self) -> bool {
        self.work_left == 0 || self.millis_left <= 0.0
    }
}

#[derive(Default)]
pub struct Desk {
    /// The next to get a step comes first.
    queue: Vec<Running>,
    paused: bool,
}

fn without_progress(finding: &Finding) -> Finding {
    match finding {
        Finding::Report(report) => Finding::Report(Report { progress: 0.0, ..report.clone() }),
        other => other.clone(),
    }
}

impl Desk {
    pub fn handle(&mut self, request: Request) -> Option<Reply> {
        match request {
            Request::Words(packed) => Lexicon::install(&packed),
            Request::Start { ticket, task, struck } => match jobs::start(task, &struck) {
                Started::Finished(finding) => {
                    return Some(Reply { ticket, finding: *finding, status: Status::Done });
                }
                Started::Running(errand) => {
                    let sent = (errand.finding(), 0.0);
                    self.queue.insert(
                        0,
                        Running { ticket, errand, work_left: USUAL_WORK, millis_left: USUAL_MILLIS, sent },
                    );
                }
            },
            Request::Cancel(ticket) => self.queue.retain(|running| running.ticket != ticket),
            Request::Extend(ticket) => {
                for running in self.queue.iter_mut().filter(|running| running.ticket == ticket) {
                    (running.work_left, running.millis_left) =
                        (USUAL_WORK * Work::from(EXTENSION), USUAL_MILLIS * f64::from(EXTENSION));
                }
            }
            Request::Pause(paused) => self.paused = paused,
        }
        None
    }

    pub fn is_busy(&self) -> bool {
        !self.paused && self.queue.iter().any(|running| !running.is_resting())
    }

    /// Advances one task by one step. `clock` gives milliseconds.
    pub fn step(&mut self, clock: impl Fn() -> f64) -> Option<Reply> {
        let next = self.queue.iter().position(|running| !self.paused && !running.is_resting())?;
        let (mut running, started) = (self.queue.remove(next), clock());
        let work = running.errand.advance(STEP);
        let now = clock();
        running.work_left = running.work_left.saturating_sub(work);
        running.millis_left -= now - started;

        let status = match work {
            0 => Status::Done,
            _ if running.is_resting() => Status::Resting,
            _ => Status::Working,
        };
        let (ticket, finding) = (running.ticket, running.errand.finding());
        let gist = without_progress(&finding);
        let is_news = status != Status::Working
            || gist != running.sent.0
            || (gist != finding && now > running.sent.1 + PROGRESS_MILLIS);
        if is_news {
            running.sent = (gist, now);
        }
        if status != Status::Done {
            self.queue.push(running);
        }
        is_news.then_some(Reply { ticket, finding, status })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::advice::{Effort, Plan, Share};
    use crate::protocol::{Task, decode, encode};
    use crate::testing::even_position;
    use std::cell::Cell;

    fn advise(ticket: Ticket, clues: &str) -> Request {
        let task = Task::Advise {
            position: even_position("", clues, false),
            plan: Plan::new(Effort::Prove),
            share: Share::WHOLE,
        };
        decode(&encode(&Request::Start { ticket, task, struck: Vec::new() })).unwrap()
    }

    fn run(desk: &mut Desk, clock: impl Fn() -> f64) -> Vec<Reply> {
        let mut replies = Vec::new();
        while desk.is_busy() {
            replies.extend(desk.step(&clock));
        }
        replies
    }

    #[test]
    fn a_cancelled_task_says_no_more_and_a_paused_one_waits() {
        let mut desk = Desk::default();
        desk.handle(advise(1, "crane:-----"));
        desk.step(|| 0.0);
        desk.handle(Request::Cancel(1));
        desk.handle(advise(2, "crane:-Y--Y"));
        desk.handle(Request::Pause(true));
        assert_eq!((desk.is_busy(), desk.step(|| 0.0)), (false, None));
        desk.handle(Request::Pause(false));
        let replies = run(&mut desk, || 0.0);
        assert!(replies.len() > 2 && replies.iter().all(|reply| reply.ticket == 2));
        let last: Reply = decode(&encode(&replies[replies.len() - 1])).unwrap();
        assert!(matches!(
            last,
            Reply { status: Status::Done, finding: Finding::Report(Report { swept: true, .. }), .. }
        ));
    }

    #[test]
    fn a_task_rests_at_its_time_limit_until_extended() {
        let (mut desk, time) = (Desk::default(), Cell::new(0.0));
        desk.handle(advise(1, "crane:-----"));
        let slow_clock = || time.replace(time.get() + 5000.0);
        assert_eq!(run(&mut desk, slow_clock).last().unwrap().status, Status::Resting);
        desk.handle(Request::Extend(1));
        assert_eq!(run(&mut desk, || 0.0).last().unwrap().status, Status::Done);
    }
}
