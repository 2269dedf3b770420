use siege_sow_rules::Refusal;

/// Something to tell the player, until the next action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Refused(Refusal),
    PieceIsStuck,
    /// A touch on the neutral sector asks what it is.
    NeutralSector,
    NothingToUndo,
    NotAMove,
    AmbiguousMove,
    NotYourTurn,
    LookingBack,
    LinkIsOld,
    LinkRewritesPast,
    SavedGameUnreadable,
    TakenBack,
    TakebackTooLate,
    TakebackAgreed,
    ResignationCrossed,
    /// Says which side this browser has been given in a game by link.
    Seated,
    Copied,
    UpdatedByOtherTab,
    ForkedFromOtherTab,
    VariationsTooDeep,
}

impl Notice {
    /// Whether it says why a click or a typed move was no move.
    pub fn is_refusal(self) -> bool {
        use Notice::*;
        matches!(self, Refused(_) | PieceIsStuck | NotAMove | AmbiguousMove)
    }
}
