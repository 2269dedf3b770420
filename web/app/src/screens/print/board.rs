//! A board to play on, and its rules in full.

use siege_sow_rules::Variant;
use ui::prelude::*;
use ui::widgets::choice_row;
use ui::words;

use super::drawing::Drawing;
use super::{SheetProps, order, rule_sheet};

fn board_pages(variant: Variant, is_large: bool) -> Html {
    let (drawing, name) = (Drawing::of(variant, is_large), words::variant(variant));
    let (halves, seam) = drawing.halves();
    let windows = if is_large { halves.to_vec() } else { vec![drawing.whole()] };
    let paper = |window| {
        html! {
            <section class="paper drawn">
                <header><h2>{&name}</h2><p>{t!(if is_large { "print-join" } else { "page-title" })}</p></header>
                {drawing.svg(window, t!("page-board", game = &name), is_large.then(|| seam.clone()))}
            </section>
        }
    };
    windows.into_iter().map(paper).collect()
}

#[component]
pub fn BoardSheets(&SheetProps { variant }: &SheetProps) -> Html {
    let is_large = use_state(|| false);
    let size = |(key, value)| {
        let is_large = is_large.setter();
        (t!(key), Callback::from(move |_| is_large.set(value)))
    };
    let sizes = [("print-small", false), ("print-large", true)].map(size).into();
    let note = if *is_large { "print-large-note" } else { "print-small-note" };
    html! {
        <>
            {order(choice_row(t!("print-size"), Some((*is_large).into()), sizes), t!(note, game = variant.name()))}
            <div class="papers">{board_pages(variant, *is_large)}{rule_sheet::sheet(variant)}</div>
        </>
    }
}
