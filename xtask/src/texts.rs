//! Writes each language's compiled messages.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Map, Value};
use siege_sow_messages::{Language, language_codes};

/// Every language's `shell.ftl`, ready for `index.html`. These texts must show even when nothing
/// more can be fetched.
pub struct ShellTexts {
    /// A paragraph in each language that asks for JavaScript.
    pub no_script_html: String,
    /// The other messages, by language and by their keys less `shell-`.
    pub json: String,
}

/// Writes each language's catalog as `text/CODE.txt`.
pub fn write_catalogs(site: &Path) -> Result<ShellTexts> {
    let codes = language_codes()?;
    let languages = codes.iter().map(|code| Language::read(code)).collect::<Result<Vec<_>>>()?;
    fs::create_dir_all(site.join("text"))?;
    let (mut no_script_html, mut by_language) = (String::new(), Map::new());
    for (code, language) in codes.iter().zip(&languages) {
        fs::write(site.join(format!("text/{code}.txt")), language.catalog())?;
        let mut words: Map<_, _> = language
            .shell_messages()
            .map(|(key, text)| (key.trim_start_matches("shell-").to_owned(), text.into()))
            .collect();
        let no_script = words.shift_remove("no-script");
        let no_script = no_script.as_ref().and_then(Value::as_str);
        let no_script = no_script
            .with_context(|| format!("web/text/{code}/shell.ftl lacks shell-no-script"))?;
        no_script_html += &format!("<p lang={code}>{}</p>", html_escape::encode_text(no_script));
        by_language.insert(code.clone(), words.into());
    }
    // A `<` in a text could end the script element that holds the JSON.
    let json = Value::from(by_language).to_string().replace('<', "\\u003c");
    Ok(ShellTexts { no_script_html, json })
}
