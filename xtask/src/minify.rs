//! Minifies scripts and styles with esbuild. Trunk's own minifier cannot parse these scripts.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::files_in;

/// How Trunk opens and closes a script that it puts into `index.html`.
const SCRIPT: (&str, &str) = ("<script type=\"module\">", "</script>");

fn minify(source: &str, language: &str) -> Result<String> {
    let shell = Shell::new()?;
    let esbuild = cmd!(shell, "esbuild --minify --loader={language} --charset=utf8");
    Ok(esbuild.args(["--target=es2022", "--log-level=error"]).stdin(source).read()?)
}

/// Minifies the site's scripts in place, and returns the styles minified.
pub fn minify_site(site: &Path, styles: &str) -> Result<String> {
    let shell = Shell::new()?;
    if cmd!(shell, "esbuild --version").read().is_err() {
        // The site works without it, and is only a little larger.
        eprintln!("warning: nothing is minified without esbuild, which `./dev build` installs");
        return Ok(styles.into());
    }
    for path in files_in(site)?.iter().filter(|path| path.ends_with(".js")) {
        let script = fs::read_to_string(site.join(path))?;
        fs::write(site.join(path), minify(&script, "js").with_context(|| path.clone())?)?;
    }
    let page = fs::read_to_string(site.join("index.html"))?;
    fs::write(site.join("index.html"), minify_inline_scripts(&page)?)?;
    minify(styles, "css")
}

fn minify_inline_scripts(page: &str) -> Result<String> {
    let (start, end) = SCRIPT;
    let (head, elements) =
        page.split_once(start).with_context(|| format!("index.html has no {start}"))?;
    let mut minified = head.to_owned();
    for element in elements.split(start) {
        let (source, after) = element.split_once(end).context("index.html is cut short")?;
        minified += &format!("{start}{}{end}{after}", minify(source, "js")?);
    }
    Ok(minified)
}
