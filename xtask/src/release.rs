//! Moves what was built into a folder named by its hash, so that two releases never share an
//! address, and writes the service worker.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::{files_in, fill_in};

/// The browser knows these by their addresses, so they stay outside the release's folder.
const FIXED_ADDRESSES: [&str; 4] = ["index.html", "manifest.json", "icon.svg", "icons"];
/// So do these. Only other sites read them, so they have no offline copy.
const FOR_OTHER_SITES: [&str; 3] = ["preview.png", "previews", "sitemap.xml"];
/// A host may edit this file, so it has no hash, no offline copy and no compressed copy.
pub const RELAYS: &str = "relays.json";

fn top_of(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

fn sha256(content: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(content))
}

/// A JSON object with each file's SHA-256, by its address.
fn hashes_as_json(site: &Path) -> Result<String> {
    let mut hashes = BTreeMap::new();
    let is_kept = |path: &String| path != RELAYS && !FOR_OTHER_SITES.contains(&top_of(path));
    for path in files_in(site)?.into_iter().filter(is_kept) {
        let hash = sha256(fs::read(site.join(&path))?);
        hashes.insert(path, hash);
    }
    Ok(json!(hashes).to_string())
}

/// `pages` are the folders of the static pages.
pub fn seal(site: &Path, pages: &[String]) -> Result<()> {
    let release = format!("release-{}", &sha256(hashes_as_json(site)?)[..12]);
    for page in pages.iter().map(String::as_str).chain([""]) {
        fill_in(&site.join(page).join("index.html"), "__RELEASE__", &release)?;
    }
    let service_worker = fs::read_to_string(site.join("service-worker.js"))?;
    fs::remove_file(site.join("service-worker.js"))?;

    let entries = site.read_dir()?.collect::<Result<Vec<_>, _>>()?;
    fs::create_dir(site.join(&release))?;
    let mut staying = [&FIXED_ADDRESSES[..], &FOR_OTHER_SITES, &[RELAYS]].concat();
    staying.extend(pages.iter().map(|page| top_of(page)));
    for entry in entries {
        if !staying.iter().any(|&name| entry.file_name() == name) {
            fs::rename(entry.path(), site.join(&release).join(entry.file_name()))?;
        }
    }
    let files = hashes_as_json(site)?;
    let script =
        format!("const RELEASE = \"{release}\";\nconst FILES = {files};\n{service_worker}");
    Ok(fs::write(site.join("sw.js"), script)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Seals a small site, and returns its release's name.
    fn release_of(page: &str, program: &str, service_worker: &str) -> String {
        let folder = xshell::Shell::new().unwrap().create_temp_dir().unwrap();
        let site = folder.path();
        fs::write(site.join("index.html"), format!("__RELEASE__ {page}")).unwrap();
        fs::write(site.join("page.js"), program).unwrap();
        fs::write(site.join("service-worker.js"), service_worker).unwrap();
        seal(site, &[]).unwrap();
        let release = fs::read_to_string(site.join("index.html")).unwrap().replace(page, "");
        let program_path = format!("{}/page.js", release.trim());
        assert_eq!(files_in(site).unwrap(), ["index.html", &program_path, "sw.js"]);
        release
    }

    #[test]
    fn any_change_gives_the_release_a_new_name() {
        let first = release_of("PAGE", "program", "worker");
        assert_eq!(first, release_of("PAGE", "program", "worker"));
        assert_ne!(first, release_of("PAGE 2", "program", "worker"));
        assert_ne!(first, release_of("PAGE", "program 2", "worker"));
        assert_ne!(first, release_of("PAGE", "program", "worker 2"));
    }
}
