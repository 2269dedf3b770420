//! What this device keeps of its rooms, in `localStorage`: unlike IndexedDB, that is written before
//! the next line runs, so a move is stored before it is sent. It is in no export.

use model::Time;
use model::online::{Invitation, Memory};
use serde::{Deserialize, Serialize};
use ui::browser::{now, storage};

use crate::services::rooms::wire::SeatKey;

const PREFIX: &str = "room.";
/// A room in which this device has no game in progress is forgotten after so long.
const KEPT_MS: Time = 30 * 24 * 3600 * 1000;

#[derive(Deserialize, Serialize)]
struct Entry {
    invitation: String,
    key: String,
    message: String,
    timer: Option<((u32, u32), Time)>,
    /// `None` while a game is in progress.
    idle_since: Option<Time>,
}

/// A seat, or a wish for one.
#[derive(Clone)]
pub struct Ticket {
    pub invitation: Invitation,
    pub key: SeatKey,
}

fn entry(name: &str) -> Option<Entry> {
    serde_json::from_str(&storage::get(name)?).ok()
}

pub fn ticket(room: &str) -> Option<Ticket> {
    let Entry { invitation, key, .. } = entry(&format!("{PREFIX}{room}"))?;
    let invitation = Invitation::parse(invitation.split_once('?')?.1).ok()?;
    Some(Ticket { invitation, key: SeatKey::parse(&key)? })
}

/// What any tab last stored of this seat.
pub fn memory(Ticket { invitation, key }: &Ticket) -> Option<Memory> {
    let entry = entry(&format!("{PREFIX}{}", invitation.room()))?;
    (entry.key == key.secret()).then_some(Memory { message: entry.message, timer: entry.timer })
}

/// Returns whether it could be stored.
pub fn keep(Ticket { invitation, key }: &Ticket, memory: Memory, is_in_progress: bool) -> bool {
    let Memory { message, timer } = memory;
    let idle_since = (!is_in_progress).then(now);
    let entry =
        Entry { invitation: invitation.address(), key: key.secret(), message, timer, idle_since };
    let name = format!("{PREFIX}{}", invitation.room());
    serde_json::to_string(&entry).is_ok_and(|text| storage::set(&name, &text).is_ok())
}

pub fn forget_idle_rooms() {
    let is_idle = |entry: Entry| entry.idle_since.is_some_and(|since| now() > since + KEPT_MS);
    let rooms = storage::names().into_iter().filter(|name| name.starts_with(PREFIX));
    rooms.filter(|name| entry(name).is_some_and(is_idle)).for_each(|name| storage::remove(&name));
}
