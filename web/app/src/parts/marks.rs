//! A sentence points at a cell or a pit by marking it. This names the marks for those who cannot see them.

use model::scene::Scene;
use ui::prelude::*;

pub fn spoken(scene: &Scene) -> Html {
    let marked: Vec<_> = scene.spotlit.iter().map(|spot| spot.name(scene.variant)).collect();
    let text = match scene.hint {
        Some(mv) => Some(mv.to_string()),
        None => (!marked.is_empty()).then(|| t!("learn-marked", names = marked.join(", "))),
    };
    html! { if let Some(text) = text { <span class="unseen">{" "}{text}</span> } }
}
