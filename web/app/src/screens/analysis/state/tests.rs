use model::route::{AnalysisRoute, Route};
use siege_sow_engine::analysis::{Findings, Outlook, Rating};
use siege_sow_engine::verdict::Grade;
use siege_sow_rules::{Events, Side};

use super::*;
use crate::parts::drill::Phase;
use crate::parts::mistake_words::cause;
use crate::screens::analysis::words;
use crate::services::mistakes::tests::answer;

const MOMENT: Moment = Moment { now: 5, steady: 0, random: 0xabc };

fn route(address: &str) -> AnalysisRoute {
    let address = format!("#/analyse?{}", address.trim_start_matches("#/analyse?"));
    let Ok(Route::Analysis(route)) = Route::parse(&address, GameId::from_random(1)) else {
        panic!("{address}")
    };
    AnalysisRoute::clone(&route)
}

fn open_saved(address: &str, saved: Option<Session>) -> Analysis {
    Analysis::open(route(address), saved)
}

fn open(query: &str) -> Analysis {
    open_saved(query, None)
}

fn moves(game: &Game, text: &str) -> Vec<Move> {
    text.split_whitespace().map(|text| game.rules().parse_move(text).unwrap()).collect()
}

impl Analysis {
    fn does(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.apply(action, MOMENT));
    }

    fn follows(&mut self, text: &str) {
        self.does([Action::Follow(moves(self.game(), text))]);
    }

    fn clicks(&mut self, text: &str) {
        self.does([Action::Input(Input::Choose(moves(self.game(), text)[0]))]);
    }

    fn movetext(&self) -> String {
        self.session().text().split("\n\n").nth(1).unwrap().trim().into()
    }

    fn is_at(&self, text: &str) -> bool {
        self.path() == moves(self.game(), text)
    }

    /// Answers as the engine would for the position on the board.
    fn hears(&mut self, request: Request, outlook: Outlook, line: &str) {
        let lines = vec![Rating::new(self.game(), outlook, moves(self.game(), line))];
        let findings = Findings { lines, depth: 9, is_final: true };
        self.does([Action::Answer(request, Answer::Findings(findings))]);
    }

    /// Gives the real engine's answers, for as long as a review, a story or a try wants any, and at most so many.
    fn is_judged(&mut self, most: usize) {
        for _ in 0..most {
            let wanted = self.request().filter(|it| !matches!(it, Request::Position { .. }));
            let Some(request) = wanted else { return };
            let (game, task) = self.task(request);
            self.does([Action::Answer(request, answer(&game, task))]);
        }
    }

    /// What the review says of the move before the cursor.
    fn finding(&self) -> String {
        let review = self.review.as_ref().unwrap();
        let mistake = review.mistake_on(&self.path()).unwrap();
        let cause = cause(review.cause(mistake), "North".into());
        format!("{:?}. {cause} {}", mistake.grade, words::loss(mistake).unwrap_or_default())
    }
}

fn review_of(query: &str) -> Analysis {
    let mut analysis = open(&format!("{query}&review=yes"));
    analysis.is_judged(usize::MAX);
    analysis
}

#[test]
fn variations_are_made_walked_promoted_deleted_and_restored() {
    let mut analysis = open("rules=oware&moves=F,f,C");
    analysis.does([Action::Back, Action::Back]);
    analysis.clicks("a");
    analysis.clicks("B");
    analysis.does([Action::Comment("sharp".into())]);
    assert_eq!(analysis.movetext(), "1. F f (1... a 2. B {sharp}) 2. C");

    analysis.does([Action::Sideways(1)]);
    assert!(analysis.is_at("F f"));
    analysis.does([Action::Sideways(-1), Action::ToEnd, Action::MakeMainLine]);
    assert_eq!(analysis.movetext(), "1. F a (1... f 2. C) 2. B {sharp}");
    analysis.does([Action::Back, Action::Delete]);
    assert_eq!(analysis.movetext(), "1. F f 2. C");
    analysis.does([Action::Restore]);
    assert_eq!(analysis.movetext(), "1. F a (1... f 2. C) 2. B {sharp}");
}

