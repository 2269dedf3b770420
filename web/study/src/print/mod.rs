//! A board and its rules, to print on A4. Everything is line art, measured in millimetres.

mod plank;
mod rings;
mod rule_sheet;

use siege_sow_rules::Variant;
use ui::hooks::use_language;
use ui::widgets::{choice_row, game_tabs, page};
use ui::words;
use yew::prelude::*;

/// The longest that a board can be on an A4 page, under its heading.
const LONGEST: f64 = 264.0;

/// A board, drawn around 0, 0.
struct Drawing {
    art: Html,
    width: f64,
    height: f64,
}

/// The part of a drawing that one page shows: left, top, width and height.
type Window = [f64; 4];

impl Drawing {
    fn of(variant: Variant, is_large: bool) -> Drawing {
        match variant {
            Variant::Ringo => rings::board(is_large),
            Variant::Sowing | Variant::Oware => plank::board(variant, is_large),
        }
    }

    fn whole(&self) -> Window {
        [-self.width / 2.0, -self.height / 2.0, self.width, self.height]
    }

    /// The halves of a board that is too large for a page, and the line where they meet.
    fn halves(&self) -> ([Window; 2], String) {
        let [x, y, width, height] = self.whole();
        if height > LONGEST {
            ([[x, y, width, -y], [x, 0.0, width, -y]], format!("M{x} 0h{width}"))
        } else {
            ([[x, y, -x, height], [0.0, y, -x, height]], format!("M0 {y}v{height}"))
        }
    }

    /// At its real size, with a millimetre to spare for the width of its lines.
    fn svg(&self, [x, y, width, height]: Window, label: String, seam: Option<String>) -> Html {
        let (width, height) = (width + 1.0, height + 1.0);
        html! {
            <svg
                class="lines"
                viewBox={format!("{} {} {width} {height}", x - 0.5, y - 0.5)}
                style={format!("--width:{width}")}
                role="img"
                aria-label={label}
            >
                {self.art.clone()}
                <path class="seam" d={seam} />
            </svg>
        }
    }
}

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

#[derive(PartialEq, Properties)]
pub struct PrintProps {
    pub variant: Variant,
}

#[component]
pub fn PrintScreen(&PrintProps { variant }: &PrintProps) -> Html {
    use_language();
    let is_large = use_state(|| false);
    let size = |(key, value)| {
        let is_large = is_large.setter();
        (t!(key), Callback::from(move |_| is_large.set(value)))
    };
    let sizes = [("print-small", false), ("print-large", true)].map(size).into();
    let note = if *is_large { "print-large-note" } else { "print-small-note" };
    let content = html! {
        <>
            {game_tabs("print", variant, "")}
            <div class="order">
                {choice_row(t!("print-size"), Some((*is_large).into()), sizes)}
                <button type="button" class="primary" onclick={|_| drop(gloo_utils::window().print())}>
                    {t!("print-button")}
                </button>
                <p role="status">{t!(note, game = variant.name())}</p>
            </div>
            <div class="papers">{board_pages(variant, *is_large)}{rule_sheet::sheet(variant)}</div>
        </>
    };
    page("printable", t!("print-title"), content)
}

#[cfg(test)]
#[test]
fn every_board_or_half_fits_between_the_margins_of_a4() {
    for variant in Variant::ALL {
        let ([first, second], _) = Drawing::of(variant, true).halves();
        for [.., width, height] in [Drawing::of(variant, false).whole(), first, second] {
            assert!(width <= 193.0 && height <= LONGEST, "{variant}: {width} × {height}");
        }
    }
}
