//! Reads a language's Fluent files, and writes its catalog.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, bail, ensure};
use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser;

use crate::flatten::{Form, flatten};
use crate::web_folder;

/// The file whose messages go into `index.html`, to be shown without the wasm.
const SHELL_FILE: &str = "shell.ftl";

/// The codes in `web/text/languages.txt`. The first is the default.
pub fn language_codes() -> Result<Vec<String>> {
    let list = fs::read_to_string(web_folder().join("text/languages.txt"))
        .context("cannot read web/text/languages.txt")?;
    Ok(list.lines().filter_map(|line| line.split_whitespace().next()).map(String::from).collect())
}

/// A compiled message.
#[derive(Debug)]
pub struct Message {
    /// The name of the file that it stands in.
    pub file: String,
    /// Its forms, in the order in which to try them.
    pub forms: Vec<Form>,
}

/// All the messages of one language.
#[derive(Debug)]
pub struct Language {
    /// The messages by their keys.
    pub messages: BTreeMap<String, Message>,
}

impl Language {
    /// Compiles every `.ftl` file in `web/text/CODE`.
    pub fn read(code: &str) -> Result<Self> {
        let read = || {
            let mut files = BTreeMap::new();
            for entry in web_folder().join("text").join(code).read_dir()? {
                let entry = entry?;
                let name = entry.file_name().display().to_string();
                if name.ends_with(".ftl") && !name.starts_with('.') {
                    files.insert(name.clone(), fs::read_to_string(entry.path()).context(name)?);
                }
            }
            Self::compile(&files)
        };
        read().with_context(|| format!("web/text/{code}"))
    }

    /// Compiles Fluent sources, given by their file names.
    pub fn compile(files: &BTreeMap<String, String>) -> Result<Self> {
        let (mut patterns, mut file_of) = (BTreeMap::new(), BTreeMap::new());
        for (file, source) in files {
            for (key, pattern) in parse(source).with_context(|| file.clone())? {
                if let Some(first) = file_of.insert(key, file) {
                    bail!("{file}: {key} is already defined in {first}");
                }
                patterns.insert(key, pattern);
            }
        }
        let mut messages = BTreeMap::new();
        for (key, file) in file_of {
            let forms = flatten(key, &patterns).with_context(|| format!("{file}: {key}"))?;
            ensure!(
                file != SHELL_FILE || forms.iter().all(|form| form.variables().next().is_none()),
                "{file}: {key}: a message in this file cannot have variables"
            );
            messages.insert(key.to_owned(), Message { file: file.clone(), forms });
        }
        Ok(Self { messages })
    }

    /// The messages that the Rust program shows.
    pub fn program_messages(&self) -> impl Iterator<Item = (&str, &Message)> {
        let messages = self.messages.iter().map(|(key, message)| (key.as_str(), message));
        messages.filter(|(_, message)| message.file != SHELL_FILE)
    }

    /// The keys and texts of `shell.ftl`.
    pub fn shell_messages(&self) -> impl Iterator<Item = (&str, &str)> {
        let messages = self.messages.iter().filter(|(_, message)| message.file == SHELL_FILE);
        messages.map(|(key, message)| (key.as_str(), message.forms[0].text.as_str()))
    }

    /// The program's messages, as the page fetches them.
    pub fn catalog(&self) -> String {
        let mut catalog = String::new();
        for (key, message) in self.program_messages() {
            for Form { conditions, text } in &message.forms {
                let conditions: Vec<_> =
                    conditions.iter().map(|(name, choice)| format!("{name}={choice}")).collect();
                catalog += &format!("{key}\t{}\t{text}\n", conditions.join(" "));
            }
        }
        catalog
    }
}

fn parse(source: &str) -> Result<Vec<(&str, Pattern<&str>)>> {
    // Some Windows editors begin a file with a byte order mark.
    let source = source.trim_start_matches('\u{feff}');
    let resource = match parser::parse(source) {
        Ok(resource) => resource,
        Err((_, errors)) => {
            let breaks = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n');
            bail!("line {}: {}", breaks.count() + 1, errors[0]);
        }
    };
    let mut patterns = Vec::new();
    for entry in resource.body {
        match entry {
            Entry::Message(message) => {
                let key = message.id.name;
                ensure!(message.attributes.is_empty(), "{key}: attributes are not supported");
                patterns.extend(message.value.map(|pattern| (key, pattern)));
            }
            Entry::Term(term) => bail!("-{}: terms are not supported", term.id.name),
            _ => {}
        }
    }
    Ok(patterns)
}
