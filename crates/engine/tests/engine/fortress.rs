use fastrand::Rng;
use siege_sow_engine::analysis::{Analyser, CERTAIN, Effort, Outlook, Rating};
use siege_sow_engine::endgame::{Scope, Tables, Value};
use siege_sow_engine::fortress::{Band, Certificate, FortressPlayer, Prover};
use siege_sow_engine::verdict::{Judge, Verdict};
use siege_sow_engine::{Engine, Weights};
use siege_sow_rules::ringo::{ATTACKER, DEFENDER, Position};
use siege_sow_rules::{Game, Move, Ringo, Rules, Ruleset, Side, Variant};

use super::{game_at, level, ruleset};

const SOLVED: [&str; 4] =
    ["ringo", "ringo,sanctuary", "ringo,safe-pair", "ringo,sanctuary,safe-pair"];

fn ringo(name: &str) -> Ringo {
    let Ruleset::Ringo(rules) = ruleset(name) else { panic!("{name} is not Ringo") };
    rules
}

fn played(rules: &str, moves: &str) -> Game {
    let mut game = Game::new(ruleset(rules));
    moves.split_whitespace().for_each(|mv| game.play_text(mv).unwrap());
    game
}

fn analyser() -> Analyser {
    let mut analyser = Analyser::with_weights(Weights::included(Variant::Ringo));
    analyser.set_certificate(Certificate::included());
    analyser
}

fn choice(player: &mut FortressPlayer, game: &Game, nodes: u64) -> Move {
    player.start(game, 1, nodes);
    while !player.advance(4096) {}
    player.best_move().unwrap()
}

#[test]
fn proofs_fail_where_they_should() {
    let start = Ringo::default().start();
    let lone = "AAAAAAA./......../......../......../......../D.......-0-A".parse().unwrap();
    for (rules, band, position) in [
        ("ringo", Band::new(ATTACKER, 1, 1).unwrap(), start),
        ("ringo", Band::home(DEFENDER), lone),
        ("ringo,must-capture", Band::home(DEFENDER), start),
        ("ringo,short-reach", Band::home(DEFENDER), start),
    ] {
        assert_eq!(
            Prover::new(ringo(rules), band).holds(&position, u64::MAX),
            Some(false),
            "{rules}"
        );
    }
    let unsolved = ringo("ringo,short-reach");
    assert_eq!(Certificate::included().prover(unsolved, DEFENDER).holds(&start, 0), None);
}

#[test]
fn no_side_holds_a_position_that_the_tables_call_lost() {
    let (mut rng, mut held) = (Rng::with_seed(1), 0);
    for rules in ["ringo", "ringo,sanctuary,must-capture"].map(ringo) {
        let mut tables = Tables::new(rules);
        tables.advance(&Scope::up_to(4).unwrap(), usize::MAX);
        let mut provers = Side::BOTH.map(|side| Prover::new(rules, Band::home(side)));
        for _ in 0..20_000 {
            let pieces = [rng.u8(2..=3), rng.u8(1..=2)]
                .map(|count| (0..count).fold(0, |bits, _| bits | 1 << rng.u8(..48)));
            let turn = Side::BOTH[rng.usize(..2)];
            let Some(position) = Position::from_bitboards(pieces, 0, turn) else { continue };
            let loser = match tables.value(&position) {
                Some(Value::WinIn(_)) => Some(turn.other()),
                Some(Value::LossIn(_)) => Some(turn),
                Some(Value::Draw) => None,
                None => continue,
            };
            for side in Side::BOTH {
                // Short slices, so that questions are paused and resumed.
                let mut answers =
                    std::iter::repeat_with(|| provers[side.index()].holds(&position, 50));
                if answers.find_map(|answer| answer) == Some(true) {
                    assert_ne!(loser, Some(side), "{position}");
                    held += 1;
                }
            }
        }
    }
    assert!(held > 1000, "{held}");
}

#[test]
fn a_holder_that_knows_only_the_certificate_always_has_a_move_and_never_loses() {
    let mut rng = Rng::with_seed(1);
    for (rules, holder) in
        SOLVED.map(ringo).into_iter().flat_map(|it| Side::BOTH.map(|side| (it, side)))
    {
        let (prover, mut position) = (Certificate::included().prover(rules, holder), rules.start());
        for _ in 0..100_000 {
            position = if position.side_to_move() == holder {
                rng.choice(prover.proved_moves(&position)).unwrap_or_else(|| panic!("{position}")).1
            } else {
                rules.play_unchecked(&position, rng.choice(rules.moves(&position)).unwrap())
            };
            if let Some(outcome) = rules.outcome(&position) {
                assert_eq!(outcome.winner(), Some(holder), "{position}");
                position = rules.start();
            }
        }
    }
}

