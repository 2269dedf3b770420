//! One seat's side of a room: what it does, and what it makes of the messages that reach it.

use siege_sow_rules::{EarlyEnd, Move, Side};

use super::message::{Marked, Message, Standing};
use super::statement::{Notes, Offer, OfferKind, Phrase, Statement, short_name};
use super::steps::{self, follows};
use super::{Key, Role};
use crate::session::Session;

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Move(Move),
    Resign,
    Offer(OfferKind),
    /// Answers to the friend's offer.
    Accept(OfferKind),
    Decline,
    /// Ends the game against the side whose time has run out.
    TimeOut,
    /// Asks for the next game of the series or a rematch, or agrees to it.
    Again,
    Say(Phrase),
    Rename(String),
}

#[derive(Clone, Debug)]
pub struct Table {
    pub role: Role,
    pub mine: Statement,
    /// The friend's latest statement that our game follows from.
    pub theirs: Option<Marked>,
}

impl Table {
    pub fn side(&self) -> Side {
        self.mine.side(self.role)
    }

    pub fn standing(&self) -> Standing {
        Standing::of(&self.mine, self.theirs.as_ref())
    }

    /// What the friend has said of the game that is being played.
    pub fn their_notes(&self) -> Option<&Notes> {
        let theirs = &self.theirs.as_ref()?.statement;
        (theirs.round == self.mine.round).then_some(&theirs.notes)
    }

    /// Whether the friend has stated the game as we have it.
    pub fn is_seen(&self) -> bool {
        self.theirs.as_ref().is_some_and(|theirs| theirs.statement.has_same_game(&self.mine))
    }

    /// The friend's offer, until we answer it or move.
    pub fn their_offer(&self) -> Option<Offer> {
        let is_open = |offer: &Offer| self.mine.notes.declined != Some(offer.number);
        self.their_notes()?.offer.filter(|offer| self.is_seen() && is_open(offer))
    }

    /// An offer that was declined cannot be made again before the next move.
    pub fn can_offer(&self, kind: OfferKind) -> bool {
        let session = &self.mine.session;
        self.mine.notes.offer.is_none_or(|offer| offer.kind != kind)
            && match kind {
                OfferKind::Draw => session.game.outcome_of(EarlyEnd::Agreement).is_ok(),
                OfferKind::Takeback => steps::before_last_choice(session, self.side()).is_some(),
            }
    }

    /// Returns `None`, and changes nothing, if the act is not open to this seat now.
    pub fn act(&mut self, act: &Act) -> Option<()> {
        if !matches!(act, Act::Rename(_)) {
            self.theirs.as_ref()?;
        }
        let (side, offer, mut next) = (self.side(), self.their_offer(), self.mine.clone());
        next.serial += 1;
        let (steps, Statement { session, notes, .. }) = (next.steps(), &mut next);
        match *act {
            Act::Move(mv) => steps::play(session, side, mv)?,
            Act::Resign => session.game.end_early(EarlyEnd::Resignation(side)).ok()?,
            Act::Offer(kind) => {
                let number = self.mine.serial + 1;
                notes.offer = Some(self.can_offer(kind).then_some(Offer { kind, number })?);
            }
            Act::Accept(kind) => {
                offer.filter(|offer| offer.kind == kind)?;
                steps::accept(session, kind, side.other())?;
            }
            Act::Decline => notes.declined = Some(offer?.number),
            Act::TimeOut => steps::time_out(session)?,
            Act::Again => notes.again = session.game.outcome().map(|_| true)?,
            Act::Say(phrase) => notes.phrase = Some((phrase, steps)),
            Act::Rename(ref name) => next.name = short_name(name),
        }
        // A draw is often offered just before one's own move.
        let keeps_offer = matches!(act, Act::Move(_))
            && next.game().outcome().is_none()
            && next.notes.offer.is_some_and(|offer| offer.kind == OfferKind::Draw);
        if !keeps_offer && !next.has_same_game(&self.mine) {
            next.notes.offer = None;
        }
        self.mine = next;
        self.do_what_both_want();
        Some(())
    }

