mod device;
mod format;
mod property;
mod summary;

use siege_sow_rules::{EarlyEnd, Game, Side};

use self::device::{Device, done, moment, movetext};
use super::Imported::{Added, Copied, Known, LeftDeleted, Merged};
use crate::arrival::Source;
use crate::id::GameId;
use crate::link::Link;
use crate::seats::Seat;
use crate::tests::{moves, session};
use crate::{Moment, Notice, library};

const ANALYSIS: &str = "[Id \"tree\"]\n[Mode \"analysis\"]\n[Updated \"5\"]\n[Event \"Club\"]\n\n\
    1. F f {first\nsecnd\nthird} (1... a 2. B) (1... b) 2. C";

/// Two devices that hold the same analysis.
fn pair() -> [Device; 2] {
    let devices = [Device::default(), Device::default()];
    devices.iter().for_each(|device| assert_eq!(device.import(ANALYSIS), [Added]));
    devices
}

fn exchange([one, other]: &[Device; 2]) {
    other.import(&one.export());
    one.import(&other.export());
    assert_eq!(one.export(), other.export());
}

fn id(text: &str) -> GameId {
    GameId::parse(text).unwrap()
}

#[test]
fn a_branch_stays_a_game_of_its_own_though_the_original_was_undone_to_it() {
    let [phone, empty] = [Device::default(), Device::default()];
    phone.open("id=g&moves=F,f,C,c").branch_at(2).play("B");
    phone.reopen("g").undo_to(2);
    assert_eq!(empty.import(&phone.export()), [Added, Added]);
    assert_eq!(empty.movetexts(), ["1. F f", "1. F f 2. B"]);
}

#[test]
fn devices_that_played_differently_end_with_both_games_under_the_same_ids() {
    let devices = [Device::default(), Device::default()];
    for (device, [own, other]) in devices.iter().zip([["a", "b"], ["b", "a"]]) {
        device.open(&format!("id=g&moves=F,{own}"));
        assert_eq!(device.import(&format!("[Id \"g\"]\n\n1. F {other}")), [Copied]);
    }
    let by_link = [Device::default(), Device::default()];
    for (device, lines) in by_link.iter().zip([["a", "b"], ["b", "a"]]) {
        lines.iter().for_each(|reply| drop(device.open(&format!("id=g&moves=F,{reply}"))));
    }
    for [one, other] in [&devices, &by_link] {
        let files = [one.export(), other.export()];
        one.import(&files[1]);
        other.import(&files[0]);
        assert_eq!(one.movetexts(), ["1. F a", "1. F b"]);
        assert_eq!(one.export(), other.export());
    }
    let offered = done(library::to_continue(&devices[1])).unwrap().unwrap();
    assert_eq!(moves(&offered), "F b", "Home still offers the line that was played there");
}

#[test]
fn corrections_promotions_and_deletions_travel_and_an_older_file_undoes_none() {
    let devices = pair();
    let [phone, laptop] = &devices;
    let mut tab = phone.reopen("tree");
    tab.comment("F f", "first\nsecond\nthird").at("F a", Game::make_main_line);
    tab.at("F b", |game| _ = game.delete_last_move());
    laptop.reopen("tree").comment("F", "later, and elsewhere");
    exchange(&devices);
    let both = "1. F {later, and elsewhere} 1... a (1... f {first\nsecond\nthird} 2. C) 2. B";
    assert_eq!(laptop.movetexts(), [both]);
    assert_eq!(laptop.import(ANALYSIS), [Known]);
}

#[test]
fn a_deletion_spares_what_its_author_never_saw() {
    let devices = pair();
    devices[1].reopen("tree").comment("F a", "look").comment("F f", "first\nmine");
    devices[0].reopen("tree").at("F a", |game| _ = game.delete_last_move()).comment("F f", "yours");
    exchange(&devices);
    assert_eq!(devices[0].movetexts(), ["1. F f {yours\nmine} (1... b) (1... a {look}) 2. C"]);
}

#[test]
fn the_later_title_wins_however_often_the_other_was_changed() {
    let devices = pair();
    for (device, title) in [(0, "One"), (0, "Two"), (1, "Last")] {
        done(library::rename(&devices[device], &id("tree"), title, moment().now)).unwrap();
    }
    exchange(&devices);
    assert_eq!(devices[0].sessions()[0].title, "Last");
}

