//! The transposition table: what is known of sets met before.

use super::cost::{Cost, UNBOUNDED};
use super::problem::GuessId;

/// This many buckets take 16 MB.
const MOST_BUCKETS: usize = 1 << 18;

/// Bounds on the least cost of a set of answers in one situation.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub lower: Cost,
    /// A cost that playing `guess` can reach.
    pub upper: Cost,
    /// The guess that reaches `upper`. Until there is one, a scan leaves its guess with the best floor here.
    pub guess: GuessId,
    /// Whether the set has been scanned in full, so that another scan could not raise `lower`.
    pub scanned: bool,
    /// Whether the set has been searched, so that a narrow search would not lower `upper`.
    pub estimated: bool,
}

impl Bounds {
    pub fn at_least(lower: Cost) -> Self {
        Self { lower, upper: UNBOUNDED, guess: 0, scanned: false, estimated: false }
    }

    pub fn exactly(cost: Cost, guess: GuessId) -> Self {
        Self { lower: cost, upper: cost, guess, scanned: true, estimated: true }
    }

    pub fn is_exact(&self) -> bool {
        self.lower == self.upper
    }
}

/// `Bounds` with its key, laid out so that two fill a cache line.
#[derive(Clone, Copy, Default)]
struct TableEntry {
    key: u64,
    lower: Cost,
    upper: Cost,
    guess: GuessId,
    size: u16,
    scanned: bool,
    estimated: bool,
}

#[repr(align(64))]
#[derive(Clone, Copy, Default)]
struct Bucket([TableEntry; 2]);

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    stored: usize,
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self { buckets: vec![Bucket::default(); 1 << 8], stored: 0 }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Bounds> {
        let entry = self.buckets[self.index(key)].0.iter().find(|entry| entry.key == key)?;
        let TableEntry { lower, upper, guess, scanned, estimated, .. } = *entry;
        Some(Bounds { lower, upper, guess, scanned, estimated })
    }

    pub fn put(&mut self, key: u64, size: usize, bounds: Bounds) {
        if self.stored > self.buckets.len() / 2 && self.buckets.len() < MOST_BUCKETS {
            self.grow();
        }
        let Bounds { lower, upper, guess, scanned, estimated } = bounds;
        self.insert(TableEntry { key, lower, upper, guess, size: size as u16, scanned, estimated });
    }

    /// A full bucket gives up its smaller set, which is the cheaper to work out again.
    fn insert(&mut self, entry: TableEntry) {
        let index = self.index(entry.key);
        let pair = &mut self.buckets[index].0;
        let own = pair.iter().position(|other| other.key == entry.key);
        self.stored += usize::from(own.is_none());
        pair[own.unwrap_or(usize::from(pair[1].size < pair[0].size))] = entry;
    }

    /// The table starts small and grows, so that a small position never pays for clearing a large one.
    fn grow(&mut self) {
        let larger = vec![Bucket::default(); 4 * self.buckets.len()];
        let old = std::mem::replace(&mut self.buckets, larger);
        self.stored = 0;
        for entry in old.iter().flat_map(|bucket| bucket.0).filter(|entry| entry.size > 0) {
            self.insert(entry);
        }
    }
}
