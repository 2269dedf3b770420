//! A record as people save or type it gives the same game as a clean one.

use siege_sow_rules::Side;
use siege_sow_rules::record::WarningKind::{NotUtf8, TextSkipped};

use crate::{movetext, outlines, read, warnings};

const OWARE: &str = "oware: F f B e B c";
const CLEAN: &str = "[Variant \"Oware Abapa\"]\n[South \"Ada\"]\n\n1. F f 2. B e\n3. B c\n";

#[track_caller]
fn all_give(game: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(outlines(text), [game], "{text:?}");
        assert_eq!(warnings(text), [], "{text:?}");
    }
}

#[test]
fn byte_order_marks_line_ends_and_odd_spaces() {
    let marked = format!("\u{feff}{CLEAN}\u{1a}");
    let changes = [("\n", "\r\n"), ("\n", "\r"), ("\n", " \n\n\n"), ("\n", " "), (" ", "\u{a0}")];
    for text in changes.map(|(from, to)| CLEAN.replace(from, to)).iter().chain([&marked]) {
        all_give(OWARE, &[text]);
        assert_eq!(read(text).to_string(), read(CLEAN).to_string());
    }
}

#[test]
fn tags_in_any_order_case_and_quoting() {
    for tags in [
        "[south \"Ada\"][VARIANT \"oware\"]",
        "  [ Variant  \"Abapa\" ]\n\t[South\"Ada\"]",
        "[Variant “Oware”]\n[South „Ada“]",
        "[Variant 'Oware-Abapa']\n[South: Ada]",
        "[Variant \"?\"]\n[FEN \"?\"]\n[Options \"\"]\n[Result \"?\"]\n[South \"Ada\"",
    ] {
        let text = format!("{tags}\n1. F f 2. B e 3. B c");
        all_give(OWARE, &[&text]);
        assert_eq!(read(&text).tags, [("South".into(), "Ada".into())], "{tags}");
    }
}

#[test]
fn unescaped_quotes_and_backslashes_stay_in_a_value() {
    let record = read("[Event \"The \"big\" one\"]\n[Site \"C:\\new\\users\"]\n[North \"?\"]\nF");
    assert_eq!(record.tag("event"), Some("The \"big\" one"));
    assert_eq!(record.tag("SITE"), Some("C:\\new\\users"));
    assert_eq!((record.tag("North"), record.player(Side::Second)), (Some("?"), None));
}

#[test]
fn options_in_any_spelling() {
    all_give(
        "ringo,sanctuary,must-capture: a6-a5",
        &[
            "[Variant \"Ringo\"][Options \"Must capture, SANCTUARY\"] a6-a5",
            "[Variant \"ringo,sanctuary,must-capture\"] a6-a5",
            "[Options \"sanctuary must_capture\"] a6-a5",
        ],
    );
}

#[test]
fn move_numbers_gains_and_marks_are_optional() {
    all_give(
        OWARE,
        &[
            "F f B e B c",
            "1.F f 2.B e 3.B c *",
            "1. F 1... f 2. B 2…e 3. B 3. ... c",
            "[Variant \"Oware\"] 1 F f 2 B e 3 B c",
            "1) F f 2) B e 3) B c",
            "1.) F f\n2.)B e\n3)B c",
            "FfBeBc",
            "1. Ff 2. Be 3. Bc",
            "F, f, B, e, B, c.",
            "F+9f!B??e+2Bc",
            "1. F! f?! 2. B $14 e$2 3. B +2 c+",
            "F\nf\nB\ne\nB\nc",
        ],
    );
}

#[test]
fn a_bare_number_is_a_pit_in_the_sowing_game() {
    all_give(
        "sowing: 4 A 1 E",
        &["4 A 1 E", "1. 4 A 2. 1 E+2", "1.4 A 2.1 E", "4 a 1 e", "4\nA\n1\nE", "4 1... A 1 E+7"],
    );
    assert_eq!(warnings("1. 4 A 2. 1."), [TextSkipped]);
}

#[test]
fn a_bracket_after_a_digit_closes_a_variation_if_one_is_open() {
    let record = read("(First round)\n1) 4 (1) A\n2) 1 (2. 2) E");
    assert_eq!(movetext(&record), "1. 4 (1. 1) 1... A 2. 1 (2. 2) 2... E+2");
    assert_eq!(outlines("1) F f\n2) B e\n1) 4 A"), ["oware: F f B e", "sowing: 4 A"]);
}

