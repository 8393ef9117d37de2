//! Gives the quoted strings and the numbers of source code, in any language, nested as its brackets nest them.

use regex_lite::CaptureMatches;
use serde_json::{Map, Value};

/// The patterns below have `@` for this.
const STRING: &str = r#""""(?:"?"?[^"])*"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`"#;
/// A word with a date or a puzzle in its comment is a row.
const DATED_COMMENT: &str = r#"(?m)^\s*(["']\w+["']),? *(?://|#) *([^\n`]*(?:20\d\d|wordle #?\d)[^\n`]*)"#;
/// Python's `date` counts months from 1, unlike JavaScript's `Date`.
const DATE_CALL: &str = r"(?:datetime\.)?\b(?-i:date|datetime)\((\d{4}), *(\d+), *(\d+)\)";
/// Each call that adds a string to a list is read as `words += ["cigar"]`.
const ADDED: &str = r"\.(?:add|append|push)\((@)\)";
/// A long string may be a whole list, as are Ruby's `%w[cigar rebut]` and a shell's `(cigar rebut)`.
const LONG_STRING: &str =
    r#"= *(?:[%q]w[\[(]([^\])]*).|"""(.*?)"""|`([^`]*)`|["']([\w ,]{17,})["']|\(([a-z\s]{17,})\))"#;
/// Code has a list where a bracket and a quote follow an equals sign or a keyword, or start the file.
const LIST: &str =
    r#"(?:^|(?:=|<-)[^\n]*|return|default|values)\s*[\[({](?:[\s\d,\[({]|\w+\s*:|[\w. ]+\([\d, ]*\))*["'`]"#;
/// A value or a bracket, after its name if it has one. A type or a function's name may stand between them.
const TOKEN: &str = r"(?:(@|\w+)[\[\] ]*(?:(?::[\w \[\]<>&;]*)?\+?=>?|:|<-)\s*(?:(?:\[\])?[a-z][\w. <>]*)?)?(@|\b\d[\d.]*|[\[\](){}])";
/// Deeper code holds no list of words, and would overflow the stack.
const DEEPEST: usize = 40;

pub fn parse(file: &str) -> Option<Value> {
    let pattern = |source: &str| super::pattern(&source.replace('@', STRING));
    let code = pattern(DATED_COMMENT).replace_all(file, "[$1, `$2`]");
    let code = pattern(DATE_CALL).replace_all(&code, "'$1-$2-$3'");
    // Beside a list, such calls do other work, as `tile.classList.add("green")` does.
    let has_list = || pattern(LIST).is_match(&pattern(LONG_STRING).replace_all(&code, "= [`"));
    let added = pattern(ADDED).replace_all(&code, " += [$1]");
    let code = if added != code && has_list() { &code } else { &added };
    // Other comments go, `Date("2024-03-01")` is just its string, and strings that are added make one.
    let code = pattern(r"(@)|(?://|#)[^\n]*|/\*.*?(?:\*/|$)|(?:new )?\w+\((@)\)").replace_all(code, "$1$2");
    let code = pattern(r#"["']\s*\+\s*["']"#).replace_all(&code, " ");
    let code = pattern(LONG_STRING).replace_all(&code, "= [`$1$2$3$4$5`]");
    let all = pattern(LIST).is_match(&code).then(|| group(&mut pattern(TOKEN).captures_iter(&code), 0));
    // A page may quote a line of code, but in a file of code the lists are a good part of it.
    all.filter(|all| 10 * all.to_string().len() > file.len())
}

/// Reads up to a closing bracket. If any member has a name, it is an object.
fn group(tokens: &mut CaptureMatches<'_, '_>, depth: usize) -> Value {
    let (mut named, mut unnamed) = (Map::new(), Vec::new());
    while let Some(token) = tokens.next().filter(|token| depth == 0 || !")]}".contains(&token[2])) {
        let text = |at: usize| Some(token.get(at)?.as_str().trim_matches(['"', '\'', '`']).to_owned());
        let is_open = "([{".contains(&token[2]) && depth < DEEPEST;
        let value = if is_open { group(tokens, depth + 1) } else { text(2).into() };
        match text(1) {
            // A list whose name comes again is being added to.
            Some(name) => match (named.get_mut(&name), value) {
                (Some(Value::Array(list)), Value::Array(more)) => list.extend(more),
                (_, value) => _ = named.insert(name, value),
            },
            None => unnamed.push(value),
        }
    }
    if named.is_empty() && depth > 0 {
        return unnamed.into();
    }
    // Among statements, a lone string is a message or the name of a module.
    unnamed.retain(|value| !value.is_string());
    if !unnamed.is_empty() {
        named.insert(String::new(), unnamed.into());
    }
    named.into()
}
