//! How to make a real sowing board, with a plan in millimetres.

use ui::prelude::*;

/// A line with a stop at each end, and its length above.
fn measure(transform: &'static str, length: i32) -> Html {
    html! {
        <g {transform}>
            <path d={format!("M-{} -5v10m0 -5h{length}m0 -5v10", length / 2)} />
            <text y="-12">{t!("print-centimetres", length = length / 10)}</text>
        </g>
    }
}

pub fn instructions() -> Html {
    let steps = ["print-make-plank", "print-make-pits", "print-make-stores", "print-make-seeds"];
    let pit = |index: i32| {
        let (x, y) = (175 + 90 * (index % 6), 48 + 84 * (index / 6));
        html! { <circle cx={x.to_string()} cy={y.to_string()} r="35" /> }
    };
    html! {
        <div class="workshop">
            <h2>{t!("print-make")}</h2>
            <ol>{ for steps.map(|key| html! { <li>{t!(key)}</li> }) }</ol>
            <svg class="plan" viewBox="-45 -45 850 230" role="img" aria-label={t!("print-make-plan")}>
                <rect width="800" height="180" rx="14" />
                <rect x="21" y="15" width="90" height="150" rx="45" />
                <rect x="689" y="15" width="90" height="150" rx="45" />
                { for (0..12).map(pit) }
                {measure("translate(400 -14)", 800)}
                {measure("translate(-14 90) rotate(-90)", 180)}
                {measure("translate(175 132)", 70)}
            </svg>
        </div>
    }
}
