//! Player-facing text, from the Fluent files in `web/text`.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// The files that the page needs before the first move.
pub const PAGE_FILES: &[&str] = &["play", "screens"];
/// Those, and the study's own.
pub const ALL_FILES: &[&str] =
    &["play", "screens", "rules", "analysis", "learn", "puzzles", "print"];

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::default();
}

/// Each language's code and its own name. The first is the default.
pub fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../../text/languages.txt").lines().filter_map(|line| line.split_once(' '))
}

/// From now on, messages come from these sources.
pub fn speak(language: &str, sources: Vec<String>) {
    let mut bundle = FluentBundle::new(language.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    for source in sources {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    BUNDLE.set(bundle);
}

/// The message with this key, or the key itself if there is none.
pub fn message(key: &str, values: &[(&'static str, FluentValue<'_>)]) -> String {
    #[cfg(test)]
    if BUNDLE.with_borrow(|bundle| !bundle.has_message("page-title")) {
        speak("en", tests::sources("en"));
    }
    let arguments: FluentArgs<'_> = values.iter().cloned().collect();
    BUNDLE.with_borrow(|bundle| match bundle.get_message(key).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into(),
        None => key.to_owned(),
    })
}

/// `t!("key")`, or `t!("key", name = value, …)`.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($key, &[$((stringify!($name), $value.into())),*])
    };
}

#[cfg(test)]
mod tests;
