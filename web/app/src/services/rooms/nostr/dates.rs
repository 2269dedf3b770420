//! The dates of a seat's events. A relay keeps only the message with the latest date, and refuses
//! one that is far from its own clock.

use model::Time;

/// The site's clock is read to a second, and after a delay. A smaller difference means nothing.
const TOLERANCE_MS: f64 = 60_000.0;

#[derive(Default)]
pub struct EventDates {
    /// How far the site's clock is ahead of this device's, in milliseconds.
    lag: f64,
    /// Relays have refused a date by the site's clock.
    ignores_lag: bool,
    /// The latest dates, in seconds, of a message that was sent and of one that a relay has kept.
    sent: u64,
    kept: u64,
}

impl EventDates {
    pub fn set_site_lag(&mut self, lag: f64) {
        self.lag = if lag.abs() > TOLERANCE_MS { lag } else { 0.0 };
    }

    pub fn now(&self, device_time: Time) -> u64 {
        ((device_time as f64 + if self.ignores_lag { 0.0 } else { self.lag }) / 1000.0) as u64
    }

    pub fn next(&mut self, device_time: Time) -> u64 {
        self.sent = self.now(device_time).max(self.sent.max(self.kept) + 1);
        self.sent
    }

    pub fn note_kept(&mut self, date: u64) {
        // A date comes from outside. The limit keeps `next` from overflowing.
        self.kept = self.kept.max(date.min(1 << 40));
    }

    /// Unless some relay has kept that message, the next one tries the other clock.
    pub fn note_refused(&mut self, date: u64) {
        if date == self.sent && date > self.kept {
            (self.ignores_lag, self.sent) = (!self.ignores_lag, 0);
        }
    }
}
