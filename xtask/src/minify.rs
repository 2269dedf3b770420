//! Minifies scripts and styles with esbuild. Trunk's own minifier cannot parse these scripts.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::files_in;

/// How Trunk opens and closes what it puts into `index.html`, and the language of the content.
const INLINE_ELEMENTS: [(&str, &str, &str); 2] =
    [("<style>", "</style>", "css"), ("<script type=\"module\">", "</script>", "js")];

fn minify(source: &str, language: &str) -> Result<String> {
    let shell = Shell::new()?;
    let esbuild = cmd!(shell, "esbuild --minify --loader={language} --charset=utf8");
    Ok(esbuild.args(["--target=es2022", "--log-level=error"]).stdin(source).read()?)
}

pub fn minify_site(site: &Path) -> Result<()> {
    let shell = Shell::new()?;
    if cmd!(shell, "esbuild --version").read().is_err() {
        // The site works without it, and is only a little larger.
        eprintln!("warning: nothing is minified without esbuild, which `./dev build` installs");
        return Ok(());
    }
    for path in files_in(site)?.iter().filter(|path| path.ends_with(".js")) {
        let script = fs::read_to_string(site.join(path))?;
        fs::write(site.join(path), minify(&script, "js").with_context(|| path.clone())?)?;
    }
    let mut page = fs::read_to_string(site.join("index.html"))?;
    for (start, end, language) in INLINE_ELEMENTS {
        page = minify_between(&page, start, end, language)?;
    }
    Ok(fs::write(site.join("index.html"), page)?)
}

fn minify_between(page: &str, start: &str, end: &str, language: &str) -> Result<String> {
    let (head, elements) =
        page.split_once(start).with_context(|| format!("index.html has no {start}"))?;
    let mut minified = head.to_owned();
    for element in elements.split(start) {
        let (source, after) = element.split_once(end).context("index.html is cut short")?;
        minified += &format!("{start}{}{end}{after}", minify(source, language)?);
    }
    Ok(minified)
}
