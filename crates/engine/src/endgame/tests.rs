use fastrand::Rng;
use siege_sow_rules::ringo::{ATTACKER, DEFENDER, Position};
use siege_sow_rules::{Game, Ringo, Rules, Ruleset, Side, Variant};

use super::shape::Shape;
use super::value::Entry;
use super::{Scope, Tables, Value};

/// The options that change the most, apart and together.
const OPTIONS: [&str; 3] =
    ["ringo", "ringo,must-capture,safe-pair", "ringo,sanctuary,must-capture,short-reach"];

fn ringo(name: &str) -> Ringo {
    let Ok(Ruleset::Ringo(rules)) = name.parse() else { panic!("{name} is not Ringo") };
    rules
}

fn solved(rules: Ringo, scope: Option<Scope>) -> Tables {
    let mut tables = Tables::new(rules);
    assert!(tables.advance(&scope.unwrap(), usize::MAX));
    tables
}

fn fault(tables: &Tables) -> Option<Position> {
    tables.slices.values().find_map(|slice| slice.fault(tables))
}

/// An unfinished game with its pieces on the inner `rings`, or in the citadel.
fn random_game(rules: Ringo, pieces: [u8; 2], rings: u8, rng: &mut Rng) -> Game {
    loop {
        let in_citadel = rng.u8(0..2);
        let bitboards = [pieces[0] - in_citadel, pieces[1]]
            .map(|count| (0..count).fold(0, |bits, _| bits | 1 << rng.u8(0..8 * rings)));
        let turn = Side::BOTH[rng.usize(0..2)];
        if let Some(position) = Position::from_bitboards(bitboards, in_citadel, turn)
            && [position.count(ATTACKER), position.count(DEFENDER)] == pieces
            && rules.outcome(&position).is_none()
        {
            return Game::from_position(Ruleset::Ringo(rules), &position.to_string()).unwrap();
        }
    }
}

fn position(game: &Game) -> Position {
    game.position().try_into().unwrap()
}

/// Whether `side` can force a win within `plies`, by brute force under all the rules.
fn can_win(game: &mut Game, side: Side, plies: u16) -> bool {
    if game.outcome().is_some() || plies == 0 {
        return game.outcome().is_some_and(|outcome| outcome.winner() == Some(side));
    }
    let is_own_turn = game.position().side_to_move() == side;
    let mut results = game.legal_moves().into_iter().map(|mv| {
        game.play(mv).unwrap();
        let wins = can_win(game, side, plies - 1);
        game.back();
        wins
    });
    if is_own_turn { results.any(|wins| wins) } else { results.all(|wins| wins) }
}

/// What a plain search of `depth` plies proves, with a draw for nothing.
fn searched(game: &Game, depth: u16) -> Value {
    let (mut game, mover) = (game.clone(), game.position().side_to_move());
    let mut proof = |plies| match () {
        () if can_win(&mut game, mover, plies) => Some(Value::WinIn(plies)),
        () => can_win(&mut game, mover.other(), plies).then_some(Value::LossIn(plies)),
    };
    (0..=depth).find_map(&mut proof).unwrap_or(Value::Draw)
}

fn within(value: Value, depth: u16) -> Value {
    if value.plies().is_some_and(|plies| plies <= depth) { value } else { Value::Draw }
}

#[test]
fn three_pieces_agree_with_their_successors_under_every_set_of_options() {
    for set in 0..16 {
        let options = Variant::Ringo.options().iter().enumerate();
        let rules = options.fold(Ruleset::new(Variant::Ringo), |rules, (bit, &option)| {
            rules.with(option, set >> bit & 1 == 1)
        });
        assert_eq!(fault(&solved(ringo(&rules.to_string()), Scope::up_to(3))), None, "{rules}");
    }
}

#[test]
fn more_pieces_agree_with_their_successors_and_with_a_forward_search() {
    let mut rng = Rng::with_seed(1);
    let mut deep_proofs = 0;
    for rules in OPTIONS.map(ringo) {
        let mut tables = Tables::new(rules);
        for (pieces, rings) in [([2, 2], 3), ([3, 1], 3), ([4, 1], 2), ([3, 2], 1), ([2, 3], 1)] {
            for _ in 0..12 {
                let game = random_game(rules, pieces, rings, &mut rng);
                tables.advance(&Scope::of(&position(&game)).unwrap(), usize::MAX);
                let value = within(tables.value(&position(&game)).unwrap(), 5);
                assert_eq!(value, searched(&game, 5), "{rules:?} {}", game.position());
                deep_proofs += usize::from(value.plies() >= Some(3));
            }
        }
        assert_eq!(fault(&tables), None, "{rules:?}");
    }
    assert!(deep_proofs >= 20, "{deep_proofs}");
}

#[test]
fn a_wrong_entry_is_found() {
    let mut tables = solved(Ringo::default(), Scope::up_to(3));
    let position = position(&random_game(tables.rules, [2, 1], 6, &mut Rng::with_seed(2)));
    let wrong = Entry::WON.before().before().before();
    assert_ne!(tables.entry(&position), Some(wrong));
    tables.slices.get_mut(&Shape::of(&position)).unwrap().overwrite(&position, wrong);
    assert!(fault(&tables).is_some());
}

