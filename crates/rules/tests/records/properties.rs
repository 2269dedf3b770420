//! Seeded properties of the reader and the writer together.

use fastrand::Rng;
use siege_sow_rules::record::Record;
use siege_sow_rules::{EarlyEnd, Game, Mark, NodeId, Ruleset, Side};

use crate::common::{mutated, play_at_random, random_start, rulesets};
use crate::read_all;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", " ", "\n", "\r", "\n\n", "\t", "\0", "\u{85}", "\u{a0}", "\u{feff}", "\u{fffd}", "🌱", "é",
    "{", "}", "(", ")", "[", "]", "\"", "”", "\\", "\\u007D", "u0041", ";", "?", "*", "1.", "…",
    "1-0", "24-24", "+2", "F", "a", "4", "s", "x", "-", "a6", "\n[Variant \"Ringo\"]\n", "Ed",
];

fn random_text(rng: &mut Rng) -> String {
    (0..rng.usize(..8)).map(|_| *rng.choice(PIECES).unwrap()).collect()
}

fn random_record(rules: Ruleset, length: usize, rng: &mut Rng) -> Record {
    let mut game = if rng.bool() { Game::new(rules) } else { random_start(rules, rng) };
    for _ in 0..rng.usize(..length) {
        match rng.u8(..13) {
            0 => game.set_comment(random_text(rng)),
            1 => (0..rng.u8(..5)).for_each(|_| _ = game.back()),
            2 => game.make_main_line(),
            3 => (0..rng.u8(..3)).for_each(|_| game.add_mark(Mark(rng.u8(..9)))),
            _ => _ = play_at_random(&mut game, rng),
        }
    }
    let side = Side::BOTH[rng.usize(..2)];
    let ends = [EarlyEnd::Agreement, EarlyEnd::Resignation(side), EarlyEnd::Timeout(side)];
    if let Some(&end) = ends.get(rng.usize(..6)).filter(|&&end| game.outcome_of(end).is_ok()) {
        game.end_early(end).unwrap();
    }
    game.seek(rng.usize(..length));
    let tags = ["South", "Title", "Id"].map(|name| (name.to_owned(), random_text(rng)));
    Record { game, tags: tags.into() }
}

/// Every move, mark and comment below a node, without the help of the writer.
fn tree(game: &Game, node: NodeId) -> String {
    let children =
        game.continuations(node).map(|(next, mv)| format!("({mv} {})", tree(game, next)));
    format!("{:?}{:?}{}", game.comment(node), game.marks(node), children.collect::<String>())
}

#[test]
fn a_file_of_written_records_reads_back_whole() {
    let mut rng = Rng::with_seed(1);
    for rules in rulesets() {
        let records: Vec<_> = (0..60).map(|_| random_record(rules, 200, &mut rng)).collect();
        let texts: Vec<_> = records.iter().map(Record::to_string).collect();
        let games = read_all(&texts.join("\n"));
        assert_eq!(games.len(), records.len());
        for ((written, text), parsed) in records.iter().zip(&texts).zip(games) {
            let parsed = parsed.unwrap_or_else(|error| panic!("{error} in {text}"));
            let (game, original) = (&parsed.record.game, &written.game);
            assert_eq!(parsed.warnings, [], "{text}");
            assert_eq!(tree(game, NodeId::ROOT), tree(original, NodeId::ROOT), "{text}");
            assert_eq!((game.rules(), game.start()), (rules, original.start()));
            assert_eq!(game.early_end(), original.early_end());
            assert!(game.moves().eq(original.main_line()));
            for (name, value) in &written.tags {
                assert_eq!(parsed.record.tag(name), Some(value.as_str()));
            }
            assert_eq!(&parsed.record.to_string(), text);
        }
    }
}

/// The exact reader gives a written record back whole, with the tags that the other reader gives.
#[track_caller]
fn assert_exact(record: &Record) {
    let text = record.to_string();
    let exact = Record::parse_exact(&text).unwrap_or_else(|error| panic!("{error} in {text}"));
    assert_eq!(tree(&exact.game, NodeId::ROOT), tree(&record.game, NodeId::ROOT), "{text}");
    assert_eq!(exact.game.early_end(), record.game.early_end(), "{text}");
    assert!(exact.game.moves().eq(record.game.main_line()), "{text}");
    assert_eq!(exact.to_string(), text);
    assert_eq!(exact.tags, crate::read(&text).tags, "{text}");
}

#[test]
fn whatever_is_written_is_read_back_exactly() {
    const NAMES: [&str; 8] =
        ["Result", "termination", "Variant", "FEN", "Event", "event", "", "a \"b\"]"];
    #[rustfmt::skip]
    const VALUES: [&str; 12] = [
        "1-0", "0-1", "½-½", "24-24", "30-18", "48:0", "F", "adjourned", "Normal", "South resigned",
        "Agreement", "time forfeit",
    ];
    let mut rng = Rng::with_seed(3);
    for rules in rulesets().into_iter().cycle().take(2000) {
        let mut record = random_record(rules, 80, &mut rng);
        for _ in 0..rng.u8(..4) {
            let name = rng.choice(NAMES).unwrap();
            // The tolerant reader trims a result, and drops one that is only a placeholder.
            let is_free = name != "Result" && rng.bool();
            let value =
                if is_free { random_text(&mut rng) } else { rng.choice(VALUES).unwrap().into() };
            record.tags.push((name.to_owned(), value));
        }
        assert_exact(&record);
    }
}

#[test]
fn a_damaged_record_is_refused_or_reads_as_one_that_round_trips() {
    let mut rng = Rng::with_seed(2);
    let (mut accepted, mut refused) = (0, 0);
    for rules in rulesets().into_iter().cycle().take(20_000) {
        let clean = random_record(rules, 12, &mut rng).to_string();
        let sample = if rng.bool() { &clean } else { clean.split_once("\n\n").unwrap().1 };
        let text = mutated(sample, PIECES, &mut rng);
        for game in read_all(&text) {
            match game {
                Ok(parsed) => {
                    let written = parsed.record.to_string();
                    assert_eq!(crate::read(&written).to_string(), written, "{text:?}");
                    assert_exact(&parsed.record);
                    accepted += 1;
                }
                Err(error) => {
                    assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line));
                    refused += 1;
                }
            }
        }
    }
    assert!(accepted > 2000 && refused > 2000, "{accepted} accepted, {refused} refused");
}
