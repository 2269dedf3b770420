//! The step on which the proof rests: the smaller game is never kinder to the holder than the real one.

use fastrand::Rng;
use siege_sow_rules::ringo::{ATTACKER, DEFENDER, Position};
use siege_sow_rules::{Ringo, Rules, Ruleset, Side, Variant};

use super::Band;
use super::smaller::SmallerGame;

fn random_game(rng: &mut Rng) -> SmallerGame {
    let with = |rules: Ruleset, &option| rules.with(option, rng.bool());
    let rules = Variant::Ringo.options().iter().fold(Ruleset::Ringo(Ringo::default()), with);
    let Ruleset::Ringo(rules) = rules else { unreachable!() };
    let band = || Band::new(Side::BOTH[rng.usize(..2)], rng.u32(..=6), rng.u32(..=6));
    SmallerGame { rules, band: std::iter::repeat_with(band).flatten().next().unwrap() }
}

/// A real position with the holder in its band. Few rings are used in some, so that pieces meet.
fn random_position(band: Band, turn: Side, rng: &mut Rng) -> Position {
    loop {
        let rings = [rng.u8(1..=3), rng.u8(2..=6)];
        let pieces = [(ATTACKER, 7), (DEFENDER, 4)].map(|(side, most)| {
            let cells = 8 * rings[usize::from(side != band.holder())];
            let cell = |steps| if band.holder() == ATTACKER { 47 - steps } else { steps };
            (0..rng.u8(1..=most)).fold(0, |bits, _| bits | 1 << cell(rng.u8(..cells)))
        });
        let position = Position::from_bitboards(pieces, rng.u8(..5) / 2, turn);
        if let Some(position) = position.filter(|position| band.contains(position)) {
            return position;
        }
    }
}

/// Unfinished real positions, with the holder or its enemy to move.
fn cases(is_holders_turn: bool) -> impl Iterator<Item = (SmallerGame, Position)> {
    let mut rng = Rng::with_seed(1);
    let cases = std::iter::repeat_with(move || {
        let game = random_game(&mut rng);
        let turn = if is_holders_turn { game.band.holder() } else { game.band.holder().other() };
        (game, random_position(game.band, turn, &mut rng))
    });
    cases.filter(|(game, real)| game.rules.outcome(real).is_none()).take(100_000)
}

#[test]
fn every_real_move_of_the_enemy_has_its_match() {
    let mut leaps_in = 0;
    for (game, real) in cases(false) {
        let folded = game.fold(&real);
        assert_eq!(game.result(&folded), None, "{game:?} ends {real} early");
        let attacks = game.attacks(&folded);
        for &mv in game.rules.moves(&real).iter() {
            let after = game.rules.play_unchecked(&real, mv);
            assert!(attacks.contains(&game.fold(&after)), "{game:?} lacks {mv} in {real}");
            if game.result(&after) == Some(false) {
                let folded = game.fold(&after);
                let is_lost =
                    game.result(&folded).map_or(game.replies(&folded).count() == 0, |it| !it);
                assert!(is_lost, "{game:?} misses the loss after {mv} in {real}");
            }
            leaps_in += u32::from(mv.is_leap() && game.band.tracked() >> mv.from.index() & 1 == 0);
        }
    }
    assert!(leaps_in > 500, "the rarest kind of move came {leaps_in} times");
}

#[test]
fn every_reply_is_a_real_move_and_a_win_is_a_real_win() {
    for (game, real) in cases(true) {
        let moves = game.rules.moves(&real);
        let played = moves.iter().map(|&mv| game.rules.play_unchecked(&real, mv));
        let played = Vec::from_iter(played.filter(|after| game.band.contains(after)));
        for reply in game.replies(&game.fold(&real)) {
            let after = played.iter().find(|after| game.fold(after) == reply);
            let after = after.unwrap_or_else(|| panic!("{game:?} invents {reply} from {real}"));
            assert!(game.result(&reply).is_none_or(|it| game.result(after) == Some(it)), "{after}");
        }
    }
}

#[test]
fn only_mirror_images_and_other_placings_of_the_reserve_share_a_key() {
    let mut seen = std::collections::HashMap::new();
    for (game, real) in cases(false) {
        let (key, images) =
            (game.band.key(&real), [real, real.mirrored()].map(|it| game.fold(&it)));
        assert!(images.iter().all(|image| game.band.key(image) == key), "{real}");
        let first = seen.entry((format!("{:?}", game.band), key)).or_insert(images[0]);
        assert!(images.contains(first), "{real} has the key of {first}");
    }
}
