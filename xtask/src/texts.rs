//! Writes each language's compiled messages.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::{Map, Value};
use siege_sow_messages::{Language, language_codes};

/// Writes each language's catalog as `text/CODE.txt`. Returns every language's `shell.ftl` as JSON
/// for `index.html`, since those texts must show even when nothing more can be fetched.
pub fn write_catalogs(site: &Path) -> Result<String> {
    fs::create_dir_all(site.join("text"))?;
    let mut by_language = Map::new();
    for code in language_codes()? {
        let language = Language::read(&code)?;
        fs::write(site.join(format!("text/{code}.txt")), language.catalog())?;
        let words: Map<_, _> = language
            .shell_messages()
            .map(|(key, text)| (key.trim_start_matches("shell-").to_owned(), text.into()))
            .collect();
        by_language.insert(code, words.into());
    }
    // A `<` in a text could end the script element that holds the JSON.
    Ok(Value::from(by_language).to_string().replace('<', "\\u003c"))
}
