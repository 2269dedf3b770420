//! From a route to the fragment of its address.

use std::fmt;

use super::{
    AnalysisRoute, EditorRoute, GamesFilter, HallRoute, OnlineRoute, PuzzleRoute, ReviewStart,
    Route,
};
use crate::comma_list;
use crate::link::{Query, SIDES, Via};

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fragment(self.query()))
    }
}

impl Route {
    /// The fragment of an address that opens in this language.
    pub fn in_language(&self, code: &str) -> String {
        let mut query = self.query();
        query.add("lang", code);
        self.fragment(query)
    }

    fn fragment(&self, query: Query) -> String {
        let joint = if query.0.is_empty() { "" } else { "?" };
        format!("#/{}{joint}{}", self.path(), query.marked(self.via()))
    }

    fn path(&self) -> String {
        match self {
            Route::Home => String::new(),
            Route::About => "about".into(),
            Route::NewGame(variant) => format!("new/{variant}"),
            Route::NewWithFriend(variant) => format!("new/{variant}/friend"),
            Route::ChooseSide => "new/ringo/side".into(),
            Route::Invite(..) => "invite".into(),
            Route::Play(_) => "play".into(),
            Route::Online(_) => "online".into(),
            Route::Hall(_) => "hall".into(),
            Route::Analysis(_) => "analyse".into(),
            Route::Editor(_) => "editor".into(),
            Route::Embed(_) => "embed".into(),
            Route::Games(_) => "games".into(),
            Route::Courses => "learn".into(),
            Route::Lesson(variant, None) => format!("learn/{variant}"),
            Route::Lesson(variant, Some(name)) => format!("learn/{variant}/{name}"),
            Route::ExampleGame(variant) => format!("learn/{variant}/example"),
            Route::Puzzles(PuzzleRoute::Overview) => "puzzles".into(),
            Route::Puzzles(PuzzleRoute::Today) => "puzzles/today".into(),
            Route::Puzzles(PuzzleRoute::Game(variant)) => format!("puzzles/{variant}"),
            Route::Puzzles(PuzzleRoute::One(variant, id)) => format!("puzzles/{variant}/{id}"),
            Route::Puzzles(PuzzleRoute::Theme(variant, name, None)) => {
                format!("puzzles/{variant}/theme/{name}")
            }
            Route::Puzzles(PuzzleRoute::Theme(variant, name, Some(id))) => {
                format!("puzzles/{variant}/theme/{name}/{id}")
            }
            Route::Puzzles(PuzzleRoute::Embedded(variant, id)) => format!("embed/{variant}/{id}"),
            Route::Practice => "practice".into(),
            Route::Progress => "progress".into(),
            Route::Rules(variant, _) => format!("rules/{variant}"),
            Route::Print(variant, _) => format!("print/{variant}"),
        }
    }

    fn via(&self) -> Option<Via> {
        match self {
            Route::Play(link) => link.via,
            Route::Analysis(analysis) => analysis.link.via,
            Route::Online(OnlineRoute::Invitation(..)) => Some(Via::Share),
            _ => None,
        }
    }

    fn query(&self) -> Query {
        let mut query = Query::default();
        match self {
            Route::Play(link) | Route::Embed(link) => query = link.query(),
            Route::Invite(link, side) => {
                query = link.query();
                query.add("seat", SIDES[side.index()]);
            }
            Route::Online(OnlineRoute::New(link)) => {
                query = link.query();
                query.add("new", 1);
            }
            Route::Online(OnlineRoute::Saved(id)) => query.add("game", id),
            Route::Online(OnlineRoute::Invitation(invitation, key)) => {
                query.0.push(invitation.query());
                key.iter().for_each(|key| query.add_text("key", key));
            }
            Route::Hall(HallRoute::New) => query.add("new", 1),
            Route::Hall(HallRoute::Club(club)) => query.0.push(club.query()),
            Route::Hall(HallRoute::Projector(club)) => {
                query.add("projector", 1);
                query.0.push(club.query());
            }
            Route::Analysis(analysis) => {
                let AnalysisRoute { link, review, back } = &**analysis;
                query = link.query();
                match review {
                    Some(ReviewStart::Stay) => query.add("review", "yes"),
                    Some(ReviewStart::KeyMoments) => query.add("review", "worst"),
                    None => {}
                }
                back.iter().for_each(|back| query.add_text("back", &back.to_string()));
            }
            Route::Editor(EditorRoute { rules, position, counts, typed }) => {
                query.add("rules", rules);
                query.add("position", position);
                if !counts.is_empty() {
                    query.add("counts", comma_list(counts.iter()));
                }
                if !typed.is_empty() {
                    query.add_text("typed", typed);
                }
            }
            Route::Games(GamesFilter { text, chosen }) => {
                for ((name, _), value) in GamesFilter::CHOICES.iter().zip(chosen) {
                    value.inspect(|value| query.add(name, value));
                }
                if !text.is_empty() {
                    query.add_text("name", text);
                }
            }
            Route::Rules(_, Some(back)) => query.add_text("back", &back.to_string()),
            Route::Print(_, sheet) => query.add("sheet", sheet),
            Route::Home
            | Route::About
            | Route::NewGame(_)
            | Route::NewWithFriend(_)
            | Route::ChooseSide
            | Route::Hall(HallRoute::Public)
            | Route::Courses
            | Route::Lesson(..)
            | Route::ExampleGame(_)
            | Route::Puzzles(_)
            | Route::Practice
            | Route::Progress
            | Route::Rules(_, None) => {}
        }
        query
    }
}
