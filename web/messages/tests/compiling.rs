//! What Fluent compiles to, and what is refused.

use anyhow::Result;
use siege_sow_messages::Language;

fn compile(file: &str, source: &str) -> Result<String> {
    let language = Language::compile(&[(file.to_owned(), source.to_owned())].into())?;
    Ok(language.catalog().replace('\t', "|"))
}

#[test]
fn choices_and_quoted_messages_become_plain_forms_with_the_default_last() {
    let source = "
seeds = { $n ->
   *[other] { $n } seeds
    [one] a seed
}
pit = { $side ->
    [north] Far
   *[south] Near
} pit: { seeds }
";
    let expected = "\
pit|side=north n=one|Far pit: a seed
pit|side=north|Far pit: |n| seeds
pit|n=one|Near pit: a seed
pit||Near pit: |n| seeds
seeds|n=one|a seed
seeds|||n| seeds
";
    assert_eq!(compile("play.ftl", source).unwrap(), expected);
}

#[test]
fn a_file_saved_on_windows_with_a_wrapped_line_reads_like_a_clean_one() {
    let source = "\u{feff}# A comment\r\nlong = One\ttwo\r\n    three { \"{\\u00e9\" }\r\n";
    assert_eq!(compile("play.ftl", source).unwrap(), "long||One two three {é\n");
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    for (file, source, cause) in [
        ("play.ftl", "a = A\nb = B }", "line 2: Unbalanced closing brace"),
        ("play.ftl", "a = { $n ->\n [one] A\n}", "must have a default variant"),
        ("play.ftl", "a = A\na = B", "a is already defined in play.ftl"),
        ("play.ftl", "a = { name }", "a: there is no message name"),
        ("play.ftl", "a = { b }\nb = { a }", "a quotes itself"),
        ("play.ftl", "a = { NUMBER($n) }", "a: functions such as NUMBER are not supported"),
        ("play.ftl", "a = { 1 ->\n *[other] A\n}", "a: only a $variable"),
        ("play.ftl", "a = A\n  .title = B", "a: attributes are not supported"),
        ("play.ftl", "-brand = A", "-brand: terms are not supported"),
        ("shell.ftl", "a = { $n }", "a: a message in this file cannot have variables"),
    ] {
        let message = format!("{:#}", compile(file, source).unwrap_err());
        assert!(message.starts_with(file) && message.contains(cause), "{message}");
    }
}
