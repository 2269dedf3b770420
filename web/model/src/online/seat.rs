//! One seat's statement, and how its player's actions and the messages that arrive change it.

use siege_sow_rules::{EarlyEnd, Move, Side};

use super::Role;
use super::claims::is_fair;
use super::message::{MarkedStatement, Message, Rank};
use super::statement::{NEXT_GAME, Notes, Offer, OfferKind, Phrase, Statement, short_name};
use super::steps::{self, follows};
use crate::session::Session;

#[derive(Clone, Debug, PartialEq)]
pub enum RoomAction {
    /// The player has the board in front of them, so their clock may run.
    Arrive,
    Move(Move),
    Resign,
    Offer(OfferKind),
    /// Answers to the friend's offer. A wish for another game can be declined too.
    Accept(OfferKind),
    Decline,
    /// Ends the game against the side whose time has run out.
    TimeOut,
    /// Asks for the next game of the series or a rematch, or agrees to it.
    Again,
    Say(Phrase),
    Rename(String),
    /// Takes back an invitation, or a request for its seat, before the two have met.
    Withdraw,
    Reopen,
}

#[derive(Clone, Debug)]
pub struct SeatState {
    pub role: Role,
    pub mine: Statement,
    /// The friend's latest statement that our game follows from.
    pub theirs: Option<MarkedStatement>,
}

impl SeatState {
    pub fn side(&self) -> Side {
        self.mine.side(self.role)
    }

    pub fn rank(&self) -> Rank {
        Rank::of(&self.mine, self.theirs.as_ref())
    }

    /// What the friend has said of the game that is being played.
    pub fn their_notes(&self) -> Option<&Notes> {
        let theirs = &self.theirs.as_ref()?.statement;
        (theirs.round == self.mine.round).then_some(&theirs.notes)
    }

    /// Whether the friend has stated the game as we have it.
    pub fn is_confirmed(&self) -> bool {
        self.theirs.as_ref().is_some_and(|theirs| theirs.statement.has_same_game(&self.mine))
    }

    /// The friend's offer, until we answer it or move.
    pub fn their_offer(&self) -> Option<Offer> {
        let is_open = |offer: &Offer| self.mine.notes.declined != Some(offer.number);
        self.their_notes()?.offer.filter(|offer| self.is_confirmed() && is_open(offer))
    }

    /// An offer that was declined cannot be made again before the next move.
    pub fn can_offer(&self, kind: OfferKind) -> bool {
        let session = &self.mine.session;
        self.mine.notes.offer.is_none_or(|offer| offer.kind != kind)
            && match kind {
                OfferKind::Draw => session.game.outcome_of(EarlyEnd::Agreement).is_ok(),
                OfferKind::Takeback => steps::takeback_ply(session, self.side()).is_some(),
            }
    }

    /// Whether this is a guest who may move before the host has answered.
    pub fn may_begin(&self) -> bool {
        let session = &self.mine.session;
        self.role == Role::Guest
            && session.clock.is_none()
            && session.game.start().side_to_move() == self.side()
    }

    /// Returns `None`, and changes nothing, if this seat may not do that now.
    pub fn act(&mut self, action: &RoomAction) -> Option<()> {
        let has_met = self.theirs.is_some();
        let is_allowed = match action {
            RoomAction::Rename(_) => true,
            RoomAction::Withdraw | RoomAction::Reopen => !has_met,
            RoomAction::Move(_) => has_met || self.may_begin(),
            _ => has_met,
        };
        is_allowed.then_some(())?;
        let (side, offer, mut next) = (self.side(), self.their_offer(), self.mine.clone());
        next.serial += 1;
        let (steps, Statement { session, notes, .. }) = (next.steps(), &mut next);
        match *action {
            RoomAction::Arrive => notes.is_absent = false,
            RoomAction::Move(mv) => {
                steps::play(session, side, mv)?;
                notes.is_absent = false;
            }
            RoomAction::Resign => session.game.end_early(EarlyEnd::Resignation(side)).ok()?,
            RoomAction::Offer(kind) => {
                let number = self.mine.serial + 1;
                notes.offer = Some(self.can_offer(kind).then_some(Offer { kind, number })?);
            }
            RoomAction::Accept(kind) => {
                offer.filter(|offer| offer.kind == kind)?;
                steps::accept(session, kind, side.other())?;
            }
            RoomAction::Decline if session.game.outcome().is_some() => {
                notes.declined = self.their_notes()?.again.then_some(NEXT_GAME);
            }
            RoomAction::Decline => notes.declined = Some(offer?.number),
            RoomAction::TimeOut => steps::time_out(session)?,
            RoomAction::Again => {
                notes.again = session.game.outcome().map(|_| true)?;
                notes.declined.take_if(|number| *number == NEXT_GAME);
            }
            RoomAction::Say(phrase) => notes.phrase = Some((phrase, steps)),
            RoomAction::Rename(ref name) => next.name = short_name(name),
            RoomAction::Withdraw => notes.is_withdrawn = true,
            RoomAction::Reopen => notes.is_withdrawn = false,
        }
        // A draw is often offered just before one's own move.
        let keeps_offer = matches!(action, RoomAction::Move(_))
            && next.game().outcome().is_none()
            && next.notes.offer.is_some_and(|offer| offer.kind == OfferKind::Draw);
        if !keeps_offer && !next.has_same_game(&self.mine) {
            next.notes.offer = None;
        }
        self.mine = next;
        self.grant_mutual_wishes();
        Some(())
    }

