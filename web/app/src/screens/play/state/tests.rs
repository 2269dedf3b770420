use model::Notice;
use model::Time;
use model::id::GameId;
use model::link::Link;
use model::route::Route;
use siege_sow_engine::Weights;
use siege_sow_engine::analysis::Analyser;
use siege_sow_engine::verdict::Judge;
use siege_sow_protocol::{Answer, Task};
use siege_sow_rules::Refusal;

use super::computer::EngineRequest;
use super::*;

fn link(query: &str) -> Link {
    Link::parse(query.trim_start_matches("#/play?"), GameId::from_random(7)).unwrap()
}

fn moves(session: &Session) -> String {
    session.game.main_line().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

/// A play screen, and the time on the wall.
struct Screen {
    play: Play,
    now: Time,
}

impl Screen {
    fn open(query: &str) -> Screen {
        Screen::of(link(query).session)
    }

    fn of(session: Session) -> Screen {
        let arrival = Arrival { session, notice: None, is_news: false };
        Screen {
            play: Play::open(arrival, None, Moment { now: 1000, steady: 1000, random: 0 }),
            now: 1000,
        }
    }

    fn act(&mut self, action: Action) -> &mut Screen {
        self.play.apply(
            action,
            Moment {
                now: self.now,
                steady: self.now,
                random: self.now + u64::from(self.play.board.edits()),
            },
        );
        self
    }

    fn wait(&mut self, milliseconds: Time) -> &mut Screen {
        self.now += milliseconds;
        self
    }

    /// Clicks cells or pits by name.
    fn click(&mut self, names: &str) -> &mut Screen {
        for name in names.split(' ') {
            let input = match self.play.session().game.rules().parse_move(name) {
                Ok(Move::Sowing(siege_sow_rules::sowing::Move::Sow(pit))) => Input::Pit(pit),
                Ok(Move::Oware(mv)) => Input::Pit(mv.0),
                _ => Input::Cell(name.parse().unwrap()),
            };
            self.act(Action::Input(input));
        }
        self
    }

    fn hear(&mut self, action: ComputerAction) -> &mut Screen {
        self.act(Action::Computer(action))
    }

    /// The engine's move, once the pause before it is over.
    fn answer(&mut self, request: EngineRequest, mv: &str) -> &mut Screen {
        let mv = self.play.session().game.rules().parse_move(mv).unwrap();
        self.hear(ComputerAction::Waited(self.play.board.serial()));
        self.hear(ComputerAction::Answer(request, Answer::Move(mv)))
    }

    fn reply(&mut self, mv: &str) -> &mut Screen {
        self.answer(self.play.request().unwrap(), mv)
    }

    /// Gives the engine's real verdict on the player's move.
    fn judge(&mut self) -> &mut Screen {
        let request = self.play.request().unwrap();
        let (game, Task::Judge(mv)) = self.play.task(request, 0) else { panic!("{request:?}") };
        let mut analyser = Analyser::with_weights(Weights::included(game.rules().variant()));
        let mut judge = Judge::default();
        judge.start(&game, mv).unwrap();
        let verdict = std::iter::repeat_with(|| judge.advance(&mut analyser)).flatten().next();
        self.hear(ComputerAction::Answer(request, Answer::Verdict(verdict.unwrap())))
    }

    fn moves(&self) -> String {
        moves(self.play.session())
    }

    fn choices(&self) -> Vec<String> {
        self.play.scene().choices.iter().map(Move::to_string).collect()
    }

    fn times(&self) -> [u32; 2] {
        Side::BOTH.map(|side| self.play.session().clock.as_ref().unwrap().remaining(side, self.now))
    }

    fn result(&self) -> String {
        self.play.session().outcome().unwrap().to_string()
    }
}

const NORTH_MUST_PASS: &str = "rules=sowing&position=1-0-0-4-0-0-0-0-0-0-0-0-21-22-S";

#[test]
fn a_click_selects_reselects_deselects_or_moves() {
    let mut screen = Screen::open("rules=ringo");
    assert_eq!(screen.click("a6 b6").play.scene().selected, "b6".parse().ok());
    assert_eq!(screen.click("b6").play.scene().selected, None);
    assert_eq!(screen.click("c6 c5").moves(), "c6-c5");
}

#[test]
fn an_illegal_attempt_is_explained_and_keeps_the_piece() {
    let mut screen = Screen::open("rules=ringo");
    assert_eq!(screen.click("a1").play.board.notice, Some(Notice::Refused(Refusal::NotYourPiece)));
    assert_eq!(
        screen.click("a6 a4").play.board.notice,
        Some(Notice::Refused(Refusal::AttackerSteps))
    );
    assert_eq!(screen.click("a5").moves(), "a6-a5");
    assert_eq!(screen.play.board.notice, None);
}

#[test]
fn a_defender_bound_by_must_capture_is_told_so() {
    let position = ".....A../......../......../.D..A.../......../D.......-0-D";
    let mut screen = Screen::open(&format!("rules=ringo,must-capture&position={position}"));
    assert_eq!(screen.click("a1").play.board.notice, Some(Notice::Refused(Refusal::MustCapture)));
}

#[test]
fn a_shared_landing_cell_is_settled_by_clicking_the_victim() {
    let position = "......../......../......../......../......../A..D..A.-1-D";
    let mut screen = Screen::open(&format!("rules=ringo&position={position}"));
    assert_eq!(screen.click("d1 n1 n1").choices().len(), 3);
    assert_eq!(screen.click("g1").moves(), "d1xg1-n1");
}

#[test]
fn a_pair_offers_a_choice_unless_it_must_be_split() {
    let position = "position=2-1-0-3-0-2-1-1-1-0-0-0-18-19-S";
    assert_eq!(Screen::open(&format!("rules=sowing&{position}")).click("1").choices(), ["1", "1s"]);
    assert_eq!(
        Screen::open(&format!("rules=sowing,must-split&{position}")).click("1").moves(),
        "1s"
    );
}

#[test]
fn a_forced_pass_is_played_and_undo_and_redo_step_over_it() {
    let mut screen = Screen::open(NORTH_MUST_PASS);
    assert_eq!(screen.click("1").moves(), "1 pass");
    assert_eq!(screen.act(Action::Undo).moves(), "");
    assert_eq!(screen.act(Action::Redo).moves(), "1 pass");
    assert_eq!(Screen::open(&format!("{NORTH_MUST_PASS}&moves=1")).moves(), "1 pass");
}

#[test]
fn looking_back_plays_no_pass_and_wakes_no_computer() {
    let mut screen = Screen::open(&format!("{NORTH_MUST_PASS}&moves=1,pass"));
    assert_eq!(screen.act(Action::Seek(1)).play.session().game.ply(), 1);
    assert!(!screen.play.can_move());
    let mut screen = Screen::open("rules=oware&computer=second&moves=A,a");
    assert_eq!(screen.act(Action::Seek(1)).play.request(), None);
    assert_eq!(screen.play.board.edits(), 0);
}

#[test]
fn a_different_move_made_while_looking_back_starts_a_copy() {
    let mut screen = Screen::open("rules=oware&id=old&moves=A,a,B");
    assert_eq!(screen.act(Action::Seek(0)).click("A").moves(), "A a B");
    assert_eq!(screen.play.board.edits(), 0);
    assert_eq!(screen.click("b").moves(), "A b");
    assert_ne!(screen.play.session().id.as_str(), "old");
}

#[test]
fn undo_leaves_comments_and_variations_in_the_game_that_has_them() {
    for (moves, is_copied) in
        [("1. F f {Hm}", true), ("1. F f (1... a)", true), ("1. F {Hm} (1. A) f", false)]
    {
        let text = format!("[Variant \"Oware Abapa\"]\n[Id \"old\"]\n\n{moves}\n");
        let session = Session::from_text(&text).unwrap();
        let mut screen = Screen::of(session);
        assert_eq!(screen.act(Action::Undo).moves(), "F");
        assert_eq!(screen.play.session().id.as_str() != "old", is_copied, "{moves}");
    }
}

#[test]
fn playing_on_from_a_finished_game_makes_a_copy() {
    let mut screen = Screen::open("rules=ringo&id=old&moves=a6-a5,a1-a2&end=agreed");
    assert_eq!(screen.act(Action::Undo).result(), "1/2-1/2");
    assert_eq!(screen.play.board.edits(), 0);
    assert_eq!(screen.click("a1 a2").moves(), "a6-a5 a1-a2");
    assert_ne!(screen.play.session().id.as_str(), "old");
    assert_eq!(screen.play.session().outcome(), None);
    assert_eq!(screen.play.board.notice, Some(Notice::Copied));
}

#[test]
fn a_move_that_would_repeat_is_marked() {
    let screen = Screen::open("rules=ringo&moves=a6-n6,a1-b1,n6-a6,b1-a1,a6-n6,a1-b1,n6-a6");
    let offers = screen.play.scene().offers;
    let marked: Vec<_> =
        offers.iter().filter(|offer| offer.repeats).map(|offer| offer.mv.to_string()).collect();
    assert_eq!(marked, ["b1-a1"]);
}

#[test]
fn a_late_answer_is_never_played() {
    let mut screen = Screen::open("rules=oware&computer=second&level=3");
    let first = screen.click("A").play.request().unwrap();
    let second = screen.act(Action::Undo).click("A").play.request().unwrap();
    assert_eq!(screen.answer(first, "a").moves(), "A");
    assert_eq!(screen.answer(second, "b").moves(), "A b");
    assert_eq!(screen.answer(second, "c").moves(), "A b");
}

#[test]
fn undo_goes_back_to_the_persons_own_turn() {
    assert_eq!(
        Screen::open("rules=oware&computer=second&moves=A,a,B,b").act(Action::Undo).moves(),
        "A a"
    );
    assert!(!Screen::open("rules=oware&computer=first&moves=A").play.can_undo());
}

#[test]
fn a_hint_is_shown_and_not_played() {
    let mut screen = Screen::open("rules=oware");
    let request = screen.act(Action::AskHint).play.request().unwrap();
    assert_eq!(screen.answer(request, "F").play.scene().hint.unwrap().to_string(), "F");
    assert_eq!((screen.moves().as_str(), screen.play.request()), ("", None));
}

#[test]
fn by_link_nobody_moves_or_takes_back_for_the_friend() {
    let mut screen = Screen::open("rules=oware&friend=second&moves=A,a");
    assert!(!screen.play.can_undo());
    assert!(
        screen.play.early_ends().iter().all(|&(end, _)| end == EarlyEnd::Resignation(Side::First))
    );
    assert_eq!(screen.click("B b").moves(), "A a B");
    assert_eq!(screen.play.board.notice, Some(Notice::NotYourTurn));
    assert_eq!(screen.act(Action::Undo).moves(), "A a");
}

#[test]
fn a_player_who_would_not_lose_is_not_offered_resignation() {
    let ends =
        Screen::open("rules=sowing&position=1-0-3-0-0-1-1-0-1-4-0-0-24-13-S").play.early_ends();
    let ends: Vec<_> = ends.into_iter().map(|(end, _)| end).collect();
    assert_eq!(ends, [EarlyEnd::Resignation(Side::Second), EarlyEnd::Agreement]);
}

#[test]
fn clocks_start_with_the_first_move_gain_their_increment_and_pause() {
    let mut screen = Screen::open("rules=oware&clock=60,2");
    assert_eq!(screen.wait(9000).click("A").wait(5000).times(), [62_000, 55_000]);
    assert_eq!(screen.act(Action::TogglePause).wait(99_000).times(), [62_000, 55_000]);
    assert_eq!(screen.act(Action::TogglePause).wait(1000).click("a").times(), [62_000, 56_000]);
}

#[test]
fn clocks_go_back_with_undo_and_forward_with_redo() {
    let mut screen = Screen::open("rules=oware&clock=60,0");
    screen.click("A").wait(5000).click("a").wait(7000);
    assert_eq!(screen.act(Action::Undo).times(), [60_000, 60_000]);
    assert_eq!(screen.wait(1000).times(), [60_000, 59_000]);
    assert_eq!(screen.act(Action::Redo).times(), [53_000, 55_000]);
}

#[test]
fn a_move_after_a_long_sleep_finds_the_flag_fallen() {
    let mut screen = Screen::open("rules=oware&clock=60,0");
    assert_eq!(screen.click("A").wait(3_600_000).click("a").moves(), "A");
    assert_eq!((screen.result().as_str(), screen.times()), ("48-0", [60_000, 0]));
}

#[test]
fn random_actions_leave_a_game_that_its_link_and_record_restore() {
    let mut random = fastrand::Rng::with_seed(11);
    for query in [
        "rules=ringo,must-capture&clock=600,1",
        "rules=sowing&series=2",
        "rules=oware&computer=first",
    ] {
        let mut screen = Screen::open(query);
        for _ in 0..1500 {
            let game = &screen.play.session().game;
            let action =
                match (random.u8(..20), random.choice(game.legal_moves()), screen.play.request()) {
                    (0, ..) | (_, None, _) => Action::Undo,
                    (1, ..) => Action::Redo,
                    (2, ..) => Action::Seek(game.ply().saturating_sub(random.usize(..3))),
                    (3, ..) => Action::Seek(usize::MAX),
                    (4, ..) if random.u8(..30) == 0 => Action::End(EarlyEnd::Agreement),
                    (_, Some(mv), Some(request)) => {
                        screen.act(Action::Computer(ComputerAction::Waited(
                            screen.play.board.serial(),
                        )));
                        Action::Computer(ComputerAction::Answer(request, Answer::Move(mv)))
                    }
                    (_, Some(mv), None) => Action::Input(Input::Choose(mv)),
                };
            let session = screen.wait(random.u64(..2000)).act(action).play.session();
            assert!(session.game.moves().eq(session.game.main_line().take(session.game.ply())));
            assert!(
                !session.is_live() || session.game.legal_moves().iter().all(|mv| !mv.is_pass())
            );
        }
        let session = screen.play.session();
        let linked = link(&Route::play(Link::to(session)).to_string()).session;
        assert_eq!((moves(&linked), linked.outcome()), (screen.moves(), session.outcome()));
        assert_eq!(Session::from_text(&session.text()).unwrap().text(), session.text());
    }
}

#[test]
fn a_typed_move_is_read_as_in_a_record_or_refused_with_the_reason() {
    let mut screen = Screen::open(
        "rules=ringo&position=A......./A......./......../......../......../A..D..A.-0-D",
    );
    let mut refusal = |text: &str| screen.act(Action::Type(text.into())).play.board.notice;
    assert_eq!(refusal("hello"), Some(Notice::NotAMove));
    assert_eq!(refusal("d1n1"), Some(Notice::AmbiguousMove));
    assert_eq!(refusal("d1-d3"), Some(Notice::Refused(Refusal::OneRingAtATime)));
    assert_eq!(refusal("D1 d2"), None);
    assert_eq!(screen.moves(), "d1-d2");
}

#[test]
fn a_strict_game_has_no_undo_hint_or_second_try_until_it_is_over() {
    let mut screen = Screen::open("rules=oware&moves=F,f");
    screen.act(Action::SetStrict(true)).act(Action::Undo).act(Action::AskHint);
    assert_eq!((screen.play.session().game.ply(), screen.play.request()), (2, None));
    assert!(!screen.act(Action::Seek(1)).play.can_move());
    assert!(screen.act(Action::End(EarlyEnd::Agreement)).act(Action::Seek(1)).play.can_move());
}

#[test]
fn setting_the_systems_clock_costs_nobody_any_time() {
    let mut screen = Screen::open("rules=oware&clock=60,0");
    screen.click("A").wait(2000);
    let an_hour_on = Moment { now: screen.now + 3_600_000, steady: screen.now, random: 0 };
    screen.play.apply(Action::CheckClock, an_hour_on);
    assert_eq!((screen.play.session().outcome(), screen.times()), (None, [60_000, 58_000]));
}

#[test]
fn a_click_on_the_victim_of_a_leap_makes_the_capture() {
    let mut screen = Screen::open(
        "rules=ringo&position=.....A../......../......../......../......../D.......-2-D",
    );
    assert_eq!(screen.click("a1 o").moves(), "a1xo-e1");
    let position = "A......./......../......../.D..A.../......../........-1-D";
    let mut screen = Screen::open(&format!("rules=ringo,short-reach&position={position}"));
    assert_eq!(screen.click("b3 e3").moves(), "b3xe3-f3");
}

#[test]
fn a_hint_leaves_the_selected_piece_in_the_hand() {
    let mut screen = Screen::open("rules=ringo");
    let request = screen.click("b6").act(Action::AskHint).play.request().unwrap();
    let scene = screen.answer(request, "a6-a5").play.scene();
    assert_eq!(scene.selected, "b6".parse().ok());
    assert_eq!(ui::board::speech::marks(&scene), "Marked: a6-a5.");
    assert_eq!(screen.click("b5").moves(), "b6-b5");
}

#[test]
fn a_button_that_can_do_nothing_says_why() {
    let mut screen = Screen::open("rules=oware&computer=first&level=1");
    assert_eq!(screen.act(Action::Undo).play.board.notice, Some(Notice::NothingToUndo));
    assert_eq!(screen.act(Action::AskHint).play.board.notice, Some(Notice::NotYourTurn));
    assert!(!screen.play.session().is_helped);
}

#[test]
fn a_touch_on_the_neutral_sector_explains_it_unless_it_is_a_move() {
    let mut screen = Screen::open("rules=ringo");
    assert_eq!(screen.click("n3").play.board.notice, Some(Notice::NeutralSector));
    assert_eq!(screen.click("a6 n6").moves(), "a6-n6");
}

#[test]
fn a_clock_cannot_be_resumed_before_it_has_begun() {
    let mut screen = Screen::open("rules=oware&clock=60,0");
    assert!(!screen.play.offers_pause());
    assert!(screen.click("A").act(Action::TogglePause).play.offers_pause());
}

#[test]
fn a_strict_game_previews_no_capture_to_the_eye_or_the_ear() {
    let mut screen = Screen::open("rules=sowing&position=0-0-0-5-1-4-2-5-1-2-0-3-12-13-S");
    let label = |screen: &mut Screen| {
        let scene = screen.play.scene();
        (scene.hides_captures, ui::words::pit(&scene, "4", 5, scene.offers.first()))
    };
    assert_eq!(label(&mut screen), (false, "Pit 4, 5 seeds, captures 7".into()));
    assert_eq!(label(screen.act(Action::SetStrict(true))), (true, "Pit 4, 5 seeds".into()));
}

#[test]
fn the_way_round_is_shown_to_newcomers_only() {
    let shown = |query, is_new| {
        Screen::open(query).act(Action::SetCoach(is_new)).play.scene().shows_direction
    };
    let coached = "rules=oware&computer=second&level=1&moves=A,a,B,b";
    assert_eq!([true, false].map(|is_new| shown(coached, is_new)), [true, false]);
    assert!(shown("rules=oware&moves=A,a", true) && !shown("rules=oware&moves=A,a,B,b", true));
}

#[test]
fn a_hint_on_a_pair_says_whether_to_sow_or_split() {
    for (mv, words) in [
        ("1", "Try sowing both seeds from the marked pit."),
        ("1s", "Try moving one seed from the marked pit."),
    ] {
        let mut screen = Screen::open("rules=sowing&position=2-1-0-3-0-2-1-1-1-0-0-0-18-19-S");
        let request = screen.act(Action::AskHint).play.request().unwrap();
        assert_eq!(ui::words::hint(&screen.answer(request, mv).play.scene()).unwrap(), words);
    }
}

#[test]
fn by_link_a_takeback_is_counted_and_a_rename_keeps_the_date_of_play() {
    let mut screen = Screen::open("rules=oware&friend=second");
    screen.click("A").act(Action::Undo).wait(5000).act(Action::Rename(Side::First, "Ada".into()));
    let session = screen.play.session();
    assert_eq!((session.corrections.takebacks, session.updated), ([1, 0], 1000));
    assert_eq!(screen.act(Action::SwapSeats).play.session().own_side(), Some(Side::Second));
}

#[test]
fn the_coach_tells_of_the_reply_that_was_played_and_a_takeback_counts_as_help() {
    use crate::screens::play::coach::{say, take_back_label};
    for (reply, words) in
        [("b", "Your move let me take 4 seeds."), ("a", "Careful: I could have taken 4 seeds.")]
    {
        let mut screen = Screen::open("rules=oware&computer=second&level=1&moves=B,a,C,d");
        screen.act(Action::SetCoach(true)).click("F").reply(reply);
        assert_eq!(screen.play.remark(), None, "the reply does not wait for the verdict");
        let remark = screen.judge().play.remark().unwrap();
        assert_eq!(say(screen.play.session(), remark), words);
        assert_eq!(take_back_label(screen.play.session()), "Take it back (no tick)");

        assert_eq!(screen.act(Action::Undo).moves(), "B a C d");
        assert!(!matches!(screen.play.remark(), Some(model::coach::Remark::Mistake(_))));
        assert!(Session::from_text(&screen.play.session().text()).unwrap().is_helped);
        assert_eq!(take_back_label(screen.play.session()), "Take it back");
    }
}

#[test]
fn a_strict_game_has_no_coach() {
    let mut screen = Screen::open("rules=sowing&computer=second&level=3&moves=4,A,1,E");
    assert!(screen.act(Action::SetCoach(true)).play.remark().is_some());
    assert_eq!(screen.act(Action::SetStrict(true)).play.remark(), None);
    assert!(screen.click("2").play.request().is_some());
}

#[test]
fn the_computer_pays_only_for_the_thinking_that_ends_in_its_move() {
    let mut screen = Screen::open("rules=oware&computer=second&level=8&clock=40,0");
    let an_hour = |screen: &mut Screen| screen.wait(3_600_000).act(Action::CheckClock).times();
    assert_eq!(an_hour(screen.click("A")), [40_000; 2], "while the engine loads");
    assert!(!screen.play.is_paused());
    an_hour(screen.hear(ComputerAction::Loaded(true)));
    assert_eq!(an_hour(screen.hear(ComputerAction::Loaded(false))), [40_000; 2], "it has died");
    screen.hear(ComputerAction::Loaded(true)).act(Action::Seek(0));
    assert_eq!(an_hour(&mut screen), [40_000; 2], "while the player looks back");
    assert_eq!(screen.act(Action::Seek(1)).wait(15_000).reply("a").times(), [40_000, 25_000]);

    let request = screen.wait(1000).click("B").play.request().unwrap();
    assert!(matches!(request, EngineRequest::Move { level: 7, .. }), "short of time, it hurries");
    assert_eq!(screen.wait(25_000).reply("b").moves(), "A a B");
    assert_eq!((screen.result().as_str(), screen.times()), ("48-0", [39_000, 0]));
}

#[test]
fn an_undo_while_the_computers_clock_stands_starts_the_players() {
    let mut screen = Screen::open("rules=oware&computer=second&clock=40,0&moves=A,a");
    assert_eq!(screen.click("B").act(Action::Undo).wait(1000).times(), [39_000, 40_000]);
}

#[test]
fn an_online_move_is_only_chosen_until_the_room_comes_back_with_it() {
    let mut screen = Screen::open("rules=oware&online=second&id=room");
    assert_eq!(screen.click("F").moves(), "");
    assert_eq!(screen.play.chosen_move.map(|mv| mv.to_string()), Some("F".into()));
    let game = |rest| {
        let session = link(&format!("rules=oware&online=second&id=room&{rest}")).session;
        crate::services::rooms::RoomView::showing(session)
    };
    assert_eq!(screen.act(Action::Follow(game("moves=F,a"))).moves(), "F a");
    assert_eq!(screen.play.chosen_move, None);

    screen.act(Action::Seek(1)).act(Action::Follow(game("moves=F,a&name2=Ben")));
    assert_eq!(screen.play.session().game.ply(), 1, "news without a move leaves the view alone");
    assert!(!screen.play.allows_help() && !screen.play.has_just_ended());
    screen.act(Action::Follow(game("moves=F,a&end=second-resigned")));
    assert!(screen.play.allows_help() && screen.play.has_just_ended());
    assert_eq!(screen.play.board.edits(), 0, "the room saves the game");
}

#[test]
fn a_strict_link_holds_in_the_saved_game_and_the_rematch_whatever_the_setting() {
    let mut screen = Screen::open("rules=oware&strict=yes&moves=F,a");
    screen.act(Action::SetStrict(false)).act(Action::Undo);
    let session = screen.play.session();
    assert_eq!(moves(session), "F a");
    let rematch = Route::play(Link::to(&session.rematch(GameId::from_random(9)))).to_string();
    for again in [Session::from_text(&session.text()).unwrap(), link(&rematch).session] {
        assert!(!Screen::of(again).play.allows_help());
    }
}
