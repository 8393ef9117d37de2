//! The word list's compact form, a third smaller than gzip makes it. `build.rs` shares this file.
//!
//! The list is a run of yes-or-no answers: whether any word starts with each prefix, and then each
//! bit of a word's facts. An arithmetic coder stores them, learning their odds as it goes.

/// Bits of facts for each word.
pub const FACT_BITS: usize = 11;
const LETTERS: usize = 26;

/// A word's letters as a number in base 26, and its facts.
pub type Packed = (u32, u16);

pub enum Question {
    /// Whether a word starts with these `length` letters.
    Prefix {
        value: u32,
        length: usize,
    },
    Fact {
        word: u32,
        bit: usize,
    },
}

/// The chance of a yes, out of 65,536.
#[derive(Clone, Copy)]
pub struct Chance {
    yes: u16,
    seen: u8,
}

/// The numbers that can still stand for the answers so far.
pub struct Span {
    pub low: u32,
    pub high: u32,
}

impl Span {
    pub const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// A yes keeps the numbers up to this one.
    #[inline(always)]
    pub fn middle(&self, chance: Chance) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance.yes)) >> 16) as u32
    }

    /// Gives `settled` each leading byte that can no longer change.
    #[inline(always)]
    pub fn narrow(&mut self, chance: &mut Chance, yes: bool, mut settled: impl FnMut(u8)) {
        // Learns fast at first, then ever more steadily.
        let (middle, pace) = (self.middle(*chance), (u32::from(chance.seen) + 2).ilog2());
        chance.seen = chance.seen.saturating_add(1);
        if yes {
            (self.high, chance.yes) = (middle, chance.yes + (!chance.yes >> pace));
        } else {
            (self.low, chance.yes) = (middle + 1, chance.yes - (chance.yes >> pace));
        }
        while (self.low ^ self.high) >> 24 == 0 {
            settled((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
    }
}

struct Walk<A> {
    answer: A,
    /// By a letter's place, the letter before it, and the letter itself.
    letters: Vec<Chance>,
    /// By a word's ending, and the bits of its facts so far.
    facts: Vec<Chance>,
    words: Vec<Packed>,
}

impl<A: FnMut(&mut Chance, Question) -> bool> Walk<A> {
    fn extend(&mut self, prefix: u32, length: usize) {
        let context = (length * LETTERS + prefix as usize % LETTERS) * LETTERS;
        for letter in 0..LETTERS {
            let (value, length) = (prefix * LETTERS as u32 + letter as u32, length + 1);
            if (self.answer)(&mut self.letters[context + letter], Question::Prefix { value, length }) {
                if length < 5 { self.extend(value, length) } else { self.describe(value) }
            }
        }
    }

    fn describe(&mut self, word: u32) {
        let ending = match [word / LETTERS as u32, word].map(|value| b'a' + (value % LETTERS as u32) as u8) {
            [_, b's'] => 1,
            [b'e', b'd'] => 2,
            _ => 0,
        };
        let mut known = 1;
        for bit in (0..FACT_BITS).rev() {
            let chance = &mut self.facts[ending << FACT_BITS | known];
            known = known << 1 | usize::from((self.answer)(chance, Question::Fact { word, bit }));
        }
        self.words.push((word, (known - (1 << FACT_BITS)) as u16));
    }
}

/// Asks every question in turn, and gives the words that the answers spell, in order.
pub fn walk(answer: impl FnMut(&mut Chance, Question) -> bool) -> Vec<Packed> {
    let unknown = |count| vec![Chance { yes: 1 << 14, seen: 0 }; count];
    let (letters, facts) = (unknown(5 * LETTERS * LETTERS), unknown(3 << FACT_BITS));
    let mut walk = Walk { answer, letters, facts, words: Vec::new() };
    walk.extend(0, 0);
    walk.words
}
