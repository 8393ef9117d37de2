//! `leptordle history update`, against a server on the loopback address.
#![cfg(feature = "cli")]

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    path::PathBuf,
    process::{Command, Stdio},
    sync::mpsc::{Receiver, channel},
    time::SystemTime,
};

const HEADER: &str = "number\tdate\tword\n";
/// Made-up answers for the first puzzles.
const WORDS: [&str; 6] = ["crane", "slate", "vinyl", "pious", "gizmo", "fjord"];

fn date(number: usize) -> String {
    format!("2021-06-{}", 19 + number)
}

fn file(numbers: &[usize]) -> String {
    numbers.iter().fold(HEADER.to_owned(), |file, &at| file + &format!("{at}\t{}\t{}\n", date(at), WORDS[at]))
}

/// What the server sends; with `None` it holds the connection open in silence.
type Reply = Option<String>;

fn reply(status: &str, body: &str) -> Reply {
    Some(format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len()))
}

fn json(number: usize) -> String {
    let launch = if number == 0 { String::new() } else { format!(r#","days_since_launch":{number}"#) };
    format!(r#"{{"id":77,"solution":"{}","print_date":"{}"{launch}}}"#, WORDS[number], date(number))
}

fn puzzle(number: usize) -> Reply {
    reply("200 OK", &json(number))
}

struct Setup {
    url: String,
    requests: Receiver<String>,
    folder: tempfile::TempDir,
}

impl Setup {
    /// Serves the replies in turn, and 404 after them.
    fn new(replies: impl IntoIterator<Item = Reply>) -> Self {
        let mut replies = Vec::from_iter(replies).into_iter();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/v2/", listener.local_addr().unwrap());
        let (log, requests) = channel();
        std::thread::spawn(move || {
            let mut held = Vec::new();
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                log.send(lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")).ok();
                match replies.next().unwrap_or(reply("404 Not Found", "")) {
                    // The client hangs up on a reply that is too long.
                    Some(text) => drop(stream.write_all(text.as_bytes())),
                    None => held.push(stream),
                }
            }
        });
        Self { url, requests, folder: tempfile::tempdir().unwrap() }
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("history.tsv")
    }

    fn saved(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }

    fn command(&self, options: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_leptordle"));
        command.args(["history", "update", "--delay", "0", "--url", &self.url]).args(options.split(' '));
        // No proxy from the environment may come between.
        command.env_clear().env("XDG_DATA_HOME", self.folder.path().join("data")).current_dir(&self.folder);
        command
    }

    /// Standard output on success, and otherwise standard error.
    fn update(&self, options: &str) -> Result<String, String> {
        let output = self.command(&format!("--history history.tsv {options}")).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    fn assert_asked(&self, numbers: &[usize]) {
        let paths = self.requests.try_iter().map(|request| request.split(' ').nth(1).unwrap().to_owned());
        let expected: Vec<String> = numbers.iter().map(|at| format!("/v2/{}.json", date(*at))).collect();
        assert_eq!(paths.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn starts_a_file_and_says_who_asks() {
    let setup = Setup::new((0..3).map(puzzle));
    let output: serde_json::Value = serde_json::from_str(&setup.update("--to 2 --json").unwrap()).unwrap();
    assert_eq!(output, serde_json::json!({"file": "history.tsv", "added": 3, "total": 3, "latest": date(2)}));
    assert_eq!(setup.saved(), file(&[0, 1, 2]));
    assert!(setup.requests.recv().unwrap().to_lowercase().contains("user-agent: leptordle/"));
    assert_eq!(fs::read_dir(&setup.folder).unwrap().count(), 1);
}

#[test]
fn what_it_fetches_is_used_from_any_folder_with_no_option() {
    for is_in_project in [false, true] {
        let setup = Setup::new((0..3).map(puzzle));
        let (data, site) = (setup.folder.path().join("data"), setup.folder.path().join("public/history.tsv"));
        let first_puzzles = || {
            let mut backtest = Command::new(env!("CARGO_BIN_EXE_leptordle"));
            backtest
                .args("backtest --from 0 --to 0 --opener crane --json".split(' '))
                .env("XDG_DATA_HOME", &data);
            String::from_utf8(backtest.output().unwrap().stdout).unwrap()
        };
        assert_eq!(first_puzzles(), "");
        if is_in_project {
            fs::create_dir(site.parent().unwrap()).unwrap();
        }
        assert!(setup.command("--to 2").status().unwrap().success());
        assert_eq!(fs::read_to_string(data.join("leptordle/history.tsv")).unwrap(), file(&[0, 1, 2]));
        assert_eq!(fs::read_to_string(site).ok(), is_in_project.then(|| file(&[0, 1, 2])));
        assert!(first_puzzles().contains(r#""plays":[["crane"]]"#));
    }
}

#[test]
fn asks_only_for_the_gaps() {
    let setup = Setup::new([1, 4].map(puzzle));
    fs::write(setup.path(), file(&[0, 2, 3])).unwrap();
    assert_eq!(setup.update("--to 4").unwrap(), "history.tsv: 2 added, 5 in all, up to 2021-06-23\n");
    assert!(setup.update("--to 4").unwrap().contains("0 added"));
    setup.assert_asked(&[1, 4]);
    assert_eq!(setup.saved(), file(&[0, 1, 2, 3, 4]));
}

#[test]
fn never_asks_for_a_day_still_being_played() {
    const FIRST_PUZZLE_OVER: u64 = 1_624_190_400;
    let last_over = || (SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() - FIRST_PUZZLE_OVER) / 86_400;
    let setup = Setup::new([]);
    let first = last_over();
    setup.update(&format!("--from {first} --to 999999")).unwrap_err();
    // Another day may end while the test runs.
    assert!((1..=last_over() - first + 1).contains(&(setup.requests.try_iter().count() as u64)));
}

#[test]
fn retries_errors_time_outs_and_broken_connections() {
    let cut_short = puzzle(1).map(|text| text[..text.len() - 9].to_owned());
    let slow_down = reply("429 Too Many Requests\r\nRetry-After: 1", "");
    let first = [reply("500 Oops", ""), None, Some(String::new()), puzzle(0)];
    let setup = Setup::new(first.into_iter().chain([cut_short, slow_down, puzzle(1)]));
    let output = setup.command("--history history.tsv --to 1 --timeout 2").output().unwrap();
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{warnings}");
    assert!(warnings.contains("timeout") && warnings.contains("Requests; trying again in 1 s"), "{warnings}");
    setup.assert_asked(&[0, 0, 0, 0, 1, 1, 1]);
    assert_eq!(setup.saved(), file(&[0, 1]));
}

#[test]
fn a_bad_reply_is_not_saved_and_the_next_day_is() {
    for (body, complaint) in [
        ("<html>Sign in</html>".to_owned(), "not a puzzle"),
        (r#"{"status":"ERROR"}"#.to_owned(), "not a puzzle"),
        (json(5), "another date"),
        (json(1).replace(":1}", ":77}"), "wrong puzzle number"),
        (json(1).replace("days_since_launch", "days"), "wrong puzzle number"),
        (json(1).replace("slate", "slates"), "no five-letter answer"),
        (json(1) + &" ".repeat(100_000), "limit"),
    ] {
        let setup = Setup::new(vec![reply("200 OK", &body); 4].into_iter().chain([puzzle(2)]));
        let error = setup.update("--from 1 --to 2").unwrap_err();
        assert!(error.contains(complaint) && error.contains("1 still missing"), "{error}");
        assert!(!error.contains(WORDS[5]), "{error}");
        assert_eq!(setup.saved(), file(&[2]));
    }
}

#[test]
fn stops_when_it_is_not_wanted() {
    for (replies, asked) in [
        (vec![reply("403 Forbidden", "")], &[0][..]),
        (vec![reply("503 Busy\r\nRetry-After: 3600", "")], &[0]),
        (vec![reply("429 Too Many Requests", ""); 4], &[0; 4]),
        (vec![reply("404 Not Found", ""); 6], &[0, 1, 2]),
    ] {
        let setup = Setup::new(replies);
        assert!(setup.update("--to 5").unwrap_err().contains("6 still missing"));
        setup.assert_asked(asked);
    }
}

#[test]
fn resumes_after_being_killed() {
    let setup = Setup::new([puzzle(0), puzzle(1), None, puzzle(2)]);
    let mut child = setup.command("--history history.tsv --to 2").stderr(Stdio::null()).spawn().unwrap();
    assert_eq!(setup.requests.iter().take(3).count(), 3);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(setup.saved(), file(&[0, 1]));
    setup.update("--to 2").unwrap();
    assert_eq!(setup.saved(), file(&[0, 1, 2]));
}

#[test]
fn a_list_in_another_form_is_copied_before_it_is_rewritten() {
    let setup = Setup::new([puzzle(1)]);
    let (own, copy) = ("Date,Solution,Score\n2021-06-19,crane,4\n", setup.path().with_added_extension("bak"));
    fs::write(setup.path(), own).unwrap();
    fs::write(&copy, "another file").unwrap();
    assert!(setup.update("--to 1").unwrap_err().contains("history.tsv.bak: that name is taken"));
    assert_eq!(fs::read_to_string(&copy).unwrap(), "another file");

    fs::remove_file(&copy).unwrap();
    setup.update("--to 1").unwrap();
    assert_eq!((setup.saved(), &fs::read_to_string(&copy).unwrap()[..]), (file(&[0, 1]), own));
}

#[test]
fn a_closed_standard_error_does_not_stop_it() {
    let setup = Setup::new([reply("500 Oops", ""), puzzle(0)]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert!(setup.command("--to 0 --history history.tsv").stderr(writer).output().unwrap().status.success());
    assert_eq!(setup.saved(), file(&[0]));
}

#[test]
fn faults_at_home_come_before_any_request() {
    let mut setup = Setup::new([]);
    let damaged = file(&[0, 1]).replace("slate", "sl");
    fs::write(setup.path(), &damaged).unwrap();
    let refusal = setup.update("--to 2").unwrap_err();
    assert!(
        refusal.contains("was left as it is") && refusal.contains("would lose line 3, “1 2021-06-20 sl”")
    );
    assert_eq!(setup.saved(), damaged);
    assert!(setup.update("--from 3 --to 2").unwrap_err().contains("--from is after --to"));

    let nowhere = setup.command("--to 2 --history lost/history.tsv").output().unwrap();
    assert!(String::from_utf8_lossy(&nowhere.stderr).contains("there is no folder lost"));
    setup.url = setup.url.replace("http://", "");
    assert!(setup.update("--to 2").unwrap_err().contains("--url needs"));
    setup.assert_asked(&[]);
}

#[test]
fn the_daily_refresh_starts_from_the_published_history_and_never_loses_it() {
    let published = || reply("200 OK", &file(&[0, 1]));
    for (replies, expected) in [
        (vec![published(), puzzle(2)], Some(file(&[0, 1, 2]))),
        (vec![published(), reply("403 Forbidden", "")], Some(file(&[0, 1]))),
        (vec![reply("404 Not Found", ""), puzzle(0), puzzle(1), puzzle(2)], Some(file(&[0, 1, 2]))),
        (vec![reply("403 Forbidden", "")], None),
        (vec![reply("200 OK", "<html>")], None),
    ] {
        let setup = Setup::new(replies);
        fs::write(setup.path(), HEADER).unwrap();
        // Refused at once, which spares the test the search and shows that a failure stops nothing.
        fs::write(setup.folder.path().join("openers.tsv"), "no openers").unwrap();
        let mut script = Command::new("scripts/refresh-data");
        script.arg(setup.folder.path()).args([&setup.url, "--url", &setup.url, "--delay", "0", "--to", "2"]);
        script.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        let output = script.env("LEPTORDLE", env!("CARGO_BIN_EXE_leptordle")).output().unwrap();
        assert_eq!(output.status.success().then(|| setup.saved()), expected);
    }
}