    /// The host seats the first guest who asks.
    pub fn seat(&mut self, guest: &Key, asking: Marked) {
        if asking.statement.guest.as_ref() == Some(guest)
            && follows(&self.mine, &asking.statement, Role::Guest)
            && asking.statement.has_same_game(&self.mine)
        {
            self.mine.guest = Some(guest.clone());
            self.mine.serial += 1;
            self.theirs = Some(asking);
        }
    }

    /// Takes in the friend's message. The caller has checked that this seat wrote its echo.
    pub fn hear_friend(&mut self, theirs: Marked, echo: &Marked) {
        if follows(&echo.statement, &theirs.statement, self.role.other()) {
            // On a new device, the host may learn of its guest from the echo.
            self.mine.guest.clone_from(&echo.statement.guest);
            let standing = Standing::of(&theirs.statement, Some(echo));
            self.join(standing, &theirs.statement.clone(), &echo.statement, Some(theirs));
        }
    }

    /// Takes in what this seat has sent from another tab or device.
    pub fn hear_self(&mut self, message: Message) {
        let (standing, Message { own, echo }) = (message.standing(), message);
        if own.statement.guest == self.mine.guest {
            self.join(standing, &own.statement, &own.statement, echo);
        } else if standing > self.standing() {
            // That device has seated a guest, and this one has seated none or another.
            (self.mine, self.theirs) = (own.statement, echo);
        }
    }

    /// `told` has the game of a message, which is one of its two statements, `own` and `theirs`.
    fn join(
        &mut self,
        standing: Standing,
        told: &Statement,
        own: &Statement,
        theirs: Option<Marked>,
    ) {
        let (ahead, behind) =
            if standing > self.standing() { (told, &self.mine) } else { (&self.mine, told) };
        // A resignation holds, whichever moves stand.
        let merged = steps::resignation(&behind.session).and_then(|end| {
            let mut merged = ahead.clone();
            merged.session.game.end_early(end).ok()?;
            (ahead.round == behind.round).then_some(merged)
        });

        // The friend must be able to check the game that we keep, from a statement of theirs.
        let mut bases: Vec<_> = self.theirs.iter().chain(&theirs).collect();
        bases.sort_by_key(|base| (base.statement.recency(), &base.text));
        let based = merged.iter().chain([ahead]).find_map(|game| {
            let base = bases.iter().rev().find(|base| follows(&base.statement, game, self.role))?;
            Some((game, Marked::clone(base)))
        });
        let (game, base) =
            based.map_or((&self.mine, self.theirs.clone()), |(game, base)| (game, Some(base)));

        let latest = std::cmp::max_by_key(&self.mine, own, |said| (said.recency(), said.text()));
        let mut next = with_game(latest, game.round, &game.session);
        let earlier_serial = self.mine.serial.max(own.serial);
        if !next.has_same_game(latest) || latest.serial < earlier_serial {
            next.serial = earlier_serial + 1;
        }
        (self.mine, self.theirs) = (next, base);
        self.do_what_both_want();
    }

    /// Two offers of a draw make a draw, and two wishes for another game start it.
    fn do_what_both_want(&mut self) {
        let is_draw = |offer: Offer| offer.kind == OfferKind::Draw;
        let Some(theirs) = self.their_notes().filter(|_| self.is_seen()) else { return };
        let standing = self.mine.notes.offer.filter(|offer| theirs.declined != Some(offer.number));
        if standing.is_some_and(is_draw) && self.their_offer().is_some_and(is_draw) {
            self.act(&Act::Accept(OfferKind::Draw));
        } else if self.mine.notes.again
            && theirs.again
            && let Some(session) = steps::next_game(&self.mine)
        {
            self.mine = with_game(&self.mine, self.mine.round + 1, &session);
            self.mine.serial += 1;
        }
    }
}

/// A statement brought up to another game, without the notes that held only for its own.
fn with_game(statement: &Statement, round: u32, session: &Session) -> Statement {
    let mut next = Statement { round, session: session.clone(), ..statement.clone() };
    if round != statement.round {
        next.notes = Notes::default();
    } else if !next.has_same_game(statement) {
        next.notes.offer = None;
        next.notes.again &= session.game.outcome().is_some();
    }
    next
}
