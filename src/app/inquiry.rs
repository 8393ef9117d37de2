//! Keeps the workers on a question that changes, and gives only answers to its present form.

use super::reactive::{Derived, effect, memo, memo_from_last};
use super::store::Store;
use crate::advice::Rating;
use crate::browser::crew::{self, Order};
use crate::browser::page;
use crate::protocol::{Finding, Status, Task};
use crate::rules::Word;
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Default, PartialEq)]
struct Question {
    tasks: Vec<Task>,
    struck: Vec<Word>,
}

/// The latest reply to each task.
pub type Replies = Vec<Option<(Finding, Status)>>;

#[derive(Clone, Copy)]
pub struct Inquiry {
    pub replies: Derived<Replies>,
    orders: StoredValue<Vec<Order>>,
}

impl Inquiry {
    /// The first task goes to the first worker, the second to the second, and so on.
    pub fn new(store: Store, tasks: impl Fn() -> Vec<Task> + Send + Sync + 'static) -> Self {
        Self::follow(store, Box::new(tasks))
    }

    fn follow(store: Store, tasks: Box<dyn Fn() -> Vec<Task> + Send + Sync>) -> Self {
        // Numbered, so that a reply is matched to its question without comparing word lists.
        let question = memo_from_last(move |last: Option<&(u32, Arc<Question>)>| {
            let question = Question { tasks: tasks(), struck: store.settings.read().struck.clone() };
            match last {
                Some(last) if *last.1 == question => last.clone(),
                _ => (last.map_or(1, |last| last.0 + 1), Arc::new(question)),
            }
        });
        let (heard, orders) = (RwSignal::new((0, Replies::new())), StoredValue::new(Vec::new()));
        effect(move || {
            let (number, question) = question.get();
            orders.set_value(Vec::new());
            heard.set((number, vec![None; question.tasks.len()]));
            // Busy workers would compete with the frame that shows the player's tap.
            page::after_paint(move || {
                if heard.try_with_untracked(|(latest, _)| *latest) != Some(number) {
                    return;
                }
                let order = |(seat, task): (usize, &Task)| {
                    crew::order(seat, task.clone(), question.struck.clone(), move |finding, status| {
                        heard.update(|(_, replies)| replies[seat] = Some((finding, status)));
                    })
                };
                orders.set_value(question.tasks.iter().enumerate().map(order).collect());
            });
        });
        let replies = memo(move || {
            let (number, replies) = &*heard.read();
            if *number == question.read().0 { replies.clone() } else { Replies::new() }
        });
        Self { replies, orders }
    }

    /// The reply to an inquiry of one task.
    pub fn reply(self) -> Option<(Finding, Status)> {
        self.replies.read().first().cloned().flatten()
    }

    pub fn rating(self) -> Option<Rating> {
        match self.reply()? {
            (Finding::Rating(rating), _) => rating,
            _ => None,
        }
    }

    /// Why there is no answer.
    pub fn failure(self) -> Option<String> {
        self.replies.read().iter().find_map(|reply| match reply {
            Some((Finding::Failed(message), _)) => Some(message.clone()),
            _ => None,
        })
    }

    pub fn extend(self) {
        self.orders.read_value().iter().for_each(Order::extend);
    }
}
