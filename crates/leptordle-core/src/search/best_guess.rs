//! The search for one position's best guess: a good one at once, better ones, then the proof.

use super::advice::{FAMILIAR_MARGIN, Standing};
use super::engine::{
    CROWDING_PER_GUESS, Cost, Engine, GuessId, Outcome, Preference, Problem, Ranking, UNBOUNDED, Width,
};
use super::{Effort, Job, Report, SearchConfig, Shard, Suggestion, Work};

/// How many familiar guesses join the shortlist, wherever they rank.
const SHORTLIST_FAMILIAR: usize = 3;
/// Above this many answers, a table of them all would take too much memory.
const MOST_SHARED_ROWS: usize = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    /// Orders every guess by one look at its groups.
    Rank,
    /// Drops the dominated guesses, and makes the table that the later stages share.
    Prepare,
    /// Searches the most promising guesses narrowly.
    Shortlist,
    /// Tries every guess of this shard against the best.
    Sweep,
    /// Looks for a familiar word that is good enough to be recommended in place of an obscure best one.
    SweepStandIns,
    /// Tries the familiar ones against the best of those.
    SweepFamiliar,
    /// Finds the true values of the runners-up.
    Polish,
    Done,
}

/// A guess's place in the first ranking.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Ranked {
    estimate: u64,
    preference: Preference,
    guess: GuessId,
}

/// A guess that has been searched, with the cost that was found.
#[derive(Clone, Copy)]
struct Valued {
    guess: GuessId,
    cost: Cost,
    exact: bool,
}

/// A search for the best guess, from [`Solver::search`](super::Solver::search). It has good guesses
/// after its first steps, and goes on to better ones and to the proof.
pub struct Search {
    engine: Engine,
    config: SearchConfig,
    shard: Shard,
    phase: Phase,
    ranking: Ranking,
    /// The guesses worth a turn, most promising first.
    ranked: Vec<GuessId>,
    /// Each guess's *leader*: a guess that dominates it, or else the guess itself.
    leaders: Vec<GuessId>,
    /// For each guess, the least that it can cost.
    floors: Vec<Cost>,
    /// This shard's guesses, leaders first.
    own: Vec<GuessId>,
    own_leaders: usize,
    /// The guesses of the current phase, and how many are finished with.
    queue: Vec<GuessId>,
    next: usize,
    shortlist: Vec<Valued>,
    best: Option<Valued>,
    best_familiar: Option<Valued>,
    stand_in: Option<Valued>,
}

impl Search {
    pub(super) fn new(problem: Problem, config: SearchConfig, shard: Shard) -> Self {
        Self {
            config,
            shard,
            phase: if problem.is_open() { Phase::Rank } else { Phase::Done },
            ranking: Ranking::new(&problem, [&problem.all_answers()[..]].into_iter()),
            ranked: Vec::new(),
            leaders: problem.all_guesses(),
            floors: Vec::new(),
            own: Vec::new(),
            own_leaders: 0,
            queue: Vec::new(),
            next: 0,
            shortlist: Vec::new(),
            best: None,
            best_familiar: None,
            stand_in: None,
            engine: Engine::new(problem),
        }
    }

    fn preference(&self, guess: GuessId) -> Preference {
        self.engine.problem.preference(guess)
    }

    fn is_familiar(&self, guess: GuessId) -> bool {
        self.engine.problem.is_familiar(guess)
    }

    /// The ranked guesses that may be listed as runners-up. A shunned word is, only if it could be the answer.
    fn listable(&self) -> impl Iterator<Item = GuessId> {
        let problem = &self.engine.problem;
        self.ranked.iter().copied().filter(|guess| !problem.is_shunned(*guess) || problem.weight(*guess) > 0)
    }

    fn standing(&self, valued: Valued) -> Standing {
        Standing { cost: valued.cost, preference: self.preference(valued.guess) }
    }

    fn rank(&mut self) {
        let problem = &self.engine.problem;
        if !self.ranking.is_done(problem) {
            self.engine.work += self.ranking.score_block(problem);
            return;
        }
        let (weight, left) = (problem.total_weight(), problem.start.guesses_left);
        let clashes = |guess: GuessId| u64::from(self.ranking.scores[usize::from(guess)].clashes);
        let guesses = problem.all_guesses();
        let floor = |guess: &GuessId| {
            problem.objective.guess_floor(weight, problem.weight(*guess), clashes(*guess), left)
        };
        self.floors = guesses.iter().map(floor).collect();

        let may_probe = left > 1 && problem.answer_count() > 2;
        let splits = |guess: GuessId| may_probe && clashes(guess) < weight - problem.weight(0);
        let mut ranked: Vec<Ranked> = (guesses.into_iter())
            .filter(|guess| problem.weight(*guess) > 0 || splits(*guess))
            .map(|guess| {
                // With two guesses left, a floor is the true cost.
                let estimate = if left > 2 {
                    self.ranking.estimate(problem, guess)
                } else {
                    self.floors[usize::from(guess)]
                };
                Ranked { estimate, preference: self.preference(guess), guess }
            })
            .collect();
        ranked.sort_unstable();
        self.ranked = ranked.into_iter().map(|ranked| ranked.guess).collect();
        self.engine.work += 100 * self.floors.len() as Work;
        self.phase = if self.config.effort == Effort::Glance { Phase::Done } else { Phase::Prepare };
    }

