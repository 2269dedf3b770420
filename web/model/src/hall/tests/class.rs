//! A class of 30 plays for a quarter of an hour, while sockets drop, devices restart and sleep,
//! relays lose everything, and some pupils go home.

use std::collections::BTreeMap;

use siege_sow_rules::Side;

use super::world::{RELAYS, START, World};
use super::{club, terms};
use crate::Time;
use crate::hall::*;
use crate::online::{Delivery, RoomAction};

const PUPILS: usize = 30;
/// So many of them go home in the second half.
const LEAVERS: usize = 5;
const LESSON: Time = 15 * MINUTE;
const GAMES: [&str; 3] = ["rules=sowing", "rules=oware&clock=180,2", "rules=ringo"];

/// A member's games, half points and seeds.
type Tally = (u32, u32, u32);

fn choose_in_hall(world: &mut World, pupil: usize) {
    let (view, terms) = (world.view(pupil), terms(world.random.choice(GAMES).unwrap()));
    let challenge = |audience| HallAction::Challenge { terms, side: None, audience };
    let listed = world.random.choice(&view.challenges);
    let action = match (world.random.usize(..10), &view.own, listed) {
        (0, OwnState::Challenging(..) | OwnState::Asking(_), _) => HallAction::Cancel,
        (1, _, Some(listed)) if listed.is_for_me => HallAction::Decline(listed.room.id()),
        // Children also press what is not on offer.
        (1..4, _, Some(listed)) => HallAction::Accept(listed.host, listed.room.id()),
        (4, ..) => challenge(Audience::Anyone),
        (5, ..) => match world.random.choice(&view.present).filter(|it| it.member != view.me) {
            Some(other) => challenge(Audience::Member(other.member)),
            None => return,
        },
        (_, OwnState::Free, _) => HallAction::PairMe(terms),
        _ => return,
    };
    world.act(pupil, action);
}

fn play(world: &mut World, pupil: usize) {
    let (moment, mut random) = (world.moment(pupil), world.random.fork());
    let rooms = world.members[pupil].device.rooms.values_mut();
    let mut leaves = false;
    for room in rooms.filter(|room| room.stage() == RoomStage::Playing) {
        let game = room.client.session().game;
        leaves = game.ply() < 2 && random.usize(..60) == 0;
        let action = match random.choice(game.legal_moves()) {
            _ if game.ply() > 6 && random.usize(..25) == 0 => RoomAction::Resign,
            _ if room.client.status(moment.steady).can_claim => RoomAction::TimeOut,
            mv => RoomAction::Move(mv.unwrap()),
        };
        if !leaves {
            room.act(&action, moment);
        }
    }
    if leaves {
        world.act(pupil, HallAction::LeaveGame);
    }
}

/// Read from the rooms alone: the unfinished games in which this pupil sits or has asked to, and
/// which the other player still holds.
fn live_games(world: &World, pupil: usize) -> Vec<&RoomFacts> {
    let is_live = |facts: &&RoomFacts| {
        let opponent = world.members.iter().find(|other| Some(other.id) == facts.opponent);
        let theirs = opponent.and_then(|other| other.device.rooms.get(&facts.id));
        matches!(facts.stage, RoomStage::Asked | RoomStage::Playing)
            && theirs.is_some_and(|room| room.stage() != RoomStage::Closed)
    };
    world.members[pupil].device.rooms.values().map(|room| &room.facts).filter(is_live).collect()
}

/// Read from the rooms alone: what the games that both devices have finished add up to.
fn true_table(world: &World) -> BTreeMap<MemberId, Tally> {
    let mut seats = BTreeMap::<_, Vec<(MemberId, Side, Score)>>::new();
    for member in &world.members {
        for (id, room) in &member.device.rooms {
            if let RoomStage::Finished(score) = room.stage() {
                seats.entry(id).or_default().push((
                    member.id,
                    room.client.session().home_side(),
                    score,
                ));
            }
        }
    }
    let mut table = BTreeMap::<_, Tally>::new();
    for (member, side, score) in seats.into_values().filter(|seats| seats.len() == 2).flatten() {
        let (games, half_points, seeds) = table.entry(member).or_default();
        *games += 1;
        *half_points +=
            [Some(side), Some(side), None].iter().filter(|&&it| it == score.winner).count() as u32;
        *seeds += score.seeds.map_or(0, |seeds| u32::from(seeds[side.index()]));
    }
    table
}

