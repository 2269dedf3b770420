use siege_sow_protocol::{Line, Outlook};
use siege_sow_rules::Events;

use super::*;
use crate::model::link::Link;
use crate::study::analysis::rating::Rating;
use crate::study::analysis::review::exercise::Phase;
use crate::study::analysis::review::{Cause, Grade};
use crate::study::analysis::words;

const MOMENT: Moment = Moment { now: 5, random: 0xabc };

fn open_saved(address: &str, saved: Option<Session>) -> Board {
    let query = address.trim_start_matches("#/analyse?");
    Board::open(Link::parse(query, GameId::from_random(1)).unwrap(), query, saved)
}

fn open(query: &str) -> Board {
    open_saved(query, None)
}

fn moves(game: &Game, text: &str) -> Vec<Move> {
    text.split_whitespace().map(|text| game.rules().parse_move(text).unwrap()).collect()
}

impl Board {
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

    /// Answers as the engine, after checking which position it was asked about.
    fn hears(&mut self, about: &str, chance: u16, line: &str) {
        let (game, _) = self.subject().unwrap();
        assert_eq!(Vec::from_iter(game.moves()), moves(&game, about));
        self.does([Action::Answer(self.question().unwrap(), analysis(chance, line))]);
    }
}

fn analysis(chance: u16, line: &str) -> Analysis {
    let moves = line.split(' ').map(String::from).collect();
    let lines = vec![Line { moves, chance, outlook: Outlook::Open }];
    Analysis { lines, depth: 9, is_exact: false, is_final: true }
}

#[test]
fn variations_are_made_walked_promoted_deleted_and_restored() {
    let mut board = open("rules=oware&moves=F,f,C");
    board.does([Action::Back, Action::Back]);
    board.clicks("a");
    board.clicks("B");
    board.does([Action::Comment("sharp".into())]);
    assert_eq!(board.movetext(), "1. F f (1... a 2. B {sharp}) 2. C");

    board.does([Action::Sideways(1)]);
    assert!(board.is_at("F f"));
    board.does([Action::Sideways(-1), Action::ToEnd, Action::MakeMainLine]);
    assert_eq!(board.movetext(), "1. F a (1... f 2. C) 2. B {sharp}");
    board.does([Action::Back, Action::Delete]);
    assert_eq!(board.movetext(), "1. F f 2. C");
    board.does([Action::Restore]);
    assert_eq!(board.movetext(), "1. F a (1... f 2. C) 2. B {sharp}");
}

#[test]
fn looking_changes_nothing_and_the_first_change_makes_a_copy() {
    let game = open("rules=oware&moves=F,f&id=game&clock=60,0").session();
    let mut board = open_saved("rules=oware&moves=F,f&id=game", Some(game));
    board.does([Action::Back, Action::Back, Action::Forward]);
    board.clicks("f");
    assert_eq!((board.edits, board.header.id.as_str()), (0, "game"));

    board.clicks("A");
    let copy = board.session();
    assert_eq!((board.edits, copy.id.as_str()), (1, "000000000abc"));
    assert!(copy.is_analysis && copy.clock.is_none() && !copy.is_open());
}

#[test]
fn the_address_and_the_saved_record_restore_the_tree_and_the_cursor() {
    let mut board = open("rules=sowing&moves=4,A,1");
    board.follows("4 B 2");
    board.clicks("C");
    board.does([Action::Back]);
    let saved = Session::from_text(&board.session().text());

    let mut again = open_saved(&board.address(), saved);
    assert_eq!(again.movetext(), board.movetext());
    assert!(again.is_at("4 B 2") && open(&board.address()).is_at("4 B 2"));
    again.apply(Action::Comment("mine".into()), Moment { now: 6, random: 7 });
    assert_eq!(again.header.id, board.header.id);
}

