//! No link panics the reader, and whatever is read from one is written back and saved faithfully.

#![no_main]

// The model is private to the page, and needs no browser.
#[allow(dead_code, unused_imports)]
#[path = "../src/model/mod.rs"]
mod model;

use model::id::GameId;
use model::link::Link;
use model::session::Session;

fn read(query: &str) -> Option<Link> {
    let link = Link::parse(query.trim_start_matches("#/play?"), GameId::from_random(1));
    link.map_or_else(|damage| damage.salvage.map(|link| *link), Some)
}

libfuzzer_sys::fuzz_target!(|query: &str| {
    if let Some(link) = read(query) {
        let (address, text) = (link.address(), link.session.text());
        assert_eq!(read(&address).unwrap().address(), address);
        assert_eq!(Session::from_text(&text).unwrap().text(), text);
    }
});
