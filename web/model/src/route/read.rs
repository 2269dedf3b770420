//! From the fragment of an address to a route.

use std::rc::Rc;

use siege_sow_rules::{Game, Side, Variant};

use super::{
    AnalysisRoute, EditorRoute, GamesFilter, HallRoute, OnlineRoute, PuzzleRoute, ReviewStart,
    Route,
};
use crate::hall::Club;
use crate::id::GameId;
use crate::link::{Damaged, Fault, Link, field, parse_side};
use crate::online::Invitation;
use crate::session::Session;
use crate::setup::usual_rules;

#[derive(Debug)]
pub enum BadAddress {
    UnknownScreen,
    Damaged(Damaged<Route>),
    /// Told within the frame. What could be read of it opens on the analysis board.
    DamagedEmbed(Damaged<Route>),
}

/// What a sentence or a quotation may leave on the end of a link, as a browser writes it there.
const PUNCTUATION: [&str; 25] = [
    ".",
    ",",
    ";",
    ":",
    "!",
    "?",
    ")",
    "]",
    "}",
    "*",
    "'",
    "\"",
    ">",
    " ",
    "%20",
    "%22",
    "%29",
    "%3E",
    "%5D",
    "%C2%BB",
    "%E2%80%99",
    "%E2%80%9D",
    "%E2%80%A6",
    "%E3%80%82",
    "%EF%BC%89",
];

/// A fragment without what chats and mail do to links.
fn as_sent(fragment: &str) -> String {
    let mut fragment = fragment.replace("&amp;amp;", "&").replace("&amp;", "&");
    // A name can really end in punctuation, and a bracket that the link opens is part of it.
    let last = fragment.rsplit('&').next().unwrap_or_default();
    if !last.starts_with("name") && !["(", "[", "<", "%3C"].iter().any(|open| last.contains(open)) {
        while let Some(mark) = PUNCTUATION.into_iter().find(|&mark| fragment.ends_with(mark)) {
            fragment.truncate(fragment.len() - mark.len());
        }
    }
    fragment
}

