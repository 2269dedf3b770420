use siege_sow_rules::record::{MAX_BYTES, Reader};
use siege_sow_rules::{MoveError, PositionError, Refusal, Side, Variant};

use crate::id::GameId;
use crate::link::{self, Damaged, Fault, Link};
use crate::route::Route;
use crate::seats::Seat;
use crate::session::Session;
use crate::setup::{Opponent, Setup};
use crate::{clock, export};

fn parse(query: &str) -> Result<Link, Damaged> {
    Link::parse(query.trim_start_matches("#/play?"), GameId::from_random(7))
}

pub fn link(query: &str) -> Link {
    parse(query).unwrap()
}

pub fn address(link: &Link) -> String {
    Route::play(link.clone()).to_string()
}

pub fn session(query: &str) -> Session {
    link(query).session
}

/// A record as a person would type it.
pub fn read(text: &str) -> Session {
    Session::from_record(Reader::new(text).unwrap().next().unwrap().unwrap().record)
}

pub fn moves(session: &Session) -> String {
    session.game.main_line().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

const FULL_LINKS: [&str; 5] = [
    "#/play?rules=sowing&computer=second&level=9&id=e&moves=3",
    "#/play?rules=ringo,sanctuary,must-capture&computer=first&level=8&id=a&view=first&moves=a6-a5,a1-b1&end=second-resigned",
    "#/play?rules=oware&computer=both&level=2&level2=5&id=b",
    "#/play?rules=oware&friend=first&name1=%3Cb%3E+%26+%22%C3%A9%23&id=c&moves=A",
    "#/play?rules=sowing&position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-N&series=3&scores=26-20&clock=300,2&id=d-2&left=1500,299000&moves=A,1&end=agreed",
];

#[test]
fn links_are_written_as_they_were_read() {
    for text in FULL_LINKS {
        assert_eq!(address(&link(text)), text);
    }
}

#[test]
fn a_record_holds_all_that_a_link_does() {
    for text in FULL_LINKS {
        let session = Session::from_text(&session(text).text()).unwrap();
        assert_eq!(address(&Link { session, ..link(text) }), text);
    }
}

#[test]
fn a_link_escaped_by_a_messenger_reads_the_same() {
    assert_eq!(
        moves(&session("moves=a6-a5%2Ca1-b1,&rules=ringo%2Csanctuary&utm=x")),
        "a6-a5 a1-b1"
    );
}

#[test]
fn a_damaged_link_names_its_fault_and_keeps_the_rest() {
    let damage = |query| parse(query).unwrap_err();
    let Damaged { fault, salvage } = damage("rules=sowing&moves=4,A,4,B&end=agreed&name1=Ada");
    assert_eq!(
        fault,
        Fault::Move { number: 3, text: "4".into(), error: MoveError::Refused(Refusal::EmptyPit) }
    );
    assert_eq!(address(&salvage.unwrap()), "#/play?rules=sowing&name1=Ada&moves=4,A");
    assert_eq!(
        damage("rules=oware&position=4-4-4-4-4-4-4-4-4-4-4-4-1-0-S").fault,
        Fault::Position(PositionError::SeedCount(49))
    );
    assert_eq!(damage("moves=A").fault, Fault::NoRules);
    assert_eq!(damage(&"x".repeat(link::MAX_LENGTH + 1)).fault, Fault::TooLong);
    for (query, name) in [
        ("rules=oware&computer=first&level=9", "level"),
        ("rules=sowing,play-out&computer=first&level=9", "level"),
        ("rules=sowing&computer=first&level=10", "level"),
        ("rules=ringo&series=3", "series"),
        ("rules=sowing&series=2&scores=40-40", "scores"),
        ("rules=oware&id=a b", "id"),
    ] {
        assert!(
            matches!(parse(query).unwrap_err().fault, Fault::Field { name: named, .. } if named == name)
        );
    }
}

#[test]
fn no_mutation_of_a_link_panics_and_what_is_salvaged_is_sound() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..4000 {
        let mut text: Vec<char> = random.choice(FULL_LINKS).unwrap().chars().collect();
        for _ in 0..random.u8(1..4) {
            let at = random.usize(..text.len());
            text[at] = random.choice("&=,-%09ax/é+".chars().collect::<Vec<_>>()).unwrap();
        }
        let read = parse(&text.into_iter().collect::<String>()).map(Box::new);
        if let Some(text) =
            read.map_or_else(|damage| damage.salvage, Some).map(|link| address(&link))
        {
            assert_eq!(address(&link(&text)), text);
        }
    }
}

