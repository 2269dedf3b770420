//! What is refused, and with which line, text and cause.

use siege_sow_rules::record::ErrorKind::{self, *};
use siege_sow_rules::record::{MAX_BYTES, MAX_DEPTH, Reader, WarningKind};
use siege_sow_rules::{PositionError, Refusal, Variant};

use crate::{movetext, only, outlines};

#[track_caller]
fn refused(text: &str, line: usize, culprit: &str, kind: ErrorKind) {
    let error = only(text).map(|parsed| parsed.record.to_string()).unwrap_err();
    assert_eq!((error.line, &*error.text, error.kind), (line, culprit, kind), "{text:?}");
}

#[test]
fn an_illegal_move_names_its_line_and_rule() {
    refused("1. F f\r\n2. F e", 2, "F", Illegal(Refusal::EmptyPit));
    refused("1. F f\r2. B (2. a)", 2, "a", Illegal(Refusal::NotYourPit));
    refused("{two\nlines} 4s", 2, "4s", Illegal(Refusal::NotAPair));
    refused("a6-a5 a1-a2\na5-a6", 2, "a5-a6", Illegal(Refusal::AttackerOutward));
    refused("a6xa5", 1, "a6xa5", Illegal(Refusal::NoVictim));
    assert_eq!(
        only("FfBaB").unwrap_err().to_string(),
        "line 1, move 3, \"B\": illegal move: that pit is empty"
    );
}

#[test]
fn a_wrong_move_is_not_taken_for_a_title() {
    refused("1. Z f 2. B e", 1, "Z", NotAMove);
    refused("Z f B e\nB c", 1, "Z", NotAMove);
    refused("G f\nB e\nB c", 1, "G", NotAMove);
    refused("F g+2\nB e\nB c", 1, "g+2", NotAMove);
    refused("Gf\nBe\nBc", 1, "Gf", NotAMove);
    refused("4 G\n1 E\n2 B", 1, "G", NotAMove);
    refused("[Variant \"Oware\"]\nG f\nB e\nB c", 2, "G", NotAMove);
    refused("F f oops e\nB c", 1, "oops", NotAMove);
    refused("FfBxBc\nAa", 1, "FfBxBc", NotAMove);
    refused("1. F f\noops\n2. B e", 2, "oops", NotAMove);
    refused("[Variant \"Oware\"]\n1. oops", 2, "oops", NotAMove);
    refused("[Variant \"Sowing\"]\n7 A", 2, "7", NotAMove);
    refused("[Variant \"Oware\"]\noops f\n2. B e", 2, "oops", NotAMove);
    refused("[Variant \"Oware\"]\noops", 2, "oops", NotAMove);
    refused("1. F f\nB oops", 2, "oops", NotAMove);
    refused("1. F f [good move] 2. B e", 1, "[good", NotAMove);
    refused("a7-a6\nb6-b5", 1, "a7-a6", NotAMove);
    refused("1. F f 2. 3 e", 1, "3", NotAMove);
}

#[test]
fn pits_written_as_numbers_are_answered_with_the_letters() {
    for moves in ["1. 6 6", "1. 64 64\n2. 25 35", "1. 1 1 2. 2 2", "6 12 2 11"] {
        for tags in ["", "[Variant \"Oware\"]\n"] {
            let error = only(&format!("{tags}{moves}")).unwrap_err();
            assert!(error.to_string().contains("A to F for South and a to f"), "{moves}: {error}");
        }
    }
    assert!(!only("[Variant \"Sowing\"]\n1. 4 3").unwrap_err().is_pit_number);
    assert!(!only("1. a6-a5 7").unwrap_err().is_pit_number);
    assert!(!only("1. 4 A 2. 4").unwrap_err().is_pit_number);
}

#[test]
fn ends_that_name_several_moves_are_ambiguous() {
    let text = "[FEN \"......../......../......../......../......../A..D..A.-1-D\"]\n1... d1-n1";
    let error = only(text).unwrap_err();
    let Ambiguous(moves) = &error.kind else { panic!("{error}") };
    let mut names: Vec<_> = moves.iter().map(ToString::to_string).collect();
    names.sort();
    assert_eq!((error.line, names.join(" ")), (2, "d1xa1-n1 d1xg1-n1 d1xo-n1".into()));
}

