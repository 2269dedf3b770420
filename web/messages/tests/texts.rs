//! The texts in `web/text` agree with each other.

use std::collections::BTreeSet;

use siege_sow_messages::{Language, Message, language_codes};

fn variables(message: &Message) -> BTreeSet<&str> {
    message.forms.iter().flat_map(|form| form.variables()).collect()
}

#[test]
fn every_language_has_the_english_messages_and_no_others() {
    let english = Language::read("en").unwrap().messages;
    for code in language_codes().unwrap() {
        let ours = Language::read(&code).unwrap().messages;
        for (key, original) in &english {
            let translated = ours.get(key).unwrap_or_else(|| panic!("{code} lacks {key}"));
            assert_eq!(translated.file, original.file, "the file of {key} in {code}");
            assert_eq!(variables(translated), variables(original), "in {key} in {code}");
        }
        for key in ours.keys() {
            assert!(english.contains_key(key), "{key} in {code} is never used");
        }
    }
}
