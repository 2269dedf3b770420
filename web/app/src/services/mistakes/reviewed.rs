//! What is kept of a game's review: that it is done, and the kinds of mistake that it found.

use model::Time;
use model::id::GameId;
use model::session::Session;
use siege_sow_engine::verdict::Grade;
use siege_sow_rules::Side;

use super::list::Item;
use super::{MistakeKind, Review};

/// The latest games of each kind that count.
const KEPT: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    pub id: GameId,
    played_at: Time,
    /// In the order of [`MistakeKind::ALL`].
    pub counts: [u8; MistakeKind::ALL.len()],
}

impl Reviewed {
    pub fn new(session: &Session, review: &Review, side: Side) -> Reviewed {
        let mut counts = [0u8; MistakeKind::ALL.len()];
        for mistake in review.mistakes_of(side).filter(|it| it.grade >= Grade::Mistake) {
            let count = &mut counts[MistakeKind::of(review.cause(mistake)) as usize];
            *count = count.saturating_add(1);
        }
        Reviewed { id: session.id.clone(), played_at: session.updated, counts }
    }

    /// Whether a game is missing from these, and recent enough to be kept with them.
    pub fn would_keep(all: &[Reviewed], session: &Session) -> bool {
        all.iter().all(|it| it.id != session.id)
            && all.iter().filter(|it| it.played_at >= session.updated).count() < KEPT
    }
}

impl Item for Reviewed {
    fn parse(text: &str) -> Option<Reviewed> {
        let [id, played_at, counts] = text.split(':').collect::<Vec<_>>().try_into().ok()?;
        let counts: Option<Vec<_>> = counts.split('-').map(|count| count.parse().ok()).collect();
        let (id, played_at) = (GameId::parse(id)?, played_at.parse().ok()?);
        Some(Reviewed { id, played_at, counts: counts?.try_into().ok()? })
    }

    fn text(&self) -> String {
        let counts = self.counts.map(|count| count.to_string()).join("-");
        format!("{}:{}:{counts}", self.id, self.played_at)
    }

    fn is_same(&self, other: &Reviewed) -> bool {
        self.id == other.id
    }

    fn recency(&self) -> (u64, u8) {
        (self.played_at, 0)
    }

    fn has_room_beside(&self, kept: &[Reviewed]) -> bool {
        kept.len() < KEPT
    }
}
