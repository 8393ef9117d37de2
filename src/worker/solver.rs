//! A solver worker, as `public/app/worker-host.js` calls it. Requests and replies are encoded.

use super::protocol::{Reply, Request, Task, TaskId, decode, encode, encode_output, read_words};
use super::scheduler::{ActiveJob, Scheduler};
use super::solver_tasks::{
    FindGuess, FindPartner, FindRepairs, MakePlan, RateWords, ReviewGame, SolverCall, SolverTask,
};
use leptordle_core::lexicon::Lexicon;
use leptordle_core::repair::repairs_with_copies;
use leptordle_core::review::Reviewer;
use leptordle_core::search::{Job, Search, SearchError, Solver, Work};
use wasm_bindgen::prelude::wasm_bindgen;

/// A job of the search, with the way to read the output of the task `T` from it.
struct TaskJob<T: Task, J> {
    job: J,
    output: fn(&J) -> T::Output,
}

impl<T: Task, J: Job> ActiveJob for TaskJob<T, J> {
    fn step(&mut self, budget: Work) -> Work {
        self.job.step(budget)
    }

    fn progress(&self) -> f32 {
        self.job.progress()
    }

    fn output(&self) -> Vec<u8> {
        encode_output::<T>(&(self.output)(&self.job))
    }
}

fn job_for<T: Task, J: Job + 'static>(job: J, output: fn(&J) -> T::Output) -> Box<dyn ActiveJob> {
    Box::new(TaskJob::<T, J> { job, output })
}

#[wasm_bindgen]
#[derive(Default)]
pub struct SolverWorker {
    words: Option<(Lexicon, Result<Solver, SearchError>)>,
    scheduler: Scheduler,
}

#[wasm_bindgen]
impl SolverWorker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a request, and replies if that needs no search.
    pub fn handle(&mut self, request: &[u8]) -> Option<Vec<u8>> {
        match decode(request)? {
            Request::Words(table) => {
                let lexicon = read_words(&table);
                self.words = Some((lexicon.clone(), Solver::new(&lexicon)));
            }
            Request::Start(id, call) => {
                let output =
                    self.start(id, call).map_err(|error| format!("The solver can’t do this: {error}."));
                return Some(encode(&Reply::done(id, output.transpose()?)));
            }
            Request::Cancel(id) => self.scheduler.cancel(id),
            Request::Extend(id) => self.scheduler.extend(id),
            Request::Pause(paused) => self.scheduler.set_paused(paused),
        }
        None
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.scheduler.is_busy()
    }

    /// Advances one task by a few milliseconds, and replies if there is news of it.
    pub fn step(&mut self) -> Option<Vec<u8>> {
        self.scheduler.step(js_sys::Date::now).map(|reply| encode(&reply))
    }
}

impl SolverWorker {
    /// Schedules the task or, if it is over at once, gives its output.
    fn start(
        &mut self,
        id: TaskId,
        SolverCall { task, struck }: SolverCall,
    ) -> Result<Option<Vec<u8>>, SearchError> {
        let (lexicon, solver) = self.words.as_ref().expect("the words are the first message");
        let solver = || {
            solver
                .clone()
                .map(|solver| if struck.is_empty() { solver } else { solver.without_guesses(&struck) })
        };
        let job = match task {
            SolverTask::FindGuess(FindGuess { position, config, shard }) => {
                job_for::<FindGuess, _>(solver()?.search(&position, config, shard)?, Search::report)
            }
            SolverTask::RateWords(RateWords { position, words, exact }) => {
                job_for::<RateWords, _>(solver()?.rate(&position, &words, exact)?, |rater| {
                    rater.rating().cloned()
                })
            }
            SolverTask::MakePlan(MakePlan { position, word, exact }) => {
                job_for::<MakePlan, _>(solver()?.plan(&position, word, exact)?, |rater| {
                    rater.rating().cloned().zip(rater.plan().cloned())
                })
            }
            SolverTask::FindPartner(FindPartner { position, first }) => {
                job_for::<FindPartner, _>(solver()?.find_partner(&position, first)?, |search| {
                    search.best().cloned()
                })
            }
            SolverTask::ReviewGame(ReviewGame(game)) => {
                job_for::<ReviewGame, _>(Reviewer::new(&solver()?, game, false)?, |reviewer| {
                    reviewer.review().clone()
                })
            }
            SolverTask::FindRepairs(FindRepairs { rows, copied, pool }) => {
                return Ok(Some(encode_output::<FindRepairs>(&repairs_with_copies(
                    &rows, &copied, &pool, lexicon,
                ))));
            }
        };
        self.scheduler.add(id, job);
        Ok(None)
    }
}

#[cfg(all(test, feature = "app"))]
mod tests {
    use super::*;
    use crate::testing::{uniform_position, words};
    use crate::worker::protocol::{Status, Update};
    use leptordle_core::search::{Advice, Effort, SearchConfig, Shard};

    /// The last update of a task, which goes to a new worker and comes back in its encoded form.
    fn run<T: Task + Into<SolverTask>>(task: T, struck: &str) -> Update<T::Output> {
        let mut worker = SolverWorker::new();
        let table = include_str!("../../crates/leptordle-core/data/words.tsv");
        worker.handle(&encode(&Request::<()>::Words(table.into())));
        let call = SolverCall { task: task.into(), struck: words(struck) };
        let mut last = worker.handle(&encode(&Request::Start(1, call)));
        while worker.is_busy() {
            last = worker.scheduler.step(|| 0.0).map(|reply| encode(&reply)).or(last);
        }
        decode::<Reply>(&last.unwrap()).unwrap().update.decoded::<T>()
    }

    #[test]
    fn a_search_is_proven_and_never_guesses_a_struck_word() {
        let best = |struck: &str| {
            let position = uniform_position("light might night sight", "", false);
            let update = run(
                FindGuess { position, config: SearchConfig::new(Effort::Prove), shard: Shard::WHOLE },
                struck,
            );
            let advice = Advice::from_reports(&[update.output.unwrap()]);
            assert!(advice.is_proven() && update.status == Status::Done);
            advice.best().unwrap().word()
        };
        assert_ne!(best(&best("").to_string()), best(""));
    }

    #[test]
    fn a_task_that_cannot_start_says_why() {
        let update = run(
            RateWords {
                position: uniform_position("crane", "", false),
                words: words("planet"),
                exact: false,
            },
            "",
        );
        assert_eq!(
            update.output,
            Err("The solver can’t do this: PLANET: a word has 5 letters, not 6.".into())
        );
    }
}
