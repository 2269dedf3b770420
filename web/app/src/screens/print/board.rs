//! A board to play on, and its rules in full.

use model::classroom::Classroom;
use siege_sow_rules::Variant;
use ui::browser::settings::CLASSROOM;
use ui::prelude::*;
use ui::widgets::choice_row;
use ui::words;

use super::{SheetProps, choose, order, rule_sheet};

/// The most millimetres that an upright A4 page has for a board, across and under its heading.
const PAGE: (f64, f64) = (193.0, 264.0);

/// A board in its own units, and how it is spread over pages.
struct Spread {
    art: Html,
    millimetres_a_unit: f64,
    /// Left, top, width and height of what each page shows.
    pages: Vec<[f64; 4]>,
    /// Where two pages meet, as a path.
    seam: Option<String>,
}

impl Spread {
    /// The board stands on end, so that every page is upright, and is as large as its pages allow.
    fn of(variant: Variant, is_large: bool) -> Spread {
        let (art, (length, depth)) = ui::board::tabletop(variant, is_large);
        let (width, height) = (f64::from(depth), f64::from(length));
        let (x, y) = (-width / 2.0, -height / 2.0);
        let is_oblong = height > width;
        let (pages, seam) = match (is_large, is_oblong) {
            (false, _) => (vec![[x, y, width, height]], None),
            (true, true) => {
                (vec![[x, y, width, -y], [x, 0.0, width, -y]], Some(format!("M{x} 0h{width}")))
            }
            (true, false) => {
                (vec![[x, y, -x, height], [0.0, y, -x, height]], Some(format!("M0 {y}v{height}")))
            }
        };
        let millimetres_a_unit = (PAGE.0 / pages[0][2]).min(PAGE.1 / pages[0][3]);
        let art = html! { <g transform={is_oblong.then_some("rotate(90)")}>{art}</g> };
        Spread { art, millimetres_a_unit, pages, seam }
    }
}

fn board_pages(variant: Variant, is_large: bool) -> Html {
    let (spread, name) = (Spread::of(variant, is_large), words::variant(variant));
    // Half a millimetre all round leaves room for the width of the outermost line.
    let margin = 0.5 / spread.millimetres_a_unit;
    let paper = |&[x, y, width, height]: &[f64; 4]| {
        let (width, height) = (width + 2.0 * margin, height + 2.0 * margin);
        html! {
            <section class="paper drawn">
                <header><h2>{&name}</h2><p>{t!(if is_large { "print-join" } else { "page-title" })}</p></header>
                <svg
                    class="board tabletop"
                    viewBox={format!("{} {} {width} {height}", x - margin, y - margin)}
                    style={format!("--width:{}", width * spread.millimetres_a_unit)}
                    role="img"
                    aria-label={t!("page-board", game = &name)}
                >
                    {spread.art.clone()}
                    <path class="seam" d={spread.seam.clone()} />
                </svg>
            </section>
        }
    };
    spread.pages.iter().map(paper).collect()
}

#[component]
pub fn BoardSheets(&SheetProps { variant }: &SheetProps) -> Html {
    let now = CLASSROOM.get();
    let is_large = now.is_board_large;
    let size = |(key, is_board_large)| (t!(key), choose(Classroom { is_board_large, ..now }));
    let sizes = [("print-small", false), ("print-large", true)].map(size).into();
    let note = if is_large { "print-large-note" } else { "print-small-note" };
    html! {
        <>
            {order(choice_row(t!("print-size"), Some(is_large.into()), sizes), t!(note, game = variant.name()))}
            <div class="papers">{board_pages(variant, is_large)}{rule_sheet::sheet(variant)}</div>
        </>
    }
}

#[cfg(test)]
#[test]
fn the_boards_have_the_sizes_that_their_notes_give() {
    let millimetres = |variant, is_large| {
        let Spread { pages, millimetres_a_unit, .. } = Spread::of(variant, is_large);
        [pages[0][2], pages[0][3]].map(|units| (units * millimetres_a_unit).round())
    };
    assert_eq!(
        [false, true].map(|is_large| millimetres(Variant::Ringo, is_large)),
        [[193.0, 193.0], [132.0, 264.0]]
    );
    assert_eq!(
        [false, true].map(|is_large| millimetres(Variant::Oware, is_large)),
        [[155.0, 264.0], [184.0, 264.0]]
    );
}
