//! Which saved games a search finds. It reads their tags, and never their moves.

use std::cmp::Ordering;

use model::route::GamesFilter;
use model::session::Session;
use model::setup::Opponent;
use siege_sow_rules::Side;
use ui::browser::IS_BROWSER;
use ui::words;

/// What a filter looks at in a game.
pub struct Facts {
    /// Its title, players, event and game, as [`folded`] gives them.
    text: String,
    /// Its values among [`GamesFilter::CHOICES`].
    values: Vec<&'static str>,
}

/// In lower case, and without accents or apostrophes.
fn folded(text: &str) -> String {
    let mut text = text.to_lowercase();
    // The browser splits accents off in any script. Letters like ß and ø have none.
    if IS_BROWSER && !text.is_ascii() {
        text = js_sys::JsString::from(text).normalize("NFD").into();
    }
    let is_mark = |c| matches!(c, '\u{300}'..='\u{36f}' | '\'' | '’' | '‘' | 'ʼ' | '`' | '´');
    for (letter, plain) in
        [('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('ł', "l"), ('ı', "i"), ('đ', "d")]
    {
        text = text.replace(letter, plain);
    }
    text.chars().filter(|&c| !is_mark(c)).map(secular::lower_lay_char).collect()
}

/// A game's values for the filter by result, from its `Result` tag. A series counts for more than
/// its last game.
fn result_values(session: &Session, result: &str) -> &'static [&'static str] {
    let scores = result.split_once('-').and_then(|(first, second)| match result {
        "1/2-1/2" => Some([0, 0]),
        _ => Some([first.parse::<u8>().ok()?, second.parse().ok()?]),
    });
    let Some(scores) = scores else {
        return if result == "*" { &["unfinished"] } else { &["finished"] };
    };
    let series = session.series.as_ref().filter(|series| series.is_last_game());
    let totals = series.map_or(scores.map(u32::from), |series| series.totals(Some(scores)));
    let side = session.own_side().unwrap_or(Side::First);
    match (totals[side.index()].cmp(&totals[side.other().index()]), session.own_side()) {
        (Ordering::Equal, _) => &["finished", "drawn"],
        (_, None) => &["finished"],
        (Ordering::Greater, Some(_)) => &["finished", "won"],
        (Ordering::Less, Some(_)) => &["finished", "lost"],
    }
}

impl Facts {
    pub fn of(record: &str) -> Option<Facts> {
        let (session, result) = Session::from_tags(record)?;
        let opponent = match Opponent::of(session.seats) {
            _ if session.is_analysis => "analysis",
            Opponent::Computer => "computer",
            Opponent::SameScreen => "screen",
            Opponent::Online => "online",
            Opponent::ByLink => "link",
            Opponent::Watch => "watch",
        };
        let variant = session.game.rules().variant();
        let [first, second] = &session.names;
        let (title, event) = (words::title(&session), session.tag("Event").unwrap_or_default());
        Some(Facts {
            text: folded(&format!("{title} {first} {second} {event} {}", words::variant(variant))),
            values: [&[variant.name(), opponent], result_values(&session, result)].concat(),
        })
    }
}

pub fn matcher(filter: &GamesFilter) -> impl Fn(&Facts) -> bool {
    let text = folded(&filter.text);
    move |facts| {
        filter.chosen.iter().flatten().all(|value| facts.values.contains(value))
            && text.split_whitespace().all(|word| facts.text.contains(word))
    }
}

#[cfg(test)]
#[test]
fn games_are_found_by_name_game_opponent_and_result() {
    use model::id::GameId;
    use model::link::Link;
    use model::route::Route;

    let games = [
        "rules=oware&computer=first&name2=Ada+O’Neil&moves=F&end=second-resigned",
        "rules=ringo&friend=second&name1=Søren&name2=Émile&moves=a6-a5&end=second-resigned",
        "rules=ringo&moves=a6-a5",
        "rules=sowing&computer=second&series=2&scores=30-18&moves=4&end=agreed",
        "rules=ringo&moves=a6-a5&end=agreed",
    ]
    .map(|query| Link::parse(query, GameId::from_random(1)).unwrap().session.text())
    .map(|record| Facts::of(&record).unwrap());
    for (query, expected) in [
        ("name=o'neil+ADA", &[0][..]),
        ("name=oneil", &[0]),
        ("name=éM+soren", &[1]),
        ("name=oware", &[0]),
        ("game=ringo", &[1, 2, 4]),
        ("game=ringo&opponent=screen", &[2, 4]),
        ("result=won", &[1, 3]),
        ("result=lost", &[0]),
        ("result=drawn", &[4]),
        ("result=unfinished", &[2]),
    ] {
        let route = Route::parse(&format!("#/games?{query}"), GameId::from_random(1));
        let Ok(Route::Games(filter)) = route else { panic!("{query}") };
        let found = (0..games.len()).filter(|&index| matcher(&filter)(&games[index]));
        assert_eq!(Vec::from_iter(found), expected, "{query}");
    }
}

#[cfg(test)]
#[test]
fn a_name_is_found_as_a_plain_keyboard_types_it() {
    assert_eq!(folded("Łukasz Groß, Søren O’Neil, Yıldız"), "lukasz gross, soren oneil, yildiz");
}
