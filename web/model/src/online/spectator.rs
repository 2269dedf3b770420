//! A room as someone without a seat sees it.

use super::Key;
use super::Role;
use super::message::Message;
use super::statement::Statement;
use super::steps::follows;

/// The highest-ranking message of the host, and of the guest whom it has seated.
#[derive(Clone, Debug, Default)]
pub struct Spectator {
    host: Option<Message>,
    guest: Option<Message>,
}

impl Spectator {
    pub fn host(&self) -> Option<&Message> {
        self.host.as_ref()
    }

    pub fn seated_guest(&self) -> Option<&Key> {
        self.host.as_ref()?.own.statement.guest.as_ref()
    }

    pub fn hear(&mut self, role: Role, message: &Message) {
        let guest_before = self.seated_guest().cloned();
        let rank = |message: &Message| (message.rank(), message.own.statement.recency());
        let kept = if role == Role::Host { &mut self.host } else { &mut self.guest };
        if kept.as_ref().is_none_or(|kept| rank(message) > rank(kept)) {
            *kept = Some(message.clone());
        }
        if self.seated_guest() != guest_before.as_ref() {
            self.guest = None;
        }
    }

    /// The host's statement and the guest's. The host's message holds an earlier one of the guest.
    pub fn statements(&self) -> Option<[&Statement; 2]> {
        let host = self.host.as_ref()?;
        let echo = &host.echo.as_ref()?.statement;
        let guest = self.guest.as_ref().map(|guest| &guest.own.statement);
        Some([
            &host.own.statement,
            guest.filter(|own| own.recency() > echo.recency()).unwrap_or(echo),
        ])
    }

    /// The later of the two statements if it follows from the other, and otherwise the earlier.
    pub fn game(&self) -> Option<&Statement> {
        let [host, guest] = self.statements()?;
        let is_host_ahead = host.recency() > guest.recency();
        let (ahead, behind, author) =
            if is_host_ahead { (host, guest, Role::Host) } else { (guest, host, Role::Guest) };
        Some(if follows(behind, ahead, author) { ahead } else { behind })
    }
}
