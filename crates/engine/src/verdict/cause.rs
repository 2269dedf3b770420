//! Why a move is a mistake, read from what it and the replies to it do.

use siege_sow_rules::ringo::DEFENDER;
use siege_sow_rules::{Capture, Game, Position, Variant};

use super::sequel::{HORIZON, Sequel};
use super::{Mistake, after};
use crate::analysis::{Outlook, Rating};

/// The simplest explanation of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It ends the game, when more was to be had.
    EndsGame,
    /// The opponent can win in so many moves of their own.
    AllowsWin(u16),
    /// The mover could have won in so many moves of their own.
    MissesWin(u16),
    /// The last defender next to the citadel leaves, and an attacker gets in.
    LeavesCitadel,
    /// An attacker gets into the citadel.
    OpensCitadel,
    /// The best reply captures this.
    Allows(Capture),
    /// The better move would have captured this.
    Misses(Capture),
    /// Three moves later the mover is a piece worse off than after the better move.
    LosesPiece,
    /// Oware: three moves later the mover is so many seeds worse off than after the better move.
    LosesSeeds(u8),
    /// The sowing game: the final margin is so many seeds worse than after the better move.
    LowersMargin {
        /// The difference.
        seeds: u8,
        /// Whether both margins are proved.
        is_proved: bool,
    },
    /// The position gets worse, for no reason that shows within three moves.
    Drifts,
}

fn is_guarded(position: Position) -> bool {
    matches!(position, Position::Ringo(position) if position.is_citadel_guarded())
}

impl Mistake {
    /// Whether the opponent can now force a win that is short enough for a player to follow.
    pub fn allows_quick_win(&self) -> bool {
        matches!(self.played.outlook, Outlook::LossIn(2..=HORIZON))
    }

    /// The cause, where `game` has its cursor just before the move.
    pub fn cause(&self, game: &Game) -> Cause {
        let Mistake { played, better, .. } = self;
        let [ours, best] = [played, better].map(|rating| Sequel::new(game, &rating.line));
        let forced = match (played.outlook, better.outlook) {
            (_, Outlook::WinIn(..=1)) => Some((1, Cause::MissesWin(1))),
            (Outlook::LossIn(plies @ 2..), _) => Some((plies, Cause::AllowsWin(plies / 2))),
            (_, Outlook::WinIn(plies)) => Some((plies, Cause::MissesWin(plies.div_ceil(2)))),
            _ => None,
        };
        let keeps_guard = |rating: &Rating| is_guarded(after(game, rating.line[0]).position());
        let deserts = played.side == DEFENDER
            && is_guarded(game.position())
            && keeps_guard(better)
            && !keeps_guard(played);
        let allowed = ours.gain(1).saturating_sub(best.gain(1));
        let missed = best.gain(0).saturating_sub(ours.gain(0));
        match (forced, best.capture(0), ours.capture(1)) {
            _ if matches!(game.outcome_after(played.line[0]), Ok(Some(_))) => Cause::EndsGame,
            (Some((_, cause @ Cause::MissesWin(1))), ..) => cause,
            _ if deserts && ours.lets_into_citadel() => Cause::LeavesCitadel,
            (Some((..=HORIZON, cause)), ..) => cause,
            (_, Some(capture), _) if missed > allowed => Cause::Misses(capture),
            (.., Some(capture)) if allowed > 0 => Cause::Allows(capture),
            _ if ours.lets_into_citadel() && !best.lets_into_citadel() => Cause::OpensCitadel,
            (Some((_, cause)), ..) => cause,
            (.., capture) => self
                .later_loss(game.rules().variant(), &ours, &best)
                .or(capture.map(Cause::Allows))
                .unwrap_or(Cause::Drifts),
        }
    }

    /// What the move costs later on, in comparison with the better move.
    fn later_loss(&self, variant: Variant, ours: &Sequel, best: &Sequel) -> Option<Cause> {
        let drop = self.better.outlook.lead().zip(self.played.outlook.lead());
        let drop = drop.map(|(best, ours)| (best - ours + 50) / 100);
        let lost = ours.deficit().min(ours.deficit() - best.deficit());
        match variant {
            Variant::Ringo => (lost > 0).then_some(Cause::LosesPiece),
            // If the rating falls by much less, the seeds are won back just after the horizon.
            Variant::Oware => {
                (lost > 0 && i32::from(lost) <= 2 * drop?).then_some(Cause::LosesSeeds(lost as u8))
            }
            Variant::Sowing => {
                let is_proved = self.better.is_proved() && self.played.is_proved();
                let seeds = u8::try_from(drop?).ok().filter(|&seeds| seeds > 0)?;
                Some(Cause::LowersMargin { seeds, is_proved })
            }
        }
    }
}