    fn prepare(&mut self) {
        let mut kept = self.ranked.clone();
        self.engine.reduce(&mut kept, |guess, leader| self.leaders[usize::from(guess)] = leader);
        // A guess goes to its leader's shard, since the bound found for the leader usually refutes it too.
        let mut owned = vec![false; self.leaders.len()];
        self.own = kept.iter().copied().skip(self.shard.index).step_by(self.shard.count).collect();
        self.own_leaders = self.own.len();
        self.own.iter().for_each(|leader| owned[usize::from(*leader)] = true);
        let follows_own = |guess: &&GuessId| {
            !owned[usize::from(**guess)] && owned[usize::from(self.leaders[usize::from(**guess)])]
        };
        self.own.extend(self.ranked.iter().filter(follows_own));
        if self.engine.problem.answer_count() <= MOST_SHARED_ROWS {
            let weight = self.engine.problem.total_weight() as u32;
            self.engine.share_table(kept, |guess| weight - self.ranking.scores[usize::from(guess)].clashes);
        }
        self.enter(Phase::Shortlist);
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.next) = (phase, 0);
        let proving = self.config.effort == Effort::Prove;
        let listing = self.config.kept > 1;
        let familiar = |guess: &GuessId| self.is_familiar(*guess);
        self.queue = match phase {
            Phase::Shortlist => {
                let more = self.listable().skip(self.config.tried).filter(familiar);
                let more = more.take(if listing { SHORTLIST_FAMILIAR } else { 0 });
                self.listable().take(self.config.tried).chain(more).collect()
            }
            Phase::Sweep if proving => self.own.clone(),
            Phase::SweepStandIns | Phase::SweepFamiliar
                if proving && listing && self.best.is_some_and(|best| !familiar(&best.guess)) =>
            {
                self.own.iter().copied().filter(familiar).collect()
            }
            Phase::Polish if self.config.effort >= Effort::Evaluate && self.shard.index == 0 => {
                self.shortlist.iter().map(|valued| valued.guess).collect()
            }
            _ => Vec::new(),
        };
    }

    /// What `guess` must cost less than to displace `holder`, or to confirm it.
    fn limit_against(&self, holder: Option<Valued>, guess: GuessId) -> Cost {
        holder.map_or(UNBOUNDED, |holder| {
            holder.cost + Cost::from(self.preference(guess) <= self.preference(holder.guess))
        })
    }

    fn limit(&self, guess: GuessId) -> Cost {
        match self.phase {
            Phase::Shortlist => {
                let listed = self.limit_against(self.shortlist.get(self.config.kept - 1).copied(), guess);
                if self.is_familiar(guess) {
                    listed.max(self.limit_against(self.best_familiar, guess))
                } else {
                    listed
                }
            }
            Phase::Sweep => self.limit_against(self.best, guess),
            Phase::SweepStandIns => {
                let problem = &self.engine.problem;
                let margin =
                    (FAMILIAR_MARGIN * problem.total_weight() as f64) as Cost * problem.objective.guess;
                let near_best = self.best.map_or(UNBOUNDED, |best| best.cost + margin + 1);
                near_best.min(self.limit_against(self.stand_in, guess))
            }
            Phase::SweepFamiliar => self.limit_against(self.best_familiar, guess),
            _ => UNBOUNDED,
        }
    }

    fn try_next(&mut self, deadline: Work) {
        let Some(&guess) = self.queue.get(self.next) else {
            return self.enter(match self.phase {
                Phase::Shortlist => Phase::Sweep,
                Phase::Sweep => Phase::SweepStandIns,
                Phase::SweepStandIns => Phase::SweepFamiliar,
                Phase::SweepFamiliar => Phase::Polish,
                _ => Phase::Done,
            });
        };
        let (index, exact) = (usize::from(guess), self.phase != Phase::Shortlist);
        if !self.engine.is_busy() {
            let limit = self.limit(guess);
            self.engine.work += 10;
            if self.floors[index].max(self.floors[usize::from(self.leaders[index])]) >= limit {
                self.next += 1;
                return;
            }
            self.engine.start_guess(guess, limit, if exact { Width::Full } else { Width::Narrow });
        }
        let Some(outcome) = self.engine.run(deadline) else { return };
        self.next += 1;
        let (Outcome::Cost { cost, .. } | Outcome::AtLeast(cost)) = outcome;
        if exact {
            self.floors[index] = self.floors[index].max(cost);
        }
        if matches!(outcome, Outcome::Cost { .. }) {
            self.record(Valued { guess, cost, exact: cost == self.floors[index] });
        }
    }

    fn record(&mut self, valued: Valued) {
        let beats = |holder: Option<Valued>| {
            holder.is_none_or(|holder| self.standing(valued) <= self.standing(holder))
        };
        let (best, best_familiar) =
            (beats(self.best), self.is_familiar(valued.guess) && beats(self.best_familiar));
        if best {
            self.best = Some(valued);
        }
        if best_familiar {
            self.best_familiar = Some(valued);
        }
        if self.phase == Phase::SweepStandIns
            && self.best.is_some_and(|best| self.suggest(valued).can_stand_in_for(&self.suggest(best)))
        {
            self.stand_in = Some(valued);
        }
        // The sweeps leave the shortlist alone, so that it is the same however the guesses are shared.
        if matches!(self.phase, Phase::Shortlist | Phase::Polish) {
            self.shortlist.retain(|other| other.guess != valued.guess);
            let place = self.shortlist.partition_point(|other| self.standing(*other) < self.standing(valued));
            self.shortlist.insert(place, valued);
            self.shortlist.truncate(self.config.kept);
        }
    }

    fn suggest(&self, valued: Valued) -> Suggestion {
        let (expected, loss) = self.engine.problem.means(valued.cost);
        Suggestion {
            word: self.engine.problem.guess(valued.guess).word,
            expected,
            loss: Some(loss),
            exact: valued.exact,
            familiar: self.is_familiar(valued.guess),
            shunned: self.engine.problem.is_shunned(valued.guess),
            standing: Some(self.standing(valued)),
        }
    }

    /// Estimates the figures of a guess that has been ranked but not searched.
    fn glance_at(&self, guess: GuessId) -> Suggestion {
        let floor = self.suggest(Valued { guess, cost: self.floors[usize::from(guess)], exact: false });
        let problem = &self.engine.problem;
        if problem.start.guesses_left <= 2 {
            return floor;
        }
        let crowding =
            f64::from(self.ranking.scores[usize::from(guess)].crowding) / CROWDING_PER_GUESS as f64;
        Suggestion {
            expected: floor.expected + crowding / problem.total_weight() as f64,
            loss: None,
            ..floor
        }
    }

    /// What it has found so far. [`Advice::from_reports`](super::Advice::from_reports) makes advice of it.
    pub fn report(&self) -> Report {
        let mut shortlist: Vec<Suggestion> =
            self.shortlist.iter().map(|valued| self.suggest(*valued)).collect();
        let unsearched =
            self.listable().filter(|guess| self.shortlist.iter().all(|valued| valued.guess != *guess));
        shortlist
            .extend(unsearched.take(self.config.kept - shortlist.len()).map(|guess| self.glance_at(guess)));
        Report {
            shortlist,
            best: self.best.map(|valued| self.suggest(valued)),
            best_familiar: self.best_familiar.map(|valued| self.suggest(valued)),
            stand_in: self.stand_in.map(|valued| self.suggest(valued)),
            settled: self.phase > Phase::SweepStandIns,
            swept: self.config.effort == Effort::Prove && self.phase > Phase::Sweep,
            done: self.phase == Phase::Done,
        }
    }
}

impl Job for Search {
    fn step(&mut self, budget: Work) -> Work {
        let (start, phase) = (self.engine.work, self.phase);
        if phase == Phase::Done {
            return 0;
        }
        let deadline = start.saturating_add(budget);
        // A step also ends when the ranking does, so that the first suggestions can be shown.
        while self.engine.work < deadline
            && self.phase != Phase::Done
            && (self.phase == Phase::Rank) == (phase == Phase::Rank)
        {
            match self.phase {
                Phase::Rank => self.rank(),
                Phase::Prepare => self.prepare(),
                _ => self.try_next(deadline),
            }
        }
        (self.engine.work - start).max(1)
    }

    fn progress(&self) -> f32 {
        match self.phase {
            Phase::Rank | Phase::Prepare => 0.0,
            Phase::Shortlist if self.config.effort < Effort::Prove => {
                self.next as f32 / self.queue.len() as f32
            }
            Phase::Shortlist => 0.0,
            // The most promising guesses come first, and take the longest to refute.
            Phase::Sweep => (self.next as f32 / self.own_leaders.max(1) as f32).min(1.0).sqrt(),
            _ => 1.0,
        }
    }
}
