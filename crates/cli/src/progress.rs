//! The progress of a long job, on standard error.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

pub fn bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:20} {pos}/{len}, {eta} left  {msg}");
    ProgressBar::new(steps).with_style(style.expect("the template is valid"))
}

/// Counts a step. Without a terminal to draw on, each step is a line.
pub fn step(bar: &ProgressBar, message: String) {
    bar.inc(1);
    if bar.is_hidden() {
        let steps = bar.length().unwrap_or_default();
        // Nobody may be reading, which is no reason to stop the job.
        let _ = writeln!(io::stderr(), "{}/{steps}  {message}", bar.position());
    }
    bar.set_message(message);
}
