//! Ringo, solved from the start: each side has a way never to lose inside the two rings at its home.
//!
//! The side in question, the *holder*, keeps to a [`Band`]. Enemy pieces beyond it are only counted,
//! as a *reserve* that may do all that they could and more. So a holder who is safe in that smaller
//! game is safe in the real one. Repetition and the move limit only draw, and cannot spoil this.
//!
//! ```
//! use siege_sow_engine::fortress::Certificate;
//! use siege_sow_rules::{Ringo, Rules, Side};
//!
//! let rules = Ringo::default();
//! for holder in Side::BOTH {
//!     let mut prover = Certificate::included().prover(rules, holder);
//!     assert_eq!(prover.holds(&rules.start(), 1000), Some(true));
//! }
//! ```

mod band;
mod certificate;
mod player;
mod prover;
mod shrink;
mod smaller;
#[cfg(test)]
mod tests;

use siege_sow_rules::RuleOption::{MustCapture, ShortReach};
use siege_sow_rules::Ruleset;

pub use self::band::Band;
pub use self::certificate::{Certificate, CertificateError};
pub use self::player::FortressPlayer;
pub use self::prover::Prover;

/// Whether these are rules of Ringo under which both sides are proved to hold from the start.
pub fn is_proved_draw(rules: Ruleset) -> bool {
    matches!(rules, Ruleset::Ringo(_)) && !rules.has(MustCapture) && !rules.has(ShortReach)
}
