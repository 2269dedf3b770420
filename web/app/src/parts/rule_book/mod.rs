//! The rules in words and diagrams, for the screen and for paper. The diagrams are the real boards,
//! showing what the rules crate allows.

pub mod chapters;

use chapters::{Chapter, Diagram, Origin, Show};
use model::scene::Scene;
use siege_sow_rules::{Game, Ruleset, Variant};
use ui::prelude::*;
use ui::words;

pub fn scene(variant: Variant, diagram: &Diagram) -> Option<Scene> {
    let rules = Ruleset::new(variant);
    let game = diagram
        .position
        .map_or(Ok(Game::new(rules)), |text| Game::from_position(rules, text))
        .ok()?;
    let mut scene = Scene::open(&game);
    match diagram.show {
        Show::Position => {}
        Show::MovesOf(cell) => scene.selected = Some(cell.parse().ok()?),
        Show::Move(text) => {
            scene.hint = Some(scene.offers.iter().find(|offer| offer.mv.to_string() == text)?.mv)
        }
    }
    Some(scene)
}

fn mark(origin: Origin) -> Html {
    match origin {
        Origin::Tradition => Html::default(),
        Origin::Reading => html! { <mark class="reading">{t!("rules-reading")}</mark> },
        Origin::House => html! { <mark class="house">{t!("rules-house")}</mark> },
    }
}

pub fn prose(chapter: &Chapter) -> Html {
    html! {
        <div>
            <h2>{t!(chapter.heading)}</h2>
            { for chapter.paragraphs.iter().map(|&(origin, key)| html! { <p>{mark(origin)}{t!(key)}</p> }) }
        </div>
    }
}

pub fn options(variant: Variant) -> Html {
    let option = |&option| {
        html! {
            <p><strong>{words::option(option)}</strong>{" "}{words::option_effect(option)}</p>
        }
    };
    html! { <div><h2>{t!("home-options")}</h2>{ for variant.options().iter().map(option) }</div> }
}

/// What the marks on paragraphs mean.
pub fn legend() -> Html {
    html! {
        <aside>
            <p>{mark(Origin::Reading)}{t!("rules-reading-means")}</p>
            <p>{mark(Origin::House)}{t!("rules-house-means")}</p>
        </aside>
    }
}

#[cfg(test)]
#[test]
fn every_diagram_is_a_valid_position_with_legal_moves() {
    for variant in Variant::ALL {
        for diagram in chapters::of(variant).iter().filter_map(|chapter| chapter.diagram.as_ref()) {
            let scene = scene(variant, diagram).expect(diagram.caption);
            let moves_from = |cell: String| {
                scene.offers.iter().any(|offer| offer.mv.to_string().starts_with(&cell))
            };
            assert!(
                moves_from(scene.selected.map(|cell| cell.to_string()).unwrap_or_default()),
                "{}",
                diagram.caption
            );
        }
    }
}
