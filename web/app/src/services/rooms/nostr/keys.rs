//! A room's secret hides what is said, and a seat's key shows who said it.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use hmac::{Hmac, Mac};
use k256::schnorr::SigningKey;
use model::online::{Identity, Key};
use sha2::Sha256;

const NONCE_BYTES: usize = 24;

/// Unlike `crypto.subtle`, this is there on plain HTTP too.
pub fn random_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    let crypto = gloo_utils::window().crypto().expect("every browser has `crypto`");
    crypto.get_random_values_with_u8_array(&mut bytes).expect("fewer than 65,536 bytes");
    bytes
}

fn hmac(key: &[u8], text: &str) -> [u8; 32] {
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
    mac.chain_update(text).finalize().into_bytes().into()
}

/// Each room has a new one.
#[derive(Clone)]
pub struct SeatKey {
    pub(super) signing: SigningKey,
}

impl SeatKey {
    pub fn random() -> SeatKey {
        // About one number in 2^128 is not a valid key.
        SeatKey::parse(&hex::encode(random_bytes::<32>())).unwrap_or_else(SeatKey::random)
    }

    pub fn parse(secret: &str) -> Option<SeatKey> {
        let bytes: [u8; 32] = hex::FromHex::from_hex(secret).ok()?;
        Some(SeatKey { signing: SigningKey::from_slice(&bytes).ok()? })
    }

    pub fn secret(&self) -> String {
        hex::encode(self.signing.to_bytes())
    }

    pub fn public(&self) -> Key {
        hex::encode(self.signing.verifying_key().to_bytes())
    }

    pub fn identity(&self) -> Identity {
        let key = self.clone();
        Identity { key: self.public(), mark: Rc::new(move |text| key.mark(text)) }
    }

    pub fn mark(&self, text: &str) -> String {
        hex::encode(&hmac(&hmac(&self.signing.to_bytes(), "siege-sow mark"), text)[..16])
    }
}

pub struct RoomKey {
    /// What the room's events are found by. It tells nothing of the secret.
    pub tag: String,
    cipher: XChaCha20Poly1305,
}

impl RoomKey {
    pub fn new(secret: &str) -> RoomKey {
        RoomKey {
            tag: hex::encode(&hmac(secret.as_bytes(), "siege-sow tag")[..16]),
            cipher: XChaCha20Poly1305::new(&hmac(secret.as_bytes(), "siege-sow cipher").into()),
        }
    }

    /// The result opens only as `author`'s, so nobody can pass it off as their own.
    pub fn seal(&self, text: &str, author: &Key, nonce: [u8; NONCE_BYTES]) -> String {
        let payload = Payload { msg: text.as_bytes(), aad: author.as_bytes() };
        let sealed = self.cipher.encrypt(&nonce.into(), payload).expect("a short text");
        BASE64.encode([&nonce[..], &sealed].concat())
    }

    pub fn open(&self, content: &str, author: &Key) -> Option<String> {
        let bytes = BASE64.decode(content).ok()?;
        let (nonce, sealed) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        let payload = Payload { msg: sealed, aad: author.as_bytes() };
        String::from_utf8(self.cipher.decrypt(&(*nonce).into(), payload).ok()?).ok()
    }
}
