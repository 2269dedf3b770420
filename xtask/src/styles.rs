//! The page's one style sheet.

use std::fs;

use anyhow::Result;
use siege_sow_messages::web_folder;

use crate::files_in;

/// In `web/styles`. A later one may override an earlier one.
const SHARED: [&str; 10] = [
    "base",
    "shell",
    "pages",
    "play",
    "play-layout",
    "boards",
    "ringo-board",
    "pits-board",
    "paper-boards",
    "study",
];

/// The shared styles, and then each screen's own.
pub fn gather() -> Result<String> {
    let (web, app) = (web_folder(), web_folder().join("app/src"));
    let shared = SHARED.map(|name| web.join(format!("styles/{name}.css")));
    let screens = files_in(&app)?.into_iter().filter(|path| path.ends_with(".css"));
    let paths = shared.into_iter().chain(screens.map(|path| app.join(path)));
    paths.map(|path| Ok(fs::read_to_string(path)?)).collect()
}
