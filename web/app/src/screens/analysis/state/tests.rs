use model::route::{AnalysisRoute, Route};
use siege_sow_protocol::{Outlook, RatedLine};
use siege_sow_rules::Events;

use super::*;
use crate::screens::analysis::rating::Rating;
use crate::screens::analysis::review::exercise::Phase;
use crate::screens::analysis::review::{Cause, Grade};
use crate::screens::analysis::words;

const MOMENT: Moment = Moment { now: 5, steady: 0, random: 0xabc };

fn route(address: &str) -> AnalysisRoute {
    let address = format!("#/analyse?{}", address.trim_start_matches("#/analyse?"));
    let Ok(Route::Analysis(route)) = Route::parse(&address, GameId::from_random(1)) else {
        panic!("{address}")
    };
    AnalysisRoute::clone(&route)
}

fn open_saved(address: &str, saved: Option<Session>) -> Analysis {
    Analysis::open(route(address), saved, None)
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

    fn hears(&mut self, about: &str, chance: u16, line: &str) {
        self.hears_outlook(about, chance, Outlook::Open, line);
    }

    /// Answers as the engine, after checking which position it was asked about.
    fn hears_outlook(&mut self, about: &str, chance: u16, outlook: Outlook, line: &str) {
        let (game, _) = self.position_to_rate().unwrap();
        assert_eq!(Vec::from_iter(game.moves()), moves(&game, about));
        let mut findings = findings(chance, line);
        findings.lines[0].outlook = outlook;
        self.does([Action::Answer(self.request().unwrap(), findings)]);
    }
}

fn findings(chance: u16, line: &str) -> Findings {
    let moves = line.split(' ').map(String::from).collect();
    let lines = vec![RatedLine { moves, chance, outlook: Outlook::Open }];
    Findings { lines, depth: 9, is_exact: false, is_final: true }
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
    analysis.does([Action::Answer(early, findings(600, "F"))]);
    assert!(analysis.lines().is_empty());
    analysis.hears("F", 430, "f C");
    assert_eq!((analysis.scene().advice[0].value.as_str(), analysis.request()), ("43%", None));
    assert_eq!(words::standing(analysis.session(), &analysis.lines()[0]), "South’s chances: 57%");
}

#[test]
fn a_proved_margin_reads_differently_from_an_estimate() {
    let told = |outlook| {
        let mut analysis = open("rules=sowing");
        analysis.hears_outlook("", 500, outlook, "3");
        let best = &analysis.lines()[0];
        [words::short_value(best), words::value(best), words::standing(analysis.session(), best)]
    };
    assert_eq!(
        told(Outlook::ProvedSeeds(-2)),
        ["−2", "loses by 2", "With best play, North wins by 2 seeds"]
    );
    assert_eq!(told(Outlook::ProvedSeeds(0)), ["0", "draws", "A draw with best play"]);
    assert_eq!(
        told(Outlook::Seeds(-15)),
        ["≈−2", "≈ −1.5", "Forecast: North ends 1.5 seeds ahead"]
    );
}

#[test]
fn a_proved_change_of_the_result_is_a_mistake_and_a_smaller_win_only_an_inaccuracy() {
    let mut analysis = open("rules=sowing&moves=4,A,1&review=yes");
    // No better move is rated a second time, since each is proved.
    analysis.hears_outlook("", 950, Outlook::ProvedSeeds(20), "3");
    analysis.hears_outlook("4", 420, Outlook::ProvedSeeds(-2), "A");
    analysis.hears_outlook("4 A", 580, Outlook::ProvedSeeds(2), "2");
    analysis.hears_outlook("4 A 1", 540, Outlook::ProvedSeeds(0), "B");
    let mistakes = analysis.review.as_ref().unwrap().mistakes.clone();
    assert_eq!(
        Vec::from_iter(mistakes.iter().map(|mistake| (mistake.grade, words::loss(mistake)))),
        [
            (Grade::Inaccuracy, "Proved: a win by 20 becomes a win by 2.".into()),
            (Grade::Mistake, "Proved: a win by 2 becomes a draw.".into()),
        ]
    );

    analysis.does([Action::Practise(mistakes[1..].to_vec())]);
    analysis.clicks("3");
    analysis.hears_outlook("4 A 3", 450, Outlook::ProvedSeeds(0), "B");
    assert!(matches!(analysis.exercise.unwrap().phase, Phase::Wrong(..)));
}

#[test]
fn a_finished_sowing_game_is_rated_by_its_margin() {
    let analysis = open("rules=sowing&position=1-0-0-0-0-1-2-0-0-0-0-0-22-22-S&moves=6");
    assert_eq!(Rating::of_result(analysis.game()).unwrap().outlook, Outlook::ProvedSeeds(-4));
}

/// South's second move is a blunder, and North's first only seemed a mistake.
fn reviewed() -> Analysis {
    let mut analysis = open("rules=oware&moves=F,f,C&end=first-resigned&review=yes");
    analysis.hears("", 500, "F");
    analysis.hears("F", 700, "a");
    analysis.hears("F f", 500, "A b");
    analysis.hears("F a", 480, "B");
    analysis.hears("F f C", 850, "b B");
    analysis.hears("F f A", 490, "b");
    analysis
}

