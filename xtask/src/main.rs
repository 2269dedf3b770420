//! The last step of the site's build. Trunk runs it on the folder that then becomes `dist`.

mod compress;
mod minify;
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
    fill_in_page(&site, "__STYLES__", &styles::gather()?)?;
    if is_release {
        minify::minify_site(&site)?;
    }
    let shell_texts = texts::write_catalogs(&site)?;
    fill_in_page(&site, "__NO_SCRIPT__", &shell_texts.no_script_html)?;
    fill_in_page(&site, "__WORDS__", &shell_texts.json)?;
    // Most chat programs take a preview picture only from a whole address.
    let address = env::var("SITE_URL").map(|url| format!("{}/", url.trim_end_matches('/')));
    fill_in_page(
        &site,
        "__SITE__",
        &html_escape::encode_double_quoted_attribute(&address.unwrap_or_default()),
    )?;
    release::seal(&site)?;
    if is_release {
        compress::write_brotli_copies(&site)?;
    }
    Ok(())
}

fn fill_in_page(site: &Path, placeholder: &str, content: &str) -> Result<()> {
    let path = site.join("index.html");
    let page = fs::read_to_string(&path)?;
    ensure!(page.contains(placeholder), "index.html lacks {placeholder}");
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