#[test]
fn a_position_is_solved_in_steps_and_with_nothing_further_out() {
    let near = "......../......../......../A......./.A....../...D....-0-A".parse().unwrap();
    let far = "......../......../A......./......../.A....../...D....-0-A".parse().unwrap();
    let (mut tables, scope) = (Tables::default(), Scope::of(&near).unwrap());
    while !tables.advance(&scope, 1) {
        assert_eq!((tables.value(&near), tables.best_move(&near)), (None, None));
    }
    assert_eq!(tables.slices.len(), 9);
    assert_eq!(tables.value(&near), solved(tables.rules, Scope::up_to(3)).value(&near));
    assert_eq!(tables.value(&far), None);
    assert!(Scope::of(&tables.rules.start()).is_none() && Scope::up_to(6).is_none());
}

/// Plays the line out, and holds it to its value.
fn assert_line_is_true(game: &Game, line: &super::Line) {
    let (mut game, mover) = (game.clone(), game.position().side_to_move());
    line.moves.iter().for_each(|&mv| game.play(mv.into()).unwrap());
    let plies = line.moves.len() as u16;
    let reached = match game.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) if winner == mover => Value::WinIn(plies),
        Some(_) => Value::LossIn(plies),
        None => Value::Draw,
    };
    assert_eq!(reached, line.value, "{}", game.start());
}

/// Makes quiet moves at random for as long as the game allows, often taking the last one back.
fn dawdle(game: &mut Game, rng: &mut Rng) -> bool {
    let mut moves = game.legal_moves();
    rng.shuffle(&mut moves);
    let (before, earlier) = (position(game), game.positions().nth_back(3));
    let after = |mv: &siege_sow_rules::Move| {
        Ringo::default().play_unchecked(&before, (*mv).try_into().unwrap())
    };
    moves.retain(|mv| {
        game.outcome_after(*mv) == Ok(None) && !Ringo::is_progress(&before, &after(mv))
    });
    let back = moves.iter().find(|mv| Some(after(mv).into()) == earlier).filter(|_| rng.bool());
    back.or(moves.first()).is_some_and(|&mv| game.play(mv).is_ok())
}

#[test]
fn lines_allow_for_repetitions_and_for_the_limit_on_quiet_moves() {
    let mut rng = Rng::with_seed(3);
    let tables = solved(ringo("ringo,sanctuary"), Scope::up_to(3));
    // How often the history changed a line's value, far from the limit and near it.
    let mut changes = [0, 0];
    for _ in 0..12 {
        let mut game = random_game(tables.rules, [2, 1], 3, &mut rng);
        while dawdle(&mut game, &mut rng) {
            if (20..94).contains(&game.ply()) {
                continue;
            }
            let lines = tables.lines(&game, usize::MAX).unwrap();
            assert_eq!(lines.len(), game.legal_moves().len());
            assert_eq!(within(lines[0].value, 4), searched(&game, 4));
            for line in &lines {
                assert_line_is_true(&game, line);
                let mut after = game.clone();
                after.play(line.moves[0].into()).unwrap();
                let proved = searched(&after, 3).plies().map(|plies| plies + 1);
                assert_eq!(within(line.value, 4).plies(), proved);
                let fresh = tables.known_entry(&position(&after)).before().value();
                changes[usize::from(game.ply() >= 94)] += usize::from(line.value != fresh);
            }
        }
    }
    assert!(changes.iter().all(|&count| count >= 10), "{changes:?}");
}

#[test]
fn there_are_no_lines_under_other_rules() {
    let tables = solved(Ringo::default(), Scope::up_to(3));
    let game = |rules| random_game(ringo(rules), [2, 1], 6, &mut Rng::with_seed(4));
    assert_eq!(tables.lines(&game("ringo"), 2).map(|lines| lines.len()), Some(2));
    assert_eq!(tables.lines(&game("ringo,sanctuary"), 2), None);
}

#[test]
fn no_win_is_given_that_the_move_limit_would_turn_into_a_draw() {
    /// Whether `side` wins when so many more quiet moves draw the game, and progress restores `LIMIT`.
    fn wins(rules: Ringo, position: &Position, side: Side, left: usize, plies: u16) -> bool {
        if let Some(outcome) = rules.outcome(position) {
            return outcome.winner() == Some(side);
        } else if left == 0 || plies == 0 {
            return false;
        }
        let moves = rules.moves(position);
        let mut results = moves.iter().map(|&mv| {
            let after = rules.play_unchecked(position, mv);
            let left = if Ringo::is_progress(position, &after) { LIMIT } else { left - 1 };
            wins(rules, &after, side, left, plies - 1)
        });
        if position.side_to_move() == side { results.any(|it| it) } else { results.all(|it| it) }
    }
    const LIMIT: usize = 2;
    const DEPTH: u16 = 7;

    let (rules, mut rng, mut spoiled) = (ringo("ringo"), Rng::with_seed(1), [0; 2]);
    let whole = solved(rules, Scope::up_to(3));
    let mut limited = Tables { quiet_limit: LIMIT, ..Tables::new(rules) };
    limited.advance(&Scope::up_to(3).unwrap(), usize::MAX);
    for _ in 0..1000 {
        let position = position(&random_game(rules, [2, 1], 4, &mut rng));
        let (mover, value) = (position.side_to_move(), limited.value(&position).unwrap());
        let found = [mover, mover.other()].map(|side| wins(rules, &position, side, LIMIT, DEPTH));
        let near = within(value, DEPTH);
        assert_eq!(
            found,
            [matches!(near, Value::WinIn(_)), matches!(near, Value::LossIn(_))],
            "{position}"
        );
        let was_near = within(whole.value(&position).unwrap(), DEPTH) != Value::Draw;
        spoiled[mover.index()] += u32::from(value == Value::Draw && was_near);
    }
    assert!(spoiled.iter().all(|&count| count > 0), "{spoiled:?}");
}
