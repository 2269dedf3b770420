//! A game's rules in pictures, on one page. The positions are those of the rules page.

use model::route::Route;
use model::setup::usual_rules;
use siege_sow_rules::Variant;
use ui::browser::address;
use ui::prelude::*;
use ui::widgets::qr_code;
use ui::words;

use super::order;
use crate::parts::rule_book::chapters::{self, Chapter};
use crate::parts::rule_book::scene;

fn panel(variant: Variant, number: usize, chapter: &Chapter) -> Option<Html> {
    let brief = t!(chapter.brief?);
    let picture = chapter.diagram.as_ref().and_then(|diagram| {
        Some(super::diagram(scene(usual_rules(variant), diagram)?, t!(diagram.caption)))
    });
    Some(html! { <div>{picture}<h3><i>{number}</i>{t!(chapter.heading)}</h3><p>{brief}</p></div> })
}

pub fn sheet(variant: Variant) -> Html {
    let panels = (1..).zip(chapters::of(variant));
    let first_game = address::in_this_language(&Route::first_game(variant));
    html! {
        <>
            {order(Html::default(), t!("print-rules-note"))}
            <div class="papers">
                <section class={classes!("paper", "handout", format!("for-{variant}"))}>
                    <header>
                        <h2>{t!("print-rules", game = words::variant(variant))}</h2>
                        <p>{t!("print-marks", game = variant.name())}</p>
                    </header>
                    <div class="panels">
                        { for panels.filter_map(|(number, chapter)| panel(variant, number, chapter)) }
                        <div class="invitation">
                            {qr_code(&first_game, t!("print-scan"))}
                            <p><b>{t!("print-scan")}</b>{address::site()}</p>
                        </div>
                    </div>
                </section>
            </div>
        </>
    }
}
