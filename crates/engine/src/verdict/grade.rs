//! How bad a move is.

use siege_sow_rules::{Game, Variant};

use super::after;
use super::sequel::{HORIZON, Sequel};
use crate::analysis::{CERTAIN, Outlook, Rating};

/// How much worse a move is than the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Grade {
    /// It loses 10 points of chance out of 100.
    Inaccuracy,
    /// It loses 20, or a proved result, or gives material or the game away from behind.
    Mistake,
    /// It loses 30.
    Blunder,
}

impl Grade {
    /// From mild to grave.
    pub const ALL: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    pub(super) fn of(game: &Game, played: &Rating, better: &Rating) -> Option<Grade> {
        let by_chances = match better.chance.saturating_sub(played.chance) {
            300.. => Some(Grade::Blunder),
            200.. => Some(Grade::Mistake),
            100.. => Some(Grade::Inaccuracy),
            _ => None,
        };
        match (played.outlook.proved_result(), better.outlook.proved_result()) {
            (Some(result), Some(best)) if result < best => by_chances.max(Some(Grade::Mistake)),
            // The result stands, so only a smaller margin of seeds is worth a mark.
            (Some(_), Some(_)) => by_chances
                .min(Some(Grade::Inaccuracy))
                .filter(|_| played.outlook.lead() < better.outlook.lead()),
            _ if gives_away(game, played, better) => by_chances.max(Some(Grade::Mistake)),
            _ => by_chances,
        }
    }
}

/// Whether a move allows a quick win or a capture that nothing makes up for. A side that is behind
/// has few chances left to lose, so its chances alone would not show this.
fn gives_away(game: &Game, played: &Rating, better: &Rating) -> bool {
    // In hundredths of a piece or a seed.
    let least_drop = match game.rules().variant() {
        Variant::Ringo => 75,
        Variant::Sowing | Variant::Oware => 300,
    };
    // What the best reply takes, and the most that any reply could.
    let exposed = |rating: &Rating| {
        let most = after(game, rating.line[0]).prospects().gain();
        (Sequel::new(game, &rating.line).gain(1), most)
    };
    let drop = better.outlook.lead().zip(played.outlook.lead()).map(|(best, ours)| best - ours);
    matches!(played.outlook, Outlook::LossIn(..=HORIZON))
        || played.chance < CERTAIN / 2
            && drop.is_some_and(|drop| drop >= least_drop)
            && exposed(played) > exposed(better)
}
