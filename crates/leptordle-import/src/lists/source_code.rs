//! Gives the quoted strings and the numbers of source code, in any language, nested as its brackets nest them.

use super::pattern;
use serde_json::{Map, Value};

const TOKEN: &str = r##"//[^\n]*|#[^\n]*|/\*.*?\*/|""".*?"""|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\w+[\[(]?|[\[\](){}:=,;]"##;
/// Deeper code holds no list of words, and would overflow the stack.
const DEEPEST: usize = 40;

/// What stands between a pair of brackets.
#[derive(Default)]
struct Group {
    members: Vec<(Option<String>, Value)>,
    /// The name that the next member is given to.
    key: Option<String>,
    /// The bracket follows a name, as in a call or an index.
    is_call: bool,
}

impl Group {
    fn push(&mut self, value: Value) {
        self.members.push((self.key.take(), value));
    }

    /// Closes `inner`, which stands within this group.
    fn close(&mut self, mut inner: Self) {
        match inner.members[..] {
            [] => {}
            // The string in `print("hello")` is no list, and that in `date: Date("2024-03-01")` is the date.
            [(None, ref only)]
                if inner.is_call && self.key.is_none() && !only.is_array() && !only.is_object() => {}
            [(None, _)] if inner.is_call => self.push(inner.members.remove(0).1),
            _ => self.push(inner.into_value()),
        }
    }

    fn into_value(self) -> Value {
        let (mut named, mut unnamed) = (Map::new(), Vec::new());
        for (key, value) in self.members {
            match key {
                Some(key) => drop(named.insert(key, value)),
                None => unnamed.push(value),
            }
        }
        if named.is_empty() {
            return unnamed.into();
        }
        unnamed.retain(|value| value.is_array() || value.is_object());
        named.extend((!unnamed.is_empty()).then(|| (String::new(), unnamed.into())));
        named.into()
    }
}

/// Gives `None` unless a quote follows a bracket or an equals sign somewhere.
pub fn parse(code: &str) -> Option<Value> {
    // Ruby writes a list of words with no quotes, as in `%w[cigar rebut]`.
    let code = &pattern(r"%w[\[(]([^\])]*)[\])]").replace_all(code, "`$1`");
    pattern(r#"[\[({=]\s*(?:\w+\s*:\s*|(?://|#)[^\n]*\s*)*["'`]"#).find(code)?;
    let (mut group, mut outer) = (Group::default(), Vec::new());
    let tokens: Vec<&str> = pattern(TOKEN).find_iter(code).map(|token| token.as_str()).collect();
    for (at, token) in tokens.iter().enumerate() {
        let is_string = token.starts_with(['"', '\'', '`']);
        let text = token.trim_matches(['"', '\'', '`']).to_owned();
        let is_key = matches!(tokens.get(at + 1), Some(&(":" | "=")));
        match *token {
            _ if token.starts_with(['/', '#']) => {}
            ")" | "]" | "}" => {
                let inner = std::mem::replace(&mut group, outer.pop()?);
                group.close(inner);
            }
            "," | ";" => group.key = None,
            _ if is_key => group.key = Some(text),
            _ if is_string => group.push(text.into()),
            _ if outer.len() == DEEPEST => return None,
            _ if token.ends_with(['[', '(', '{']) => outer
                .push(std::mem::replace(&mut group, Group { is_call: token.len() > 1, ..Group::default() })),
            _ => token.parse::<u64>().into_iter().for_each(|number| group.push(number.into())),
        }
    }
    // A file that was cut short still has its whole strings.
    while let Some(around) = outer.pop() {
        let inner = std::mem::replace(&mut group, around);
        group.close(inner);
    }
    Some(group.into_value())
}
