//! The one door to the workers. It starts them on demand, and again if they die.

use super::page::{document, later, window};
use crate::protocol::{Finding, Reply, Request, Status, Task, Ticket, decode, encode};
use crate::rules::{Lexicon, Word};
use js_sys::{Array, Uint8Array};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Blob, MessageEvent, Worker, WorkerOptions, WorkerType};

/// Each can take about 60 MB, and all together must stay under 256.
const MOST_WORKERS: usize = 3;
/// The wait before a restart doubles from here with each failure in a row.
const FIRST_RETRY_MILLIS: i32 = 250;
const MOST_DOUBLINGS: u32 = 6;
/// After this many failures in a row, the tasks' owners are told.
const FAILURES_TO_REPORT: u32 = 3;

/// A worker that the system kills raises no event, so one with a task is asked this often if it lives.
const PING_MILLIS: i32 = 2500;
/// How many may go unanswered. It doubles with each failure in a row, for the sake of slow devices.
const PINGS_TO_GIVE_UP: u32 = 3;

const DOWN: &str = "The solver isn’t running. It will keep trying to start.";

type Listener = Rc<dyn Fn(Finding, Status)>;

struct Pending {
    ticket: Ticket,
    seat: usize,
    /// Sent again if the worker has to be restarted.
    message: JsValue,
    listener: Listener,
}

/// Listens for as long as it is kept.
struct Hired {
    worker: Worker,
    unanswered_pings: u32,
    _on_event: Closure<dyn Fn(MessageEvent)>,
}

#[derive(Default)]
struct Seat {
    hired: Option<Hired>,
    restarting: bool,
    failures: u32,
}

#[derive(Default)]
struct Crew {
    seats: [Seat; MOST_WORKERS],
    pending: Vec<Pending>,
    last_ticket: Ticket,
    watching: bool,
}

thread_local! {
    static CREW: RefCell<Crew> = RefCell::default();
}

/// A task under way. Dropping it cancels the task, and its listener hears no more.
pub struct Order(Ticket);

impl Order {
    pub fn extend(&self) {
        CREW.with_borrow(|crew| crew.tell_owner(self.0, &Request::Extend(self.0)));
    }
}

impl Drop for Order {
    fn drop(&mut self) {
        CREW.with_borrow(|crew| crew.tell_owner(self.0, &Request::Cancel(self.0)));
        drop(CREW.with_borrow_mut(|crew| crew.take(self.0)));
    }
}

/// How many workers can run side by side.
pub fn size() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS)
}

/// Starts the first worker ahead of its first task.
pub fn warm_up() {
    CREW.with_borrow_mut(|crew| crew.hire(0));
}

pub fn order(
    seat: usize,
    task: Task,
    struck: Vec<Word>,
    listener: impl Fn(Finding, Status) + 'static,
) -> Order {
    CREW.with_borrow_mut(|crew| {
        let ticket = crew.next_ticket();
        crew.add(Pending {
            ticket,
            seat,
            message: message(&Request::Start { ticket, task, struck }),
            listener: Rc::new(listener),
        })
    })
}

pub fn read_screenshot(file: &Blob, listener: impl Fn(Finding, Status) + 'static) -> Order {
    CREW.with_borrow_mut(|crew| {
        let ticket = crew.next_ticket();
        crew.add(Pending {
            ticket,
            seat: 0,
            message: Array::of2(&ticket.into(), file).into(),
            listener: Rc::new(listener),
        })
    })
}

/// Pauses the workers while the tab is hidden.
pub fn follow_visibility() {
    CREW.with_borrow(|crew| (0..MOST_WORKERS).for_each(|seat| crew.post(seat, &pause_message())));
}

fn message(request: &Request) -> JsValue {
    Uint8Array::from(&encode(request)[..]).into()
}

fn pause_message() -> JsValue {
    message(&Request::Pause(document().hidden()))
}

impl Crew {
    fn next_ticket(&mut self) -> Ticket {
        self.last_ticket += 1;
        self.last_ticket
    }

    fn add(&mut self, pending: Pending) -> Order {
        let (ticket, seat) = (pending.ticket, pending.seat);
        self.post(seat, &pending.message);
        self.pending.push(pending);
        self.hire(seat);
        if !std::mem::replace(&mut self.watching, true) {
            later(PING_MILLIS, watch);
        }
        Order(ticket)
    }

    fn take(&mut self, ticket: Ticket) -> Option<Pending> {
        self.pending
            .iter()
            .position(|pending| pending.ticket == ticket)
            .map(|index| self.pending.remove(index))
    }

    fn has_work_for(&self, seat: usize) -> bool {
        self.pending.iter().any(|pending| pending.seat == seat)
    }