#[test]
fn perfect_loses_no_game_on_either_side_and_beats_a_reckless_attacker() {
    let (mut perfect, mut engine, mut wins) = (FortressPlayer::included(), Engine::new(), 0);
    for seed in 0..16 {
        let mut game = Game::new(ruleset(SOLVED[seed / 4]));
        let side = if seed % 4 == 0 { ATTACKER } else { DEFENDER };
        let opponent = level(1 + seed as u8 % 5).seed(seed as u64);
        while game.outcome().is_none() {
            let mv = match game.position().side_to_move() == side {
                true => choice(&mut perfect, &game, 2000),
                false => engine.search(&game, opponent).best_move().unwrap(),
            };
            game.play(mv).unwrap();
        }
        let winner = game.outcome().unwrap().winner();
        assert_ne!(winner, Some(side.other()), "game {seed}");
        wins += u32::from(winner == Some(DEFENDER));
    }
    assert!(wins >= 6, "{wins}");
}

#[test]
fn perfect_leaves_its_rings_for_a_proved_win_and_for_no_mere_capture() {
    let mut perfect = FortressPlayer::included();
    let win = game_at("ringo", "A......./......../......../A......./D......./..D.D..D-0-D");
    assert!(choice(&mut perfect, &win, 10_000).to_string().starts_with("a2xa3"));
    let bait = game_at("ringo", "AAA...../......../......../A......./D......./..D.D..D-0-D");
    assert!(
        Engine::new().search(&bait, level(6)).best_move().unwrap().to_string().starts_with("a2xa3")
    );
    assert!(!choice(&mut perfect, &bait, 10_000).to_string().contains('3'));
    assert!(perfect.is_holding());
}

#[test]
fn perfect_still_moves_where_it_cannot_hold() {
    let (mut perfect, game) = (
        FortressPlayer::included(),
        game_at("ringo", "AAAA..../......../....D.../......../...D..../........-0-D"),
    );
    assert!(game.legal_moves().contains(&choice(&mut perfect, &game, 1000)));
    assert!(!perfect.is_holding());
}

fn analysed(game: &Game) -> Vec<Rating> {
    let mut analyser = analyser();
    analyser.start(game, Effort::Search { lines: 3, nodes: 3_000_000 });
    std::iter::repeat_with(|| analyser.advance()).find(|found| found.is_final).unwrap().lines
}

#[test]
fn analysis_proves_a_draw_only_where_both_sides_hold() {
    for moves in ["", "g6-n6", "g6-n6 a1-n1 n6-g6 c1-b1"] {
        assert_eq!(analysed(&played("ringo", moves))[0].outlook, Outlook::Draw, "{moves}");
    }
    // The attacker holds, and so its chances are at least even.
    for rules in ["ringo,must-capture", "ringo,short-reach"] {
        let best = analysed(&played(rules, "")).remove(0);
        assert!(!best.is_proved() && best.chance >= CERTAIN / 2, "{best:?}");
    }
    let best = analysed(&played("ringo", "a6-a5 a1-n1 a5-a4 c1-b1 a4-a3")).remove(0);
    assert!(!best.is_proved(), "{best:?}");
}

#[test]
fn a_side_that_holds_is_not_shown_as_behind() {
    // A defender has left its rings, so there is no proved draw.
    let game = played("ringo", "a6-n6 c1-c2 n6-a6 c2-c3");
    let estimate = Engine::new().search(&game, super::nodes(300_000)).lines[0].score.chance(&game);
    assert!(estimate < 0.3, "{estimate}");
    let best = analysed(&game).remove(0);
    assert_eq!((best.outlook, best.chance), (Outlook::Advantage(0), CERTAIN / 2));
}

fn verdict(mut game: Game) -> Verdict {
    let (mv, mut judge) = (game.back().unwrap(), Judge::default());
    let mut analyser = analyser();
    judge.start(&game, mv).unwrap();
    std::iter::repeat_with(|| judge.advance(&mut analyser)).flatten().next().unwrap()
}

#[test]
fn leaving_the_band_is_no_mistake() {
    let Verdict { before, after, mistake } =
        verdict(played("ringo", "a6-n6 a1-n1 n6-n5 c1-b1 n5-n4"));
    assert_eq!((before.outlook, mistake), (Outlook::Draw, None));
    assert!(!after.is_proved());
}

#[test]
fn a_damaged_certificate_is_not_read() {
    for text in ["", "attacker 2\na6 +4\n", "attacker 2\na6 +4\n\ndefender 2\na3 +7\n", "<html>"] {
        assert!(text.parse::<Certificate>().is_err(), "{text}");
    }
}
