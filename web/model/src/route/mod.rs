//! The page's addresses. [`Route::parse`] reads one and `Display` writes one; no other code does.

mod read;
#[cfg(test)]
mod tests;
mod write;

use std::rc::Rc;

pub use read::{BadAddress, language_in, link_in};
use siege_sow_rules::{Game, Position, Ruleset, Side, Variant};

use crate::hall::Club;
use crate::id::GameId;
use crate::link::Link;
use crate::online::Invitation;
use crate::series::Series;
use crate::session::Session;
use crate::setup::{Setup, usual_rules};

/// A screen, and all that its address says.
#[derive(Clone, Debug)]
pub enum Route {
    Home,
    About,
    NewGame(Variant),
    /// The choices before a game, with a friend as the opponent.
    NewWithFriend(Variant),
    /// The one question before a first game of Ringo: attack or defend.
    ChooseSide,
    /// The choices before an online game like this one, with the player on this side.
    Invite(Rc<Link>, Side),
    Play(Rc<Link>),
    Online(OnlineRoute),
    Hall(HallRoute),
    Analysis(Rc<AnalysisRoute>),
    Editor(EditorRoute),
    Embed(Rc<Link>),
    Games(GamesFilter),
    Courses,
    /// With the name of a course or a step.
    Lesson(Variant, Option<String>),
    ExampleGame(Variant),
    Puzzles(PuzzleRoute),
    /// Today's practice: the player's own mistakes that are due, and then the daily puzzle.
    Practice,
    Progress,
    /// With where the Back button leads.
    Rules(Variant, Option<Rc<Route>>),
    Print(Variant, Sheet),
}

#[derive(Clone, Debug)]
pub enum OnlineRoute {
    /// Opens a new room for a game like this one.
    New(Rc<Link>),
    Saved(GameId),
    /// With the secret key of a seat, in the link that continues on another device.
    Invitation(Rc<Invitation>, Option<String>),
}

#[derive(Clone, Debug)]
pub enum HallRoute {
    Public,
    /// The form that opens a club's hall.
    New,
    Club(Rc<Club>),
    Projector(Rc<Club>),
}

#[derive(Clone, Debug)]
pub struct AnalysisRoute {
    pub link: Link,
    pub review: Option<ReviewStart>,
    /// Where the Back button leads.
    pub back: Option<Route>,
}

/// What a review shows first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewStart {
    Stay,
    KeyMoments,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EditorRoute {
    pub rules: Ruleset,
    pub position: Position,
    /// Seeds that do not add up yet, and so are no position.
    pub counts: Vec<u16>,
    /// What stands in the notation field, if that is no position.
    pub typed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleRoute {
    Overview,
    Today,
    Game(Variant),
    /// A puzzle or an ending, by its id.
    One(Variant, String),
    /// The practice of a theme, by its name. With no id it opens a puzzle at the player's level.
    Theme(Variant, String, Option<String>),
    /// As `One`, for an `<iframe>`.
    Embedded(Variant, String),
}

impl PuzzleRoute {
    /// `None` if it is the game that the player plays.
    pub fn variant(&self) -> Option<Variant> {
        match *self {
            PuzzleRoute::Overview | PuzzleRoute::Today => None,
            PuzzleRoute::Game(variant)
            | PuzzleRoute::One(variant, _)
            | PuzzleRoute::Theme(variant, ..)
            | PuzzleRoute::Embedded(variant, _) => Some(variant),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Sheet {
    #[default]
    Board,
    Rules,
    Puzzles,
    Link,
}

/// Which saved games the list shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GamesFilter {
    pub text: String,
    /// For each of [`GamesFilter::CHOICES`], the value that a game must have.
    pub chosen: [Option<&'static str>; 3],
}

impl GamesFilter {
    /// Each filter's name in the address, and its values.
    pub const CHOICES: [(&str, &[&str]); 3] = [
        ("game", &["ringo", "sowing", "oware"]),
        ("opponent", &["computer", "screen", "online", "link", "watch", "analysis"]),
        ("result", &["unfinished", "finished", "won", "lost", "drawn"]),
    ];

    pub fn is_empty(&self) -> bool {
        *self == GamesFilter::default()
    }
}

impl Route {
    pub fn play(link: Link) -> Route {
        Route::Play(Rc::new(link))
    }

    pub fn analysis(link: Link) -> Route {
        AnalysisRoute { link, review: None, back: None }.into()
    }

    /// The analysis board, reviewing the game from its start.
    pub fn review(link: Link, start: ReviewStart) -> Route {
        AnalysisRoute { link: link.at(0), review: Some(start), back: None }.into()
    }

    pub fn editor(rules: Ruleset, position: Position) -> Route {
        Route::Editor(EditorRoute { rules, position, counts: Vec::new(), typed: String::new() })
    }

    /// The board alone, at the cursor, with the cursor's line to step through.
    pub fn embed(game: &Game, view: Side) -> Route {
        let mut line = Session::unnamed(game.clone());
        line.game.make_main_line();
        let ply = line.game.main_line().next().map(|_| game.ply());
        Route::Embed(Rc::new(Link { ply, ..Link::like(line).seen_from(view) }))
    }

    /// The choices before an online game like this one, with the player on `side`.
    pub fn invite(session: &Session, side: Side) -> Route {
        let like = Session {
            series: session.series.clone().map(|series| Series { earlier: Vec::new(), ..series }),
            clock: session.clock.as_ref().map(|clock| crate::clock::Clock::new(clock.control)),
            ..Session::unnamed(Game::new(session.game.rules()))
        };
        Route::Invite(Rc::new(Link::like(like)), side)
    }

    /// The choices before an online game under the usual rules.
    pub fn usual_invite(variant: Variant) -> Route {
        let game = Game::new(usual_rules(variant));
        Route::invite(&Session::unnamed(game), Side::First)
    }

    /// Where a saved game opens.
    pub fn saved(session: &Session) -> Route {
        if session.is_analysis {
            Route::analysis(Link::to(session))
        } else {
            Route::play(Link::to(session))
        }
    }

    /// Where a newcomer's game against the computer begins.
    pub fn first_game(variant: Variant) -> Route {
        match variant {
            Variant::Ringo => Route::ChooseSide,
            Variant::Sowing | Variant::Oware => Setup::against_computer(variant, 1).route(),
        }
    }

    /// The rules of the game that this address holds, if it holds one.
    pub fn ruleset(&self) -> Option<Ruleset> {
        let game = match self {
            Route::Play(link)
            | Route::Invite(link, _)
            | Route::Embed(link)
            | Route::Online(OnlineRoute::New(link)) => &link.session.game,
            Route::Online(OnlineRoute::Invitation(invitation, _)) => &invitation.opening.game,
            Route::Analysis(analysis) => &analysis.link.session.game,
            Route::Editor(editor) => return Some(editor.rules),
            Route::Puzzles(route) => return route.variant().map(Ruleset::new),
            _ => return None,
        };
        Some(game.rules())
    }

    /// Whether it is for another site's frame, in which the page stores nothing.
    pub fn is_embedded(&self) -> bool {
        matches!(self, Route::Embed(_) | Route::Puzzles(PuzzleRoute::Embedded(..)))
    }

    /// The rules, with a Back button that leads here.
    pub fn rules_and_back(self, variant: Variant) -> Route {
        Route::Rules(variant, Some(Rc::new(self)))
    }
}

impl From<AnalysisRoute> for Route {
    fn from(analysis: AnalysisRoute) -> Route {
        Route::Analysis(Rc::new(analysis))
    }
}
