//! What holds under every ruleset, in seeded random play from the start and from random positions.

use fastrand::Rng;
use siege_sow_rules::pits::{self, Pit};
use siege_sow_rules::ringo::{self, Cell};
use siege_sow_rules::{Events, Game, Move, Position, Rules, Ruleset, Side, Variant, oware, sowing};

use crate::common::{play_at_random, random_start, rulesets};

/// Far more moves than any random game takes.
const LONGEST_GAME: usize = 5000;

/// Calls `check` after each move of so many whole games under each ruleset.
fn after_each_move(games: usize, mut check: impl FnMut(&Game)) {
    let mut rng = Rng::with_seed(1);
    for rules in rulesets() {
        for index in 0..games {
            let mut game =
                if index % 4 == 0 { Game::new(rules) } else { random_start(rules, &mut rng) };
            while play_at_random(&mut game, &mut rng) {
                assert!(game.ply() < LONGEST_GAME, "{rules} from {} does not end", game.start());
                check(&game);
            }
        }
    }
}

fn previous(game: &Game) -> Position {
    game.positions().nth_back(1).unwrap()
}

fn seeds(position: pits::Position) -> Vec<u8> {
    let stores = Side::BOTH.map(|side| position.store(side));
    Pit::all().map(|pit| position.seeds(pit)).chain(stores).collect()
}

#[test]
fn every_game_ends_and_only_its_end_leaves_no_move() {
    after_each_move(100, |game| {
        assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some(), "{}", game.position());
        assert_ne!(game.position().side_to_move(), previous(game).side_to_move());
    });
}

#[test]
fn pieces_and_seeds_are_conserved() {
    after_each_move(100, |game| {
        match (previous(game), game.position(), game.moves().next_back()) {
            (Position::Ringo(before), Position::Ringo(after), Some(Move::Ringo(mv))) => {
                let (mover, other) = (before.side_to_move(), after.side_to_move());
                assert_eq!(after.count(mover), before.count(mover));
                assert_eq!(after.count(other) + u8::from(mv.victim.is_some()), before.count(other));
                assert_eq!(after.bitboard(mover) & after.bitboard(other), 0);
            }
            (_, after, _) => assert_eq!(seeds(after.try_into().unwrap()).iter().sum::<u8>(), 48),
        }
    });
}

#[test]
fn notation_round_trips() {
    after_each_move(20, |game| {
        let (rules, position) = (game.rules(), game.position());
        assert_eq!(Game::from_position(rules, &position.to_string()).unwrap().start(), position);
        for mv in game.legal_moves() {
            assert_eq!(rules.parse_move(&mv.to_string()), Ok(mv));
        }
    });
}

#[test]
fn events_replay_to_the_next_position() {
    after_each_move(40, |game| {
        match (game.last_events().unwrap(), previous(game), game.position()) {
            (Events::Ringo(events), Position::Ringo(before), Position::Ringo(after)) => {
                let (from, to) = (events.path[0], events.path[events.path.len() - 1]);
                for cell in Cell::all().filter(|&cell| cell != Cell::CITADEL) {
                    let stays = cell != from && Some(cell) != events.victim;
                    let arrives = (cell == to).then_some(before.side_to_move());
                    assert_eq!(
                        after.occupant(cell),
                        arrives.or(before.occupant(cell).filter(|_| stays))
                    );
                }
                assert_eq!(
                    after.in_citadel() + u8::from(events.victim == Some(Cell::CITADEL)),
                    before.in_citadel() + u8::from(to == Cell::CITADEL)
                );
                assert!(events.path.windows(2).all(|step| are_neighbours(step[0], step[1])));
                assert!(events.victim.is_none_or(|victim| events.path.contains(&victim)));
            }
            (Events::Pits(events), Position::Pits(before), Position::Pits(after)) => {
                let mut counts = seeds(before);
                counts[events.from.index()] -= events.drops.len() as u8;
                events.drops.iter().for_each(|pit| counts[pit.index()] += 1);
                for (pit, captured) in events.captures {
                    assert_eq!(std::mem::take(&mut counts[pit.index()]), captured);
                    counts[12 + before.side_to_move().index()] += captured;
                }
                assert_eq!(counts, seeds(after));
            }
            (Events::Pass, Position::Pits(before), Position::Pits(after)) => {
                assert_eq!(seeds(before), seeds(after));
            }
            mismatch => panic!("{mismatch:?}"),
        }
    });
}

