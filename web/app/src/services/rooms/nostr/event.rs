use k256::schnorr::{Signature, VerifyingKey};
use model::online::Key;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::SeatKey;

/// Relays may drop a room's message after so many seconds. Whoever comes back sends it again.
pub const ROOM_LIFETIME: u64 = 30 * 24 * 3600;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Event {
    pub id: String,
    pub pubkey: Key,
    pub created_at: u64,
    pub kind: u32,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    pub sig: String,
}

impl Event {
    /// `lifetime` is in seconds. `noise` is random, and guards the key against side channels.
    pub fn new(
        kind: u32,
        room: &str,
        content: String,
        created_at: u64,
        lifetime: u64,
        key: &SeatKey,
        noise: [u8; 32],
    ) -> Event {
        let tags = [["d", room], ["expiration", &(created_at + lifetime).to_string()]];
        let tags = tags.map(|tag| tag.map(String::from).into()).into();
        let (id, sig, pubkey) = (String::new(), String::new(), key.public());
        let event = Event { id, pubkey, created_at, kind, tags, content, sig };
        let digest = event.digest();
        let signature = key.signing.sign_raw(&digest, &noise).expect("only a nonce of zero fails");
        Event { id: hex::encode(digest), sig: hex::encode(signature.to_bytes()), ..event }
    }

    /// The tag of its room.
    pub fn room(&self) -> Option<&str> {
        self.tags.iter().find_map(|tag| match &tag[..] {
            [name, room, ..] if name == "d" => Some(room.as_str()),
            _ => None,
        })
    }

    pub fn is_genuine(&self) -> bool {
        let digest = self.digest();
        let verify = || {
            let key = VerifyingKey::from_slice(&hex::decode(&self.pubkey).ok()?).ok()?;
            let signature: [u8; 64] = hex::FromHex::from_hex(&self.sig).ok()?;
            key.verify_raw(&digest, &Signature::try_from(&signature[..]).ok()?).ok()
        };
        hex::encode(digest) == self.id && verify().is_some()
    }

    fn digest(&self) -> [u8; 32] {
        let signed = json!([0, self.pubkey, self.created_at, self.kind, self.tags, self.content]);
        Sha256::digest(signed.to_string()).into()
    }
}
