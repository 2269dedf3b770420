//! A game's rules on one page. The words and positions are those of the rules page.

use siege_sow_rules::Variant;
use yew::prelude::*;

use super::{plank, rings};
use crate::screens::rules::{self, chapters};
use crate::words;

fn diagrams() -> Html {
    let figures = chapters::of(Variant::Ringo).iter().filter_map(|chapter| {
        // The board itself shows the start.
        let diagram = chapter.diagram.as_ref().filter(|diagram| diagram.position.is_some())?;
        let drawing = rings::diagram(&rules::scene(Variant::Ringo, diagram)?)?;
        Some(html! {
            <figure>
                {drawing.svg(drawing.whole(), t!(diagram.caption), None)}
                <figcaption aria-hidden="true">{t!(diagram.caption)}</figcaption>
            </figure>
        })
    });
    html! { <div class="diagrams">{ for figures }</div> }
}

fn workshop() -> Html {
    let plan = plank::plan();
    let steps = ["print-make-plank", "print-make-pits", "print-make-stores", "print-make-seeds"];
    html! {
        <div class="workshop">
            <h2>{t!("print-make")}</h2>
            <ol>{ for steps.map(|key| html! { <li>{t!(key)}</li> }) }</ol>
            {plan.svg(plan.whole(), t!("print-make-plan"), None)}
        </div>
    }
}

pub fn sheet(variant: Variant) -> Html {
    html! {
        <section class="paper written">
            <header>
                <h2>{t!("print-rules", game = words::variant(variant))}</h2>
                <p>{t!("page-title")}</p>
            </header>
            <p>{t!("print-pieces", game = variant.name())}</p>
            <div class="columns">
                { for chapters::of(variant).iter().map(rules::prose) }
                if !variant.options().is_empty() {
                    {rules::options(variant)}
                }
                {rules::legend()}
            </div>
            {if variant == Variant::Ringo { diagrams() } else { workshop() }}
        </section>
    }
}
