//! The puzzle of the day: in the game that the player plays, and near their level.

use model::library;
use model::session::Session;
use siege_sow_rules::Variant;
use ui::browser::database::IndexedDb;
use ui::browser::{daily, settings, storage};
use ui::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::collection::{Collection, Series};
use super::level::Chooser;

/// So many saved games tell which game the player plays.
const RECENT_GAMES: usize = 5;

/// The index of a day's puzzle. The first call of the day chooses it from this collection, and
/// notes it, since solving or playing would change the choice.
pub fn offer(collection: &Collection, day: u32) -> usize {
    let offered = daily::offered(day).and_then(|(_, id)| collection.find_in(Series::Numbered, &id));
    offered.unwrap_or_else(|| {
        let index = Chooser::new(collection, Series::Numbered).of_the_day(day);
        daily::note_offered(day, collection.variant, &collection.puzzles[index].id());
        index
    })
}

/// The day that solving a puzzle counts for. Yesterday's still counts for yesterday, since it may
/// have been begun before midnight.
pub fn recent_day_of(id: &str, today: u32) -> Option<u32> {
    let is_its_day = |&day: &u32| daily::offered(day).is_some_and(|(_, offered)| offered == id);
    [today, today.saturating_sub(1)].into_iter().find(is_its_day)
}

/// The games last played here, the latest first.
async fn recent_games() -> Option<Vec<Variant>> {
    let keys = library::keys(&IndexedDb).await.ok()?;
    let entries = library::entries(&IndexedDb, &keys[..keys.len().min(RECENT_GAMES)]).await.ok()?;
    let sessions = entries.iter().filter_map(|entry| entry.preview().ok());
    let variant = |session: Session| session.game.rules().variant();
    Some(sessions.filter(|session| !session.is_analysis).map(variant).collect())
}

/// The commonest of the recent games. With none, the game of most lessons, puzzles and settings.
pub fn own_game(recent: &[Variant]) -> Variant {
    let stored = || {
        let names = storage::names();
        Vec::from_iter(names.iter().filter_map(|name| Variant::named(name.split('.').nth(1)?)))
    };
    (commonest(recent).or_else(settings::latest_game).or_else(|| commonest(&stored())))
        .unwrap_or(Variant::Ringo)
}

/// Of equals, the first.
fn commonest(games: &[Variant]) -> Option<Variant> {
    games.iter().rev().max_by_key(|&game| games.iter().filter(|&it| it == game).count()).copied()
}

/// The game of a day's puzzle. `None` with no day, or while the saved games are being read.
#[hook]
pub fn use_game_of(day: Option<u32>) -> Option<Variant> {
    let (own, offered) = (use_state(|| None), day.and_then(daily::offered));
    let set_own = own.setter();
    use_effect_with(day.filter(|_| offered.is_none()), move |&undecided| {
        if undecided.is_some() {
            spawn_local(async move {
                set_own.set(Some(own_game(&recent_games().await.unwrap_or_default())));
            });
        }
    });
    offered.map(|(variant, _)| variant).or(*own)
}
