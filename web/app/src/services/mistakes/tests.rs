use model::id::GameId;
use model::seats::Seat;
use siege_sow_engine::Weights;
use siege_sow_engine::analysis::{Analyser, Effort};
use siege_sow_engine::verdict::Judge;
use siege_sow_protocol::{Answer, Task};
use siege_sow_rules::{EarlyEnd, Game};

use super::*;

const OWARE: &str = "oware:4-4-4-4-4-4-4-4-4-4-4-4-0-0-S:B:F";

/// The real engine's final answer.
pub fn answer(game: &Game, task: Task) -> Answer {
    let mut analyser = Analyser::with_weights(Weights::included(game.rules().variant()));
    match task {
        Task::Judge(mv) => {
            let mut judge = Judge::default();
            judge.start(game, mv).unwrap();
            Answer::Verdict(
                std::iter::repeat_with(|| judge.advance(&mut analyser)).flatten().next().unwrap(),
            )
        }
        Task::Analyse { lines, nodes } => {
            analyser.start(game, Effort::Search { lines, nodes });
            Answer::Findings(
                std::iter::repeat_with(|| analyser.advance()).find(|it| it.is_final).unwrap(),
            )
        }
        other => panic!("{other:?}"),
    }
}

/// South plays the computer, blunders with the fifth move, and resigns.
fn lost_game() -> (Session, Review) {
    let mut game = Game::new("oware".parse().unwrap());
    "B a C d F".split(' ').for_each(|mv| game.play_text(mv).unwrap());
    game.end_early(EarlyEnd::Resignation(Side::First)).unwrap();
    let mut review = Review::new(&game);
    for (ply, mv) in review.moves.clone().into_iter().enumerate() {
        let Answer::Verdict(verdict) = answer(&review.game_at(ply), Task::Judge(mv)) else {
            panic!()
        };
        review.take(verdict);
    }
    let seats = Seat::Computer(1).against(Side::First);
    (Session { seats, updated: 7, ..Session::new(GameId::from_random(1), game) }, review)
}

fn exercise(schedule: &str) -> Exercise {
    Exercise::parse(&format!("{OWARE}:{schedule}")).unwrap()
}

/// Each of these has a position of its own.
fn many(count: usize, schedule: impl Fn(usize) -> String) -> Vec<Exercise> {
    let one = |index: usize| {
        let (one, other) = (index % 10, index / 10);
        let position = format!("{one}-1-{other}-0-0-1-{}-{}-1-0-0-0-11-14-S", 10 - one, 10 - other);
        Exercise::parse(&format!("oware:{position}:B:F:{}", schedule(index))).unwrap()
    };
    (0..count).map(one).collect()
}

#[test]
fn a_clear_mistake_of_the_players_becomes_an_exercise_and_is_counted() {
    let (session, review) = lost_game();
    let exercises = Exercise::from_review(&review, Side::First, 20);
    let last = exercises.last().unwrap();
    assert_eq!(last.game().position(), review.game_at(4).position());
    assert_eq!(last.played.to_string(), "F");
    assert!(exercises.iter().all(|it| it.played.to_string() != "B"), "that is an inaccuracy");

    let setting = reviewed_setting(Variant::Oware);
    let _ = list::write(&setting, vec![Reviewed::new(&session, &review, Side::First); 2]);
    assert!(tally(Variant::Oware).contains(&(MistakeKind::AllowedCapture, 1)));
    assert_eq!(tally(Variant::Ringo), []);

    assert_eq!(learner(&session), Some(Side::First));
    assert_eq!(learner(&Session { imported_plies: 5, ..session.clone() }), None);
    assert_eq!(learner(&Session { seats: [Seat::Person; 2], ..session.clone() }), None);
    assert_eq!(learner(&Session { game: session.game.restarted(), ..session }), None);
}

#[test]
fn it_returns_after_a_day_then_at_growing_intervals_and_a_miss_starts_again() {
    let (mut it, mut days) = (exercise("100:new"), Vec::new());
    for today in 100..140 {
        if !Exercise::due(vec![it], today).is_empty() {
            it = it.after_try(today != 126, today);
            days.push(today);
        }
    }
    assert_eq!(days, [101, 104, 111, 126, 127, 130, 137]);
}

#[test]
fn a_days_practice_is_short_and_begins_with_what_is_being_learnt() {
    let mut all = many(9, |index| if index == 0 { "1:1".into() } else { format!("{index}:new") });
    assert_eq!(Exercise::due(all.clone(), 20), [0, 8, 7, 6, 5].map(|index| all[index]));
    for index in [0, 8, 7] {
        all[index] = all[index].after_try(index != 7, 20);
    }
    assert_eq!(Exercise::due(all.clone(), 20), [all[6], all[5]]);
}

#[test]
fn two_copies_meet_the_same_way_in_either_order() {
    for (older, stands) in
        [("5:new", "6:1"), ("6:3", "9:0"), ("9:2", "9:0"), ("9:new", "9:1"), ("6:3", "8:new")]
    {
        let (older, stands) = (exercise(older), exercise(stands));
        assert_eq!(list::merged(vec![older, stands]), [stands]);
        assert_eq!(list::merged(vec![stands, older]), [stands]);
    }
}

#[test]
fn new_mistakes_do_not_push_out_those_being_learnt() {
    let all = many(90, |index| format!("{index}:{}", if index < 5 { "1" } else { "new" }));
    let expected = all[..5].iter().chain(&all[40..]).rev().copied();
    assert_eq!(list::merged(all.clone()), Vec::from_iter(expected));
}

#[test]
fn an_exercise_from_a_wrong_clock_is_due_and_then_has_todays_date() {
    let misdated = exercise("4294967295:2");
    let _ = list::write(EXERCISES, vec![misdated]);
    assert_eq!(Exercise::due(list::read(EXERCISES), 20), [misdated]);
    let _ = note_try(misdated.after_try(true, 20), 20);
    assert_eq!(list::read::<Exercise>(EXERCISES), [exercise("20:3")]);
}

#[test]
fn a_game_too_old_to_be_kept_is_not_reviewed() {
    let game = |time| Reviewed::parse(&format!("g{time}:{time}:0-0-0-1-0-0-0")).unwrap();
    let kept = list::merged((1..=40).map(game).collect());
    let saved = |id, updated| {
        let game = Game::new("oware".parse().unwrap());
        Session { updated, ..Session::new(GameId::parse(id).unwrap(), game) }
    };
    let wanted = [saved("g40", 40), saved("old", 11), saved("new", 12)];
    assert_eq!(wanted.map(|session| Reviewed::would_keep(&kept, &session)), [false, false, true]);
}

#[test]
fn the_stored_format_stays_and_what_cannot_be_played_is_refused() {
    for line in include_str!("exercises.txt").lines() {
        assert_eq!(Exercise::parse(line).map(|it| it.text()).as_deref(), Some(line));
        assert!(!line.contains([',', '+', ' ', '=', '[', '{']));
    }
    for wrong in
        [OWARE.replace(":B", ":a"), OWARE.replace("0-0", "9-0"), OWARE.replace("oware", "ringo")]
    {
        assert_eq!(Exercise::parse(&format!("{wrong}:5:new")), None, "{wrong}");
    }
}
