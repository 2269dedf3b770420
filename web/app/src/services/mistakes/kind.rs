//! The kinds that a player's mistakes are counted by.

use siege_sow_engine::verdict::Cause;

/// The order is part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MistakeKind {
    /// It let the opponent force a win, or ended the game too soon.
    AllowedWin,
    MissedWin,
    OpenedCitadel,
    AllowedCapture,
    MissedCapture,
    /// It cost a piece or seeds some moves later.
    LostLater,
    /// The position got worse, with nothing lost within three moves.
    Drifted,
}

impl MistakeKind {
    pub const ALL: [MistakeKind; 7] = [
        MistakeKind::AllowedWin,
        MistakeKind::MissedWin,
        MistakeKind::OpenedCitadel,
        MistakeKind::AllowedCapture,
        MistakeKind::MissedCapture,
        MistakeKind::LostLater,
        MistakeKind::Drifted,
    ];

    pub fn of(cause: Cause) -> MistakeKind {
        match cause {
            Cause::EndsGame | Cause::AllowsWin(_) => MistakeKind::AllowedWin,
            Cause::MissesWin(_) => MistakeKind::MissedWin,
            Cause::LeavesCitadel | Cause::OpensCitadel => MistakeKind::OpenedCitadel,
            Cause::Allows(_) => MistakeKind::AllowedCapture,
            Cause::Misses(_) => MistakeKind::MissedCapture,
            Cause::LosesPiece | Cause::LosesSeeds(_) | Cause::LowersMargin { .. } => {
                MistakeKind::LostLater
            }
            Cause::Drifts => MistakeKind::Drifted,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            MistakeKind::AllowedWin => "allowed-win",
            MistakeKind::MissedWin => "missed-win",
            MistakeKind::OpenedCitadel => "opened-citadel",
            MistakeKind::AllowedCapture => "allowed-capture",
            MistakeKind::MissedCapture => "missed-capture",
            MistakeKind::LostLater => "lost-later",
            MistakeKind::Drifted => "drifted",
        }
    }
}
