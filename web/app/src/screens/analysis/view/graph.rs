//! The first side's chances through the game. A click goes to that move.

use siege_sow_engine::analysis::{CERTAIN, Rating};
use siege_sow_engine::verdict::Mistake;
use siege_sow_rules::Side;
use ui::prelude::*;
use ui::words;
use web_sys::Element;

use crate::screens::analysis::state::Action;
use crate::screens::analysis::words::percent;
use crate::screens::analysis::{Handle, words as analysis_words};
use crate::services::mistakes::Review;

/// A click this many pixels from a mistake means that mistake.
const SNAP: f64 = 6.0;

pub fn graph(analysis: &Handle, review: &Review) -> Html {
    let length = review.moves.len().max(1);
    let height = |rating: &Rating| CERTAIN - rating.chance_of(Side::First);
    let points: String = review
        .ratings
        .iter()
        .enumerate()
        .map(|(ply, rating)| format!("L{ply} {}", height(rating)))
        .collect();
    let reach = review.judged();
    // Half a move to each side of every proved position.
    let proved: String = (review.ratings.iter().enumerate())
        .filter(|(_, rating)| rating.is_proved())
        .map(|(ply, _)| {
            let [from, to] = [-0.5, 0.5].map(|step| (ply as f32 + step).clamp(0.0, length as f32));
            format!("M{from} {CERTAIN}H{to}")
        })
        .collect();
    let dot = |mistake: &Mistake| {
        let ply = mistake.ply + 1;
        let d = format!("M{ply} {}h0", height(&review.ratings[ply]));
        html! { <g class={analysis_words::grade(mistake.grade).0}><path class="halo" d={d.clone()} /><path {d} /></g> }
    };
    let onclick = {
        let (analysis, moves) = (analysis.dispatcher(), review.moves.clone());
        let marked: Vec<_> = review.mistakes.iter().map(|mistake| mistake.ply + 1).collect();
        move |event: MouseEvent| {
            let frame = event.target_unchecked_into::<Element>().get_bounding_client_rect();
            let pitch = frame.width() / length as f64;
            let at = (f64::from(event.client_x()) - frame.x()) / pitch;
            let gap = |ply: &usize| (*ply as f64 - at).abs() * pitch;
            let near = marked
                .iter()
                .copied()
                .filter(|ply| gap(ply) <= SNAP)
                .min_by(|a, b| gap(a).total_cmp(&gap(b)));
            let ply = near.unwrap_or(at.round() as usize).min(moves.len());
            analysis.dispatch(Action::Follow(moves[..ply].to_vec()));
        }
    };
    html! {
        <div class="graph">
            <svg
                viewBox={format!("0 0 {length} {CERTAIN}")}
                preserveAspectRatio="none"
                role="img"
                aria-label={t!("review-graph", name = words::subject(analysis.session(), Side::First))}
                {onclick}
            >
                <path class="second" d={format!("M0 0H{reach}V{CERTAIN}H0Z")} />
                <path class="first" d={format!("M0 {CERTAIN}{points}V{CERTAIN}Z")} />
                <path class="even" d={format!("M0 {}H{length}", CERTAIN / 2)} />
                <path class="proved" d={proved} />
                <path class="cursor" d={format!("M{} 0V{CERTAIN}", review.shared(&analysis.path()))} />
                <g class="dots">{ for review.mistakes.iter().map(dot) }</g>
            </svg>
            if !review.is_complete() {
                <label>
                    {t!("review-progress", percent = percent((reach * usize::from(CERTAIN) / length) as u16))}
                    <progress value={reach.to_string()} max={length.to_string()} />
                </label>
            }
        </div>
    }
}