#[test]
fn variations_stop_at_the_depth_that_a_record_holds() {
    let mut board = open("rules=ringo,sanctuary");
    let mut random = fastrand::Rng::with_seed(3);
    while !matches!(board.remark, Some(Remark::TooDeep)) {
        let mut quiet = board.game().legal_moves();
        quiet.retain(|&mv| matches!(mv, Move::Ringo(mv) if mv.victim.is_none() && mv.from.ring() == mv.to.ring()));
        random.shuffle(&mut quiet);
        let play = |index: usize| Action::Input(Input::Choose(quiet[index]));
        board.does([play(0), Action::Back, play(1)]);
    }
    let saved = Session::from_text(&board.session().text()).unwrap();
    assert_eq!(tree::depth(&saved.game), MAX_DEPTH);
    assert_eq!(tree::tokens(&saved.game).len(), tree::tokens(board.game()).len());
}

#[test]
fn a_late_answer_is_dropped_and_a_final_one_lets_the_engine_rest() {
    let mut board = open("rules=oware");
    let early = board.question().unwrap();
    board.clicks("F");
    board.does([Action::Answer(early, analysis(600, "F"))]);
    assert!(board.lines().is_empty());
    board.hears("F", 430, "f C");
    assert_eq!((board.scene().advice[0].value.as_str(), board.question()), ("43%", None));
    assert_eq!(words::standing(&board.header, &board.lines()[0]), "South’s chances: 57%");
}

/// South's second move is a blunder, and North's first only seemed a mistake.
fn reviewed() -> Board {
    let mut board = open("rules=oware&moves=F,f,C&end=first-resigned&review=yes");
    board.hears("", 500, "F");
    board.hears("F", 700, "a");
    board.hears("F f", 500, "A b");
    board.hears("F a", 480, "B");
    board.hears("F f C", 850, "b B");
    board.hears("F f A", 490, "b");
    board
}

#[test]
fn a_loss_counts_only_if_the_better_move_holds_up() {
    let mut board = reviewed();
    let review = board.review.clone().unwrap();
    assert!(review.is_complete());
    let [mistake] = &review.mistakes[..] else { panic!("{:?}", review.mistakes) };
    assert_eq!((mistake.ply, mistake.grade), (2, Grade::Blunder));
    assert_eq!((mistake.better.chance, mistake.played.chance), (510, 150));

    board.does([Action::GoTo(NodeId::ROOT), Action::NextMistake]);
    assert!(board.is_at("F f C"));
    assert!(matches!(board.scene().better, Some(Events::Pits(events)) if events.from.index() == 0));
    board.follows("F f C b B");
    assert!(board.is_at("F f C b B"), "the punishment runs on past the resignation");
    assert_eq!(review.mistake_on(&board.path()), Some(mistake));
    assert!(board.is_reviewed && board.edits == 0, "following a line is only looking");
    board.clicks("a");
    assert!(!board.is_reviewed);
}

#[test]
fn a_cancelled_review_keeps_its_results_and_can_go_on() {
    let mut board = open("rules=oware&moves=F,f&review=yes");
    board.hears("", 500, "F");
    board.does([Action::StopReview]);
    assert!(matches!(board.question(), Some(Question::Position { .. })));
    board.does([Action::StartReview]);
    board.hears("F", 500, "f");
}

#[test]
fn an_exercise_accepts_any_move_about_as_good_as_the_best() {
    let mut board = reviewed();
    board.does([Action::Practise(board.review.as_ref().unwrap().mistakes.clone())]);
    let phase = |board: &Board| board.exercise.as_ref().unwrap().phase.clone();
    board.clicks("C");
    assert!(matches!(phase(&board), Phase::Wrong(..)));
    board.does([Action::Exercise(Exercise::retry)]);
    board.clicks("D");
    board.hears("F f D", 560, "a");
    assert!(matches!(phase(&board), Phase::Wrong(..)));
    board.does([Action::Exercise(Exercise::retry)]);
    board.clicks("B");
    board.hears("F f B", 530, "a");
    assert!(matches!(phase(&board), Phase::Right(_)));
    board.does([Action::Exercise(Exercise::next)]);
    assert_eq!((phase(&board), board.edits), (Phase::Done, 0));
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
    let record = Session::from_text("[Result \"30-10\"]\n\n1. F f");
    let mut board = open_saved("rules=oware&moves=F,f", record);
    board.does([Action::Comment("here".into())]);
    assert!(board.session().text().contains("30-10"));
    board.does([Action::Delete]);
    assert!(!board.session().text().contains("30-10"));
}
