//! The advice in plain words. Every screen that speaks of a guess takes its figures from here, so they agree.

use super::format::{counted, loss_percent, percent, win_percent};
use super::queries::{Stage, StagedAdvice};
use crate::word_count::headline_count;
use leptordle_core::filter::WordsLeft;
use leptordle_core::rules::Word;
use leptordle_core::search::{Position, Rating, Suggestion};

/// The first screen warns of a guess that loses one game in 200. "Why?" tells of any risk at all.
pub const REAL_RISK: f64 = 0.005;
/// A guess is marked as riskier than another if it loses one more game in a thousand.
const EXTRA_RISK: f64 = 0.001;
/// A guess that takes this many more guesses than the best is no longer called good.
pub const NOTABLY_SLOWER: f64 = 0.1;

/// What comes of playing a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub word: Word,
    pub expected: f64,
    pub loss: Option<f64>,
    pub is_exact: bool,
}

impl Figures {
    /// Its chance of losing, as a sentence gives it.
    pub fn loss_in_words(&self) -> Option<String> {
        self.loss.map(|loss| loss_percent(loss, (!self.is_exact).then_some("about ")))
    }

    pub fn is_riskier_than(&self, other: &Self) -> bool {
        self.loss.zip(other.loss).is_some_and(|(own, others)| own >= others + EXTRA_RISK)
    }
}

/// How many words a guess leaves when it is not the answer, counted as the first screen would count them.
pub struct WordsAfter {
    pub average: f64,
    pub most: usize,
}

impl WordsAfter {
    pub fn of(word: Word, left: &WordsLeft) -> Self {
        let outcomes = left.outcomes(word);
        // While there are likely words, the unlikely ones are not counted, and nor is a colouring that leaves only those.
        let count = |after: &WordsLeft| {
            if left.likely_count() > 0 { after.likely_count() } else { after.all().len() }
        };
        let misses = outcomes.iter().filter(|(clue, _, after)| !clue.is_win() && count(after) > 0);
        let (mut chance_of_miss, mut sum, mut most) = (0.0, 0.0, 0);
        for (_, chance, after) in misses {
            chance_of_miss += chance;
            sum += chance * count(after) as f64;
            most = most.max(count(after));
        }
        Self { average: if most > 0 { sum / chance_of_miss } else { 0.0 }, most }
    }
}

/// A word beside the recommended one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alternative {
    pub word: Word,
    pub is_riskier: bool,
    pub is_proven: bool,
}

/// All that the advice card says.
#[derive(Clone, Debug, PartialEq)]
pub struct CardText {
    pub lead: &'static str,
    pub word: Word,
    /// Whether the word is the first of the suggestions, and whether that one is proven best.
    pub is_best: bool,
    pub is_proven: bool,
    pub status: Option<&'static str>,
    pub sentence: String,
    pub risk: Option<String>,
    /// The fastest word beside the safest, or the other way round, with the words that offer it.
    pub rival: Option<(&'static str, Alternative)>,
    /// Whether the rival and the recommended word differ enough in risk to deserve a line of its own.
    pub is_risk_real: bool,
    pub alternatives_lead: &'static str,
    pub alternatives: Vec<Alternative>,
}

/// The advice, with the position that it is for.
#[derive(Clone, Copy)]
pub struct Advised<'a> {
    pub staged: &'a StagedAdvice,
    pub position: &'a Position,
    pub left: &'a WordsLeft,
}