#[test]
fn what_a_text_editor_changed_in_an_export_wins_on_every_device() {
    let devices = pair();
    let older = devices[0].export();
    let edited = older.replace("Club", "Cup").replace("secnd", "second");
    assert_eq!([devices[0].import(&edited), devices[0].import(&edited)], [[Merged], [Known]]);
    assert_eq!(devices[0].import(&older), [Known]);
    exchange(&devices);
    let text = devices[1].export();
    assert!(text.contains("[Event \"Cup\"]") && text.contains("{first\nsecond\nthird}"), "{text}");
}

#[test]
fn an_undo_travels_unless_the_other_device_has_played_on() {
    for (played_on, expected) in [("", vec!["1. F a"]), ("C", vec!["1. F a", "1. F f 2. C"])] {
        let devices = [Device::default(), Device::default()];
        let mut tab = devices[0].open("id=g&moves=F,f");
        exchange(&devices);
        if !played_on.is_empty() {
            devices[1].reopen("g").play(played_on);
        }
        tab.undo_to(1).play("a");
        exchange(&devices);
        assert_eq!(devices[1].movetexts(), expected);
    }
}

#[test]
fn an_old_link_or_a_stale_home_opens_the_game_as_it_stands() {
    let device = Device::default();
    let mut tab = device.open("id=g&moves=F,f,C");
    let old = tab.link();
    for (reply, expected) in [("", "1. F"), ("a", "1. F a")] {
        tab.undo_to(1).play(reply);
        for (source, notice) in
            [(Source::Other, Some(Notice::LinkIsOld)), (Source::History(1), None)]
        {
            assert_eq!(device.open_link(&old, source).board.notice, notice);
            assert_eq!(device.movetexts(), [expected]);
        }
    }
}

#[test]
fn by_link_a_move_that_was_taken_back_makes_no_copy_and_can_be_played_again() {
    let [mine, friends] = [Device::default(), Device::default()];
    let mut tab = mine.open_link("rules=oware&id=g&friend=second", Source::New);
    let mut links = Vec::new();
    for mv in ["A", "B", "A"] {
        links.push(tab.play(mv).link());
        assert_eq!(moves(friends.open_link(&tab.link(), Source::Share).session()), mv);
        friends.open_link(&tab.undo_to(0).link(), Source::Share);
    }
    friends.open_link(&tab.play("C").link(), Source::Share).play("c");
    links.iter().for_each(|link| drop(friends.open_link(link, Source::Share)));
    assert_eq!(friends.movetexts(), ["1. C c"]);
}

#[test]
fn the_link_to_the_next_game_also_ends_the_last_one() {
    let [mine, friends] = [Device::default(), Device::default()];
    let mut tab = mine.open_link("rules=sowing&id=s&series=2&friend=second&moves=4", Source::New);
    friends.open_link(&tab.link(), Source::Share);
    tab.revise(|game| game.end_early(EarlyEnd::Resignation(Side::First)).unwrap());
    let next = Link::to(&tab.session().next_in_series().unwrap()).query().to_string();
    let sent = mine.open_link(&next, Source::Other).link();
    let mut theirs = friends.open_link(&sent, Source::Share);
    assert_eq!(friends.movetexts(), mine.movetexts());
    assert_eq!(theirs.session().seat_to_move(), Seat::Person);
    let reply = theirs.play("A").link();
    assert!(!mine.open_link(&reply, Source::Share).play("1").link().contains("previous"));
}

#[test]
fn whoever_opens_an_address_bar_takes_the_other_side_and_is_told() {
    let seat = |rest: &str, source| {
        let device = Device::default();
        let tab = device.open_link(&format!("rules=oware&id=g&{rest}"), source);
        (tab.session().own_side().unwrap(), tab.board.notice)
    };
    assert_eq!(seat("friend=first", Source::AddressBar), (Side::First, Some(Notice::Seated)));
    assert_eq!(seat("friend=first", Source::Share), (Side::Second, Some(Notice::Seated)));
    assert_eq!(seat("friend=first", Source::Other), (Side::Second, None));
    assert_eq!(seat("friend=second&moves=A", Source::Other), (Side::Second, Some(Notice::Seated)));
    assert_eq!(seat("friend=first", Source::History(0)), (Side::Second, None));
}

#[test]
fn moves_against_the_computer_that_only_a_link_knows_count_as_help() {
    let device = Device::default();
    let mut tab = device.open("id=g&computer=first&moves=F");
    assert!(!tab.play("a").session().is_helped, "the link had only the computer's move");
    assert!(!device.open_link(&tab.link(), Source::Share).session().is_helped, "a reload");
    assert!(Device::default().open_link(&tab.link(), Source::Share).session().is_helped);
}

