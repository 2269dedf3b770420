mod example_games;
mod fortress;
mod judge;
mod strategy;

use std::collections::BTreeSet;

use model::Notice;
use model::picker::Input;
use siege_sow_rules::{Game, Move, Refusal, Spot, Variant};

use super::check::Figures;
use super::course::{Course, Goal};
use super::lesson::{Action, Lesson, Phase};
use super::progress::Progress;

fn after_script(mut lesson: Lesson) -> Lesson {
    while let Some(ticket) = lesson.practice.due() {
        let ply = lesson.game().ply();
        lesson.act(Action::Proceed(ticket));
        assert!(lesson.game().ply() > ply, "{} scripts an illegal move", lesson.step.task);
    }
    lesson
}

fn every_lesson() -> impl Iterator<Item = Lesson> {
    let of = |course: Course| (0..course.steps().count()).map(move |at| Lesson::new(course, at));
    Variant::ALL.into_iter().flat_map(Course::of).flat_map(of).map(after_script)
}

fn open(variant: Variant, name: &str) -> Lesson {
    let course = Course::named(variant, name).expect(name);
    Lesson::new(course, course.find(name).expect(name))
}

fn after(lesson: &Lesson, mv: Move) -> Lesson {
    let mut lesson = lesson.clone();
    lesson.act(Action::Input(Input::Choose(mv)));
    after_script(lesson)
}

fn accepted(lesson: &Lesson) -> Vec<Move> {
    let moves = lesson.game().legal_moves().into_iter();
    moves.filter(|&mv| after(lesson, mv).phase == Phase::Done).collect()
}

fn tried(variant: Variant, name: &str, mv: &str) -> Lesson {
    let lesson = open(variant, name);
    after(&lesson, lesson.game().rules().parse_move(mv).unwrap())
}

fn click(lesson: &mut Lesson, cells: &str) {
    cells.split(' ').for_each(|at| lesson.act(Action::Input(Input::Cell(at.parse().unwrap()))));
}

#[test]
fn every_step_is_well_formed() {
    for Lesson { course, number, step, practice, .. } in every_lesson() {
        let (game, task) = (practice.game(), step.task);
        assert_eq!(course.find(step.name()), Some(number), "{task} shares its name");
        assert_eq!(Course::named(course.variant, step.name()), Some(course), "{task}");
        assert!(Course::of(course.variant).all(|other| other.name != step.name()), "{task}");
        assert_ne!(step.name(), "example", "{task}");
        assert!(step.position.is_none_or(|text| game.start().to_string() == text), "{task}");
        assert_eq!(game.moves().next().map(|mv| mv.to_string()).as_deref(), step.lead_in, "{task}");
        assert_eq!(game.outcome(), None, "{task}");
        assert_eq!(step.spots(course.variant).len(), step.spotlit.len(), "{task}");
        assert_eq!(step.is_exercise(), number + 1 < course.steps().count(), "{task}");
    }
}

#[test]
fn a_step_names_cells_and_pits_only_if_its_board_does() {
    for lesson in every_lesson().filter(|lesson| !lesson.scene().names) {
        let step = lesson.step;
        let mistakes = step.mistakes.iter().map(|&(_, key)| key);
        for key in mistakes.chain(step.moral).chain([step.task]) {
            let text = Figures { pit: "B".into(), ..Figures::default() }.explain(key);
            let words: Vec<_> = text.split(|letter: char| !letter.is_alphanumeric()).collect();
            // "A", "a" and the digits are also ordinary words.
            let is_name = |before: &str, word: &str| {
                Spot::named(lesson.course.variant, word).is_some()
                    && (before == "pit" || !"Aa123456".contains(word))
            };
            assert!(!words.windows(2).any(|pair| is_name(pair[0], pair[1])), "{text}");
        }
    }
}

