//! Events that wait to be checked. Anyone can write to the public hall, and a signature takes
//! milliseconds, so a flood is bounded in memory and worked off between frames.

use std::collections::{BTreeMap, VecDeque};

use model::online::RelayId;

use crate::services::rooms::nostr::Event;

/// How many events to ask a relay for. Most give fewer.
pub const PAGE: u32 = 2000;
/// A page with so many events may have been cut short by the relay.
const FULL_PAGE: usize = 100;
const MAX_PAGES: u32 = 8;
/// In bytes for each relay, so that one relay's flood does not crowd out another's cards.
const MAX_WAITING: usize = 4_000_000;
/// In bytes: an event's id, key, signature and two tags, and its content's nonce and check.
const ENVELOPE: usize = 500;

#[derive(Default)]
struct FromRelay {
    waiting: VecDeque<Event>,
    bytes: usize,
    /// The count of events in the page being read, and their oldest date.
    page: (usize, Option<u64>),
    pages: u32,
    read_back_to: Option<u64>,
}

#[derive(Default)]
pub struct Inbox {
    relays: BTreeMap<RelayId, FromRelay>,
    last_served: RelayId,
}

fn size(event: &Event) -> usize {
    let texts = [&event.id, &event.pubkey, &event.sig, &event.content].into_iter();
    let tags = event.tags.iter().flatten();
    texts.chain(tags).map(|text| text.len() + 1).sum::<usize>() + event.tags.len()
}

impl Inbox {
    /// Drops an event that is too large for a card of `max_card` bytes, or that finds no room.
    pub fn push(&mut self, relay: RelayId, event: Event, max_card: usize) {
        let (from, size) = (self.relays.entry(relay).or_default(), size(&event));
        let oldest = from.page.1.map_or(event.created_at, |date| date.min(event.created_at));
        from.page = (from.page.0 + 1, Some(oldest));
        if size <= max_card * 4 / 3 + ENVELOPE && from.bytes + size.max(ENVELOPE) <= MAX_WAITING {
            from.bytes += size.max(ENVELOPE);
            from.waiting.push_back(event);
        }
    }

    /// The next event, from each relay in turn.
    pub fn pop(&mut self) -> Option<(RelayId, Event)> {
        let busy = self.relays.iter().filter(|(_, from)| !from.waiting.is_empty());
        let relay = busy.map(|(&relay, _)| relay).min_by_key(|&relay| relay <= self.last_served)?;
        let from = self.relays.get_mut(&relay)?;
        let event = from.waiting.pop_front()?;
        (from.bytes, self.last_served) = (from.bytes - size(&event).max(ENVELOPE), relay);
        Some((relay, event))
    }

    pub fn is_empty(&self) -> bool {
        self.relays.values().all(|from| from.waiting.is_empty())
    }

    /// A relay has ended a page. Returns the date to read back from, if newer junk may hide more.
    pub fn end_page(&mut self, relay: RelayId) -> Option<u64> {
        let from = self.relays.get_mut(&relay)?;
        let (count, oldest) = std::mem::take(&mut from.page);
        from.pages += 1;
        let oldest = oldest.filter(|_| count >= FULL_PAGE && from.pages < MAX_PAGES)?;
        // A page of one second's events would come again and again.
        let until = from.read_back_to.map_or(oldest, |last| oldest.min(last.saturating_sub(1)));
        Some(*from.read_back_to.insert(until))
    }

    /// The relay will send everything again.
    pub fn forget(&mut self, relay: RelayId) {
        self.relays.remove(&relay);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn event(created_at: u64, bytes: usize) -> Event {
        let [id, pubkey, sig] = [64, 64, 128].map(|digits| "0".repeat(digits));
        Event { id, pubkey, sig, created_at, kind: 0, tags: Vec::new(), content: "x".repeat(bytes) }
    }

    #[test]
    fn one_relays_flood_is_bounded_and_holds_up_no_other() {
        let mut inbox = Inbox::default();
        (0..20_000).for_each(|_| inbox.push(1, event(5, 10), 1000));
        inbox.push(2, event(6, 5000), 1000);
        inbox.push(2, event(7, 1300), 1000);
        let order: Vec<_> =
            std::iter::from_fn(|| inbox.pop()).map(|(_, it)| it.created_at).collect();
        assert_eq!((&order[..3], order.len()), (&[5, 7, 5][..], MAX_WAITING / ENVELOPE + 1));
    }

    #[test]
    fn full_pages_are_read_past() {
        let mut inbox = Inbox::default();
        let mut page = |count, date| {
            (0..count).for_each(|_| inbox.push(1, event(date, 10), 1000));
            inbox.end_page(1)
        };
        assert_eq!(
            [page(500, 90), page(500, 90), page(500, 70), page(3, 60)],
            [Some(90), Some(89), Some(70), None]
        );
    }
}