impl Advised<'_> {
    /// The search rounds the odds. On the last guess the chance of winning is the word's own, which is shown unrounded elsewhere.
    pub fn loss(&self, word: Word, searched: f64) -> f64 {
        let is_last_chance = self.position.guesses_left() == 1 && searched > 0.0;
        if is_last_chance { 1.0 - self.left.chance_of(word).unwrap_or(0.0) } else { searched }
    }

    fn figures(&self, suggestion: &Suggestion) -> Figures {
        let word = suggestion.word();
        let loss = suggestion.loss().map(|loss| self.loss(word, loss));
        Figures { word, expected: suggestion.expected(), loss, is_exact: suggestion.is_exact() }
    }

    pub fn recommended(&self) -> Option<Figures> {
        self.staged.recommended().map(|suggestion| self.figures(suggestion))
    }

    /// Every word that has figures, the best first. `typed` is the rating of the player's own word.
    pub fn table(&self, typed: Option<&Rating>) -> Vec<Figures> {
        let mut table: Vec<Figures> =
            self.staged.advice.rated().iter().map(|rated| self.figures(rated)).collect();
        let typed = typed.map(|rating| {
            let word = rating.words()[0];
            Figures {
                word,
                expected: rating.expected(),
                loss: Some(self.loss(word, rating.loss())),
                is_exact: rating.is_exact(),
            }
        });
        table.extend(typed.filter(|typed| table.iter().all(|listed| listed.word != typed.word)));
        // The rival is offered for what it does under its own objective, so those figures stand for it everywhere.
        if let Some(rival) = self.staged.rival().map(|rival| self.figures(rival)) {
            match table.iter_mut().find(|listed| listed.word == rival.word) {
                Some(listed) => *listed = rival,
                None => table.push(rival),
            }
        }
        table
    }

    /// Such as "No sure win: 94% at best". `searched` is the word's chance of losing, as the search has it.
    pub fn no_sure_win(&self, word: Word, searched: f64, is_exact: bool) -> String {
        let is_least = self.staged.least_loss().is_some_and(|least| searched <= least + 1e-12);
        match win_percent(self.loss(word, searched)) {
            wins if is_least => format!("No sure win: {wins} at best"),
            wins if is_exact => format!("No sure win: this wins {wins} of games"),
            wins => format!("No sure win found: {wins} by my estimate"),
        }
    }

    pub fn card(&self) -> Option<CardText> {
        let StagedAdvice { advice, stage, .. } = self.staged;
        let (suggestion, best) = (self.staged.recommended()?, advice.best()?.word());
        let (chosen, is_proven) = (self.figures(suggestion), self.staged.is_proven());
        let is_searching = matches!(stage, Stage::Searching { .. });
        let alternative = |other: Figures| Alternative {
            word: other.word,
            is_riskier: other.is_riskier_than(&chosen),
            is_proven: is_proven && other.word == best,
        };
        let rival = self.staged.rival().map(|rival| self.figures(rival));
        // The suggestions are listed whole and in order, so the recommended word is left out only if it leads them.
        let listed = advice.suggestions().iter().skip(usize::from(chosen.word == best));
        let others: Vec<Figures> = listed.map(|other| self.figures(other)).collect();
        let is_listed_again = others.iter().any(|other| other.word == chosen.word);
        let is_good = |other: &Figures| {
            other.expected < chosen.expected + NOTABLY_SLOWER && !other.is_riskier_than(&chosen)
        };
        // An estimate may lose games that the finished search wins, so the warning waits for that.
        let risk =
            suggestion.loss().filter(|loss| *loss >= REAL_RISK && !is_searching && *stage != Stage::Partial);
        let is_risk_real = rival.is_some_and(|rival| {
            let differs_notably = rival.is_riskier_than(&chosen) || chosen.is_riskier_than(&rival);
            differs_notably && (risk.is_some() || rival.loss >= Some(REAL_RISK))
        });
        Some(CardText {
            is_risk_real,
            lead: if self.position.is_start() { "A good start:" } else { "Play" },
            word: chosen.word,
            is_best: chosen.word == best,
            is_proven,
            status: match stage {
                Stage::Partial => Some("so far"),
                _ => is_searching.then_some("thinking…"),
            },
            sentence: self.sentence(chosen.word),
            risk: risk.map(|loss| self.no_sure_win(chosen.word, loss, chosen.is_exact) + "."),
            rival: rival.map(|rival| {
                let is_riskier = self.position.puts_losses_first();
                let lead = match (is_riskier, is_risk_real) {
                    (true, true) => "Faster, but riskier:",
                    (false, true) => "Safer, but slower:",
                    (true, false) => "Fastest:",
                    (false, false) => "Safest:",
                };
                (lead, Alternative { is_riskier, ..alternative(rival) })
            }),
            alternatives_lead: match (is_listed_again, others.iter().all(is_good)) {
                (true, _) => "Top picks:",
                (false, true) => "Also good:",
                (false, false) => "Next best:",
            },
            alternatives: others.into_iter().map(alternative).collect(),
        })
    }

    /// Whether `word` could be the answer, and what playing it achieves.
    pub fn sentence(&self, word: Word) -> String {
        let own = self.left.all().iter().find(|candidate| candidate.word() == word);
        let is_plausible = own.is_some_and(|own| own.is_likely() || self.left.likely_count() == 0);
        if is_plausible && headline_count(self.left) == 1 {
            let only = if self.left.all().len() == 1 { "word that fits" } else { "likely word left" };
            return format!("It’s the only {only}.");
        }
        if let Some(own) = own.filter(|_| self.position.guesses_left() == 1) {
            return format!("It could be the answer. Its chance is {}.", percent(own.odds()));
        }
        let WordsAfter { average, most } = WordsAfter::of(word, self.left);
        let leaves = match average.round() as usize {
            _ if most <= 1 => "leaves one word".to_owned(),
            ..=1 => "usually leaves one word".to_owned(),
            count => format!("leaves about {}", counted(count, "word")),
        };
        match own {
            _ if is_plausible => format!("It could be the answer, and if not it {leaves}."),
            Some(_) => format!("It’s unlikely to be the answer, but it {leaves}."),
            None => format!("It can’t be the answer, but it {leaves}."),
        }
    }
}