#[test]
fn every_goal_can_be_met_by_following_the_hint() {
    for mut lesson in every_lesson().filter(|lesson| lesson.step.is_exercise()) {
        lesson.act(Action::Hint);
        let scene = lesson.scene();
        let inputs =
            scene.hint.map_or(scene.spotlit.into_iter().map(Input::from).collect(), |mv| {
                vec![Input::Choose(mv)]
            });
        inputs.into_iter().for_each(|input| lesson.act(Action::Input(input)));
        assert_eq!(lesson.phase, Phase::Done, "{}", lesson.step.task);
        let (ply, Lesson { practice, step, .. }) = (lesson.game().ply(), after_script(lesson));
        let shown = practice.game().moves().skip(ply).filter(|mv| !mv.is_pass());
        assert_eq!(Vec::from_iter(shown.map(|mv| mv.to_string())), step.sequel, "{}", step.task);
    }
}

#[test]
fn every_legal_move_is_accepted_or_explained_and_every_explanation_is_needed() {
    for lesson in every_lesson().filter(|lesson| lesson.step.is_exercise()) {
        let (game, step) = (lesson.game(), lesson.step);
        let mut needed = BTreeSet::new();
        for mv in game.legal_moves() {
            let mut judged = after(&lesson, mv);
            assert_ne!(judged.phase, Phase::Trying, "{mv} in {} is not explained", step.task);
            if let Phase::Missed(key, figures) = &judged.phase {
                let reason = figures.explain(key);
                assert!(!reason.contains('{'), "{reason}");
                needed.extend(step.mistakes.iter().position(|(check, _)| check.holds(game, mv)));
            }
            judged.act(Action::Retry);
            assert!(judged.can_move() && judged.game().position() == game.position());
        }
        assert_eq!(needed.len(), step.mistakes.len(), "{} explains what cannot happen", step.task);
    }
}

/// The texts count on these being the only answers. `strategy.rs` and `fortress.rs` prove
/// those of their courses.
#[test]
fn the_accepted_moves_are_the_intended_ones() {
    let listed = |variant| -> Vec<String> {
        let lessons = every_lesson().filter(|lesson| lesson.course.variant == variant);
        let lessons =
            lessons.filter(|lesson| !["strategy", "fortress"].contains(&lesson.course.name));
        let answers = |lesson: Lesson| {
            let right = accepted(&lesson).into_iter().map(|mv| mv.to_string());
            Vec::from_iter(right.collect::<BTreeSet<_>>()).join("/")
        };
        lessons.filter(|lesson| matches!(lesson.step.goal, Goal::Move(_))).map(answers).collect()
    };
    assert_eq!(
        listed(Variant::Ringo).join(" "),
        "c1-o a6-a5/b6-b5/c6-c5/d6-d5/e6-e5/f6-f5/g6-g5 b3-f3 d4xd3 c5xc4-c3 c1xc2 b4xe4 a4-n4 \
         b1xo-f1 b3xe3-f3 d2xd1-o a5-n5/g6-n6 c2-c1/f2-f1 n1-o"
    );
    assert_eq!(listed(Variant::Sowing).join(" "), "4 1 E 3 3 5 6s 6 6");
    assert_eq!(listed(Variant::Oware).join(" "), "C/D/E/F D F F D/F F D C/E F");
}

#[test]
fn the_figures_in_the_texts_are_what_the_rules_give() {
    use Variant::{Oware, Ringo, Sowing};
    for (variant, name, mv, expected) in [
        (Ringo, "sixth", "b4xe4", "0-1"),
        (Sowing, "capture", "E", "1-6-6-0-6-5-0-6-5-5-0-6-0-2-S"),
        (Sowing, "along", "3", "1-0-0-0-5-0-0-0-4-0-3-2-21-12-N"),
        (Sowing, "pass", "5", "3-0-4-0-0-1-0-0-0-0-0-0-22-18-S"),
        (Sowing, "split", "6", "3-0-1-0-0-0-2-5-0-3-5-0-14-15-N"),
        (Sowing, "last-two", "6", "25-23"),
        (Sowing, "last-two", "1", "23-23"),
        (Sowing, "series", "6", "29-19"),
        (Sowing, "series", "5", "27-21"),
        (Oware, "run", "F", "0-3-0-0-4-0-3-5-0-0-0-3-18-12-N"),
        (Oware, "majority", "F", "25-9"),
        (Oware, "slam", "F", "3-0-0-3-0-0-2-3-0-0-0-0-18-19-N"),
        (Oware, "spare", "D", "3-0-0-0-1-3-0-2-0-0-0-0-20-19-N"),
        (Oware, "harvest", "F", "3-2-4-1-1-0-0-0-0-1-2-3-19-12-N"),
    ] {
        let lesson = tried(variant, name, mv);
        let game = lesson.game();
        let reached = game.outcome().map_or(game.position().to_string(), |end| end.to_string());
        assert_eq!(reached, expected, "{name} after {mv}");
    }
}

