use siege_sow_rules::Variant;

/// The screen that an address's fragment names.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Setup(Variant),
    /// With the query, for [`Link::parse`](super::link::Link::parse).
    Play(String),
    /// One of the screens that the study draws.
    Study(StudyRoute),
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StudyRoute {
    /// With the query.
    Analyse(String),
    Editor(String),
    /// With the rest of the path, as in `#/learn/REST`.
    Learn(String),
    Puzzles(String),
    Games,
    Print(Variant),
    Rules(Variant),
}

impl Route {
    pub fn parse(fragment: &str) -> Route {
        let fragment = fragment.trim_start_matches('#');
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = path.trim_matches('/');
        let (screen, game) = path.split_once('/').unwrap_or((path, ""));
        let variant = Variant::ALL.into_iter().find(|variant| variant.name() == game);
        match (screen, variant) {
            ("", _) => Route::Home,
            ("play", _) => Route::Play(query.to_owned()),
            ("games", _) => Route::Study(StudyRoute::Games),
            ("new", Some(variant)) => Route::Setup(variant),
            ("rules", variant) => {
                Route::Study(StudyRoute::Rules(variant.unwrap_or(Variant::Ringo)))
            }
            ("analyse", _) => Route::Study(StudyRoute::Analyse(query.to_owned())),
            ("editor", _) => Route::Study(StudyRoute::Editor(query.to_owned())),
            ("learn", _) => Route::Study(StudyRoute::Learn(game.to_owned())),
            ("puzzles", _) => Route::Study(StudyRoute::Puzzles(game.to_owned())),
            ("print", Some(variant)) => Route::Study(StudyRoute::Print(variant)),
            _ => Route::Unknown,
        }
    }
}
