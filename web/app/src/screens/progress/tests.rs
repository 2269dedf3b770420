use std::cmp::Ordering::{self, Equal, Greater, Less};

use fastrand::Rng;
use model::ladder::Ladder;
use model::library::{RatedGame, Summary};
use model::seats::MAX_LEVEL;
use siege_sow_rules::{Side, Variant};

use super::levels::Scale;
use super::state::{History, Point, Strength, sides};
use super::strength::{ENOUGH_GAMES, in_words, level_after};
use super::{advice, chart};
use crate::services::mistakes::MistakeKind;

/// Each game or side that is counted apart.
fn scales() -> impl Iterator<Item = (String, Scale)> {
    Variant::ALL.into_iter().flat_map(|variant| {
        sides(variant).iter().map(move |side| {
            let side = side.unwrap_or(Side::First);
            (ui::words::role(variant, side).to_owned(), Scale::facing(variant, side))
        })
    })
}

/// So many games of each level and result.
fn games(runs: &[(usize, u8, Ordering)]) -> Vec<RatedGame> {
    let run = |&(count, level, result)| vec![RatedGame { level, side: Side::First, result }; count];
    runs.iter().flat_map(run).collect()
}

fn saved(variant: Variant, games: &[RatedGame]) -> Vec<Summary> {
    games
        .iter()
        .zip(1..)
        .map(|(&game, updated)| Summary { variant, updated, rated: Some(game) })
        .collect()
}

fn oware_words(runs: &[(usize, u8, Ordering)]) -> String {
    in_words(level_after(&games(runs), &Scale::facing(Variant::Oware, Side::First)))
}

/// The games of a player of this rating who always takes the opponent that the ladder offers.
fn climb(rating: f64, scale: &Scale, count: usize, rng: &mut Rng) -> Vec<RatedGame> {
    let (mut ladder, mut level) = (Ladder::default(), 1);
    let play = |_| {
        level = ladder.next(level, MAX_LEVEL);
        let wins = rng.f64() < 1.0 / (1.0 + 10f64.powf((scale.rating(level) - rating) / 400.0));
        if wins {
            ladder = ladder.with(level);
        }
        RatedGame { level, side: Side::First, result: if wins { Greater } else { Less } }
    };
    (0..count).map(play).collect()
}

/// `--nocapture` prints the figures of `docs/contributing/strength.md`.
#[test]
fn simulated_players_are_mostly_placed_within_one_level_after_15_games() {
    const PLAYERS: usize = 250;
    for (name, scale) in scales() {
        let (mut rng, counts) = (Rng::with_seed(1), [ENOUGH_GAMES, 15, 30]);
        let mut near = [[0; MAX_LEVEL as usize]; 3];
        for level in (1..=MAX_LEVEL).flat_map(|level| [level; PLAYERS]) {
            let games = climb(scale.rating(level), &scale, 30, &mut rng);
            for (count, near) in counts.into_iter().zip(&mut near) {
                let error = level_after(&games[..count], &scale) - f64::from(level);
                near[usize::from(level - 1)] += usize::from(error.abs() <= 1.0);
            }
        }
        let percent = |near: usize| 100.0 * near as f64 / PLAYERS as f64;
        let overall = near.map(|near| percent(near.iter().sum()) / f64::from(MAX_LEVEL));
        println!("{name}: {scale:.0?}\n  after {counts:?} games: {overall:.1?}%");
        println!("  after 15, by level: {:.0?}%", near[1].map(percent));
        assert!(overall[1] > 80.0, "{name}");
    }
}

#[test]
fn each_level_is_placed_above_the_one_before() {
    for (name, scale) in scales() {
        for level in 2..=MAX_LEVEL {
            let (lower, upper) = (scale.rating(level - 1), scale.rating(level));
            assert!(upper > lower + 30.0, "{name}: {scale:?}");
            assert!((scale.level((lower + upper) / 2.0) - f64::from(level) + 0.5).abs() < 1e-9);
        }
    }
    // Oware's level 3 scored 91% against level 2, and ten to one is 400 points.
    let oware = Scale::facing(Variant::Oware, Side::First);
    assert!((oware.rating(3) - oware.rating(2) - 400.0).abs() < 5.0);
}

