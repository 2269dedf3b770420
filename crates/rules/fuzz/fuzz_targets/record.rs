//! No text makes the reader panic, and whatever it accepts is written in a form that it keeps.

#![no_main]

use siege_sow_rules::record::{Reader, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    for game in Reader::new(&text).into_iter().flatten() {
        match game {
            Ok(parsed) => {
                let written = parsed.record.to_string();
                assert_eq!(Record::parse_exact(&written).unwrap().to_string(), written);
                let again = Reader::new(&written).unwrap().map(|game| game.unwrap().record);
                assert_eq!(Vec::from_iter(again.map(|record| record.to_string())), [written]);
            }
            Err(error) => assert!(!error.to_string().contains('\n')),
        }
    }
});