#[test]
fn a_loss_counts_only_if_the_better_move_holds_up() {
    let mut analysis = reviewed();
    let review = analysis.review.clone().unwrap();
    assert!(review.is_complete());
    let [mistake] = &review.mistakes[..] else { panic!("{:?}", review.mistakes) };
    assert_eq!((mistake.ply, mistake.grade), (2, Grade::Blunder));
    assert_eq!((mistake.better.chance, mistake.played.chance), (510, 150));

    analysis.does([Action::GoTo(NodeId::ROOT), Action::NextMistake]);
    assert!(analysis.is_at("F f C"));
    assert!(
        matches!(analysis.scene().better, Some(Events::Pits(events)) if events.from.index() == 0)
    );
    analysis.follows("F f C b B");
    assert!(analysis.is_at("F f C b B"), "the punishment runs on past the resignation");
    assert_eq!(review.mistake_on(&analysis.path()), Some(mistake));
    assert!(
        analysis.is_reviewed && analysis.board.edits() == 1,
        "the line is in the tree, so it is saved"
    );
    analysis.clicks("a");
    assert!(!analysis.is_reviewed);
}

#[test]
fn a_cancelled_review_keeps_its_results_and_can_go_on() {
    let mut analysis = open("rules=oware&moves=F,f&review=yes");
    analysis.hears("", 500, "F");
    analysis.does([Action::StopReview]);
    assert!(matches!(analysis.request(), Some(Request::Position { .. })));
    analysis.does([Action::StartReview]);
    analysis.hears("F", 500, "f");
}

#[test]
fn an_exercise_accepts_any_move_about_as_good_as_the_best() {
    let mut analysis = reviewed();
    analysis.does([Action::Practise(analysis.review.as_ref().unwrap().mistakes.clone())]);
    let phase = |analysis: &Analysis| analysis.exercise.as_ref().unwrap().phase.clone();
    analysis.clicks("C");
    assert!(matches!(phase(&analysis), Phase::Wrong(..)));
    analysis.does([Action::Exercise(Exercise::retry)]);
    analysis.clicks("D");
    analysis.hears("F f D", 560, "a");
    assert!(matches!(phase(&analysis), Phase::Wrong(..)));
    analysis.does([Action::Exercise(Exercise::retry)]);
    analysis.clicks("B");
    analysis.hears("F f B", 530, "a");
    assert!(matches!(phase(&analysis), Phase::Right(_)));
    analysis.does([Action::Exercise(Exercise::next)]);
    assert_eq!((phase(&analysis), analysis.board.edits()), (Phase::Done, 0));
}

#[test]
fn a_cause_is_read_from_what_the_moves_do() {
    let told = |rules: &str, position: &str, [played, better]: [&str; 2]| {
        let game = Game::from_position(rules.parse().unwrap(), position).unwrap();
        let rating = |line| {
            let (line, mut played) = (moves(&game, line), game.clone());
            line.iter().for_each(|&mv| played.play(mv).unwrap());
            Rating { side: game.position().side_to_move(), chance: 0, outlook: Outlook::Open, line }
        };
        words::cause(Cause::of(&game, &rating(played), &rating(better)), "North".into())
    };
    let pits = "1-2-0-0-4-1-1-0-0-0-3-3-17-16-S";
    assert_eq!(told("oware", pits, ["E e", "A a"]), "This lets North take 5 seeds.");
    assert_eq!(told("oware", pits, ["A a", "F f"]), "This passes up a capture of 2 seeds.");
    assert_eq!(
        told("oware", pits, ["A a", "B a"]),
        "Nothing is lost at once, but this makes the game easier for North."
    );
    let rich = "1-0-0-1-0-3-1-2-2-1-0-1-15-21-S";
    assert_eq!(told("oware", rich, ["D f", "F d"]), "This passes up a capture of 8 seeds.");
    let siege = "......../......../......D./..A...../...AA.../D.......-0-";
    let [defender, attacker] = ["D", "A"].map(|side| format!("{siege}{side}"));
    assert_eq!(
        told("ringo", &defender, ["a1-a2 d2-d1 g4-g3 d1-o", "g4-g3 d2-d1"]),
        "This leaves the citadel unguarded."
    );
    assert_eq!(
        told("ringo", &attacker, ["d2-d1 a1xd1", "c3-c2 g4-g3"]),
        "This lets North capture on d1."
    );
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
    let (address, written_at) = (analysis.route().to_string(), analysis.session().updated);
    analysis.apply(Action::Delete, Moment { now: 9, ..MOMENT });
    let review = analysis.review.clone().unwrap();
    assert_eq!((review.moves.len(), review.ratings.len(), review.mistakes.len()), (2, 3, 0));

    let saved = Session::from_text(&analysis.session().text());
    assert_eq!(Analysis::open(route(&address), saved, Some(written_at)).movetext(), "1. F f");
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
