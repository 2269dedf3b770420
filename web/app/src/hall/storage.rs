//! Halls in `localStorage`: the membership, which tabs share, and the cards behind a club's table.

use std::rc::Rc;

use model::hall::{Signed, StoredHall};
use ui::browser::storage;

use crate::services::rooms::nostr::Event;

const MEMBERSHIP: &str = "hall.";
const CARDS: &str = "cards.";
/// In bytes for one hall. Rooms need the same storage, and come first.
const MAX_CARDS: usize = 500_000;

pub fn text(hall: &str) -> Option<String> {
    storage::get(&format!("{MEMBERSHIP}{hall}"))
}

pub fn find(hall: &str) -> Option<StoredHall> {
    StoredHall::parse(&text(hall)?)
}

/// The one last visited comes first.
pub fn all() -> Vec<StoredHall> {
    let names = storage::names().into_iter();
    let mut halls: Vec<_> = names.filter_map(|name| find(name.strip_prefix(MEMBERSHIP)?)).collect();
    halls.sort_by_key(|hall| std::cmp::Reverse(hall.visited));
    halls
}

/// Returns whether the browser has kept it.
pub fn keep(hall: &str, text: &str) -> bool {
    storage::set(&format!("{MEMBERSHIP}{hall}"), text).is_ok()
}

/// The signed events, one to a line.
pub fn cards(hall: &str) -> Vec<Event> {
    let lines = storage::get(&format!("{CARDS}{hall}")).unwrap_or_default();
    lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

/// Cards that cannot be kept are read from the relays again.
pub fn keep_cards(hall: &str, cards: &[Rc<Signed>]) {
    let mut lines = String::new();
    for card in cards {
        if lines.len() + card.event.len() < MAX_CARDS {
            lines.extend([&card.event, "\n"]);
        }
    }
    let _ = storage::set(&format!("{CARDS}{hall}"), &lines);
}

pub fn forget(hall: &str) {
    storage::remove(&format!("{MEMBERSHIP}{hall}"));
    storage::remove(&format!("{CARDS}{hall}"));
}
