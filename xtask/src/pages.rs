//! Writes the pages that read without scripts: Home, and each game's page in each language.

use std::fs;
use std::path::Path;

use anyhow::Result;
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use siege_sow_app::static_pages::{self, StaticPage, game_path};
use siege_sow_messages::Language;
use siege_sow_rules::Variant;
use ui::text;

use crate::fill_in;

const GAME_PAGE: &str = include_str!("../../web/shell/game-page.html");

/// What search engines and chat programs read. `site` is the site's address, or empty if unknown.
fn head(page: &StaticPage, site: &str, path: &str, picture: &str) -> String {
    let (title, description) = (attribute(&page.title), attribute(&page.description));
    let address = if site.is_empty() { format!("./{path}") } else { format!("{site}{path}") };
    let (address, site) = (attribute(&address), attribute(site));
    format!(
        r#"<title>{title}</title>
    <meta name="description" property="og:description" content="{description}" />
    <meta property="og:title" content="{title}" />
    <meta property="og:type" content="website" />
    <meta property="og:image" content="{site}{picture}" />
    <meta name="twitter:card" content="summary_large_image" />
    <link rel="canonical" href="{address}" />"#
    )
}

fn translations(site: &str, variant: Variant) -> String {
    let link = |label, code| {
        let address = format!("{site}{}", game_path(code, variant));
        format!(
            "\n    <link rel=\"alternate\" hreflang=\"{label}\" href=\"{}\" />",
            attribute(&address)
        )
    };
    let default = text::languages().take(1).map(|(code, _)| link("x-default", code));
    text::languages().map(|(code, _)| link(code, code)).chain(default).collect()
}

fn write_game_page(
    folder: &Path,
    site: &str,
    styles: &str,
    code: &str,
    variant: Variant,
) -> Result<()> {
    let (page, path) = (static_pages::game(variant), game_path(code, variant));
    let head = head(&page, site, &path, &format!("previews/{variant}.png"));
    let file = folder.join(&path).join("index.html");
    fs::create_dir_all(folder.join(&path))?;
    fs::write(&file, GAME_PAGE)?;
    fill_in(&file, "__LANGUAGE__", code)?;
    fill_in(&file, "__ROOT__", &"../".repeat(path.matches('/').count()))?;
    fill_in(&file, "__HEAD__", &(head + &translations(site, variant)))?;
    fill_in(&file, "__STYLES__", styles)?;
    fill_in(&file, "__BODY__", &page.body)
}

fn sitemap(site: &str, paths: &[String]) -> String {
    let url = |path: &str| format!("<url><loc>{}{path}</loc></url>\n", encode_text(site));
    let urls: String = [""].into_iter().chain(paths.iter().map(String::as_str)).map(url).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{urls}</urlset>\n"
    )
}

/// Fills Home into `index.html`, writes the other pages, and returns their paths.
pub fn write(folder: &Path, site: &str, styles: &str) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for (index, (code, _)) in text::languages().enumerate() {
        text::set_catalog(code, &Language::read(code)?.catalog());
        let home = static_pages::home();
        if index == 0 {
            fill_in(&folder.join("index.html"), "__HEAD__", &head(&home, site, "", "preview.png"))?;
            fill_in(&folder.join("index.html"), "__HOME__", &home.body)?;
        } else {
            fs::write(folder.join(format!("text/{code}.html")), home.body)?;
        }
        for variant in Variant::ALL {
            write_game_page(folder, site, styles, code, variant)?;
            paths.push(game_path(code, variant));
        }
    }
    if !site.is_empty() {
        fs::write(folder.join("sitemap.xml"), sitemap(site, &paths))?;
    }
    Ok(paths)
}

#[test]
fn with_the_sites_address_each_page_names_itself_and_is_in_the_sitemap() {
    let folder = xshell::Shell::new().unwrap().create_temp_dir().unwrap();
    let read = |path| fs::read_to_string(folder.path().join(path)).unwrap();
    fs::create_dir(folder.path().join("text")).unwrap();
    fs::write(folder.path().join("index.html"), "__HEAD__ __HOME__").unwrap();
    write(folder.path(), "https://example.org/a&b/", "").unwrap();

    let page = read("it/oware/index.html");
    for part in [
        r#"<base href="../../" />"#,
        r#"<link rel="canonical" href="https://example.org/a&amp;b/it/oware/" />"#,
        r#"hreflang="x-default" href="https://example.org/a&amp;b/oware/""#,
        r#"content="https://example.org/a&amp;b/previews/oware.png""#,
        r##"href="#/learn/oware?lang=it""##,
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert!(read("index.html").contains(r#"canonical" href="https://example.org/a&amp;b/""#));
    assert_eq!(read("sitemap.xml").matches("<loc>https://example.org/a&amp;b/").count(), 16);
}
