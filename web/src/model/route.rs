use siege_sow_rules::Variant;

/// The screen that an address's fragment names.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Setup(Variant),
    Rules(Variant),
    Games,
    /// With the query, for [`Link::parse`](super::link::Link::parse).
    Play(String),
    Unknown,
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
            ("games", _) => Route::Games,
            ("new", Some(variant)) => Route::Setup(variant),
            ("rules", variant) => Route::Rules(variant.unwrap_or(Variant::Ringo)),
            _ => Route::Unknown,
        }
    }
}