#[test]
fn strength_is_told_by_the_opponents_beside_it() {
    assert_eq!(oware_words(&[(5, 3, Greater), (5, 3, Less)]), "A match for Bolt");
    assert_eq!(oware_words(&[(10, 5, Equal)]), "A match for Cog");
    assert_eq!(oware_words(&[(5, 3, Greater), (5, 4, Less)]), "Between Bolt and Tock");
    assert_eq!(oware_words(&[(1, 1, Greater), (9, 1, Less)]), "Not yet a match for Pip");
    assert_eq!(oware_words(&[(10, 8, Greater)]), "Stronger than Titan");
}

#[test]
fn easy_wins_and_hopeless_losses_claim_nothing() {
    assert_eq!(oware_words(&[(100, 1, Greater)]), "Between Pip and Dot");
    assert_eq!(oware_words(&[(1, 2, Greater), (100, 8, Less)]), "A match for Dot");
    let history = History::of(&saved(Variant::Oware, &games(&[(5, 8, Less), (5, 7, Less)])));
    assert_eq!(history.tracks(Variant::Oware).next().unwrap().strength, Strength::Below(7));
}

#[test]
fn strength_follows_the_latest_games_up_and_down() {
    assert_eq!(oware_words(&[(500, 2, Less), (30, 6, Equal)]), "A match for Volt");
    assert_eq!(
        oware_words(&[(500, 8, Greater), (15, 1, Less), (15, 1, Greater)]),
        "A match for Pip"
    );
}

#[test]
fn ringos_sides_are_counted_apart_and_the_latest_game_comes_first() {
    let mut ringo = games(&[(ENOUGH_GAMES + 2, 2, Equal)]);
    ringo[..2].iter_mut().for_each(|game| game.side = Side::Second);
    let mut all = saved(Variant::Ringo, &ringo);
    all.push(Summary { variant: Variant::Oware, updated: 99, rated: None });
    let history = History::of(&all);
    assert_eq!(history.played, [Variant::Oware, Variant::Ringo]);
    assert_eq!(history.tracks(Variant::Oware).count(), 0);
    let [attack, defence] = Vec::from_iter(history.tracks(Variant::Ringo))[..] else { panic!() };
    assert!(matches!(&attack.strength, Strength::Measured(points) if points.len() == ENOUGH_GAMES));
    assert_eq!((defence.side, &defence.strength), (Some(Side::Second), &Strength::Unknown(2)));
}

#[test]
fn a_long_history_is_thinned_and_ends_with_its_latest_game() {
    let history = History::of(&saved(Variant::Sowing, &games(&[(4999, 4, Equal)])));
    let Strength::Measured(points) = &history.tracks(Variant::Sowing).next().unwrap().strength
    else {
        panic!()
    };
    assert_eq!((points.len(), points[31]), (32, Point { games: 4999, time: 4999, level: 4.0 }));
}

#[test]
fn a_chart_shows_three_opponents_or_more_and_the_next_one_up() {
    let rows =
        |levels: [f64; 2]| chart::rows(&levels.map(|level| Point { games: 1, time: 0, level }));
    assert_eq!(
        [[0.5, 0.5], [1.5, 4.2], [5.0, 5.4], [8.5, 8.0]].map(rows),
        [1..=3, 1..=5, 4..=6, 6..=8]
    );
}

#[test]
fn each_kind_of_mistake_has_words_and_a_lesson_in_each_game() {
    for variant in Variant::ALL {
        for kind in MistakeKind::ALL {
            let task = format!("learn-{variant}-{}", advice::lesson(variant, kind));
            assert_ne!(ui::text::message(&task, &[]), task);
        }
    }
    let mut names = MistakeKind::ALL.map(|kind| t!("progress-mistake-kind", kind = kind.name()));
    names.sort();
    assert!(names.is_sorted_by(|one, next| one < next), "{names:?}");
}

#[test]
fn strength_never_rises_during_a_run_of_losses() {
    let games = games(&[(2, 2, Greater), (5, 3, Less), (1, 4, Greater), (40, 5, Less)]);
    let scale = Scale::facing(Variant::Oware, Side::First);
    let levels =
        Vec::from_iter((8..=games.len()).map(|count| level_after(&games[..count], &scale)));
    assert!(levels.windows(2).all(|pair| pair[1] < pair[0] + 0.01), "{levels:?}");
}
