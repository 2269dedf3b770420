use super::{BadAddress, Route, language_in, link_in};
use crate::id::GameId;
use crate::link::{Damaged, Fault, Link, Via};
use crate::tests::{link, moves};

fn parse(fragment: &str) -> Result<Route, BadAddress> {
    Route::parse(fragment, GameId::from_random(7))
}

fn rewritten(fragment: &str) -> String {
    parse(fragment).unwrap().to_string()
}

/// These are released, so each must stay as it is.
#[test]
fn every_screen_writes_its_address_as_it_reads_it() {
    for address in include_str!("addresses.txt").lines() {
        assert_eq!(rewritten(address), address);
    }
}

#[test]
fn what_an_address_leaves_out_has_a_default() {
    for (given, whole) in [
        ("", "#/"),
        ("#/new", "#/new/ringo"),
        ("#/new/oware).", "#/new/oware"),
        ("#/play/?rules=oware&lang=de", "#/play?rules=oware"),
        ("#/invite/ringo", "#/invite?rules=ringo,must-capture&seat=first"),
        ("#/analyse?lang=it", "#/analyse?rules=ringo,must-capture"),
        ("#/print/oware", "#/print/oware?sheet=board"),
        ("#/games?result=nonsense", "#/games"),
        ("#/rules/oware?back=https://example.org/", "#/rules/oware"),
    ] {
        assert_eq!(rewritten(given), whole);
    }
    for unknown in ["#/new/chess", "#/learn/chess", "#/puzzles/chess", "#/nothing"] {
        assert!(matches!(parse(unknown), Err(BadAddress::UnknownScreen)), "{unknown}");
    }
}

#[test]
fn a_way_back_has_no_way_back() {
    let chain = "#/rules/ringo?back=".repeat(5000);
    assert_eq!(rewritten(&chain), "#/rules/ringo?back=%23%2Frules%2Fringo");
}

#[test]
fn any_address_can_name_a_language() {
    assert_eq!(Route::Courses.in_language("eu"), "#/learn?lang=eu");
    assert_eq!(language_in("#/play?rules=oware&amp;lang=DE)."), Some("de".into()));
    assert_eq!(language_in("#/play?rules=oware"), None);
}

fn opened(fragment: &str) -> Link {
    let Ok(Route::Play(link)) = parse(fragment) else { panic!("{fragment}") };
    Link::clone(&link)
}

#[test]
fn a_link_opens_as_a_chat_or_a_mail_delivers_it() {
    let plain = "#/play?rules=oware&friend=first&id=g&moves=F,a,B";
    for via in [None, Some(Via::Share), Some(Via::AddressBar)] {
        let sent = Route::play(Link { via, ..link(plain) }).to_string();
        let endings = [".", ")", ").", "]", "!", "%22,", "%3E", "%E2%80%9D"];
        for delivered in
            endings.map(|end| sent.clone() + end).into_iter().chain([sent.replace('&', "&amp;")])
        {
            assert_eq!(rewritten(&delivered), sent, "{delivered}");
        }
    }
    assert_eq!(opened("#/play?rules=oware&name1=Ada+Jr.").session.names[0], "Ada Jr.");
    assert_eq!(link_in(&format!("Your move: https://example.org/{plain} see you")), Some(plain));
    assert_eq!(link_in("1. F f {see #/nothing}"), None);
}

#[test]
fn a_shared_link_that_is_cut_anywhere_says_so_and_offers_only_whole_moves() {
    let position = "A.....A./......../......../A..D..../......../........-0-D";
    let whole = format!("rules=ringo,sanctuary&position={position}&id=g&moves=d3xa3-n3,a6-a5");
    let sent = Route::play(link(&whole).via(Via::Share)).to_string();
    assert_eq!(moves(&opened(&sent).session), "d3xa3-n3 a6-a5");
    for length in "#/play?via".len()..sent.len() - "=1".len() {
        let Err(BadAddress::Damaged(Damaged { fault, salvage })) = parse(&sent[..length]) else {
            panic!("{} opens", &sent[..length]);
        };
        assert_eq!(fault, Fault::CutShort, "{}", &sent[..length]);
        let offered = salvage.map(|rest| moves(&opened(&rest.to_string()).session));
        let offered = offered.unwrap_or_default();
        assert!(["", "d3xa3-n3", "d3xa3-n3 a6-a5"].contains(&offered.as_str()), "{offered}");
    }
}

#[test]
fn a_clubs_link_that_is_cut_anywhere_opens_no_hall() {
    let sent =
        include_str!("addresses.txt").lines().find(|it| it.starts_with("#/hall?name")).unwrap();
    for length in "#/hall?n".len()..sent.len() {
        let route = parse(&sent[..length]);
        assert!(
            matches!(route, Err(BadAddress::Damaged(Damaged { fault: Fault::CutShort, .. }))),
            "{route:?}"
        );
    }
}
