//! Which settings are progress, what they may hold, and how two copies of one are merged.

use std::collections::BTreeSet;

use model::comma_list;
use siege_sow_rules::Variant;
use ui::browser::daily;

use crate::services::mistakes::list::{self, Item};
use crate::services::mistakes::{EXERCISES, Exercise, REVIEWED, Reviewed};
use crate::services::puzzles::progress::Mark;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// The names of a game's lesson steps, or the latest days' puzzles, the latest last.
    Steps,
    /// Levels beaten or days solved, in rising order.
    Numbers,
    /// One puzzle's mark.
    Mark,
    /// The player's own mistakes, each with its schedule.
    Exercises,
    /// The games that have been reviewed for those.
    Reviewed,
}

fn is_name(text: &str) -> bool {
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    !text.is_empty() && text.bytes().all(is_allowed)
}

impl Kind {
    /// `None` for any other setting, which a file must neither carry nor change.
    pub fn of(setting: &str) -> Option<Kind> {
        let is_game = |name| Variant::named(name).is_some();
        match setting.split('.').collect::<Vec<_>>()[..] {
            ["learn", game] if is_game(game) => Some(Kind::Steps),
            ["ladder", game] if is_game(game) => Some(Kind::Numbers),
            ["puzzle", game, id] if is_game(game) && is_name(id) => Some(Kind::Mark),
            [daily::SETTING] => Some(Kind::Numbers),
            [EXERCISES] => Some(Kind::Exercises),
            [REVIEWED, game] if is_game(game) => Some(Kind::Reviewed),
            [daily::OFFERED] => Some(Kind::Steps),
            _ => None,
        }
    }

    /// Unknown steps and levels pass, because a later release may have them.
    pub fn admits(self, item: &str) -> bool {
        match self {
            Kind::Steps => is_name(item),
            Kind::Numbers => item.parse::<u32>().is_ok(),
            Kind::Mark => Mark::named(item).is_some(),
            Kind::Exercises => Exercise::parse(item).is_some(),
            Kind::Reviewed => Reviewed::parse(item).is_some(),
        }
    }

    /// The value that holds both, unless the saved one already does.
    pub fn merge(self, value: &str, items: &[&str]) -> Option<String> {
        let (saved, incoming) = (value.split(','), items.iter().copied());
        match self {
            Kind::Exercises => list::merge::<Exercise>(value, items),
            Kind::Reviewed => list::merge::<Reviewed>(value, items),
            Kind::Steps => {
                let mut seen: BTreeSet<_> = saved.clone().collect();
                let new: Vec<_> = incoming.filter(|&step| seen.insert(step)).collect();
                // The saved steps stay last, so that a course resumes where it was left here.
                let saved = saved.filter(|step| !step.is_empty());
                (!new.is_empty()).then(|| comma_list(new.into_iter().chain(saved)))
            }
            Kind::Numbers => {
                let number = |item: &str| item.parse::<u32>().ok();
                let mut all: BTreeSet<_> = saved.filter_map(number).collect();
                let known = all.len();
                all.extend(incoming.filter_map(number));
                (all.len() > known).then(|| comma_list(all.into_iter()))
            }
            Kind::Mark => {
                let best = incoming.filter_map(Mark::named).max()?;
                (Some(best) > saved.filter_map(Mark::named).max()).then(|| best.name().to_owned())
            }
        }
    }
}
