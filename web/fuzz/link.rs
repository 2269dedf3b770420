//! No link panics the reader, and whatever is read from one is written back and saved faithfully.

#![no_main]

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
