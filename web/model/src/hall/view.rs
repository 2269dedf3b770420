//! What the screens show of a hall.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::pairing::PATIENCE;
use super::{Audience, GameRoom, Hall, HallNotice, MemberId, RoomStage, Standing};
use crate::Time;

const MAX_LISTED: usize = 30;

/// What the member is doing.
#[derive(Clone, Debug, PartialEq)]
pub enum OwnState {
    Free,
    Challenging(GameRoom, Audience),
    /// They wait for the host of a live challenge.
    Asking(Option<MemberId>),
    Playing {
        room: String,
        opponent: Option<MemberId>,
        may_leave: bool,
    },
}

/// A challenge that the member can take.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub host: MemberId,
    pub room: GameRoom,
    pub is_for_me: bool,
    /// Someone else says that they have asked for the seat.
    pub is_claimed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MemberState {
    Free,
    Waiting,
    Playing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Present {
    pub member: MemberId,
    pub state: MemberState,
}

/// A game that both its players name.
#[derive(Clone, Debug, PartialEq)]
pub struct Underway {
    pub players: [MemberId; 2],
    pub room: GameRoom,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HallView {
    pub me: MemberId,
    pub has_joined: bool,
    /// A relay has sent all that it holds, so an empty list is a fact.
    pub is_ready: bool,
    /// A relay has accepted what the member last did.
    pub is_sent: bool,
    pub own: OwnState,
    pub notice: Option<HallNotice>,
    pub challenges: Vec<Listing>,
    /// The rest is empty in the public hall. Members are in the order of their names.
    pub present: Vec<Present>,
    pub games: Vec<Underway>,
    pub table: Rc<[Standing]>,
    pub own_name: String,
    /// As typed, with a number where two are alike.
    pub names: BTreeMap<MemberId, String>,
}

impl HallView {
    /// Someone who has challenged this very member, while they are free to answer.
    pub fn challenger(&self) -> Option<MemberId> {
        let is_free = matches!(self.own, OwnState::Free | OwnState::Challenging(..));
        Some(self.challenges.first().filter(|first| first.is_for_me && is_free)?.host)
    }
}

impl Hall {
    pub fn view(&self, now: Time) -> HallView {
        let (table, mut present) = (self.roster.table(), self.present(now));
        let names = self.names(now, &table);
        present.sort_by_cached_key(|it| names.get(&it.member).map(|name| name.to_lowercase()));
        HallView {
            me: self.me,
            has_joined: self.own.has_joined,
            is_ready: !self.outbox.ready_relays().is_empty(),
            is_sent: self.own.is_sent,
            own: self.own_state(now),
            notice: self.notice,
            challenges: self.listings(now),
            present,
            games: self.games(now),
            table,
            own_name: self.own.card.name.clone(),
            names,
        }
    }

    fn own_state(&self, now: Time) -> OwnState {
        match (self.live_room(), self.challenge().zip(self.audience())) {
            (Some(asked), _) if asked.stage == RoomStage::Asked => OwnState::Asking(asked.opponent),
            (Some(game), _) => OwnState::Playing {
                room: game.id.clone(),
                opponent: game.opponent,
                may_leave: self.may_leave(game, now),
            },
            (None, Some((facts, audience))) => OwnState::Challenging(facts.room.clone(), audience),
            (None, None) => OwnState::Free,
        }
    }

    /// Those for this member come first. Newcomers go last, so the list stays still under a finger.
    fn listings(&self, now: Time) -> Vec<Listing> {
        let partner = (self.own.has_joined && !self.place.is_public()).then(|| self.partner(now));
        let claims: BTreeSet<_> =
            self.roster.all().flat_map(|(_, heard)| &heard.card.claims).collect();
        let mut listed = Vec::new();
        for (host, heard) in self.roster.present(now) {
            let Some(challenge) = &heard.card.challenge else { continue };
            let (room, is_partner) = (challenge.room.id(), partner == Some(Some(host)));
            let (is_for_me, is_open) = match challenge.audience {
                Audience::Anyone => (false, true),
                Audience::Member(member) => (member == self.me, false),
                Audience::Pairing => (is_partner, self.waited(host, now) >= PATIENCE),
            };
            let is_done_with = host == self.me
                || self.hidden.contains(&host)
                || self.own.card.dropped.contains(&room)
                || self.rooms.iter().any(|facts| facts.id == room);
            if (is_for_me || is_open) && !is_done_with {
                // Anyone can make a false claim, so a claim never hides a challenge.
                let is_claimed = claims.contains(&room);
                let listing = Listing { host, room: challenge.room.clone(), is_for_me, is_claimed };
                listed.push(((!is_for_me, is_claimed, heard.challenge_since), listing));
            }
        }
        listed.sort_by_key(|&(order, _)| order);
        listed.into_iter().map(|(_, listing)| listing).take(MAX_LISTED).collect()
    }

    fn present(&self, now: Time) -> Vec<Present> {
        let members = self.roster.present(now).filter(|_| !self.place.is_public());
        let present = members.map(|(member, heard)| {
            let state = match &heard.card {
                card if card.game.is_some() || !card.claims.is_empty() => MemberState::Playing,
                card if card.challenge.is_some() => MemberState::Waiting,
                _ => MemberState::Free,
            };
            Present { member, state }
        });
        present.collect()
    }

    fn games(&self, now: Time) -> Vec<Underway> {
        let underway = self.roster.present(now).filter_map(|(member, heard)| {
            let (room, opponent) = heard.card.game.clone()?;
            let theirs = self.roster.card(opponent)?.game.as_ref()?;
            let is_first = member < opponent || !self.roster.is_present(opponent, now);
            (is_first && (&theirs.0, theirs.1) == (&room, member))
                .then_some(Underway { players: [member, opponent], room })
        });
        underway.collect()
    }

    fn names(&self, now: Time, table: &[Standing]) -> BTreeMap<MemberId, String> {
        let mut counts = BTreeMap::<&str, usize>::new();
        let named = self.roster.all().filter(|(_, heard)| !heard.card.name.is_empty());
        let names = named.map(|(member, heard)| {
            let name = &heard.card.name;
            // Someone who has gone and has no games takes no number.
            let is_shown = now < heard.card.until || table.iter().any(|row| row.member == member);
            let count = counts.entry(name).or_default();
            *count += usize::from(is_shown);
            (
                member,
                if is_shown && *count > 1 { format!("{name} ({count})") } else { name.clone() },
            )
        });
        names.collect()
    }
}
