//! No link panics the reader, and whatever is read from one is written back and saved faithfully.

#![no_main]

use model::id::GameId;
use model::link::Link;
use model::route::Route;
use model::session::Session;

fn address(link: &Link) -> String {
    Route::play(link.clone()).to_string()
}

fn read(query: &str) -> Option<Link> {
    let link = Link::parse(query.trim_start_matches("#/play?"), GameId::from_random(1));
    link.map_or_else(|damage| damage.salvage.map(|link| *link), Some)
}

libfuzzer_sys::fuzz_target!(|query: &str| {
    if let Some(link) = read(query) {
        let (written, text) = (address(&link), link.session.text());
        assert_eq!(address(&read(&written).unwrap()), written);
        assert_eq!(Session::from_text(&text).unwrap().text(), text);
    }
});
