use siege_sow_rules::Side;

use super::{News, as_copy, merge};
use crate::id::GameId;
use crate::link;
use crate::session::Session;
use crate::tests::{moves, read, session};

fn game(rest: &str) -> Session {
    session(&format!("rules=oware&id=g&{rest}"))
}

/// The merged game's moves, whether it is over, and what the other copy brought.
fn met(ours: &Session, theirs: &Session) -> Option<(String, bool, News)> {
    let merged = merge(ours, theirs)?;
    Some((moves(&merged.session), merged.session.outcome().is_some(), merged.news))
}

#[test]
fn a_link_extends_a_saved_game_never_shortens_it_and_otherwise_copies_it() {
    let open = |saved, linked| met(&game(saved), &game(linked));
    assert_eq!(open("moves=A", "moves=A,a"), Some(("A a".into(), false, News::More)));
    assert_eq!(open("moves=A", "moves=A&end=agreed"), Some(("A".into(), true, News::More)));
    assert_eq!(open("moves=A,a", "moves=A"), Some(("A a".into(), false, News::Outdated)));
    assert_eq!(open("moves=A&end=agreed", "moves=A"), Some(("A".into(), true, News::Outdated)));
    assert_eq!(open("moves=A,a", "moves=B,a"), None);
    assert_eq!(open("moves=A&end=agreed", "moves=A,a"), None);
}

#[test]
fn every_link_of_a_departing_line_finds_the_same_marked_copy() {
    let saved = game("friend=first&moves=A,a");
    let copy = |moves| as_copy(game(&format!("friend=first&moves={moves}")), Some(&saved));
    assert_eq!(copy("B").id, copy("B,b,C").id);
    assert!(copy("B").id != saved.id && copy("B").id != copy("C").id);
    assert_eq!(copy("B").copy_of, Some(saved.id.clone()));
    assert_eq!(
        copy("B").for_friend().id,
        saved.id,
        "the friend's device makes no copy of the copy"
    );
}

#[test]
fn an_import_adds_only_what_is_new() {
    let at = |moves: &str, updated| Session { updated, ..game(&format!("moves={moves}")) };
    let saved = at("A,a", 5);
    let adds = |incoming| merge(&saved, &incoming).map(|merged| merged.differs_from(&saved));
    assert_eq!(adds(at("A,a", 0)), Some(false));
    assert_eq!(adds(at("A", 4)), Some(false));
    assert_eq!(adds(at("A,a,B", 6)), Some(true));
    assert_eq!(adds(at("A,b", 6)), None);
}

#[test]
fn an_import_never_drops_either_copys_comments_or_variations() {
    let copy = |updated: u32, moves: &str| {
        read(&format!("[Id \"x\"]\n[Updated \"{updated}\"]\n\n{moves}"))
    };
    let saved = copy(5, "1. F f {mine} (1... a)");
    for (updated, theirs, both) in [
        (9, "1. F f {mine} (1... a 2. B) 2. C", "1. F f {mine} (1... a 2. B) 2. C"),
        (1, "1. F f {mine}", "1. F f {mine} (1... a)"),
        (9, "1. F f {theirs} (1... a)", "1. F f {theirs\nmine} (1... a)"),
        (1, "1. F {theirs} f", "1. F {theirs} f {mine} (1... a)"),
    ] {
        let merged = merge(&saved, &copy(updated, theirs)).unwrap();
        assert_eq!(merged.session.text(), copy(updated.max(5), both).text());
    }
}

#[test]
fn a_rename_on_one_device_and_a_move_on_the_other_both_arrive() {
    let mut renamed = Session { title: "Old".into(), updated: 5, ..game("name1=Adda&moves=A") };
    let moved = Session { title: "Old".into(), updated: 9, ..game("name1=Adda&moves=A,a") };
    renamed.retitle("New", 6);
    renamed.rename(Side::First, "Ada");
    let renamed = Session::from_text(&renamed.text()).unwrap();
    for (ours, theirs) in [(&renamed, &moved), (&moved, &renamed)] {
        let merged = merge(ours, theirs).unwrap().session;
        assert_eq!([&merged.title, &merged.names[0], &moves(&merged)], ["New", "Ada", "A a"]);
    }
}

#[test]
fn a_corrected_name_travels_by_link_and_an_older_link_does_not_undo_it() {
    let (mut sender, friend) =
        (game("friend=second&name1=Adda&moves=A"), game("friend=first&name1=Adda&moves=A"));
    sender.rename(Side::First, "Ada");
    let sent = session(&crate::tests::address(&link::Link::to(&sender.for_friend())));
    let corrected = merge(&friend, &sent).unwrap().session;
    let reply = game("friend=second&name1=Adda&moves=A,a");
    assert_eq!(
        [&corrected.names[0], &merge(&sender, &reply).unwrap().session.names[0]],
        ["Ada", "Ada"]
    );
}

#[test]
fn a_move_by_link_can_be_taken_back_until_it_is_answered() {
    let [sent, answered] = ["A", "A,a"].map(|moves| game(&format!("friend=first&moves={moves}")));
    let instead = game("friend=first&rev=0,0,1,0,0&moves=B");
    assert_eq!(met(&sent, &instead), Some(("B".into(), false, News::TakenBack)));
    assert_eq!(met(&instead, &sent), Some(("B".into(), false, News::Outdated)));
    let stands = Some(("A a".into(), false, News::TakebackTooLate));
    assert_eq!(
        [met(&answered, &instead), met(&instead, &answered)],
        [stands.clone(), stands.clone()]
    );
    let told = merge(&answered, &instead).unwrap().session;
    assert_eq!(met(&instead, &told), stands, "the answer still stands when it is sent again");
}

#[test]
fn a_resignation_that_crosses_a_move_or_a_resignation_gives_both_friends_one_game() {
    let resigned = game("friend=first&moves=A&end=first-resigned");
    for other in ["moves=A,a", "moves=A&end=second-resigned"] {
        let other = game(&format!("friend=first&{other}"));
        let [here, there] = [(&resigned, &other), (&other, &resigned)]
            .map(|(ours, theirs)| merge(ours, theirs).unwrap());
        assert!(super::is_same_game(&here.session.game, &there.session.game));
        assert_eq!(here.session.outcome().unwrap().winner(), Some(Side::Second));
        assert_eq!(moves(&here.session), moves(&other));
    }
}

#[test]
fn both_friends_ask_for_the_same_rematch() {
    let ours = game("friend=first&moves=A&end=first-resigned");
    let [here, there] = [(ours.for_friend(), 1), (ours, 2)]
        .map(|(game, bits)| game.rematch(GameId::from_random(bits)));
    assert_eq!((&here.id, here.seats), (&there.id, there.for_friend().seats));
}

#[test]
fn a_resignation_holds_though_the_takeback_before_it_came_too_late() {
    let resigned = game("friend=first&rev=0,0,1,0,0&moves=A,a&end=first-resigned");
    let answered = game("friend=first&moves=A,a,B,b");
    let both = Some(("A a B b".into(), true, News::TakebackTooLate));
    assert_eq!([met(&resigned, &answered), met(&answered, &resigned)], [both.clone(), both]);
}
