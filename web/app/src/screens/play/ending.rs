//! The end of a game: how it is told, and where it leads.

use model::ladder::{self, Tick};
use model::link::Link;
use model::route::Route;
use model::seats::Seat;
use model::session::Session;
use siege_sow_rules::Outcome;
use ui::board::animation_time;
use ui::browser::{address, new_id, settings};
use ui::prelude::*;
use ui::words;

use super::Handle;
use super::state::Play;
use super::status::{self, Step};

/// The seeds that fly up after a win.
const CONFETTI: usize = 28;

/// Whether the contest, a game or a whole series, has been won by someone at this screen.
pub fn is_won(session: &Session) -> bool {
    let winner = session.winner().filter(|_| session.game.outcome().is_some());
    winner.is_some_and(|side| session.seat(side) == Seat::Person)
}

fn is_lost(session: &Session) -> bool {
    session.own_side().is_some_and(|own| session.winner() == Some(own.other()))
}

pub fn headline(session: &Session, outcome: Outcome) -> String {
    match (session.own_side().filter(|&own| outcome.winner() == Some(own)), outcome.scores()) {
        (Some(own), Some(scores)) => {
            t!("result-you-won-by", high = scores[own.index()], low = scores[own.other().index()])
        }
        (Some(_), None) => t!("result-you-won"),
        (None, _) => words::verdict(session, outcome),
    }
}

/// What a win means for the ladder, or a kind word for a loss.
pub fn afterword(play: &Play) -> Option<String> {
    let session = play.session();
    Some(match ladder::level_beaten(session) {
        _ if !play.has_just_ended() => return None,
        Some((_, Tick::Earned)) if ladder::has_held_perfect(session) => t!("computer-held"),
        Some(_) if ladder::has_held_perfect(session) => t!("computer-held-with-help"),
        Some((level, Tick::Earned)) => t!("result-ladder", name = words::level(level)),
        Some((_, Tick::Helped)) => t!("result-helped"),
        Some((level, Tick::Hurried)) => t!("computer-was-hurried", name = words::level(level)),
        None if is_lost(session) => t!("result-kind-word"),
        None => return None,
    })
}

pub fn confetti(play: &Play) -> Html {
    let seed = |index| html! { <i style={format!("--n:{index}")} /> };
    let style = format!("--wait:{}ms", animation_time(&play.board));
    html! {
        if play.has_just_ended() && is_won(play.session()) {
            <div class="confetti" {style}>{ for (0..CONFETTI).map(seed) }</div>
        }
    }
}

/// Leads to another game, with the board turned as it is now.
fn go_to(play: &Play, next: Session) -> Callback<MouseEvent> {
    let is_turned = play.board.view != play.session().home_side();
    let view = is_turned.then(|| next.home_side().other());
    Callback::from(move |_| {
        if let Some(level) = next.opposing_level() {
            settings::set_level(next.game.rules().variant(), level);
        }
        address::go_instead(&Route::play(Link { view, ..Link::to(&next) }))
    })
}

/// The next game: of the series, against the next opponent, or the same again.
pub fn onward(play: &Handle) -> Step {
    let session = play.session();
    let is_climbing = is_won(session) && session.has_usual_start();
    let above = ladder::against_next_level(session, new_id()).filter(|_| is_climbing);
    match (session.next_in_series(), above) {
        (Some(next), _) => (t!("series-next"), go_to(play, next)),
        (_, Some(next)) => {
            let name = words::player(&next, next.home_side().other());
            (t!("status-next-opponent", name = name), go_to(play, next))
        }
        _ => (t!("status-rematch"), go_to(play, session.rematch(new_id()))),
    }
}

/// The game's key moments.
pub fn look_back(play: &Handle) -> Step {
    let label =
        if is_lost(play.session()) { t!("status-turning-point") } else { t!("status-review") };
    (label, status::review(play))
}
