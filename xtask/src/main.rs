//! The last step of the site's build. Trunk runs it on the folder that then becomes `dist`.

mod compress;
mod minify;
mod pages;
mod release;
mod styles;
mod texts;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

fn main() -> ExitCode {
    match finish_site() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn finish_site() -> Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").context("this is a step of `trunk build`")?;
    let site = PathBuf::from(site);
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let mut styles = styles::gather()?;
    if is_release {
        styles = minify::minify_site(&site, &styles)?;
    }
    let page = site.join("index.html");
    fill_in(&page, "__STYLES__", &styles)?;
    fill_in(&page, "__WORDS__", &texts::write_catalogs(&site)?)?;
    // Search engines and most chat programs take only whole addresses.
    let address = env::var("SITE_URL").ok().filter(|address| !address.is_empty());
    let address = address.map(|address| format!("{}/", address.trim_end_matches('/')));
    let pages = pages::write(&site, &address.unwrap_or_default(), &styles)?;
    release::seal(&site, &pages)?;
    if is_release {
        compress::write_brotli_copies(&site)?;
    }
    Ok(())
}

fn fill_in(path: &Path, placeholder: &str, content: &str) -> Result<()> {
    let page = fs::read_to_string(path)?;
    ensure!(page.contains(placeholder), "{} lacks {placeholder}", path.display());
    Ok(fs::write(path, page.replace(placeholder, content))?)
}

/// The sorted addresses of the files in a folder. Hosts seldom serve hidden files, so those are
/// left out.
fn files_in(folder: &Path) -> Result<Vec<String>> {
    let mut addresses = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        let parts: Vec<_> =
            path.strip_prefix(folder)?.iter().map(|part| part.to_string_lossy()).collect();
        if path.is_file() && !parts.iter().any(|part| part.starts_with('.')) {
            addresses.push(parts.join("/"));
        }
    }
    Ok(addresses)
}