#[test]
fn a_line_that_begins_with_a_percent_sign_is_ignored() {
    let line = "% 1. A {a [Variant \"Ringo\"]\n";
    let everywhere = format!("\u{feff}{line}{}%", CLEAN.replace('\n', &format!("\n{line}")));
    all_give(OWARE, &[&everywhere, &everywhere.replace('\n', "\r\n")]);
    assert_eq!(movetext(&read("F {won\n% of games}")), "1. F {won\n% of games}");
    assert_eq!(outlines("1. F f % 2. B"), ["refused on line 1"]);
}

#[test]
fn the_side_to_move_tells_sowing_from_oware() {
    let north = "[FEN \"2-4-4-4-4-4-2-4-4-4-4-4-2-2-N\"]";
    all_give("sowing: A", &[&format!("{north} 1... A")]);
    all_give("sowing: As 1s", &[&format!("{north} AS 1S")]);
    all_give("oware: a", &[&format!("{north} 1... a")]);
    all_give("oware: A", &["A"]);
    all_give("sowing: pass A", &["[FEN \"0-0-0-0-0-0-4-0-0-0-0-0-22-22-s\"] Pass A"]);
}

#[test]
fn ringo_moves_in_any_spelling() {
    let start = "[FEN \".....A../......../......../A..D..../......../........-0-D\"]\n";
    for spelling in
        ["d3xa3-n3", "D3XA3-N3", "d3×a3–n3", "d3xa3n3", "d3xn3", "d3:a3—n3!", "d3 x a3-n3"]
    {
        all_give("ringo: d3xa3-n3", &[&format!("{start}{spelling}")]);
    }
    for spelling in ["d3xa3", "d3-a3", "d3a3", "d3 a3", "1... d3 - a3", "d3xa3-a3"] {
        all_give("ringo: d3xa3", &[&format!("{start}{spelling}")]);
    }
    all_give("ringo: d3-n3", &[&format!("{start}d3-n3")]);
    all_give("ringo: a6-a5 a1-a2", &["1. A6–A5 A1A2", "a6a5 a1-a2", "a6 - a5\na1 - a2"]);
}

#[test]
fn a_title_is_left_out_with_a_warning_whatever_it_spells() {
    let titles =
        ["Ed", "A", "Cafe", "A bad face", "A vs B", "A v B", "Ed vs Fa", "Game 1", "2026", "1-0"];
    let more = [
        "1. Runde",
        "Final (Accra)",
        "[Final]",
        "# Be a Dad",
        "25.12.2026",
        "-----",
        "B+",
        "X",
        "12",
    ];
    for title in titles.iter().chain(&more) {
        for game in [CLEAN, "{Played blind}\n1. F f 2. B e 3. B c"] {
            let text = format!("{title}\n{game}");
            assert_eq!(outlines(&text), [OWARE], "{text:?}");
            assert_eq!(warnings(&text), [TextSkipped], "{text:?}");
        }
    }
    for text in [
        "A bad face\nFfBeBc",
        "A v B\nFfBeBc",
        "[Round \"1\"]\nEd and Abe\nF f B e B c",
        "FfBeBc\n\nBye now",
    ] {
        assert_eq!(outlines(text), [OWARE], "{text:?}");
        assert_eq!(warnings(text), [TextSkipped], "{text:?}");
    }
}

#[test]
fn a_title_may_have_several_lines() {
    assert_eq!(outlines(&format!("Club night\n25.12.2026\nEd\n\n{CLEAN}")), [OWARE]);
}

#[test]
fn comments_stay_with_their_moves() {
    let record =
        read("; first\n[Round \"1\"]\n{ second }\nF ; a {b}\nf {c\r\nd} (e {e}) {f} B ({g} C)");
    assert_eq!(
        movetext(&record),
        "{first second} 1. F {a \\u007Bb\\u007D} 1... f {c\nd f} (1... e {e}) 2. B (2. C {g})"
    );
}

#[test]
fn a_variation_may_repeat_the_move_that_it_replaces() {
    assert_eq!(movetext(&read("1. F (1. F e 2. A) f 2. B")), "1. F f (1... e 2. A) 2. B");
    assert_eq!(outlines("1. F (1. F e 2. A)"), ["oware: F"]);
}

#[test]
fn characters_lost_in_decoding_are_reported() {
    assert_eq!(warnings(&String::from_utf8_lossy(b"[South \"Ren\xe9\"] F")), [NotUtf8]);
}

#[test]
fn a_position_may_be_in_playstrategys_form() {
    all_give("oware: F", &["[FEN \"3,2S,1S,2S/1S,3,2S,3S 20 17 S 50\"] F"]);
    all_give("oware: a", &["[FEN \"3,2S,1S,2S/1S,3,2S,3S 20 17 N 50\"] a"]);
}
