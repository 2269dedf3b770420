use thiserror::Error;

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the move belongs to another game")]
    WrongGame,
    #[error("a player who would not lose by resigning cannot resign")]
    NeedlessResignation,

    #[error("there is no piece on that cell")]
    NoPiece,
    #[error("that piece belongs to the other side")]
    NotYourPiece,
    #[error("an attacker in the citadel never moves again")]
    SettledInCitadel,
    #[error("pieces move along a ring or within a sector")]
    NoPath,
    #[error("the landing cell is occupied")]
    Occupied,
    #[error("another piece is in the way")]
    Blocked,
    #[error("there is no enemy to capture on that cell")]
    NoVictim,
    #[error("a leap lands straight behind the piece that it jumps")]
    LandsElsewhere,
    #[error("an attacker moves one cell at a time")]
    AttackerSteps,
    #[error("a defender changes ring one step at a time")]
    OneRingAtATime,
    #[error("a defender never enters the citadel")]
    DefenderIntoCitadel,
    #[error("a long leap goes along a ring, never from ring to ring")]
    LongLeapAcrossRings,
    #[error("no move crosses the neutral sector")]
    CrossesNeutral,
    #[error("a piece cannot capture on its way out of the neutral sector")]
    CapturesFromNeutral,
    #[error("a piece in the neutral sector cannot be displaced")]
    DisplacesNeutral,
    #[error("a piece in the neutral sector cannot be jumped")]
    JumpsNeutral,
    #[error("an attacker never moves or captures outward")]
    AttackerOutward,
    #[error("attackers in the neutral sector may not outnumber the defenders")]
    NeutralFull,
    #[error("only a defender on ring 1 leaps over an occupied citadel, to the opposite cell")]
    CitadelLeap,
    #[error("with sanctuary there is no leap over the citadel")]
    Sanctuary,
    #[error("with must-capture a defender who can capture must do so")]
    MustCapture,
    #[error("with short-reach a defender displaces only an adjacent attacker")]
    ShortReach,

    #[error("that pit belongs to the other side")]
    NotYourPit,
    #[error("that pit is empty")]
    EmptyPit,
    #[error("only a pit with exactly two seeds can be split")]
    NotAPair,
    #[error("with must-split a pair moves one seed at a time")]
    MustSplit,
    #[error("only a player whose row is empty passes")]
    CannotPass,
    #[error("the opponent's row is empty, and the move must reach it")]
    MustFeed,
}