    /// Whether the worker has been silent for too long.
    fn ping(&mut self, seat: usize) -> bool {
        let (is_awaited, Seat { hired, failures, .. }) = (self.has_work_for(seat), &mut self.seats[seat]);
        let Some(hired) = hired.as_mut().filter(|_| is_awaited && !document().hidden()) else { return false };
        hired.worker.post_message(&JsValue::TRUE).ok();
        hired.unanswered_pings += 1;
        hired.unanswered_pings > PINGS_TO_GIVE_UP << (*failures).min(MOST_DOUBLINGS)
    }

    fn post(&self, seat: usize, message: &JsValue) {
        if let Some(hired) = &self.seats[seat].hired {
            hired.worker.post_message(message).ok();
        }
    }

    fn tell_owner(&self, ticket: Ticket, request: &Request) {
        if let Some(pending) = self.pending.iter().find(|pending| pending.ticket == ticket) {
            self.post(pending.seat, &message(request));
        }
    }

    /// Fills an empty seat, and hands the worker all that is pending there.
    fn hire(&mut self, seat: usize) {
        if self.seats[seat].hired.is_some() || self.seats[seat].restarting {
            return;
        }
        let script = document()
            .query_selector("meta[name=worker]")
            .ok()
            .flatten()
            .and_then(|meta| meta.get_attribute("content"));
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let Ok(worker) = Worker::new_with_options(&script.unwrap_or_default(), &options) else {
            self.seats[seat].restarting = true;
            return later(0, move || lose(seat));
        };
        // An error event has no data, and the host reports its own crash with none.
        let on_event = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            event.prevent_default();
            CREW.with_borrow_mut(|crew| {
                crew.seats[seat].hired.iter_mut().for_each(|hired| hired.unanswered_pings = 0)
            });
            match event.data().dyn_ref::<Uint8Array>().and_then(|bytes| decode(&bytes.to_vec())) {
                Some(reply) => deliver(seat, reply),
                None if event.data() == JsValue::TRUE => {}
                None => lose(seat),
            }
        });
        worker.set_onmessage(Some(on_event.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_event.as_ref().unchecked_ref()));
        self.seats[seat].hired = Some(Hired { worker, unanswered_pings: 0, _on_event: on_event });
        self.post(seat, &message(&Request::Words(Lexicon::PACKED.to_vec())));
        self.post(seat, &pause_message());
        self.pending
            .iter()
            .filter(|pending| pending.seat == seat)
            .for_each(|pending| self.post(seat, &pending.message));
    }
}

// Listeners run outside the borrow, since they may place or drop orders.
fn deliver(seat: usize, Reply { ticket, finding, status }: Reply) {
    let listener = CREW.with_borrow_mut(|crew| {
        if status == Status::Working {
            return crew
                .pending
                .iter()
                .find(|pending| pending.ticket == ticket)
                .map(|pending| pending.listener.clone());
        }
        // Only a task seen through clears the count, or one that always crashes would restart at full speed.
        crew.seats[seat].failures = 0;
        let pending = crew.take(ticket)?;
        let listener = pending.listener.clone();
        crew.pending.extend(Some(pending).filter(|_| status == Status::Resting));
        Some(listener)
    });
    listener.inspect(|listener| listener(finding, status));
}

/// Replaces the workers that have fallen silent, for as long as any task is pending.
fn watch() {
    (0..MOST_WORKERS).filter(|seat| CREW.with_borrow_mut(|crew| crew.ping(*seat))).for_each(lose);
    CREW.with_borrow_mut(|crew| {
        crew.watching = !crew.pending.is_empty();
        if crew.watching {
            later(PING_MILLIS, watch);
        }
    });
}

fn lose(seat: usize) {
    let (failures, listeners) = CREW.with_borrow_mut(|crew| {
        let place = &mut crew.seats[seat];
        if let Some(hired) = place.hired.take() {
            hired.worker.set_onmessage(None);
            hired.worker.set_onerror(None);
            hired.worker.terminate();
        }
        (place.restarting, place.failures) = (true, place.failures + 1);
        let waiting = crew.pending.iter().filter(|pending| pending.seat == seat);
        (place.failures, waiting.map(|pending| pending.listener.clone()).collect::<Vec<_>>())
    });
    if failures >= FAILURES_TO_REPORT {
        listeners.iter().for_each(|listener| listener(Finding::Failed(DOWN.to_owned()), Status::Working));
    }
    later(FIRST_RETRY_MILLIS << (failures - 1).min(MOST_DOUBLINGS), move || {
        CREW.with_borrow_mut(|crew| {
            crew.seats[seat].restarting = false;
            // With nothing to do, the next order will hire.
            if crew.has_work_for(seat) {
                crew.hire(seat);
            }
        });
    });
}
