//! The latest card of each member.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::card::{Card, Challenge};
use super::table::{Standing, standings};
use super::{DAY, MINUTE, MemberId, Place, Signed};
use crate::Time;

const MAX_CARDS: usize = 500;
/// A card from further in the future would outlast its author's later ones.
const MAX_CLOCK_ERROR: Time = 10 * MINUTE;
/// The longest that a card can keep its author present, or a slow challenge open.
pub const LONGEST_PRESENCE: Time = 15 * MINUTE;
pub const SLOW_CHALLENGE: Time = 7 * DAY;

#[derive(Clone, Debug)]
pub struct HeardCard {
    pub card: Card,
    pub signed: Rc<Signed>,
    /// When its present challenge first arrived here.
    pub challenge_since: Time,
}

#[derive(Clone, Debug, Default)]
pub struct Roster {
    cards: BTreeMap<MemberId, HeardCard>,
    table: OnceCell<Rc<[Standing]>>,
}

pub fn is_future(date: Time, now: Time) -> bool {
    date > now + MAX_CLOCK_ERROR
}

impl Roster {
    pub fn get(&self, member: MemberId) -> Option<&HeardCard> {
        self.cards.get(&member)
    }

    pub fn card(&self, member: MemberId) -> Option<&Card> {
        Some(&self.get(member)?.card)
    }

    pub fn all(&self) -> impl Iterator<Item = (MemberId, &HeardCard)> {
        self.cards.iter().map(|(&member, heard)| (member, heard))
    }

    pub fn present(&self, now: Time) -> impl Iterator<Item = (MemberId, &HeardCard)> {
        self.all().filter(move |(_, heard)| now < heard.card.until)
    }

    pub fn is_present(&self, member: MemberId, now: Time) -> bool {
        self.card(member).is_some_and(|card| now < card.until)
    }

    pub fn open_challenge(&self, member: MemberId, now: Time) -> Option<&Challenge> {
        self.card(member).filter(|card| now < card.until)?.challenge.as_ref()
    }

    /// Whether a card would replace its author's. Of two with one date, relays keep the lower id.
    pub fn is_news(&self, author: MemberId, date: Time, id: &str, now: Time) -> bool {
        let is_later = |held: &Signed| (date, held.id.as_str()) > (held.date, id);
        !is_future(date, now) && self.get(author).is_none_or(|held| is_later(&held.signed))
    }

    /// Makes this its author's card. When the roster is full, the least useful card goes, which is
    /// never that of `own`.
    pub fn put(&mut self, signed: Signed, card: Card, place: &Place, own: MemberId, now: Time) {
        let mut card = card.fitted_to(place);
        let is_slow = card.challenge.as_ref().is_some_and(|it| !place.is_live(it.room.terms));
        let longest = if is_slow { SLOW_CHALLENGE } else { LONGEST_PRESENCE };
        card.until = card.until.min(signed.date + longest);
        let (author, before) = (signed.author, self.get(signed.author));
        let same = before.filter(|before| before.card.challenge == card.challenge);
        let challenge_since = same.map_or(now, |before| before.challenge_since);
        let is_table_changed = before.map_or(!card.results.is_empty(), |before| {
            (&before.card.name, &before.card.results) != (&card.name, &card.results)
        });
        if is_table_changed {
            self.table.take();
        }
        self.cards.insert(author, HeardCard { card, signed: signed.into(), challenge_since });
        if self.cards.len() > MAX_CARDS {
            let table = self.table();
            let worth = |&(member, heard): &(MemberId, &HeardCard)| {
                let has_played = table.iter().any(|standing| standing.member == member);
                (member == own, has_played, now < heard.card.until, member != author)
            };
            if let Some((least, _)) = self.all().min_by_key(worth) {
                self.cards.remove(&least);
                self.table.take();
            }
        }
    }

    pub fn table(&self) -> Rc<[Standing]> {
        self.table.get_or_init(|| standings(self).into()).clone()
    }

    /// The cards with games in the table, which are kept and put back on relays that lose them.
    pub fn worth_keeping(&self) -> Vec<Rc<Signed>> {
        let signed = |standing: &Standing| Some(self.get(standing.member)?.signed.clone());
        self.table().iter().filter_map(signed).collect()
    }
}