#[test]
fn looking_changes_nothing_and_the_first_change_makes_a_copy() {
    let game = open("rules=oware&moves=F,f&id=game&clock=60,0").session().clone();
    let mut analysis = open_saved("rules=oware&moves=F,f&id=game", Some(Session::clone(&game)));
    analysis.does([Action::Back, Action::Back, Action::Forward]);
    analysis.clicks("f");
    assert_eq!((analysis.board.edits(), analysis.session().id.as_str()), (0, "game"));

    analysis.clicks("A");
    let copy = analysis.session();
    assert_eq!((analysis.board.edits(), copy.id.as_str()), (1, "000000000abc"));
    assert!(copy.is_analysis && copy.clock.is_none() && !copy.is_open());
}

#[test]
fn the_address_and_the_saved_record_restore_the_tree_and_the_cursor() {
    let mut analysis = open("rules=sowing&moves=4,A,1");
    analysis.follows("4 B 2");
    analysis.clicks("C");
    analysis.does([Action::Back]);
    let saved = Session::from_text(&analysis.session().text());

    let mut again = open_saved(&analysis.route().to_string(), saved);
    assert_eq!(again.movetext(), analysis.movetext());
    assert!(again.is_at("4 B 2") && open(&analysis.route().to_string()).is_at("4 B 2"));
    again.apply(Action::Comment("mine".into()), Moment { now: 6, steady: 0, random: 7 });
    assert_eq!(again.session().id, analysis.session().id);
}

#[test]
fn variations_stop_at_the_depth_that_a_record_holds() {
    let mut analysis = open("rules=ringo,sanctuary");
    let mut random = fastrand::Rng::with_seed(3);
    while analysis.board.notice != Some(Notice::VariationsTooDeep) {
        let mut quiet = analysis.game().legal_moves();
        quiet.retain(|&mv| matches!(mv, Move::Ringo(mv) if mv.victim.is_none() && mv.from.ring() == mv.to.ring()));
        random.shuffle(&mut quiet);
        let play = |index: usize| Action::Input(Input::Choose(quiet[index]));
        analysis.does([play(0), Action::Back, play(1)]);
    }
    let saved = Session::from_text(&analysis.session().text()).unwrap();
    assert_eq!(tree::depth(&saved.game), MAX_DEPTH);
    assert_eq!(tree::tokens(&saved.game).len(), tree::tokens(analysis.game()).len());
}

#[test]
fn a_late_answer_is_dropped_and_a_final_one_lets_the_engine_rest() {
    let mut analysis = open("rules=oware");
    let early = analysis.request().unwrap();
    analysis.clicks("F");
    analysis.hears(early, Outlook::Advantage(100), "f");
    assert!(analysis.lines().is_empty());
    analysis.hears(analysis.request().unwrap(), Outlook::Advantage(-92), "f C");
    assert_eq!((analysis.scene().advice[0].value.as_str(), analysis.request()), ("43%", None));
    assert_eq!(words::standing(analysis.session(), &analysis.lines()[0]), "South’s chances: 57%");
}

#[test]
fn a_proof_reads_differently_from_an_estimate() {
    for (rules, line, outlook, expected) in [
        (
            "sowing",
            "3",
            Outlook::ProvedSeeds(-2),
            ["−2", "loses by 2", "With best play, North wins by 2 seeds"],
        ),
        ("sowing", "3", Outlook::ProvedSeeds(0), ["0", "draws", "A draw with best play"]),
        (
            "sowing",
            "3",
            Outlook::Seeds(-15),
            ["≈−2", "≈ −1.5", "Forecast: North ends 1.5 seeds ahead"],
        ),
        ("oware", "F", Outlook::Advantage(4000), ["99%", "99%", "South’s chances: 99%"]),
        ("oware", "F", Outlook::WinIn(5), ["W3", "wins in 3", "South wins in 3"]),
    ] {
        let mut analysis = open(&format!("rules={rules}"));
        analysis.hears(analysis.request().unwrap(), outlook, line);
        let best = &analysis.lines()[0];
        let standing = words::standing(analysis.session(), best);
        assert_eq!([words::short_value(best), words::value(best), standing], expected);
    }
}

