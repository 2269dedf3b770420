use siege_sow_protocol::{Reply, Request};

use super::Thinker;

const START: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";

fn think(id: u32, rules: &str, position: &str, moves: &[&str], level: u8) -> Request {
    let moves = moves.iter().map(|&mv| mv.to_owned()).collect();
    Request::Think { id, rules: rules.into(), position: position.into(), moves, level, seed: 1 }
}

fn answer(thinker: &mut Thinker, request: Request) -> Reply {
    let reply = thinker.accept(request).or_else(|| (0..100).find_map(|_| thinker.think()));
    assert!(!thinker.is_busy());
    reply.expect("a reply")
}

fn in_a_long_search() -> Thinker {
    let mut thinker = Thinker::default();
    assert_eq!(thinker.accept(think(1, "oware", START, &[], 8)), None);
    assert_eq!(thinker.think(), None);
    assert!(thinker.is_busy());
    thinker
}

#[test]
fn a_stopped_search_is_never_answered() {
    let mut thinker = in_a_long_search();
    assert_eq!(thinker.accept(Request::Stop), None);
    assert!(!thinker.is_busy());
    assert_eq!(thinker.think(), None);
}

#[test]
fn a_newer_request_is_answered_as_if_it_were_the_first() {
    let request = || think(2, "oware", START, &["A"], 5);
    let reply = answer(&mut in_a_long_search(), request());
    assert!(matches!(&reply, Reply::Move { id: 2, mv } if "abcdef".contains(mv)), "{reply:?}");
    assert_eq!(reply, answer(&mut Thinker::default(), request()));
}

#[test]
fn a_request_with_no_answer_fails_with_its_cause() {
    for (request, cause) in [
        (think(3, "chess", START, &[], 1), "chess"),
        (think(3, "oware", "4-4-4-4-4-4-4-4-4-4-4-4-1-0-S", &[], 1), "49"),
        (think(3, "oware", START, &["A", "B"], 1), "B is refused"),
        (think(3, "oware", START, &[], 9), "level"),
        (think(3, "oware", "1-1-1-1-1-1-1-1-1-1-1-1-25-11-N", &[], 1), "over"),
    ] {
        let reply = answer(&mut in_a_long_search(), request);
        let names_cause =
            matches!(&reply, Reply::Failed { id: 3, reason } if reason.contains(cause));
        assert!(names_cause, "{reply:?} does not mention {cause}");
    }
}
