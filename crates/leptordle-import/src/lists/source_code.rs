//! Gives the quoted strings and the numbers of source code, in any language, nested as its brackets nest them.

use super::{json, pattern};
use serde_json::{Map, Value};
use std::iter::Peekable;

const TOKEN: &str = r##"//[^\n]*|#[^\n]*|/\*.*?\*/|""".*?"""|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\w+[\[(]?|[\[\](){}:=,;]"##;
/// Deeper code holds no list of words, and would overflow the stack.
const DEEPEST: usize = 40;

/// Gives `None` unless a quote follows a bracket or an equals sign somewhere.
pub fn parse(code: &str) -> Option<Value> {
    // Ruby writes a list of words with no quotes, as in `%w[cigar rebut]`.
    let code = pattern(r"%w[\[(]([^\])]*)[\])]").replace_all(code, "`$1`");
    pattern(r#"[\[({=](?:[\s\d,]|\w+\s*:|(?://|#)[^\n]*\n)*["'`]"#).find(&code)?;
    // A word with a date in its comment is a row.
    let commented = pattern(r#"(?m)^\s*(["']\w+["']),? *(?://|#) *([^\n`]*20\d\d[^\n`]*)"#);
    let (code, token) = (commented.replace_all(&code, "[$1, `$2`],"), pattern(TOKEN));
    let tokens = token.find_iter(&code).map(|token| token.as_str());
    Some(group(&mut tokens.filter(|token| !token.starts_with(['/', '#'])).peekable(), 0))
}

/// Reads up to a closing bracket, or to the end of a file that was cut short. If any member has a name, it is an object.
fn group<'a>(tokens: &mut Peekable<impl Iterator<Item = &'a str>>, depth: usize) -> Value {
    let (mut named, mut unnamed, mut key) = (Map::new(), Vec::new(), None);
    while let Some(token) = tokens.next().filter(|token| depth == 0 || !matches!(*token, ")" | "]" | "}")) {
        let text = token.trim_matches(['"', '\'', '`']);
        if matches!(token, "," | ";") || tokens.next_if(|next| matches!(*next, ":" | "=")).is_some() {
            key = Some(text).filter(|text| text.contains(char::is_alphanumeric));
            continue;
        }
        let is_open = text == token && token.ends_with(['[', '(', '{']) && depth < DEEPEST;
        let value = match (is_open.then(|| group(tokens, depth + 1)), token.parse::<u64>()) {
            (Some(Value::Array(members)), _) if members.is_empty() => continue,
            // The string in `print("hello")` is no list, and that in `date: Date("2024-03-01")` is the date.
            (Some(Value::Array(mut only)), _) if token.len() > 1 && only.len() == 1 => only.remove(0),
            (Some(inner), _) => inner,
            (None, Ok(number)) => number.into(),
            _ if text != token => text.into(),
            _ => continue,
        };
        match key.take() {
            Some(key) => drop(named.insert(key.to_owned(), value)),
            None => unnamed.push(value),
        }
    }
    if named.is_empty() && depth > 0 {
        return unnamed.into();
    }
    // Among statements, a lone string is a message or the name of a module.
    unnamed.retain(json::is_nested);
    let rest = if unnamed.len() > 1 { Some(unnamed.into()) } else { unnamed.pop() };
    named.into_iter().chain(rest.map(|rest| (String::new(), rest))).collect()
}