/// What a screen reader is told. It hears only the final word, and not each one that leads for a moment.
pub fn announcement(staged: &StagedAdvice) -> Option<String> {
    let word =
        staged.recommended().filter(|_| matches!(staged.stage, Stage::Proven | Stage::Resting))?.word();
    Some(format!("Play {word}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Scene, word};

    const TRAP: &str = "slate:----Y diner:---GG cover:-G-GG";

    #[test]
    fn the_sentence_says_whether_the_word_could_win_and_what_it_leaves() {
        let sentence = |answers, clues, text| Scene::uniform(answers, clues).advised().sentence(word(text));
        let family = "light might night sight";
        assert_eq!(
            sentence(family, "", "light"),
            "It could be the answer, and if not it leaves about 3 words."
        );
        assert_eq!(sentence(family, "", "melon"), "It can’t be the answer, but it leaves one word.");
        assert_eq!(sentence("light", "", "light"), "It’s the only word that fits.");
        assert_eq!(
            sentence(family, &"crude:----- ".repeat(5), "light"),
            "It could be the answer. Its chance is 25%."
        );
    }

    #[test]
    fn with_the_streak_protected_the_risk_is_stated_and_every_riskier_word_is_marked() {
        let scene = Scene::nyt(TRAP, true, true);
        let card = scene.advised().card().unwrap();
        assert_eq!((card.word, card.risk.unwrap()), (word("roper"), "No sure win: 94% at best.".to_owned()));
        let mower = Alternative { word: word("mower"), is_riskier: true, is_proven: false };
        assert_eq!(
            (card.rival, card.alternatives_lead),
            (Some(("Faster, but riskier:", mower)), "Next best:")
        );
        let least = scene.advised().recommended().unwrap().loss.unwrap();
        for other in &card.alternatives {
            let listed = scene.advised().table(None).into_iter().find(|listed| listed.word == other.word);
            assert_eq!(other.is_riskier, listed.unwrap().loss.unwrap() > least + 0.001, "{other:?}");
        }
    }

    #[test]
    fn a_fastest_word_that_is_not_the_safest_does_not_claim_to_be() {
        let card = Scene::nyt(TRAP, true, false).advised().card().unwrap();
        assert_eq!(card.risk.unwrap(), "No sure win: this wins 93% of games.");
        assert_eq!(
            card.rival.map(|(lead, rival)| (lead, rival.word)),
            Some(("Safer, but slower:", word("roper")))
        );
    }

    #[test]
    fn the_suggestions_stay_whole_and_in_order_whichever_word_is_recommended() {
        for scene in [Scene::nyt("crane:-----", false, false), Scene::nyt(TRAP, true, false)] {
            let card = scene.advised().card().unwrap();
            let listed = card
                .is_best
                .then_some(card.word)
                .into_iter()
                .chain(card.alternatives.iter().map(|other| other.word));
            assert!(listed.eq(scene.staged.advice.suggestions().iter().map(Suggestion::word)), "{card:?}");
        }
    }

    #[test]
    fn only_a_list_that_has_the_recommended_word_is_called_the_top_picks() {
        for (clues, is_listed, lead) in
            [("slate:Y-GG-", true, "Top picks:"), ("slate:Y-Y-G", false, "Also good:")]
        {
            let card = Scene::nyt(clues, false, false).advised().card().unwrap();
            assert!(!card.is_best, "{card:?}");
            assert_eq!(card.alternatives.iter().any(|other| other.word == card.word), is_listed, "{card:?}");
            assert_eq!(card.alternatives_lead, lead);
        }
    }

    #[test]
    fn a_safe_position_has_no_warning_and_no_rival() {
        let card = Scene::uniform("light might night sight", "crude:-----").advised().card().unwrap();
        assert_eq!((card.lead, card.risk, card.rival, card.is_proven), ("Play", None, None, true));
    }

    #[test]
    fn nothing_is_spoken_or_warned_of_while_the_search_goes_on() {
        let mut scene = Scene::nyt(TRAP, true, true);
        assert_eq!(announcement(&scene.staged).unwrap(), "Play roper");
        scene.staged.stage = Stage::Searching { progress: 0.5 };
        assert_eq!((announcement(&scene.staged), scene.advised().card().unwrap().risk), (None, None));
    }
}