/// The path, and the query less the language.
fn split(fragment: &str) -> (String, String) {
    let fragment = as_sent(fragment.trim_start_matches('#'));
    let (path, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
    let parts: Vec<_> = query.split('&').filter(|part| !part.starts_with("lang=")).collect();
    (path.trim_matches('/').into(), parts.join("&"))
}

/// The language that an address asks for. Any route may name one.
pub fn language_in(fragment: &str) -> Option<String> {
    Some(field(as_sent(fragment).split_once('?')?.1, "lang")?.to_lowercase())
}

/// The fragment of a link to one of the page's screens, if a pasted text has one.
pub fn link_in(text: &str) -> Option<&str> {
    let link = text[text.find("#/")?..].split_whitespace().next()?;
    let route = Route::parse(link, GameId::from_random(0));
    (!matches!(route, Ok(Route::Home) | Err(BadAddress::UnknownScreen))).then_some(link)
}

impl Route {
    /// A game's link with no id gets `new_id`.
    pub fn parse(fragment: &str, new_id: GameId) -> Result<Route, BadAddress> {
        let (path, query) = split(fragment);
        // The way back has no way back of its own, so a chain of them cannot be long.
        let back = field(&query, "back").filter(|back| back.starts_with("#/")).and_then(|back| {
            let (path, query) = split(&back);
            read(&path, &query, None, new_id.clone()).ok()
        });
        read(&path, &query, back, new_id)
    }
}

fn read(path: &str, query: &str, back: Option<Route>, id: GameId) -> Result<Route, BadAddress> {
    let mut segments = path.splitn(3, '/');
    let [screen, game, name] = std::array::from_fn(|_| segments.next().unwrap_or_default());
    let named = Variant::named(game);
    let variant = named.or(game.is_empty().then_some(Variant::Ringo));
    let name = (!name.is_empty()).then(|| name.to_owned());
    // A bare `#/analyse` or `#/editor` opens the game that Home offers first.
    let link_or_usual = |id| match query {
        "" => Ok(Link::like(Session::new(id, Game::new(usual_rules(Variant::Ringo))))),
        _ => Link::parse(query, id),
    };
    Ok(match (screen, variant) {
        ("", _) => Route::Home,
        ("about", _) => Route::About,
        ("new", Some(variant)) => match name.as_deref() {
            Some("friend") => Route::NewWithFriend(variant),
            Some("side") if variant == Variant::Ringo => Route::ChooseSide,
            _ => Route::NewGame(variant),
        },
        ("invite", Some(variant)) if query.is_empty() => Route::usual_invite(variant),
        ("invite", _) => {
            let seat = field(query, "seat").and_then(|seat| parse_side(&seat));
            let invite = |link: Link| Route::invite(&link.session, seat.unwrap_or(Side::First));
            with_link(Link::parse(query, id), invite)?
        }
        ("play", _) => with_link(Link::parse(query, id), Route::play)?,
        ("online", _) => Route::Online(online(query, id).map_err(beyond_repair)?),
        ("hall", _) => Route::Hall(hall(query).map_err(beyond_repair)?),
        ("analyse", _) => {
            let review = field(query, "review").map(|review| match review.as_str() {
                "worst" => ReviewStart::KeyMoments,
                _ => ReviewStart::Stay,
            });
            with_link(link_or_usual(id), |link| AnalysisRoute { link, review, back }.into())?
        }
        ("editor", _) => with_link(link_or_usual(id), |link| editor(&link.session.game, query))?,
        ("embed", Some(variant)) if name.is_some() => {
            Route::Puzzles(PuzzleRoute::Embedded(variant, name.unwrap_or_default()))
        }
        ("embed", _) => Route::Embed(Rc::new(
            link_or_usual(id)
                .map_err(|damage| BadAddress::DamagedEmbed(damage.map(Route::analysis)))?,
        )),
        ("games", _) => Route::Games(games_filter(query)),
        ("learn", _) if game.is_empty() => Route::Courses,
        ("learn", Some(variant)) if name.as_deref() == Some("example") => {
            Route::ExampleGame(variant)
        }
        ("learn", Some(variant)) => Route::Lesson(variant, name),
        ("puzzles", _) if game.is_empty() => Route::Puzzles(PuzzleRoute::Overview),
        ("puzzles", _) if game == "today" => Route::Puzzles(PuzzleRoute::Today),
        ("puzzles", Some(variant)) => Route::Puzzles(puzzles(variant, name.unwrap_or_default())),
        ("practice", _) => Route::Practice,
        ("progress", _) => Route::Progress,
        ("rules", _) => Route::Rules(variant.unwrap_or(Variant::Ringo), back.map(Rc::new)),
        ("print", Some(variant)) => {
            let sheet = field(query, "sheet").and_then(|sheet| sheet.parse().ok());
            Route::Print(variant, sheet.unwrap_or_default())
        }
        _ => return Err(BadAddress::UnknownScreen),
    })
}

fn puzzles(variant: Variant, rest: String) -> PuzzleRoute {
    match rest.splitn(3, '/').collect::<Vec<_>>()[..] {
        [""] | ["theme"] => PuzzleRoute::Game(variant),
        ["theme", name] => PuzzleRoute::Theme(variant, name.into(), None),
        ["theme", name, id] => PuzzleRoute::Theme(variant, name.into(), Some(id.into())),
        _ => PuzzleRoute::One(variant, rest),
    }
}

/// The route of a link, or of as much of a damaged one as could be read.
fn with_link(
    link: Result<Link, Damaged>,
    route: impl FnOnce(Link) -> Route,
) -> Result<Route, BadAddress> {
    match link {
        Ok(link) => Ok(route(link)),
        Err(damage) => Err(BadAddress::Damaged(damage.map(route))),
    }
}

fn online(query: &str, new_id: GameId) -> Result<OnlineRoute, Fault> {
    if let Some(value) = field(query, "game") {
        let id = GameId::parse(&value).ok_or(Fault::Field { name: "game", value })?;
        Ok(OnlineRoute::Saved(id))
    } else if field(query, "new").is_some() {
        Ok(OnlineRoute::New(Rc::new(Link::parse(query, new_id).map_err(|damage| damage.fault)?)))
    } else {
        Ok(OnlineRoute::Invitation(Rc::new(Invitation::parse(query)?), field(query, "key")))
    }
}

fn beyond_repair(fault: Fault) -> BadAddress {
    BadAddress::Damaged(Damaged { fault, salvage: None })
}

fn hall(query: &str) -> Result<HallRoute, Fault> {
    let has = |name| field(query, name).is_some();
    // A class's link that has lost its end must not lead the class among strangers.
    if has("secret")
        || has("name")
        || has("projector")
        || !query.is_empty() && "name".starts_with(query)
    {
        let club = Rc::new(Club::parse(query)?);
        Ok(if has("projector") { HallRoute::Projector(club) } else { HallRoute::Club(club) })
    } else {
        Ok(if has("new") { HallRoute::New } else { HallRoute::Public })
    }
}

fn editor(game: &Game, query: &str) -> Route {
    let counts = field(query, "counts").unwrap_or_default();
    let counts = counts.split(',').map_while(|count| count.parse::<u8>().ok()).map(u16::from);
    let (rules, position) = (game.rules(), game.position());
    let typed = field(query, "typed").unwrap_or_default();
    Route::Editor(EditorRoute { rules, position, counts: counts.collect(), typed })
}

fn games_filter(query: &str) -> GamesFilter {
    let chosen = GamesFilter::CHOICES.map(|(name, values)| {
        let given = field(query, name)?;
        values.iter().copied().find(|&value| value == given)
    });
    GamesFilter { text: field(query, "name").unwrap_or_default(), chosen }
}
