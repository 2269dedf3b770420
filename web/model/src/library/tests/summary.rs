//! The quick reading of tags, against what the whole games say.

use std::cmp::Ordering::{Equal, Greater, Less};

use serde_json::json;
use siege_sow_rules::{Side, Variant};

use super::device::{Device, done};
use crate::ladder::{self, Tick};
use crate::library::{self, RatedGame, Summary};
use crate::session::Session;
use crate::tests::session;

fn summary(session: &Session) -> Option<Summary> {
    let (device, record) = (Device::default(), Session { updated: 5, ..session.clone() }.text());
    device.games.borrow_mut().insert("game".into(), json!({ "record": record }));
    done(library::summaries(&device)).unwrap().pop()
}

fn rated(session: &Session) -> Option<RatedGame> {
    summary(session).unwrap().rated
}

#[test]
fn a_finished_game_is_rated_exactly_when_a_win_would_earn_a_tick() {
    let mut counted = 0;
    for game in ["ringo,must-capture&moves=a6-a5,a1-n1", "sowing&moves=4,A", "oware&moves=F,f"] {
        for seats in ["computer=first&level=3", "computer=second&level=8", "computer=both", "id=a"]
        {
            for terms in ["", "&helped=yes", "&clock=20,0", "&clock=300,2"] {
                for end in ["", "&end=agreed", "&end=first-flagged", "&end=second-flagged"] {
                    let query = format!("rules={game}&{seats}{terms}{end}");
                    let mut game = session(&query);
                    // A link brings no times for the turns that it has had.
                    game.clock.iter_mut().for_each(|clock| clock.turns = vec![clock.left; 3]);
                    let earns_tick = ladder::tick(&game) == Some(Tick::Earned);
                    let expected = game.outcome().filter(|_| earns_tick).map(|outcome| {
                        let side = game.own_side().unwrap();
                        let won = |winner| if winner == side { Greater } else { Less };
                        let result = outcome.winner().map_or(Equal, won);
                        RatedGame { level: game.opposing_level().unwrap(), side, result }
                    });
                    assert_eq!(rated(&game), expected, "{query}");
                    assert_eq!(summary(&game).unwrap().variant, game.game.rules().variant());
                    counted += usize::from(expected.is_some());
                }
            }
        }
    }
    assert_eq!(counted, 30);
}

#[test]
fn a_later_game_of_a_series_is_rated_but_no_copy_position_or_game_with_perfect() {
    let won = session("rules=sowing&computer=second&series=2&end=second-resigned");
    let mut second = won.next_in_series().unwrap();
    second.game.end_early(siege_sow_rules::EarlyEnd::Agreement).unwrap();
    assert_eq!(rated(&second), Some(RatedGame { level: 1, side: Side::First, result: Equal }));

    assert_eq!(rated(&Session { copy_of: Some(second.id), ..won.clone() }), None);
    assert_eq!(summary(&Session { is_analysis: true, ..won }), None);
    for query in [
        "rules=oware&computer=second&position=0-0-0-0-0-1-1-1-0-0-0-0-24-21-S&moves=F",
        "rules=sowing&computer=second&level=9&end=first-resigned",
    ] {
        assert_eq!(rated(&session(query)), None, "{query}");
    }
}

#[test]
fn games_of_the_first_release_are_read_in_order_and_damaged_ones_passed_over() {
    let entries = include_str!("../../../../tests/fixtures/saved-v1.json");
    let device = Device { games: serde_json::from_str(entries).unwrap(), ..Device::default() };
    let damaged = [json!(null), json!({ "record": 7 }), json!({ "record": "[Variant \"" })];
    device.games.borrow_mut().extend(damaged.map(|value| (value.to_string(), value)));
    let read = done(library::summaries(&device)).unwrap();
    let lost = RatedGame { level: 3, side: Side::Second, result: Less };
    assert_eq!(
        Vec::from_iter(read.iter().map(|game| (game.variant, game.rated))),
        [(Variant::Oware, None), (Variant::Ringo, Some(lost)), (Variant::Sowing, None)]
    );
}
