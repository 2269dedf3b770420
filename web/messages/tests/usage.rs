//! The code and the English texts agree: every key has a message, every message is used, and each
//! `t!` gives the arguments that its message has.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use proc_macro2::{TokenStream, TokenTree};
use siege_sow_messages::{Language, web_folder};
use walkdir::WalkDir;

type Names = BTreeSet<String>;

/// One `t!`.
struct Call {
    /// The string literals of its first argument: none, if the key is in a variable.
    keys: Names,
    arguments: Names,
}

#[derive(Default)]
struct Source {
    calls: Vec<Call>,
    /// The string literals that are no `t!`'s key, and no class.
    literals: Names,
}

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

impl Source {
    fn of(tokens: impl IntoIterator<Item = TokenTree>) -> Source {
        let mut source = Source::default();
        source.read(&Vec::from_iter(tokens));
        source
    }

    fn read(&mut self, tokens: &[TokenTree]) {
        for (index, token) in tokens.iter().enumerate() {
            let follows = |word: &str, mark| match &tokens[..index] {
                [.., TokenTree::Ident(name), punct] => name == word && is_punct(punct, mark),
                _ => false,
            };
            match token {
                TokenTree::Group(group) if follows("t", '!') => self.read_call(group.stream()),
                TokenTree::Group(group) => self.read(&Vec::from_iter(group.stream())),
                TokenTree::Literal(literal) if !follows("class", '=') => {
                    let text = literal.to_string();
                    self.literals.extend(text.starts_with('"').then(|| text.replace('"', "")));
                }
                _ => {}
            }
        }
    }

    fn read_call(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        let mut parts = tokens.split(|token| is_punct(token, ','));
        let Source { calls, literals: mut keys } = Source::of(parts.next().unwrap().to_vec());
        self.calls.extend(calls);
        keys.retain(|key| key.starts_with(char::is_alphabetic));
        let mut arguments = Names::new();
        for part in parts.filter(|part| !part.is_empty()) {
            arguments.insert(part[0].to_string());
            self.read(part);
        }
        self.calls.push(Call { keys, arguments });
    }
}

/// Each English message's variables, by its key.
fn messages() -> BTreeMap<String, Names> {
    let english = Language::read("en").unwrap();
    let messages = english.program_messages().map(|(key, message)| {
        (key.into(), message.forms.iter().flat_map(|it| it.variables()).map(Into::into).collect())
    });
    messages.collect()
}

fn faults(source: &Source, messages: &BTreeMap<String, Names>) -> Vec<String> {
    let mut faults = Vec::new();
    for Call { keys, arguments } in source.calls.iter().filter(|call| !call.keys.is_empty()) {
        let unknown = keys.iter().filter(|&key| !messages.contains_key(key));
        faults.extend(unknown.map(|key| format!("{key} has no message")));
        let wanted: Names =
            keys.iter().flat_map(|key| messages.get(key)).flatten().cloned().collect();
        if wanted != *arguments {
            faults.push(format!("{keys:?} takes {wanted:?}, and is given {arguments:?}"));
        }
    }
    // A key that reaches `t!` through a variable is known by its first word, as in `refusal-…`.
    let family = |key: &str| key.split_once('-').map(|(first, _)| first.to_owned());
    let families: Names = messages.keys().filter_map(|key| family(key)).collect();
    let is_word = |text: &str| text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    let indirect = || source.calls.iter().filter(|call| call.keys.is_empty());
    for literal in &source.literals {
        match messages.get(literal) {
            Some(wanted) if wanted.is_empty() => {}
            Some(wanted) if indirect().any(|call| call.arguments.is_superset(wanted)) => {}
            Some(wanted) => faults.push(format!("no t! nearby gives {literal} {wanted:?}")),
            None if is_word(literal)
                && family(literal).is_some_and(|it| families.contains(&it)) =>
            {
                faults.push(format!("{literal} has no message"));
            }
            None => {}
        }
    }
    faults
}

/// The code by screen, service or other part, since a key may travel between the files of one.
fn sources() -> BTreeMap<String, Source> {
    let (web, mut parts) = (web_folder(), BTreeMap::<String, Source>::new());
    for entry in ["app/src", "ui/src"].into_iter().flat_map(|folder| WalkDir::new(web.join(folder)))
    {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&web).unwrap();
        if name.extension() == Some("rs".as_ref()) && !name.to_string_lossy().contains("tests") {
            let part: PathBuf = name.iter().take(4).collect();
            let tokens: TokenStream = fs::read_to_string(&path).unwrap().parse().unwrap();
            parts.entry(part.display().to_string()).or_default().read(&Vec::from_iter(tokens));
        }
    }
    parts
}

#[test]
fn every_key_has_a_message_and_its_arguments() {
    let messages = messages();
    let in_part = |(path, source)| {
        faults(&source, &messages).into_iter().map(move |fault| format!("{path}: {fault}"))
    };
    let faults: Vec<_> = sources().into_iter().flat_map(in_part).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_message_is_used() {
    let named = |(_, source): (String, Source)| {
        source.calls.into_iter().flat_map(|call| call.keys).chain(source.literals)
    };
    let used: Names = sources().into_iter().flat_map(named).collect();
    let unused: Vec<_> = messages().into_keys().filter(|key| !used.contains(key)).collect();
    assert!(unused.is_empty(), "never used: {unused:?}");
}

#[test]
fn a_wrong_key_or_argument_is_found() {
    let messages = messages();
    let count =
        |code: &str| faults(&Source::of(code.parse::<TokenStream>().unwrap()), &messages).len();
    assert_eq!(count(r#"html! { <p>{t!("home-play", name = t!("page-rules"))}</p> }"#), 0);
    for wrong in [
        r#"t!("no-such-key")"#,
        r#"t!("home-play")"#,
        r#"t!("home-play", nam = 1)"#,
        r#"t!("page-rules", name = 1)"#,
        r#"t!(if wide { "page-rules" } else { "page-rulez" })"#,
        r#"let key = "page-rulez"; t!(key)"#,
        r#"let key = "home-play"; t!(key)"#,
    ] {
        assert_eq!(count(wrong), 1, "{wrong}");
    }
}
