//! A game's rules on one page. The words and positions are those of the rules page.

use model::setup::usual_rules;
use siege_sow_rules::Variant;
use ui::prelude::*;
use ui::words;

use super::workshop;
use crate::parts::rule_book::{self, chapters};

const SIZE_SQUARED_BY_LENGTH: f64 = 200_000.0;
const LARGEST_TYPE: f64 = 10.0;

fn diagrams() -> Html {
    let figures = chapters::of(Variant::Ringo).iter().filter_map(|chapter| {
        // The board itself shows the start.
        let diagram = chapter.diagram.as_ref().filter(|diagram| diagram.position.is_some())?;
        Some(html! {
            <figure>
                {super::diagram(rule_book::scene(usual_rules(Variant::Ringo), diagram)?, t!(diagram.caption))}
                <figcaption aria-hidden="true">{t!(diagram.caption)}</figcaption>
            </figure>
        })
    });
    html! { <div class="diagrams">{ for figures }</div> }
}

/// The type size, in points, at which the rules nearly fill a page in this language. Text covers an
/// area that grows with its length and with the square of its size.
fn type_size(variant: Variant) -> f64 {
    let paragraphs = chapters::of(variant).iter().flat_map(|chapter| chapter.paragraphs);
    let length: usize = paragraphs.map(|&(_, key)| t!(key).chars().count()).sum();
    let note = if variant == Variant::Ringo { t!("rules-are-balanced") } else { String::new() };
    // The note is followed by the option that it announces, which is as long again.
    let length = length + 2 * note.chars().count();
    (SIZE_SQUARED_BY_LENGTH / length as f64).sqrt().min(LARGEST_TYPE)
}

pub fn sheet(variant: Variant) -> Html {
    let rules = usual_rules(variant);
    html! {
        <section class="paper written" style={format!("--type:{:.1}pt", type_size(variant))}>
            <header>
                <h2>{t!("print-rules", game = words::variant(variant))}</h2>
                <p>{t!("page-title")}</p>
            </header>
            <p>{t!("print-pieces", game = variant.name())}</p>
            <div class="columns">
                {rule_book::differences(rules)}
                { for chapters::of(variant).iter().map(|chapter| rule_book::prose(rules, chapter)) }
                {rule_book::other_options(rules)}
                {rule_book::legend()}
            </div>
            {match variant {
                Variant::Ringo => diagrams(),
                Variant::Sowing | Variant::Oware => workshop::instructions(),
            }}
        </section>
    }
}
