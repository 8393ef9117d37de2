//! Asks NYT's per-day JSON for one answer at a time, politely.

use anyhow::{Result, ensure};
use leptordle_core::{history::Day, lexicon::Lexicon, rules::Word};
use serde::Deserialize;
use std::time::{Duration, SystemTime};
use ureq::http::{StatusCode, Uri};
use ureq::tls::{RootCerts, TlsConfig};

const USER_AGENT: &str = concat!("leptordle/", env!("CARGO_PKG_VERSION"), " (history update)");
/// Each retry waits this many times the usual delay.
const BACK_OFF: [u32; 3] = [4, 8, 16];
/// A server that asks for a longer wait than this is left alone.
const LONGEST_WAIT: Duration = Duration::from_secs(120);
/// A real reply has some 130 bytes.
const MAX_REPLY_BYTES: u64 = 64_000;

pub struct Source {
    agent: ureq::Agent,
    base: String,
    delay: Duration,
    /// How long to wait before the next request.
    pause: Duration,
}

/// Why a day has no answer, after any retries.
pub struct Failure {
    pub reason: String,
    /// The server wants no more requests for now.
    pub ends_run: bool,
}

/// Why one request failed.
enum RequestError {
    Unusable(String),
    Status { status: StatusCode, retry_after: Duration },
}

impl Source {
    pub fn new(base: &str, delay: Duration, timeout: Duration) -> Result<Self> {
        let is_web = |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.query().is_none();
        ensure!(base.parse().is_ok_and(is_web), "--url needs an http:// or https:// folder, not “{base}”");
        let config = ureq::Agent::config_builder()
            .user_agent(USER_AGENT)
            // A company's proxy signs with a certificate that only the system knows.
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .timeout_global(Some(timeout))
            .http_status_as_error(false)
            .build();
        let base = base.trim_end_matches('/').to_owned();
        Ok(Self { agent: config.into(), base, delay, pause: Duration::ZERO })
    }

    /// Retries a request whose failure may be temporary, and tells `on_retry` why.
    pub fn answer_on(
        &mut self,
        day: Day,
        lexicon: &Lexicon,
        on_retry: impl Fn(&str),
    ) -> Result<Word, Failure> {
        let mut back_off = BACK_OFF.into_iter();
        loop {
            std::thread::sleep(std::mem::replace(&mut self.pause, self.delay));
            let (reason, status, retry_after) = match self.request(day, lexicon) {
                Ok(word) => return Ok(word),
                Err(RequestError::Unusable(reason)) => (reason, None, Duration::ZERO),
                Err(RequestError::Status { status, retry_after }) => {
                    (format!("the server answered {status}"), Some(status.as_u16()), retry_after)
                }
            };
            if retry_after > LONGEST_WAIT {
                let reason = format!("{reason} and asks for a wait of {} s", retry_after.as_secs());
                return Err(Failure { reason, ends_run: true });
            }
            self.pause = self.pause.max(retry_after);
            let may_pass = matches!(status, None | Some(408 | 429 | 500..));
            let Some(delays) = back_off.next().filter(|_| may_pass) else {
                return Err(Failure { reason, ends_run: matches!(status, Some(401 | 403 | 429)) });
            };
            self.pause = self.pause.max(self.delay * delays);
            on_retry(&format!("{reason}; trying again in {} s", self.pause.as_secs_f64()));
        }
    }

    fn request(&self, day: Day, lexicon: &Lexicon) -> Result<Word, RequestError> {
        let unusable = |error: ureq::Error| RequestError::Unusable(format!("the request failed ({error})"));
        let mut reply = self.agent.get(format!("{}/{day}.json", self.base)).call().map_err(unusable)?;
        if reply.status() != StatusCode::OK {
            let header = reply.headers().get("retry-after").and_then(|value| value.to_str().ok());
            let retry_after =
                header.and_then(|header| time_to_wait(header, SystemTime::now())).unwrap_or_default();
            return Err(RequestError::Status { status: reply.status(), retry_after });
        }
        let body = reply.body_mut().with_config().limit(MAX_REPLY_BYTES).read_to_vec().map_err(unusable)?;
        read_reply(&body, day, lexicon).map_err(|fault| RequestError::Unusable(format!("the reply {fault}")))
    }
}

#[derive(Deserialize)]
struct PuzzleReply {
    solution: String,
    print_date: String,
    /// The reply for day 0 leaves this out.
    #[serde(default)]
    days_since_launch: u32,
}

/// A fault never quotes the reply, which might hold today's answer.
fn read_reply(body: &[u8], day: Day, lexicon: &Lexicon) -> Result<Word, &'static str> {
    let reply: PuzzleReply = serde_json::from_slice(body).map_err(|_| "is not a puzzle in JSON")?;
    if reply.print_date.parse() != Ok(day) {
        return Err("is for another date");
    }
    if reply.days_since_launch != day.number() {
        return Err("has the wrong puzzle number");
    }
    lexicon.parse_word(&reply.solution).map_err(|_| "has no five-letter answer")
}

/// Reads Retry-After: seconds, or a date such as `Wed, 15 Nov 2023 12:00:00 GMT`.
fn time_to_wait(header: &str, now: SystemTime) -> Option<Duration> {
    let until_date = || httpdate::parse_http_date(header).ok()?.duration_since(now).ok();
    header.trim().parse().ok().map(Duration::from_secs).or_else(until_date)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        let noon_on_november_15 = SystemTime::UNIX_EPOCH + Duration::from_secs(1_700_049_600);
        let wait = |header| time_to_wait(header, noon_on_november_15).map(|wait| wait.as_secs());
        assert_eq!(wait("30"), Some(30));
        assert_eq!(wait("Wed, 15 Nov 2023 12:01:05 GMT"), Some(65));
        assert_eq!(wait("Thu, 16 Nov 2023 00:00:00 GMT"), Some(43_200));
        assert_eq!(wait("Wed, 15 Nov 2023 11:00:00 GMT"), None);
        assert_eq!(wait("soon"), None);
    }
}
