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
    /// A relay has accepted a date, so another's refusal is no reason to doubt the clock.
    is_proven: bool,
    /// The latest dates, in seconds, of a message that was sent and of one that a relay has kept.
    sent: u64,
    kept: u64,
}

impl EventDates {
    pub fn set_site_lag(&mut self, lag: f64) {
        self.lag = if lag.abs() > TOLERANCE_MS { lag } else { 0.0 };
    }

    pub fn time(&self, device_time: Time) -> Time {
        (device_time as f64 + if self.ignores_lag { 0.0 } else { self.lag }) as Time
    }

    /// In seconds.
    pub fn now(&self, device_time: Time) -> u64 {
        self.time(device_time) / 1000
    }

    pub fn next(&mut self, device_time: Time) -> u64 {
        self.sent = self.now(device_time).max(self.sent.max(self.kept) + 1);
        self.sent
    }

    pub fn note_kept(&mut self, date: u64) {
        // A date comes from outside. The limit keeps `next` from overflowing.
        self.kept = self.kept.max(date.min(1 << 40));
    }

    pub fn note_accepted(&mut self, date: u64, device_time: Time) {
        let error = |lag: f64| (date as f64 * 1000.0 - device_time as f64 - lag).abs();
        if !std::mem::replace(&mut self.is_proven, true) {
            self.ignores_lag = error(0.0) < error(self.lag);
        }
        self.note_kept(date);
    }

    /// Unless some relay has kept that message, the next one tries the other clock.
    pub fn note_refused(&mut self, date: u64) {
        if !self.is_proven && date == self.sent && date > self.kept {
            (self.ignores_lag, self.sent) = (!self.ignores_lag, 0);
        }
    }
}
