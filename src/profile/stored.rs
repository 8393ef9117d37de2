//! The saved forms of the settings and the finished games.

use super::{Answers, Finished, Kind, Record, Score, Settings, Theme};
use crate::filter::Order;
use crate::odds::History;
use crate::rules::ROWS;
use crate::saved::{Json, Saved};

// Each in the order of its enum.
const ORDERS: [&str; 8] =
    ["frequency", "odds", "english", "whole-list", "vowels", "commonest", "alphabetical", "shuffled"];
const ANSWERS: [&str; 4] = ["nyt", "original", "any", "own"];
const KINDS: [&str; 3] = ["nyt", "other", "practice"];

impl Saved for Settings {
    const KIND: &'static str = "settings";

    fn write(&self) -> Json {
        Json::object([
            ("hard", Json::Bool(self.hard)),
            ("protect_streak", Json::Bool(self.protect_streak)),
            ("hints", Json::Bool(self.hints)),
            ("order", Json::text(&ORDERS[self.order as usize])),
            ("theme", Json::text(&Theme::NAMES[self.theme as usize])),
            ("high_contrast", Json::Bool(self.high_contrast)),
            ("answers", Json::text(&ANSWERS[self.answers as usize])),
            ("own_answers", Json::list(&self.own_answers, Json::text)),
            ("struck", Json::list(&self.struck, Json::text)),
            ("own_history", Json::Text(self.own_history.to_saved())),
            ("date", self.date.as_ref().map_or(Json::Null, Json::text)),
            ("opener", Json::list(&self.opener, Json::text)),
        ])
    }

    /// A field that the save lacks takes its default, so settings can be added without a new version.
    fn read(json: &Json) -> Option<Self> {
        let switch = |name| json.get(name).optional(Json::as_bool).map(Option::unwrap_or_default);
        let words =
            |name| json.get(name).optional(|list| list.each(Json::parsed)).map(Option::unwrap_or_default);
        let settings = Self {
            hard: switch("hard")?,
            protect_streak: switch("protect_streak")?,
            hints: switch("hints")?,
            order: json.get("order").optional(|order| order.named(ORDERS, Order::ALL))?.unwrap_or_default(),
            theme: json
                .get("theme")
                .optional(|theme| theme.named(Theme::NAMES, Theme::ALL))?
                .unwrap_or_default(),
            high_contrast: switch("high_contrast")?,
            answers: json
                .get("answers")
                .optional(|answers| answers.named(ANSWERS, Answers::ALL))?
                .unwrap_or_default(),
            own_answers: words("own_answers")?,
            struck: words("struck")?,
            own_history: json
                .get("own_history")
                .optional(|text| History::from_saved(text.as_str()?))?
                .unwrap_or_default(),
            date: json.get("date").optional(Json::parsed)?,
            opener: words("opener")?,
        };
        let is_sound = matches!(json, Json::Object(_))
            && settings.own_answers.len() <= Self::MOST_OWN_ANSWERS
            && settings.own_answers.is_sorted_by(|a, b| a < b)
            && settings.opener.len() <= Self::MOST_OPENING_WORDS;
        is_sound.then_some(settings)
    }
}

fn write_record(record: &Record) -> Json {
    let score = |score: Score| {
        Json::object([("cost", Json::Number(score.cost.into())), ("luck", Json::Number(score.luck.into()))])
    };
    Json::object([
        ("id", Json::Number(record.id as i64)),
        ("date", Json::text(&record.date)),
        ("kind", Json::text(&KINDS[record.kind as usize])),
        ("hard", Json::Bool(record.hard)),
        ("rows", Json::list(&record.rows, Json::text)),
        ("score", record.score.map_or(Json::Null, score)),
    ])
}

fn read_record(json: &Json) -> Option<Record> {
    let score = |score: &Json| {
        Some(Score { cost: score.get("cost").as_number()?, luck: score.get("luck").as_number()? })
    };
    let record = Record {
        id: json.get("id").as_number()?,
        date: json.get("date").parsed()?,
        kind: json.get("kind").named(KINDS, [Kind::Nyt, Kind::Other, Kind::Practice])?,
        hard: json.get("hard").as_bool()?,
        rows: json.get("rows").each(|row| row.parsed::<crate::rules::Draft>()?.clue())?,
        score: json.get("score").optional(score)?,
    };
    let is_over = record.rows.len() == ROWS || (record.rows.len() < ROWS && record.answer().is_some());
    is_over.then_some(record)
}

impl Saved for Finished {
    const KIND: &'static str = "games";

    fn write(&self) -> Json {
        Json::list(self.all(), write_record)
    }

    fn read(json: &Json) -> Option<Self> {
        let mut games = Self::default();
        json.each(read_record)?.into_iter().for_each(|record| games.put(record));
        Some(games)
    }
}