#[test]
fn a_first_game_is_at_level_one_and_in_ringo_balanced_as_the_defender() {
    let address = Setup::against_computer(Variant::Ringo, 1).route().to_string();
    assert_eq!(address, "#/play?rules=ringo,must-capture&computer=first&level=1");
}

#[test]
fn the_perfect_player_is_met_on_the_side_that_can_win_unless_the_person_insists() {
    let south = Setup::against_computer(Variant::Sowing, 8);
    let north = south.clone().at_level(9);
    assert_eq!((south.side, north.side), (Side::First, Side::Second));
    assert_eq!(south.quick_game(9), north.quick_game(9));
    assert!(!south.cannot_be_won() && !north.cannot_be_won());
    assert!(Setup { side: Side::First, ..north }.cannot_be_won());

    let unsolved = Setup { rules: "sowing,play-out".parse().unwrap(), ..south }.quick_game(9);
    assert_eq!((unsolved.level, unsolved.side), (8, Side::First));
}

#[test]
fn a_series_alternates_the_first_move_and_is_won_on_seeds() {
    let first = session("rules=sowing&id=s&series=3&moves=4&end=agreed");
    let second = first.next_in_series().unwrap();
    assert_eq!((second.id.as_str(), second.side_to_move()), ("s-2", Side::Second));
    assert_eq!(second.series.as_ref().unwrap().earlier, [[22, 26]]);
    assert!(second.next_in_series().is_none());
    assert_eq!(second.id.in_series(3).as_str(), "s-3");

    let series = session("rules=sowing&series=3&scores=25-23,25-23").series.unwrap();
    assert_eq!(series.leader(Some([20, 28])), Some(Side::Second));
    assert_eq!(series.leader(Some([22, 26])), None);
}

#[test]
fn a_rematch_swaps_people_and_keeps_the_players_side_against_the_computer() {
    let rematch = |seats| {
        session(&format!("rules=ringo&{seats}&name2=Ada&moves=a6-a5"))
            .rematch(GameId::from_random(1))
    };
    assert_eq!(rematch("name1=Ben").names, ["Ada", "Ben"]);
    let again = rematch("computer=first&level=2");
    assert_eq!((again.seats, moves(&again)), ([Seat::Computer(2), Seat::Person], String::new()));
}

#[test]
fn another_programs_tags_and_any_name_survive() {
    let text = "[Event \"Club\"]\n[TimeControl \"40/7200\"]\n[SouthLevel \"expert\"]\n\n1. A {Hm} (1. B) a";
    let mut read = read(text);
    read.names = ["?".into(), "\"]\n\\ {é}".into()];
    let again = Session::from_text(&read.text()).unwrap();
    assert_eq!(again.names, read.names);
    for kept in [
        "[Event \"Club\"]",
        "[TimeControl \"40/7200\"]",
        "[SouthLevel \"expert\"]",
        "{Hm}",
        "(1. B)",
    ] {
        assert!(again.text().contains(kept), "{kept} in {}", again.text());
    }
}

#[test]
fn an_export_too_large_for_one_file_is_split_into_files_that_open() {
    let record = format!("[Variant \"Sowing\"]\n\n1. 4 {{{}}}\n", "x".repeat(MAX_BYTES / 3));
    let files = export::files(&vec![record; 5]);
    let games: Vec<_> =
        files.iter().map(|(_, text)| Reader::new(text).unwrap().flatten().count()).collect();
    assert_eq!((games, files[2].0.as_str()), (vec![2, 2, 1], "siege-sow-games-3-of-3.ogn"));
}

#[test]
fn a_clock_shows_tenths_only_at_the_end() {
    assert_eq!(
        [300_000, 59_001, 9_950, 0].map(clock::display),
        ["5:00", "1:00", "0:09.9", "0:00.0"]
    );
}

#[test]
fn a_setup_is_restored_from_its_address() {
    let blank = Setup::against_computer(Variant::Sowing, 2);
    let time = clock::TimeControl::parse("180,2", ',');
    for setup in [
        Setup { level: 5, side: Side::Second, time, ..blank.clone() },
        Setup { opponent: Opponent::ByLink, names: [String::new(), "Ada".into()], ..blank.clone() },
        Setup { opponent: Opponent::SameScreen, games: 3, time, ..blank.clone() },
        Setup { opponent: Opponent::Watch, level: 3, second_level: 7, ..blank.clone() },
    ] {
        assert_eq!(blank.clone().with_choices_of(session(&setup.route().to_string())), setup);
    }
}

#[test]
fn a_record_has_the_same_id_with_and_without_marks() {
    assert_eq!(read("1. F! f $14 2. B").id, read("1. F f 2. B").id);
}
