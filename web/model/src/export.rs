//! Saved games as record files.

use siege_sow_rules::record::MAX_BYTES;

/// Names and contents of as few files as hold the records, each small enough to be read back.
pub fn files(records: &[String]) -> Vec<(String, String)> {
    let mut texts: Vec<String> = Vec::new();
    for record in records {
        match texts.last_mut().filter(|text| text.len() + record.len() < MAX_BYTES) {
            Some(text) => text.extend(["\n", record]),
            None => texts.push(record.clone()),
        }
    }
    let count = texts.len();
    let part =
        |number: usize| if count > 1 { format!("-{number}-of-{count}") } else { String::new() };
    (1..)
        .zip(texts)
        .map(|(number, text)| (format!("siege-sow-games{}.ogn", part(number)), text))
        .collect()
}
