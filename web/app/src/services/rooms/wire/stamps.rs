//! The dates of a seat's events. A relay keeps only the message with the latest date, and refuses
//! one that is far from its own clock.

use model::Time;

/// The site's clock is read to a second, and after a delay. A smaller difference means nothing.
const TOLERANCE_MS: f64 = 60_000.0;

pub struct Stamps {
    /// How far the site's clock is ahead of this device's, in milliseconds.
    lag: f64,
    trusts_site: bool,
    /// The latest dates, in seconds, of a message that was sent and of one that a relay has kept.
    sent: u64,
    kept: u64,
}

impl Stamps {
    pub fn new(lag: f64) -> Stamps {
        let lag = if lag.abs() > TOLERANCE_MS { lag } else { 0.0 };
        Stamps { lag, trusts_site: true, sent: 0, kept: 0 }
    }

    pub fn now(&self, device_time: Time) -> u64 {
        ((device_time as f64 + if self.trusts_site { self.lag } else { 0.0 }) / 1000.0) as u64
    }

    pub fn next(&mut self, device_time: Time) -> u64 {
        self.sent = self.now(device_time).max(self.sent.max(self.kept) + 1);
        self.sent
    }

    pub fn note_kept(&mut self, date: u64) {
        // A date comes from outside, and must leave room to count on.
        self.kept = self.kept.max(date.min(1 << 40));
    }

    /// Unless some relay has kept that message, the next one tries the other clock.
    pub fn note_refused(&mut self, date: u64) {
        if date == self.sent && date > self.kept {
            (self.trusts_site, self.sent) = (!self.trusts_site, 0);
        }
    }
}