#[test]
fn a_friends_link_turns_an_online_game_into_one_by_link_for_good() {
    let device = Device::default();
    let online = session("rules=oware&id=g&online=first&clock=300,2&moves=F,a");
    done(library::keep(&device, online.clone(), 1)).unwrap();
    device.open("id=g&friend=first&moves=F,a,B");
    let game = done(library::keep(&device, online, 2)).unwrap();
    assert_eq!((game.seats, moves(&game)), ([Seat::Friend, Seat::Person], "F a B".into()));
    assert_eq!(game.clock, None);
}

#[test]
fn two_tabs_never_lose_each_others_moves() {
    let device = Device::default();
    let [mut first, mut second, mut idle] = [0; 3].map(|_| device.open("id=g&moves=A"));
    first.play("a B");
    assert_eq!(second.play("b").board.notice, Some(Notice::ForkedFromOtherTab));
    second.play("C");
    assert_eq!(idle.sync().board.notice, Some(Notice::UpdatedByOtherTab));
    idle.undo_to(2);
    assert_eq!(movetext(first.sync().session()), "1. A a", "an undo is no stale copy");
    assert_eq!(device.movetexts(), ["1. A a", "1. A b 2. C"]);
}

#[test]
fn a_forgotten_clock_yields_to_the_tab_that_takes_the_game_up() {
    let device = Device::default();
    let mut forgotten = device.open("id=g&clock=9,0&moves=A");
    device.open("id=g&clock=9,0&moves=A").play("a");
    forgotten.revise(|game| game.end_early(EarlyEnd::Timeout(Side::Second)).unwrap());
    assert_eq!(movetext(forgotten.session()), "1. A a");
    assert_eq!(device.movetexts(), ["1. A a"]);
}

#[test]
fn moves_that_a_link_brings_from_another_browser_count_as_imported() {
    let [mine, theirs] = [Device::default(), Device::default()];
    let mut tab = mine.open_link("rules=oware&id=g&moves=F", Source::New);
    let imported = |device: &Device, link: &str| {
        device.open_link(link, Source::Share).session().imported_plies
    };
    let old = tab.play("f").link();
    assert_eq!([imported(&mine, &old), imported(&theirs, &old)], [0, 2]);
    let longer = tab.play("C").link();
    assert_eq!([imported(&mine, &longer), imported(&theirs, &longer)], [0, 3]);
    tab.undo_to(1);
    assert_eq!(imported(&mine, &longer), 0, "my own link from before an undo");
}

#[test]
fn moves_that_a_file_brings_count_as_imported() {
    let devices = [Device::default(), Device::default()];
    let imported = || devices.each_ref().map(|device| device.sessions()[0].imported_plies);
    devices[0].open_link("rules=oware&id=g&moves=F,f", Source::New);
    exchange(&devices);
    assert_eq!(imported(), [0, 2]);
    devices[1].reopen("g").play("C");
    exchange(&devices);
    assert_eq!(imported(), [3, 2]);
}

#[test]
fn a_deleted_game_returns_with_news_or_on_request_but_not_with_an_older_file() {
    let [phone, laptop] = pair();
    let deleted = done(library::delete(&phone, "tree", None, moment())).unwrap().unwrap();
    assert_eq!(phone.import(&laptop.export()), [LeftDeleted(deleted.clone())]);
    assert!(phone.sessions().is_empty());
    laptop.reopen("tree").comment("F", "new");
    assert_eq!(phone.import(&laptop.export()), [Added]);
    done(library::restore(&phone, &deleted)).unwrap();
    assert_eq!(phone.export(), laptop.export());
    assert!(phone.deleted.borrow().is_empty());
}

#[test]
fn another_programs_record_opens_again_after_it_was_deleted() {
    let device = Device::default();
    device.import("1. F f");
    done(library::delete(&device, device.sessions()[0].id.as_str(), None, moment())).unwrap();
    assert_eq!(device.import("1. F f"), [Added]);
}

#[test]
fn deleted_games_are_erased_after_thirty_days() {
    let ([device, _], month) = (pair(), library::KEPT_DAYS * 24 * 3600 * 1000);
    done(library::delete(&device, "tree", None, Moment { now: 0, ..moment() })).unwrap();
    let kept = |now| done(library::recently_deleted(&device, now)).unwrap().len();
    assert_eq!([kept(month), kept(month + 1), kept(0)], [1, 0, 0]);
}
