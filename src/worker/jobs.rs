//! Turns a task into its finding, or into a job that works towards one.

use crate::import::{Pixels, read_screenshot, read_text};
use crate::odds::{History, parse_words};
use crate::protocol::{Finding, Task};
use crate::rules::{Word, lexicon};
use crate::solver::{Job, PartnerSearch, Rater, Reviewer, Search, Work, repairs};
use std::fmt::Display;

pub trait Errand {
    fn advance(&mut self, budget: Work) -> Work;
    fn finding(&self) -> Finding;
}

impl<J: Job> Errand for (J, fn(&J) -> Finding) {
    fn advance(&mut self, budget: Work) -> Work {
        self.0.step(budget)
    }

    fn finding(&self) -> Finding {
        self.1(&self.0)
    }
}

pub enum Started {
    Finished(Box<Finding>),
    Running(Box<dyn Errand>),
}

fn running<J: Job + 'static>(job: J, finding: fn(&J) -> Finding) -> Started {
    Started::Running(Box::new((job, finding)))
}

fn or_failed(result: Result<Finding, impl Display>) -> Finding {
    result.unwrap_or_else(|error| Finding::Failed(error.to_string()))
}

pub fn start(task: Task, struck: &[Word]) -> Started {
    let accepted =
        || -> Vec<Word> { lexicon().words().iter().copied().filter(|word| !struck.contains(word)).collect() };
    let finding = match task {
        Task::Advise { position, plan, share } => {
            return running(Search::new(&position, &accepted(), plan, share), |search| {
                Finding::Report(search.report())
            });
        }
        Task::Rate { position, words, exact } => {
            return running(Rater::new(&position, &accepted(), &words, exact), |rater| {
                Finding::Rating(rater.rating().cloned())
            });
        }
        Task::FindPartner { position, first } => {
            return running(PartnerSearch::new(&position, &accepted(), first), |search| {
                Finding::Rating(search.best().cloned())
            });
        }
        Task::Review(game) => {
            return running(Reviewer::new(game, &accepted(), false), |reviewer| {
                Finding::Review(reviewer.review().clone())
            });
        }
        Task::Repair { rows, pool } => Finding::Repairs(repairs(&rows, &pool)),
        Task::ReadBoard(text) => {
            or_failed(read_text(&text).map(|rows| Finding::Board { rows, doubtful: Vec::new() }))
        }
        Task::ReadPastAnswers(text) => or_failed(History::parse_list(&text).map(Finding::PastAnswers)),
        Task::ReadWords(text) => or_failed(parse_words(&text).map(Finding::Words)),
    };
    Started::Finished(Box::new(finding))
}

pub fn read_pixels(pixels: Pixels<'_>) -> Finding {
    or_failed(
        read_screenshot(pixels)
            .map(|reading| Finding::Board { rows: reading.rows, doubtful: reading.doubtful }),
    )
}