#[test]
fn a_finding_gives_the_cost_that_is_proved() {
    assert_eq!(
        review_of("rules=sowing&moves=4,D,3,A,2,C,2").finding(),
        "Inaccuracy. With best play, the final margin is 6 seeds worse. Proved: a loss by 2 becomes a loss by 8."
    );
    let position = "A......./......../......../......../......../..A.D...-1-D";
    let finding = review_of(&format!("rules=ringo&position={position}&moves=e1-e2")).finding();
    assert!(finding.starts_with("Blunder. This leaves the citadel unguarded. Proved: "));
    assert!(finding.ends_with(" becomes a forced loss."), "{finding}");
}

#[test]
fn a_mistake_that_forces_a_pass_keeps_its_finding_once_the_pass_is_played() {
    let position = "0-0-2-1-3-1-0-0-0-0-0-0-20-21-S";
    let mut analysis = review_of(&format!("rules=sowing&position={position}&moves=3,pass"));
    analysis.does([Action::GoTo(NodeId::ROOT), Action::NextMistake]);
    assert!(analysis.is_at("3 pass") && analysis.scene().better.is_some());
    assert!(analysis.finding().ends_with("Proved: a win by 6 becomes a draw."));
}

/// Its last move is a blunder.
fn reviewed() -> Analysis {
    review_of("rules=oware&moves=B,a,C,d,F&end=first-resigned")
}

#[test]
fn a_review_leads_to_its_mistakes_and_along_their_lines() {
    let mut analysis = reviewed();
    let review = analysis.review.clone().unwrap();
    let blunder = review.mistakes.last().unwrap();
    assert!(review.is_complete());
    assert_eq!((blunder.ply, blunder.grade), (4, Grade::Blunder));

    analysis.does([Action::Back, Action::NextMistake]);
    assert!(analysis.is_at("B a C d F") && analysis.finding().contains("North take 4 seeds"));
    assert!(matches!(analysis.scene().better, Some(Events::Pits(_))));
    analysis.does([Action::Follow([&review.moves[..4], &blunder.played.line[..3]].concat())]);
    assert_eq!(analysis.path().len(), 7, "the punishment runs on past the resignation");
    assert_eq!(review.mistake_on(&analysis.path()), Some(blunder));
    assert!(analysis.is_reviewed && analysis.board.edits() == 1, "the line is saved");
    analysis.does([Action::Input(Input::Choose(analysis.game().legal_moves()[0]))]);
    assert!(!analysis.is_reviewed);
}

#[test]
fn a_cancelled_review_keeps_its_results_and_can_go_on() {
    let mut analysis = open("rules=oware&moves=F,f&review=yes");
    analysis.is_judged(1);
    analysis.does([Action::StopReview]);
    assert!(matches!(analysis.request(), Some(Request::Position { .. })));
    analysis.does([Action::StartReview]);
    assert!(matches!(analysis.request(), Some(Request::Review { ply: 1, .. })));
}

#[test]
fn an_exercise_accepts_exactly_the_moves_that_a_review_would_not_mark() {
    let mut analysis = reviewed();
    let blunder = analysis.review.as_ref().unwrap().mistakes.last().unwrap().clone();
    analysis.does([Action::Practise(vec![blunder])]);
    let mut right = 0;
    for mv in analysis.drill.as_ref().unwrap().problem().game.legal_moves() {
        analysis.does([Action::Drill(Drill::retry), Action::Input(Input::Choose(mv))]);
        analysis.is_judged(1);
        let review = review_of(&format!("rules=oware&moves=B,a,C,d,{mv}")).review.unwrap();
        let marked = review.mistakes.iter().find(|mistake| mistake.ply == 4);
        let expected = marked.map_or(Phase::Right(mv), |it| Phase::Wrong(review.cause(it)));
        let exercise = analysis.drill.as_ref().unwrap();
        assert_eq!(
            (exercise.phase, exercise.practice.due().is_some()),
            (expected, marked.is_some())
        );
        right += usize::from(marked.is_none());
    }
    assert!(right > 0 && analysis.board.edits() == 0);
}

