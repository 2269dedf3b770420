//! What goes to standard error: messages, and the progress of a long job.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

/// Writes a line to standard error, in one piece. If nobody reads it, the job still goes on.
pub fn tell(message: &str) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:20} {pos}/{len}, {eta} left  {msg}");
    ProgressBar::new(steps).with_style(style.expect("the template is valid"))
}

/// Counts a step. Without a terminal to draw on, each step is a line.
pub fn step(bar: &ProgressBar, message: String) {
    bar.inc(1);
    if bar.is_hidden() {
        let steps = bar.length().unwrap_or_default();
        tell(&format!("{}/{steps}  {message}", bar.position()));
    }
    bar.set_message(message);
}