/// A pupil whose results someone else has heard may go home for good.
fn may_go_home(world: &World, pupil: usize) -> bool {
    let member = &world.members[pupil];
    let is_heard = |id: &String| {
        let mut cards =
            world.members[LEAVERS..].iter().filter_map(|it| it.hall.roster.card(member.id));
        cards.any(|card| {
            card.results.get(id).is_some_and(|it| Some(it) == member.hall.own.card.results.get(id))
        })
    };
    member.device.rooms.iter().all(|(id, room)| match room.stage() {
        RoomStage::Finished(_) => {
            is_heard(id) && room.client.status(world.now).delivery == Delivery::Confirmed
        }
        stage => stage == RoomStage::Closed,
    })
}

fn step(world: &mut World, is_lesson: bool, seed: u64) {
    for relay in 0..RELAYS {
        if world.happens(500) {
            world.wipe(relay);
        }
    }
    for pupil in 0..PUPILS {
        if !world.is_here(pupil) {
            continue;
        } else if world.happens(300) {
            world.restart(pupil);
        } else if world.happens(600) {
            let time = world.random.u64(..90 * SECOND);
            world.go_away(pupil, time);
        } else if pupil < LEAVERS && world.now > START + LESSON / 2 && may_go_home(world, pupil) {
            world.go_away(pupil, Time::MAX);
        } else if world.random.usize(..3) == 0 {
            play(world, pupil);
        } else if is_lesson && world.random.usize(..8) == 0 {
            choose_in_hall(world, pupil);
        }
    }
    world.tick();
    for pupil in 0..PUPILS {
        let games = live_games(world, pupil);
        assert!(games.len() <= 1, "seed {seed}: pupil {pupil} is in {games:?}");
    }
}

/// Returns the count of games played, and of pupils who went home.
fn lesson(seed: u64) -> (u32, usize) {
    let mut world = World::new(club(""), PUPILS, seed);
    world.has_faults = true;
    while world.now < START + LESSON {
        step(&mut world, true, seed);
    }
    world.has_faults = false;
    let is_busy = |world: &World| (0..PUPILS).any(|pupil| !live_games(world, pupil).is_empty());
    while world.now < START + LESSON + 2 * MINUTE || is_busy(&world) {
        assert!(world.now < START + 2 * LESSON, "seed {seed}: a game is stuck");
        step(&mut world, false, seed);
    }
    // The teacher comes after both relays have lost everything.
    world.pass(10 * SECOND);
    (0..RELAYS).for_each(|relay| world.wipe(relay));
    let teacher = world.arrive();
    world.pass(3 * MINUTE);

    let (expected, table) = (true_table(&world), world.view(teacher).table);
    let tallies =
        table.iter().map(|row| (row.member, (row.games, row.half_points, row.seeds.unwrap_or(0))));
    assert_eq!(BTreeMap::from_iter(tallies), expected, "seed {seed}: a result is lost");
    for pupil in (0..PUPILS).filter(|&pupil| world.is_here(pupil)) {
        assert_eq!(world.view(pupil).table, table, "seed {seed}: pupil {pupil} has another table");
    }
    assert_eq!(table.len(), PUPILS, "seed {seed}: someone never played");
    (
        table.iter().map(|row| row.games).sum::<u32>() / 2,
        (0..PUPILS).filter(|&it| !world.is_here(it)).count(),
    )
}

/// `HALL_SEEDS=1,2,3` runs other lessons.
#[test]
fn a_class_of_30_ends_with_one_whole_table() {
    for seed in std::env::var("HALL_SEEDS").unwrap_or("0".into()).split(',') {
        let (games, gone) = lesson(seed.parse().unwrap());
        println!("Seed {seed}: {games} games, and {gone} pupils went home early");
        assert!(games >= 60 && gone > 0);
    }
}