#[test]
fn the_sowing_course_opens_with_one_unbroken_game() {
    let mut game: Game = open(Variant::Sowing, "sow").game().clone();
    for (mv, next) in [("4", "answer"), ("A 1", "capture")] {
        mv.split(' ').for_each(|mv| game.play_text(mv).unwrap());
        assert_eq!(game.position(), open(Variant::Sowing, next).game().position());
    }
}

#[test]
fn a_mistake_is_explained_with_its_own_figures_and_its_punishment_is_shown() {
    let reason = "The last seed made 5 in its pit, so nothing is captured. It has to make 2 or 3.";
    let Phase::Missed(key, figures) = tried(Variant::Sowing, "along", "5").phase else { panic!() };
    assert_eq!(figures.explain(key), reason);
    let punished = tried(Variant::Ringo, "guard", "d4-d3");
    assert_eq!(punished.game().outcome().unwrap().to_string(), "1-0");
}

#[test]
fn only_the_refusal_asked_for_completes_a_step() {
    let mut lesson = open(Variant::Ringo, "across-rings");
    click(&mut lesson, "c2 d5");
    assert_eq!(lesson.practice.board.notice, Some(Notice::Refused(Refusal::NoPath)));
    assert_eq!(lesson.phase, Phase::Trying);
    click(&mut lesson, "c5");
    assert_eq!(lesson.phase, Phase::Done);
}

#[test]
fn a_timer_from_another_step_plays_nothing() {
    let mut lesson = open(Variant::Ringo, "shelter");
    let serial = lesson.practice.board.serial();
    lesson.act(Action::Go(lesson.course.find("leap-over").unwrap()));
    lesson.act(Action::Proceed(serial));
    assert!(lesson.practice.due().is_some());
}

/// The steps of the first release, as it saved them once every course was finished.
const FIRST_RELEASE: [(Variant, &str); 3] = [
    (
        Variant::Ringo,
        "goal,step,slide,displace,sixth,leap,long-leap,shelter,limit,leap-in,leap-over,\
         across-rings,crossing,from-neutral,onto-neutral,over-neutral,outward,gather,guard,\
         sanctuary,must-capture",
    ),
    (Variant::Sowing, "sow,answer,capture,along,defend,pass,split,last-two,series"),
    (Variant::Oware, "sow,capture,run,majority,feed,slam,spare,build,harvest"),
];

#[test]
fn the_links_and_the_progress_of_the_first_release_still_count() {
    for (variant, saved) in FIRST_RELEASE {
        for name in saved.split(',') {
            let lesson = open(variant, name);
            assert_eq!(lesson.step.name(), name);
            assert!(Progress::parse(lesson.course, saved).is_complete(), "{name}");
        }
        assert!(!open(variant, "play").step.is_exercise());
    }
}

#[test]
fn a_step_done_keeps_what_other_courses_and_releases_have_saved() {
    let Lesson { course, step, .. } = open(Variant::Ringo, "step");
    let progress = Progress::parse(course, "step,limit,unknown,goal").with(step);
    assert_eq!((progress.text().as_str(), progress.tally()), ("limit,unknown,goal,step", (2, 9)));
}

#[test]
fn each_course_resumes_after_its_own_latest_step() {
    let next = |course| Progress::parse(course, "slide,limit").next_step();
    let expected = ["displace", "across-rings"].map(|name| open(Variant::Ringo, name).number);
    assert_eq!(Vec::from_iter(Course::of(Variant::Ringo).take(2).map(next)), expected);
}

#[test]
fn a_course_resumes_after_the_latest_step_whatever_was_saved() {
    let progress = |saved| Progress::parse(Course::first(Variant::Oware), saved);
    assert_eq!(progress("").next_step(), 0);
    assert_eq!(progress("sow,run").next_step(), 3);
    assert_eq!(progress("sow,harvest").next_step(), 1);
    assert_eq!(progress("sow,,sow,play,{no such step}").tally(), (1, 9));
}