fn are_neighbours(a: Cell, b: Cell) -> bool {
    match (a.sector().zip(b.sector()).map(|(a, b)| a.abs_diff(b)), a.ring().abs_diff(b.ring())) {
        (None | Some(0), rings) => rings == 1,
        (Some(sectors), rings) => rings == 0 && matches!(sectors, 1 | 7),
    }
}

/// Every move that can be written, less Ringo's from an empty cell, which all fail alike.
fn candidates(game: &Game) -> Vec<Move> {
    if let Position::Ringo(position) = game.position() {
        let mut moves = Vec::new();
        for from in Cell::all().filter(|&cell| position.occupant(cell).is_some()) {
            for victim in Cell::all().map(Some).chain([None]) {
                moves.extend(Cell::all().map(|to| Move::Ringo(ringo::Move { from, victim, to })));
            }
        }
        moves
    } else if game.rules().variant() == Variant::Oware {
        Pit::all().map(|pit| oware::Move(pit).into()).collect()
    } else {
        let moves = Pit::all().flat_map(|pit| [sowing::Move::Sow(pit), sowing::Move::Split(pit)]);
        moves.chain([sowing::Move::Pass]).map(Move::from).collect()
    }
}

#[test]
fn the_legality_check_equals_the_generator_on_every_candidate() {
    let mut rng = Rng::with_seed(2);
    after_each_move(24, |game| {
        // A Ringo position has some 20,000 candidates, so only a sample is tried.
        if game.rules().variant() != Variant::Ringo || game.ply() == 1 || rng.u8(..32) == 0 {
            let (mut accepted, legal) = (candidates(game), game.legal_moves());
            accepted.retain(|&mv| game.outcome_after(mv).is_ok());
            let is_same =
                accepted.len() == legal.len() && accepted.iter().all(|mv| legal.contains(mv));
            assert!(is_same, "{} at {}", game.rules(), game.position());
        }
    });
}

#[test]
fn two_clicked_cells_give_their_legal_moves_or_a_refusal() {
    after_each_move(2, |game| {
        let (Ruleset::Ringo(rules), Position::Ringo(position)) = (game.rules(), game.position())
        else {
            return;
        };
        for from in Cell::all().filter(|&cell| position.occupant(cell).is_some()) {
            for to in Cell::all() {
                let mut legal = rules.moves(&position).to_vec();
                legal.retain(|mv| (mv.from, mv.to) == (from, to));
                let expected = (!legal.is_empty()).then_some(legal);
                assert_eq!(rules.moves_between(&position, from, to).ok(), expected, "{position}");
            }
        }
    });
}

#[test]
fn mirrored_ringo_positions_have_mirrored_moves() {
    after_each_move(40, |game| {
        let (Ruleset::Ringo(rules), Position::Ringo(position)) = (game.rules(), game.position())
        else {
            return;
        };
        let image = position.mirrored();
        let (moves, images) = (rules.moves(&position), rules.moves(&image));
        assert_eq!((moves.len(), rules.outcome(&position)), (images.len(), rules.outcome(&image)));
        for &mv in moves.iter() {
            assert!(images.contains(&mv.mirrored()), "{mv} at {position}");
            let next = rules.play_unchecked(&position, mv);
            assert_eq!(rules.play_unchecked(&image, mv.mirrored()), next.mirrored());
        }
    });
}
