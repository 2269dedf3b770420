//! Player-facing text. The build compiles the Fluent files in `web/text` into catalogs, whose
//! format `web/messages` describes.

mod plural;

use std::cell::RefCell;
use std::fmt::Display;

use plural::PluralRules;

thread_local! {
    static CATALOG: RefCell<Option<Catalog>> = RefCell::new(catalog_at_start());
}

/// The messages of one language.
struct Catalog {
    language: &'static str,
    /// Sorted by key.
    lines: Vec<String>,
    plural_rules: PluralRules,
}

type Values<'a> = [(&'a str, &'a dyn Display)];

impl Catalog {
    fn new(language: &'static str, compiled: &str) -> Self {
        let lines = compiled.lines().map(String::from).collect();
        Self { language, lines, plural_rules: PluralRules::of(language) }
    }

    fn message(&self, key: &str, values: &Values) -> Option<String> {
        let value_of = |name: &str| match values.iter().find(|(given, _)| *given == name) {
            Some((_, value)) => value.to_string(),
            None => format!("{{${name}}}"),
        };
        let holds = |condition: &str| {
            condition.split_once('=').is_none_or(|(name, choice)| {
                let value = value_of(name);
                value == choice || self.plural_rules.category(&value) == choice
            })
        };
        let first = self.lines.partition_point(|line| line.as_str() < key);
        for line in &self.lines[first..] {
            let mut fields = line.strip_prefix(key)?.strip_prefix('\t')?.split('\t');
            if fields.next()?.split(' ').all(holds) {
                let mut text = String::new();
                while let Some(words) = fields.next() {
                    text += words;
                    text += &fields.next().map(value_of).unwrap_or_default();
                }
                return Some(text);
            }
        }
        None
    }
}

/// In a browser there are no texts until they have been fetched.
#[cfg(target_arch = "wasm32")]
fn catalog_at_start() -> Option<Catalog> {
    None
}

/// Outside a browser, where the tests run, the texts are English.
#[cfg(not(target_arch = "wasm32"))]
fn catalog_at_start() -> Option<Catalog> {
    let english = siege_sow_messages::Language::read("en").expect("English compiles");
    Some(Catalog::new("en", &english.catalog()))
}

/// Each language's code and its own name. The first is the default.
pub fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../../../text/languages.txt").lines().filter_map(|line| line.split_once(' '))
}

/// From now on, messages come from this compiled catalog.
pub fn set_catalog(language: &'static str, compiled: &str) {
    CATALOG.set(Some(Catalog::new(language, compiled)));
}

/// The code of the catalog's language, once there is a catalog.
pub fn language() -> Option<&'static str> {
    CATALOG.with_borrow(|catalog| Some(catalog.as_ref()?.language))
}

/// The message with this key, or the key itself if there is none.
pub fn message(key: &str, values: &Values) -> String {
    let text = CATALOG.with_borrow(|catalog| catalog.as_ref()?.message(key, values));
    text.unwrap_or_else(|| key.to_owned())
}

/// `t!("key")`, or `t!("key", name = value, …)`.
#[macro_export]
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($key, &[$((stringify!($name), &$value)),*])
    };
}

#[cfg(test)]
mod tests;
