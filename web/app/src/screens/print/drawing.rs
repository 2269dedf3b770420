//! Line art, measured in millimetres.

use model::scene::Scene;
use siege_sow_rules::{Position, Variant};
use ui::prelude::*;

use super::{pits, plank, rings};

/// The longest that a board can be on an A4 page, under its heading.
pub const LONGEST: f64 = 264.0;

/// A board, drawn around 0, 0.
pub struct Drawing {
    pub art: Html,
    pub width: f64,
    pub height: f64,
}

/// The part of a drawing that one page shows: left, top, width and height.
pub type Window = [f64; 4];

impl Drawing {
    pub fn of(variant: Variant, is_large: bool) -> Drawing {
        match variant {
            Variant::Ringo => rings::board(is_large),
            Variant::Sowing | Variant::Oware => plank::board(variant, is_large),
        }
    }

    /// A small picture of a position, with the moves that the scene points at.
    pub fn diagram(scene: &Scene) -> Drawing {
        match &scene.position {
            Position::Ringo(position) => rings::diagram(scene, position),
            Position::Pits(position) => pits::diagram(scene, position),
        }
    }

    pub fn picture(&self, label: String) -> Html {
        self.svg(self.whole(), label, None)
    }

    pub fn whole(&self) -> Window {
        [-self.width / 2.0, -self.height / 2.0, self.width, self.height]
    }

    /// The halves of a board that is too large for a page, and the line where they meet.
    pub fn halves(&self) -> ([Window; 2], String) {
        let [x, y, width, height] = self.whole();
        if height > LONGEST {
            ([[x, y, width, -y], [x, 0.0, width, -y]], format!("M{x} 0h{width}"))
        } else {
            ([[x, y, -x, height], [0.0, y, -x, height]], format!("M0 {y}v{height}"))
        }
    }

    /// At its real size, with a millimetre to spare for the width of its lines.
    pub fn svg(&self, [x, y, width, height]: Window, label: String, seam: Option<String>) -> Html {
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

pub fn text(x: f64, y: f64, words: String) -> Html {
    html! { <text x={x.to_string()} y={y.to_string()}>{words}</text> }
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