#[test]
fn a_reader_gets_the_marks_of_a_shared_review_and_is_not_called_you() {
    let query = "rules=oware&computer=first&level=2&id=game&moves=B,a,C,d,F&review=yes";
    let mut ours = open_saved(query, Some(route(query).link.session));
    ours.is_judged(usize::MAX);
    let mut theirs = open(&ours.shared_route().to_string());
    theirs.is_judged(usize::MAX);
    let names = |it: &Analysis| Side::BOTH.map(|side| ui::words::subject(it.session(), side));
    assert_eq!([names(&ours), names(&theirs)], [["Dot", "you"], ["Dot", "North"]]);
    assert_eq!(theirs.board.view, Side::Second);
    assert_eq!(theirs.review.unwrap().mistakes, ours.review.unwrap().mistakes);
}

#[test]
fn a_stated_result_stays_until_the_main_line_changes() {
    let record =
        Session::from_text("[Variant \"Oware Abapa\"]\n[Id \"x\"]\n[Result \"30-10\"]\n\n1. F f");
    let mut analysis = open_saved("rules=oware&moves=F,f", record);
    analysis.does([Action::Comment("here".into())]);
    assert!(analysis.session().text().contains("30-10"));
    analysis.does([Action::Delete]);
    assert!(!analysis.session().text().contains("30-10"));
}

#[test]
fn a_deletion_can_be_undone_after_other_work_and_that_work_stays() {
    let mut analysis = open("rules=oware&moves=F,f,C");
    analysis.does([Action::Comment("last".into()), Action::Back, Action::Delete, Action::Back]);
    analysis.clicks("A");
    analysis.does([Action::Restore]);
    assert_eq!(analysis.movetext(), "1. F (1. A) 1... f 2. C {last}");
}

#[test]
fn neither_the_review_nor_back_brings_deleted_moves_back() {
    let mut analysis = reviewed();
    analysis.does([Action::Comment("saved".into())]);
    let address = analysis.route().to_string();
    analysis.apply(Action::Delete, Moment { now: 9, ..MOMENT });
    let review = analysis.review.clone().unwrap();
    assert_eq!((review.moves.len(), review.ratings.len()), (4, 5));
    assert!(review.mistakes.iter().all(|mistake| mistake.ply < 4));

    let saved = Session::from_text(&analysis.session().text());
    assert_eq!(Analysis::open(route(&address), saved).movetext(), "1. B a 2. C d");
}

#[test]
fn a_shared_analysis_arrives_whole_and_survives_a_reload_unsaved() {
    let mut ours = open("rules=oware&moves=F,f,C&ply=1");
    ours.follows("F a B");
    ours.does([Action::Comment("sharp & sound".into()), Action::Back]);

    let theirs = open(&ours.shared_route().to_string());
    let mut reloaded = open(&theirs.route().to_string());
    for analysis in [&theirs, &reloaded] {
        assert_eq!(analysis.movetext(), "1. F f (1... a 2. B {sharp & sound}) 2. C");
        assert!(analysis.is_at("F a"));
        assert_eq!(analysis.board.edits(), 0);
    }
    reloaded.apply(Action::Comment("mine".into()), Moment { random: 0xdef, ..MOMENT });
    assert_ne!(reloaded.session().id, ours.session().id);
    assert!(!reloaded.route().to_string().contains("record="), "it is saved now");
}

/// The game is saved, with the player as the first side.
fn story_of(game: &str) -> Analysis {
    let query = format!("{game}&computer=second&level=1&id=game&ply=0&review=worst");
    let mut analysis = open_saved(&query, Some(route(&query).link.session));
    analysis.is_judged(usize::MAX);
    analysis
}

