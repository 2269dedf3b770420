//! What players are called. A stranger's name is made here from their key, in the reader's language.

use model::hall::{Badge, MemberId};
use model::online::Invitation;
use model::session::Session;

use super::origin;

/// One word from each of two lists.
pub fn nickname(member: MemberId) -> String {
    let pick = |list: String, number: u64| {
        let words: Vec<_> = list.split(',').map(str::trim).collect();
        words[(number % words.len() as u64) as usize].to_owned()
    };
    let (animal, place) =
        (pick(t!("hall-animals"), member.0), pick(t!("hall-places"), member.0 >> 32));
    t!("hall-nickname", animal = animal, place = place)
}

/// What to show for the name that a seat has sent. Nothing that a stranger has written is shown.
pub fn name_in_room(invitation: &Invitation, sent: &str) -> String {
    let Some(origin) = origin(invitation) else { return sent.into() };
    match Badge::parse(sent) {
        Some(Badge { member, name }) if origin.is_public() || name.is_empty() => nickname(member),
        Some(Badge { name, .. }) => name,
        None => String::new(),
    }
}

/// Gives a room's game the names to show and to save. Returns the members who sit at it.
pub fn name_players(invitation: &Invitation, session: &mut Session) -> [Option<MemberId>; 2] {
    let members = session.names.each_ref().map(|sent| MemberId::parse(sent));
    session.names = session.names.each_ref().map(|sent| name_in_room(invitation, sent));
    members
}

#[cfg(test)]
mod tests {
    use model::hall::{GameRoom, Place, Terms};
    use siege_sow_rules::{Ruleset, Side, Variant};

    use super::*;

    #[test]
    fn a_strangers_words_are_never_shown() {
        let terms = Terms { rules: Ruleset::new(Variant::Oware), time: None };
        let room = GameRoom {
            terms,
            host_side: Side::First,
            host: "a".repeat(64),
            secret: "b".repeat(32),
        };
        let public = room.invitation(&Place::Public, String::new());
        assert_eq!(name_in_room(&public, "0000000100000002 Write to me"), "Forest Eagle");
        assert_eq!(name_in_room(&public, "Write to me"), "");
        let club = Invitation { hall: "0123456789abcdef".into(), ..public.clone() };
        assert_eq!(name_in_room(&club, "0000000100000002 Ana"), "Ana");
        let ordinary = Invitation { hall: String::new(), ..public };
        assert_eq!(name_in_room(&ordinary, "0000000100000002 Ana"), "0000000100000002 Ana");
    }
}
