//! The rules in words and diagrams, for the screen and for paper. They tell the ruleset that they
//! are given, and the diagrams are the real boards, showing what the rules crate allows under it.

pub mod chapters;

use chapters::{Chapter, Diagram, Origin, Show, overruled_by};
use model::scene::Scene;
use model::setup::{balanced_ringo, usual_rules};
use siege_sow_engine::fortress::is_proved_draw;
use siege_sow_rules::{Game, RuleOption, Ruleset, Variant};
use ui::prelude::*;
use ui::words;

/// "Balanced", "Traditional", or else the options that are on.
pub fn name(rules: Ruleset) -> String {
    match rules.options().map(words::option).collect::<Vec<_>>() {
        _ if rules == balanced_ringo() => t!("setup-balanced"),
        options if options.is_empty() => t!("setup-traditional"),
        options => options.join(", "),
    }
}

fn holds(rules: Ruleset, key: &str) -> bool {
    rules.options().all(|option| !overruled_by(option).contains(&key))
}

/// `None` if the diagram is untrue of these rules.
pub fn scene(rules: Ruleset, diagram: &Diagram) -> Option<Scene> {
    if !holds(rules, diagram.caption) {
        return None;
    }
    let game = diagram
        .position
        .map_or(Ok(Game::new(rules)), |text| Game::from_position(rules, text))
        .ok()?;
    let mut scene = Scene::open(&game);
    match diagram.show {
        // The text beside it explains the notation.
        Show::Position => (scene.names, scene.shows_direction) = (true, true),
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

fn in_force(option: RuleOption) -> Html {
    html! { <p><mark class="in-force">{words::option(option)}</mark>{words::option_effect(option)}</p> }
}

pub fn prose(rules: Ruleset, chapter: &Chapter) -> Html {
    let paragraph = |&(origin, key): &(Origin, &str)| {
        if holds(rules, key) {
            return html! { <p>{mark(origin)}{t!(key)}</p> };
        }
        rules
            .options()
            .filter(|&option| overruled_by(option).starts_with(&[key]))
            .map(in_force)
            .collect()
    };
    html! { <div><h2>{t!(chapter.heading)}</h2>{ for chapter.paragraphs.iter().map(paragraph) }</div> }
}

/// Which rules these are and how they differ, unless they are both the traditional and the usual ones.
pub fn differences(rules: Ruleset) -> Html {
    let key = match rules.options().next() {
        _ if rules == balanced_ringo() => "rules-are-balanced",
        Some(_) => "rules-have-options",
        None if rules == usual_rules(rules.variant()) => return Html::default(),
        None => "rules-are-traditional",
    };
    html! { <div class="differences"><p>{t!(key)}</p>{ for rules.options().map(in_force) }</div> }
}

/// How Ringo ends with best play under these rules, as far as that is proved.
pub fn what_is_known(rules: Ruleset) -> Option<String> {
    let key = if is_proved_draw(rules) { "fortress-drawn" } else { "fortress-open" };
    (rules.variant() == Variant::Ringo).then(|| t!(key))
}

/// The options that these rules leave off, if there are any.
pub fn other_options(rules: Ruleset) -> Option<Html> {
    let off = rules.variant().options().iter().filter(|&&option| !rules.has(option));
    let paragraph = |&option| {
        html! {
            <p><strong>{words::option(option)}</strong>{" "}{words::option_effect(option)}</p>
        }
    };
    let paragraphs: Vec<_> = off.map(paragraph).collect();
    (!paragraphs.is_empty())
        .then(|| html! { <div><h2>{t!("home-options")}</h2>{ for paragraphs }</div> })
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
mod tests {
    use super::*;

    fn diagrams(variant: Variant) -> impl Iterator<Item = &'static Diagram> {
        chapters::of(variant).iter().filter_map(|chapter| chapter.diagram.as_ref())
    }

    /// The moves that a diagram draws.
    fn drawn(rules: Ruleset, diagram: &Diagram) -> Vec<String> {
        let scene = scene(rules, diagram).expect(diagram.caption);
        let from = scene.selected.map(|cell| cell.to_string()).unwrap_or_default();
        let moves = scene.offers.iter().map(|offer| offer.mv);
        let moves = moves.filter(|&mv| scene.hint.is_none_or(|hint| hint == mv));
        moves.map(|mv| mv.to_string()).filter(|mv| mv.starts_with(&from)).collect()
    }

    #[test]
    fn every_diagram_draws_legal_moves_under_each_option_that_keeps_it() {
        for variant in Variant::ALL {
            let plain = Ruleset::new(variant);
            let with_one = variant.options().iter().map(|&option| plain.with(option, true));
            for rules in with_one.chain([plain]) {
                for diagram in diagrams(variant).filter(|diagram| holds(rules, diagram.caption)) {
                    assert!(!drawn(rules, diagram).is_empty(), "{} in {rules}", diagram.caption);
                }
            }
        }
    }

    #[test]
    fn every_option_takes_the_place_of_a_paragraph_of_its_game() {
        for variant in Variant::ALL {
            let paragraphs = chapters::of(variant).iter().flat_map(|chapter| chapter.paragraphs);
            let paragraphs: Vec<_> = paragraphs.map(|&(_, key)| key).collect();
            for &option in variant.options() {
                let keys = overruled_by(option);
                let is_caption = |key| diagrams(variant).any(|diagram| diagram.caption == key);
                assert!(paragraphs.contains(&keys[0]), "{option:?}");
                assert!(keys.iter().all(|key| paragraphs.contains(key) || is_caption(*key)));
            }
        }
    }
}