#[test]
fn a_story_draws_one_move_at_a_time_and_plays_it_out() {
    let mut analysis = story_of("rules=ringo&moves=b6-b5,a1-a2,b5-b4,a2-a3,b4-a4,a3xa4,a6-a5");
    let mut parts = Vec::new();
    loop {
        let scene = analysis.scene();
        let marks = [scene.hint.is_some(), scene.threat.is_some(), scene.better.is_some()];
        assert_eq!(marks.iter().filter(|&&is_drawn| is_drawn).count(), 1);
        assert!(scene.advice.is_empty() && scene.last.is_none());
        while let Some(ticket) = analysis.story().unwrap().practice.due() {
            analysis.does([Action::PlayOut(ticket)]);
        }
        let (story, after) = (analysis.story().unwrap(), analysis.scene());
        assert!(after.position != scene.position && after.last.is_some());
        assert!(after.hint.is_none() && after.threat.is_none() && after.better.is_none());
        assert_eq!(story.moment().mistake.played.side, Side::First);
        parts.push(story.part);
        if story.is_at_end() {
            break;
        }
        analysis.does([Action::Forward]);
    }
    assert!(parts.ends_with(&[Part::Played, Part::Allowed, Part::Better]), "{parts:?}");
    assert_eq!(analysis.board.edits(), 0);
}

#[test]
fn a_reload_and_the_full_review_open_at_the_storys_moment() {
    let mut analysis = story_of("rules=oware&moves=B,a,C,d,F,b,A,c,E,e");
    let last = analysis.story().unwrap().moments.len() - 1;
    analysis.does([Action::OpenMoment(last)]);
    let (address, saved) = (analysis.route().to_string(), Session::clone(analysis.session()));
    let mut reloaded = open_saved(&address, Some(saved));
    reloaded.go_on_with(analysis.review.clone().unwrap());
    reloaded.is_judged(usize::MAX);
    assert!(last > 0 && reloaded.story().unwrap().index == last);

    let ply = analysis.story().unwrap().moment().mistake.ply;
    analysis.does([Action::LeaveStory]);
    assert_eq!(analysis.path().len(), ply + 1);
    assert!(analysis.route().to_string().contains("review=yes"));
}

#[test]
fn only_a_first_unaided_try_counts_and_the_story_then_shows_the_better_move() {
    let mut analysis = story_of("rules=oware&moves=B,a,C,d,F");
    let Problem { played, better, .. } = analysis.story().unwrap().moment().problem();
    let choose = |mv| Action::Input(Input::Choose(mv));
    for (first, is_known) in [
        (choose(better), true),
        (choose(played.unwrap()), false),
        (Action::Drill(Drill::show), false),
    ] {
        analysis.does([Action::ShowPart(Part::Played), Action::TryMoment, first]);
        analysis.is_judged(1);
        analysis.does([Action::Drill(Drill::retry), choose(better)]);
        assert_eq!(analysis.drill.as_ref().unwrap().is_known, Some(is_known));
        analysis.does([Action::EndDrill]);
        assert_eq!(analysis.story().unwrap().part, Part::Better);
    }
}

#[test]
fn a_game_with_no_mark_has_no_story() {
    assert!(matches!(story_of("rules=oware&moves=F,f").telling, Some(Telling::NothingStandsOut)));
}

#[test]
fn the_only_good_move_is_the_players_best_unless_it_is_a_plain_capture() {
    let analysis = story_of("rules=oware&position=1-0-1-0-2-1-0-1-0-0-0-1-21-20-S&moves=A");
    let moment = analysis.story().unwrap().moment();
    assert_eq!(moment.parts(), [Part::Found, Part::Rival]);
    assert_eq!(moment.line(Part::Found).1[0].to_string(), "A");

    // North's capture in `reviewed()`, with the sides changed.
    let capture = story_of("rules=oware&position=2-7-6-1-7-6-5-1-1-6-6-0-0-0-S&moves=C");
    assert_eq!(capture.session().latest().last_events().unwrap().gain(), 4);
    assert!(capture.story().is_none());
}
