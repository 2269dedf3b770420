//! "Pair me". Every device works out the same pairs from the same cards, so pairing a whole class
//! takes no messages beyond the challenges themselves.

use std::collections::BTreeSet;

use super::card::{Audience, Card};
use super::{MemberId, SECOND};
use crate::Time;

/// For so long a pairing waits for a member who has not asked for a game. Then anyone may take it.
pub const PATIENCE: Time = 15 * SECOND;

/// A member who is present and has no game.
pub struct Candidate<'a> {
    pub member: MemberId,
    pub card: &'a Card,
    /// How long ago they pressed "Pair me", if they did.
    pub waited: Option<Time>,
}

impl Candidate<'_> {
    fn wants_game(&self) -> bool {
        self.waited.is_some() || self.card.challenge.is_some()
    }

    fn has_refused(&self, other: &Candidate) -> bool {
        other.card.challenge.as_ref().is_some_and(|challenge| {
            matches!(challenge.audience, Audience::Member(_))
                || self.card.has_dropped(&challenge.room)
        })
    }
}

/// The pairs who have met least come first, and of those the ones in which both want a game.
pub fn partner_of(member: MemberId, candidates: &[Candidate]) -> Option<MemberId> {
    let mut pairs = Vec::new();
    for seeker in candidates {
        let Some(waited) = seeker.waited else { continue };
        for other in candidates.iter().filter(|other| other.member != seeker.member) {
            if (other.wants_game() || waited < PATIENCE)
                && !seeker.has_refused(other)
                && !other.has_refused(seeker)
            {
                let (one, two) = (seeker.member, other.member);
                let met = seeker.card.games_against(two).max(other.card.games_against(one));
                pairs.push((met, !other.wants_game(), one.0 ^ two.0, [one, two]));
            }
        }
    }
    pairs.sort_unstable();
    let mut paired = BTreeSet::new();
    for (.., pair) in pairs {
        if pair.iter().all(|each| !paired.contains(each)) {
            if pair.contains(&member) {
                return pair.into_iter().find(|&each| each != member);
            }
            paired.extend(pair);
        }
    }
    None
}
