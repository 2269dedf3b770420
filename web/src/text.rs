//! Player-facing text, from the Fluent files in `web/text`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

const ENGLISH: [&str; 3] = [
    include_str!("../text/en/play.ftl"),
    include_str!("../text/en/screens.ftl"),
    include_str!("../text/en/rules.ftl"),
];

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = {
        let mut bundle = FluentBundle::new("en".parse().into_iter().collect());
        bundle.set_use_isolating(false);
        for source in ENGLISH {
            let resource = FluentResource::try_new(source.to_owned());
            debug_assert!(resource.is_ok(), "{resource:?}");
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    };
}

/// The message with this key, or the key itself if there is none.
pub fn message(key: &str, values: &[(&'static str, FluentValue<'_>)]) -> String {
    let arguments: FluentArgs<'_> = values.iter().cloned().collect();
    BUNDLE.with(|bundle| match bundle.get_message(key).and_then(|message| message.value()) {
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
mod tests {
    use std::path::Path;

    use super::*;

    fn source(folder: &Path) -> String {
        let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
            path if path.is_dir() => source(&path),
            path if path.ends_with("text.rs") => String::new(),
            path => std::fs::read_to_string(path).unwrap(),
        };
        folder.read_dir().unwrap().map(read).collect()
    }

    #[test]
    fn every_message_is_used_and_every_key_has_a_message() {
        let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let lines = ENGLISH.iter().flat_map(|file| file.lines());
        let keys: Vec<_> = lines
            .filter(|line| line.starts_with(char::is_alphabetic))
            .map(|line| line.split_once(" =").unwrap().0)
            .collect();
        for key in &keys {
            assert!(source.contains(&format!("\"{key}\"")), "{key} is never used");
            assert_ne!(message(key, &[]), *key, "{key} does not parse");
        }
        // A key is an argument of `t!`, or a literal in a family of keys such as `refusal-…`.
        let families: Vec<_> = keys.iter().filter_map(|key| Some(key.split_once('-')?.0)).collect();
        for (before, rest) in
            source.match_indices('"').map(|(at, _)| (&source[..at], &source[at + 1..]))
        {
            let literal = rest.split('"').next().unwrap();
            let is_word = literal.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
            let in_family =
                literal.split_once('-').is_some_and(|(head, _)| families.contains(&head));
            let is_key = [" t!(", "{t!(", "(t!("].iter().any(|call| before.ends_with(call))
                || (is_word && in_family && !before.ends_with("class="));
            assert!(!is_key || keys.contains(&literal), "{literal} has no message");
        }
    }

    #[test]
    fn numbers_choose_their_plural() {
        assert_eq!(t!("pit-label", pit = "A", seeds = 1), "Pit A, 1 seed");
        assert_eq!(t!("pit-label", pit = "A", seeds = 30), "Pit A, 30 seeds");
    }
}