#[test]
fn tags_that_name_no_game() {
    refused("[Round \"1\"]\n[Variant \"Kalah\"]\nF", 2, "Kalah", UnknownVariant);
    refused("[South \"Ada\"]", 1, "", UnknownVariant);
    refused("[Options \"play-out\"] F", 1, "play-out", UnknownOption(Variant::Oware));
    refused(
        "[Variant \"Ringo\"]\n[variant \"Sowing\"] 4",
        2,
        "[variant \"Sowing\"]",
        ConflictingTag,
    );
    let short = "4-4-4-4-4-4-4-4-4-4-4-3-0-0-S";
    refused(&format!("\n[FEN \"{short}\"]\nF"), 2, short, Position(PositionError::SeedCount(47)));
}

#[test]
fn a_file_cut_short() {
    refused("[Variant \"Ringo\"]\n[Attacker \"A", 2, "[Attacker \"A", Unclosed);
    refused("1. F f\n{and\nthen", 2, "{and", Unclosed);
    refused("1. F f\n(1... e\n2. B", 2, "(", Unclosed);
    refused("1. a6-a5 a1-", 1, "a1-", NotAMove);
}

#[test]
fn stray_brackets() {
    refused("1. F f)", 1, ")", StrayBracket);
    refused("1. 4 A 2. 1)", 1, ")", StrayBracket);
    refused("[Variant \"Oware\"] (1. F) 1. A", 1, "(", StrayBracket);
    refused("1. F ((1. A))", 1, "(", StrayBracket);
}

#[test]
fn a_text_with_no_game() {
    refused("", 1, "", NoGame);
    refused("{only this}", 1, "", NoGame);
    refused("\nDear Ada,\nhow are you?", 2, "Dear Ada,", NoGame);
}

#[test]
fn a_long_culprit_is_cut_and_controls_are_not_printed() {
    let error = only(&format!("1. F f \u{1b}{}", "é".repeat(999))).unwrap_err();
    assert_eq!(error.text, format!("\u{1b}{}…", "é".repeat(58)));
    assert!(!error.to_string().contains('\u{1b}'));
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth| format!("F {}{}", "(A ".repeat(depth), ")".repeat(depth));
    assert_eq!(outlines(&nested(MAX_DEPTH)), ["oware: F"]);
    refused(&nested(MAX_DEPTH + 1), 1, "(", TooDeep);

    let full = format!("F{}", " ".repeat(MAX_BYTES - 1));
    assert_eq!(outlines(&full), ["oware: F"]);
    assert_eq!(Reader::new(&(full + " ")).unwrap_err().kind, TooLarge);
}

#[test]
fn a_refused_game_is_handed_back_up_to_the_fault() {
    let partial = |moves: &str| {
        let text = format!("[South \"Ada\"] [Result \"30-18\"]\n{moves}\n[Round \"2\"] 1. A");
        let mut reader = Reader::new(&text).unwrap();
        assert!(reader.next().unwrap().is_err(), "{moves}");
        let partial = reader.take_partial();
        assert!(reader.next().unwrap().is_ok() && reader.take_partial().is_none());
        partial.map(|record| {
            assert_eq!(record.tags, [("South".into(), "Ada".into())]);
            assert!(record.game.moves().eq(record.game.main_line()));
            movetext(&record)
        })
    };
    assert_eq!(partial("1. F! {good} f 2. F e 30-18").unwrap(), "1. F! {good} 1... f");
    assert_eq!(partial("1. F f (1... e 2. oops) 2. B").unwrap(), "1. F f (1... e)");
    assert_eq!(partial("1. F f (1... e 2. A").unwrap(), "1. F f (1... e 2. A)");
    assert_eq!(partial("FfBaB").unwrap(), "1. F f 2. B a");
    assert_eq!(partial("1. a A"), None);
}

#[test]
fn a_null_move_is_refused_only_in_the_main_line() {
    refused("1. F f 2. -- e", 1, "--", NotAMove);
    for (variation, kept) in
        [("2. -- e (2... a)", "2. B e"), ("2. A -- 3. B", "2. B (2. A) 2... e")]
    {
        let parsed = only(&format!("1. F f 2. B ({variation}) 2... e 3. A *")).unwrap();
        assert_eq!(movetext(&parsed.record), format!("1. F f {kept} 3. A"));
        let warnings = Vec::from_iter(parsed.warnings.iter().map(|it| (it.kind, &*it.text)));
        assert_eq!(warnings, [(WarningKind::TextSkipped, "--")]);
    }
}
