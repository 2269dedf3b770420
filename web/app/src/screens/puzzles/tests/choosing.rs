//! Which puzzle is offered. Outside a browser, storage lasts for one test.

use std::collections::BTreeSet;

use siege_sow_puzzles::Theme;
use siege_sow_rules::Variant::{self, Oware, Ringo, Sowing};
use ui::browser::{daily, settings, storage};

use super::served;
use crate::services::puzzles::collection::{Collection, Series};
use crate::services::puzzles::level::{Chooser, level};
use crate::services::puzzles::of_the_day::{offer, own_game, recent_day_of};
use crate::services::puzzles::progress::{self, Mark, by_theme};

fn mark(collection: &Collection, index: usize, mark: Mark) {
    let _ = progress::save(collection.variant, &collection.puzzles[index].id(), mark, None);
}

#[test]
fn each_game_offers_the_themes_that_it_has_enough_of() {
    let names = |variant| {
        Vec::from_iter(by_theme(&served(variant)).iter().map(|it| it.theme.name())).join(" ")
    };
    assert_eq!(
        Variant::ALL.map(names),
        [
            "capture citadel citadel-leap long-leap quiet-move sacrifice defence finish",
            "capture chain lap split starving quiet-move sacrifice finish",
            "capture chain lap starving quiet-move sacrifice finish",
        ]
    );
}

#[test]
fn a_theme_gets_harder_after_a_first_try_and_easier_after_a_miss() {
    let (oware, series) = (served(Oware), Series::Theme(Theme::Chain));
    settings::note_beaten(Oware, 5);
    let mut index = Chooser::new(&oware, series).first().unwrap();
    for result in [Mark::Flawless, Mark::Flawless, Mark::Tried, Mark::Tried] {
        mark(&oware, index, result);
        let next = Chooser::new(&oware, series).next(index).unwrap();
        assert!(oware.puzzles[next].themes().contains(&Theme::Chain));
        assert_eq!(next > index, result == Mark::Flawless, "from {index} to {next}");
        index = next;
    }
}

#[test]
fn the_level_settles_within_a_fifth_of_a_grade_of_a_player_who_solves_up_to_a_limit() {
    for limit in [20, 50, 80, 105] {
        let mut marks = [None; 120];
        for _ in 0..25 {
            let level = level(&marks, 0);
            let new = (0..120).filter(|&index| marks[index].is_none());
            let index = new.min_by_key(|index: &usize| index.abs_diff(level)).unwrap();
            marks[index] = Some(if index <= limit { Mark::Flawless } else { Mark::Tried });
        }
        assert!(level(&marks, 0).abs_diff(limit) <= 6, "{} for {limit}", level(&marks, 0));
    }
}

#[test]
fn skipping_goes_through_every_unsolved_puzzle_and_the_last_has_no_next() {
    let (ringo, series) = (served(Ringo), Series::Theme(Theme::LongLeap));
    let members = ringo.members(series);
    let next = |index| Chooser::new(&ringo, series).next(index);
    mark(&ringo, members[1], Mark::Solved);
    let round = std::iter::successors(next(members[0]), |&index| next(index));
    assert!(round.take(members.len() - 1).eq(members[2..].iter().copied().chain([members[0]])));
    members[1..].iter().for_each(|&index| mark(&ringo, index, Mark::Solved));
    assert_eq!([next(members[1]), next(members[0])], [Some(members[0]), None]);
}

#[test]
fn numbered_puzzles_go_on_in_order_whatever_the_level() {
    let oware = served(Oware);
    mark(&oware, 100, Mark::Tried);
    mark(&oware, 101, Mark::Solved);
    assert_eq!(Chooser::new(&oware, Series::Numbered).next(100), Some(102));
}

#[test]
fn the_daily_puzzle_is_easy_for_a_newcomer_and_stays_the_same_all_day() {
    let oware = served(Oware);
    let index = offer(&oware, 20_001);
    assert_eq!(oware.puzzles[index].grade, 1);
    assert!(settings::is_newcomer(), "a look is no progress");
    mark(&oware, index, Mark::Flawless);
    settings::note_beaten(Oware, 7);
    assert_eq!((offer(&oware, 20_001), daily::offered(20_001).unwrap().0), (index, Oware));
    assert_eq!(oware.puzzles[offer(&oware, 20_002)].grade, 3);

    let id = oware.puzzles[index].id();
    let counted = [20_000, 20_001, 20_002, 20_003].map(|today| recent_day_of(&id, today));
    assert_eq!(counted, [None, Some(20_001), Some(20_001), None]);
}

#[test]
fn a_solved_daily_puzzle_does_not_come_back_for_three_months() {
    let sowing = served(Sowing);
    let days = (20_000..20_100).map(|day| offer(&sowing, day));
    let solved = days.inspect(|&index| mark(&sowing, index, Mark::Flawless));
    assert_eq!(solved.collect::<BTreeSet<_>>().len(), 100);
}

#[test]
fn the_players_game_is_the_one_played_most_of_late_or_else_the_one_studied() {
    assert_eq!(own_game(&[]), Ringo);
    let _ = storage::set("learn.sowing", "sow");
    assert_eq!(own_game(&[]), Sowing);
    assert_eq!(own_game(&[Ringo, Oware, Oware]), Oware);
    assert_eq!(own_game(&[Oware, Ringo]), Oware);
}