    /// The host seats a guest, with any first move. That move may also come after the seating.
    pub fn admit_guest(&mut self, asking: MarkedStatement) {
        let asked = &asking.statement;
        let is_news = self.mine.guest.is_none() || self.mine.steps() == 0 && asked.steps() > 0;
        if is_news && asked.round == 0 && !asked.notes.is_withdrawn && is_fair(&self.mine, asked) {
            self.mine = with_game(&self.mine, 0, &asked.session);
            self.mine.guest.clone_from(&asked.guest);
            self.mine.serial += 1;
            self.theirs = Some(asking);
        }
    }

    /// Takes in the friend's message. The caller has checked that this seat wrote its echo.
    pub fn hear_friend(&mut self, theirs: MarkedStatement, echo: &MarkedStatement) {
        let follows_from = |base: &Statement| follows(base, &theirs.statement, self.role.other());
        if follows_from(&echo.statement)
            || follows_from(&echo.statement.without_early_moves(&echo.text))
        {
            // On a new device, the host may learn of its guest from the echo.
            self.mine.guest.clone_from(&echo.statement.guest);
            let rank = Rank::of(&theirs.statement, Some(echo));
            self.reconcile(rank, &theirs.statement.clone(), &echo.statement, Some(theirs));
        }
    }

    /// Takes in what this seat has sent from another tab or device.
    pub fn hear_self(&mut self, message: Message) {
        let (rank, Message { own, echo }) = (message.rank(), message);
        if own.statement.guest == self.mine.guest {
            self.reconcile(rank, &own.statement, &own.statement, echo);
        } else if rank > self.rank() {
            // That device has seated a guest, and this one has seated none or another.
            (self.mine, self.theirs) = (own.statement, echo);
        }
    }

    /// Keeps the higher-ranking of our game and a message's. `own` is this seat's statement in that
    /// message, `theirs` the friend's, and `told` whichever of the two its sender wrote.
    fn reconcile(
        &mut self,
        rank: Rank,
        told: &Statement,
        own: &Statement,
        theirs: Option<MarkedStatement>,
    ) {
        let (ahead, behind) =
            if rank > self.rank() { (told, &self.mine) } else { (&self.mine, told) };
        // A resignation holds, whichever moves stand.
        let merged = steps::resignation(&behind.session).and_then(|end| {
            let mut merged = ahead.clone();
            merged.session.game.end_early(end).ok()?;
            (ahead.round == behind.round).then_some(merged)
        });

        // Our next message must echo a statement of the friend's from which the kept game follows,
        // or the friend would reject it.
        let mut bases: Vec<_> = self.theirs.iter().chain(&theirs).collect();
        bases.sort_by_key(|base| (base.statement.recency(), &base.text));
        let based = merged.iter().chain([ahead]).find_map(|game| {
            let base = bases.iter().rev().find(|base| follows(&base.statement, game, self.role))?;
            Some((game, MarkedStatement::clone(base)))
        });
        let unbased = if bases.is_empty() { ahead } else { &self.mine };
        let (game, base) =
            based.map_or((unbased, self.theirs.clone()), |(game, base)| (game, Some(base)));

        // A new device starts without a name, which must not replace the one given in this room.
        let order = |said: &&Statement| (said.recency(), !said.name.is_empty(), said.text());
        let latest = std::cmp::max_by_key(&self.mine, own, order);
        let mut next = with_game(latest, game.round, &game.session);
        let earlier_serial = self.mine.serial.max(own.serial);
        if !next.has_same_game(latest) || latest.serial < earlier_serial {
            next.serial = earlier_serial + 1;
        }
        (self.mine, self.theirs) = (next, base);
        self.grant_mutual_wishes();
    }

    /// Two offers of a draw make a draw, and two wishes for another game start it.
    fn grant_mutual_wishes(&mut self) {
        let is_draw = |offer: Offer| offer.kind == OfferKind::Draw;
        let Some(theirs) = self.their_notes().filter(|_| self.is_confirmed()) else { return };
        let own_offer = self.mine.notes.offer.filter(|offer| theirs.declined != Some(offer.number));
        if own_offer.is_some_and(is_draw) && self.their_offer().is_some_and(is_draw) {
            self.act(&RoomAction::Accept(OfferKind::Draw));
        } else if self.mine.notes.again
            && theirs.again
            && let Some(session) = steps::next_game(&self.mine)
        {
            self.mine = with_game(&self.mine, self.mine.round + 1, &session);
            self.mine.serial += 1;
        }
    }
}

/// The statement with another game in it. Notes that were about its earlier game are dropped.
fn with_game(statement: &Statement, round: u32, session: &Session) -> Statement {
    let mut next = Statement { round, session: session.clone(), ..statement.clone() };
    if round != statement.round {
        next.notes = Notes::at_start(session);
    } else if !next.has_same_game(statement) {
        next.notes.offer = None;
        next.notes.again &= session.game.outcome().is_some();
    }
    next
}
