//! What the site stores and sends, where the rules come from, and which release this is.

use ui::prelude::*;
use ui::widgets::page;

/// The address of the source code, which a build may be given.
const SOURCE_URL: Option<&str> = option_env!("SOURCE_URL");

#[component]
pub fn AboutScreen() -> Html {
    let content = html! {
        <>
            <h2>{t!("about-data")}</h2>
            <p>{t!("about-stored")}</p>
            <p>{t!("about-sent")}{" "}{t!("setup-online-note")}</p>
            <h2>{t!("about-rules")}</h2>
            <p>{t!("about-sources")}</p>
            <h2>{t!("about-program")}</h2>
            <p>{t!("about-licence")}</p>
            <p>
                {t!("about-version", version = env!("CARGO_PKG_VERSION"))}
                if let Some(href) = SOURCE_URL.filter(|address| !address.is_empty()) {
                    {" · "}<a {href} rel="noreferrer">{t!("about-code")}</a>
                }
            </p>
        </>
    };
    page("colophon", t!("about-title"), content)
}
