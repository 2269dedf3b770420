//! Which saved games the list shows. The address holds it.

use model::route::GamesFilter;
use model::session::Session;
use model::setup::Opponent;
use siege_sow_rules::Variant;
use ui::words;

/// What a filter looks at in a game, worked out once.
pub struct Facts {
    /// Its title, players and event, as [`plain`] gives them.
    text: String,
    /// Its values among [`GamesFilter::CHOICES`].
    values: Vec<&'static str>,
}

/// In lower case and without accents. The browser splits those off, which spares its tables here.
fn plain(text: &str) -> String {
    let mut text = text.to_lowercase();
    if cfg!(target_arch = "wasm32") && !text.is_ascii() {
        text = js_sys::JsString::from(text).normalize("NFD").into();
    }
    text.replace(|letter| ('\u{300}'..='\u{36f}').contains(&letter), "")
}

impl Facts {
    pub fn of(session: &Session) -> Facts {
        let opponent = match Opponent::of(session.seats) {
            _ if session.is_analysis => "analysis",
            Opponent::Computer => "computer",
            Opponent::SameScreen => "screen",
            Opponent::Online => "online",
            Opponent::ByLink => "link",
            Opponent::Watch => "watch",
        };
        let result: &[_] =
            match (session.outcome().map(|outcome| outcome.winner()), session.own_side()) {
                (None, _) if session.stated_result().is_some() => &["finished"],
                (None, _) => &["unfinished"],
                (Some(None), _) => &["finished", "drawn"],
                (Some(Some(_)), None) => &["finished"],
                (Some(winner), own) if winner == own => &["finished", "won"],
                (Some(_), _) => &["finished", "lost"],
            };
        let variant: Variant = session.game.rules().variant();
        let [first, second] = &session.names;
        let event = session.tag("Event").unwrap_or_default();
        Facts {
            text: plain(&format!("{} {first} {second} {event}", words::title(session))),
            values: [&[variant.name(), opponent], result].concat(),
        }
    }
}

/// An entry that cannot be read has no facts, and shows only in the whole list.
pub fn admits(filter: &GamesFilter, facts: Option<&Facts>) -> bool {
    facts.map_or(filter.is_empty(), |facts| {
        filter.chosen.iter().flatten().all(|value| facts.values.contains(value))
            && plain(&filter.text).split_whitespace().all(|word| facts.text.contains(word))
    })
}

#[cfg(test)]
#[test]
fn games_are_found_by_name_game_opponent_and_result() {
    let games = [
        "rules=oware&computer=first&name2=Ada+Byron&moves=F&end=second-resigned",
        "rules=ringo&friend=second&name2=Émile&moves=a6-a5&end=second-resigned",
        "rules=ringo&moves=a6-a5",
    ]
    .map(|query| {
        Facts::of(
            &model::link::Link::parse(query, model::id::GameId::from_random(1)).unwrap().session,
        )
    });
    let found = |query| {
        let route = model::route::Route::parse(
            &format!("#/games?{query}"),
            model::id::GameId::from_random(1),
        );
        let Ok(model::route::Route::Games(filter)) = route else { panic!("{query}") };
        Vec::from_iter((0..games.len()).filter(|&index| admits(&filter, Some(&games[index]))))
    };
    assert_eq!(
        [found(""), found("name=byron+ADA"), found("name=éM")],
        [vec![0, 1, 2], vec![0], vec![1]]
    );
    assert_eq!([found("game=ringo"), found("game=ringo&opponent=screen")], [vec![1, 2], vec![2]]);
    assert_eq!(
        [found("result=won"), found("result=lost"), found("result=unfinished")],
        [[1], [0], [2]]
    );
}
