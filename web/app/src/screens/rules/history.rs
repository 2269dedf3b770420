//! Where each game comes from, and the sources that say so.

use siege_sow_rules::Variant;
use ui::prelude::*;

/// A work's name and its address.
type Source = (&'static str, &'static str);

/// The message, and the sources that support every statement in it.
fn of(variant: Variant) -> (&'static str, &'static [Source]) {
    match variant {
        Variant::Ringo => (
            "ringo-history",
            &[
                ("Wikipedia: Ringo", "https://en.wikipedia.org/wiki/Ringo_(game)"),
                (
                    "Board and Pieces: Ringo",
                    "https://sites.google.com/site/boardandpieces/list-of-games/ringo",
                ),
                (
                    "New Venture Games: Ringo",
                    "https://newventuregames.com/blogs/news/ringo-the-circular-game",
                ),
            ],
        ),
        Variant::Sowing => (
            "sowing-history",
            &[
                ("Wikipedia: Mancala", "https://en.wikipedia.org/wiki/Mancala"),
                (
                    "Penn Museum, Expedition: Mancala",
                    "https://www.penn.museum/sites/expedition/mancala/",
                ),
            ],
        ),
        Variant::Oware => (
            "oware-history",
            &[
                ("Wikipedia: Oware", "https://en.wikipedia.org/wiki/Oware"),
                ("Mancala World: Oware", "https://mancala.fandom.com/wiki/Oware"),
            ],
        ),
    }
}

pub fn story(variant: Variant) -> Html {
    let (key, sources) = of(variant);
    let link = |(number, &(name, href)): (usize, &Source)| {
        html! {
            <>
                {if number == 0 { " " } else { " · " }}
                <a {href} target="_blank" rel="noreferrer" lang="en">{name}</a>
            </>
        }
    };
    html! {
        <section>
            <div>
                <h2>{t!("rules-history")}</h2>
                <p>{t!(key)}</p>
                <p class="sources">{t!("rules-sources")}{ for sources.iter().enumerate().map(link) }</p>
            </div>
        </section>
    }
}
