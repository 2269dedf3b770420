//! Measures reading against file size, for ordinary files and awkward ones.
//!
//! Each figure comes from a process of its own, whose time and peak memory Linux reports.

use std::error::Error;
use std::process::Command;
use std::task::Poll;
use std::time::{Duration, Instant};
use std::{env, fs};

use siege_sow_rules::record::{MAX_BYTES, Reader, Record};
use siege_sow_rules::{Game, Ruleset, Variant};

/// A name, the start of the file, and what is repeated after it.
const SHAPES: [(&str, &str, &str); 11] = [
    ("Oware games", "", ""),
    ("One game, a tree of variations", "", ""),
    ("One variation again and again", "1. a6-a5 ", "(b6b5)"),
    ("Many comments on one move", "1. F ", "{a}"),
    ("One comment", "1. F {", "word "),
    ("Tags", "[Variant \"Oware\"]", "[a \"\"]"),
    ("Games of one move", "", "F *\n"),
    ("Titles that spell moves", "", "Ed\n[a \"\"]\n*\n"),
    ("Lines of prose", "", "to\n"),
    ("One word", "", "Ff"),
    ("Brackets", "1. F ", "("),
];

/// The tokens of one call to `advance`.
const BUDGET: usize = 1000;

fn oware_games(size: usize) -> String {
    let (mut text, mut rng) = (String::new(), fastrand::Rng::with_seed(1));
    while text.len() < size - 4000 {
        let mut game = Game::new(Ruleset::new(Variant::Oware));
        while rng.choice(game.legal_moves()).is_some_and(|mv| game.play(mv).is_ok()) {}
        text += &format!("{}\n", Record { game, tags: Vec::new() });
    }
    text
}

/// Random Oware games as variations of one another, at one byte a move: the most nodes to a byte.
fn tree(size: usize) -> String {
    let (mut text, mut rng) = (String::from("1. F "), fastrand::Rng::with_seed(1));
    while text.len() < size - 4000 {
        let mut game = Game::new(Ruleset::new(Variant::Oware));
        game.play_text("A").expect("a legal first move");
        while rng.choice(game.legal_moves()).is_some_and(|mv| game.play(mv).is_ok()) {}
        text += &format!("({})\n", game.moves().map(|mv| mv.to_string()).collect::<String>());
    }
    text
}

/// Unlike the clock, this leaves out what other processes do meanwhile.
fn cpu_time() -> Result<Duration, Box<dyn Error>> {
    let statistics = fs::read_to_string("/proc/self/schedstat")?;
    Ok(Duration::from_nanos(statistics.split(' ').next().unwrap_or_default().parse()?))
}

fn measure(shape: usize, size: usize) -> Result<String, Box<dyn Error>> {
    let (_, head, unit) = SHAPES[shape];
    let text = match shape {
        0 => oware_games(size),
        1 => tree(size),
        _ => {
            let mut text = unit.repeat((size - head.len() - 1) / unit.len());
            text.insert_str(0, head);
            text + if head.ends_with('{') { "}" } else { "" }
        }
    };
    let (mut reader, start, mut longest) = (Reader::new(&text)?, cpu_time()?, Duration::ZERO);
    loop {
        let call = Instant::now();
        let step = reader.advance(BUDGET);
        longest = longest.max(call.elapsed());
        if matches!(step, Poll::Ready(None)) {
            break;
        }
    }
    let time = (cpu_time()? - start).as_millis();
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
    let megabytes = peak.trim_end_matches("kB").trim().parse::<usize>()? / 1024;
    Ok(format!("{time} ms, {megabytes} MB, {} ms", longest.as_millis()))
}

fn main() -> Result<(), Box<dyn Error>> {
    if let [shape, size] = &env::args().skip(1).collect::<Vec<_>>()[..] {
        print!("{}", measure(shape.parse()?, size.parse()?)?);
        return Ok(());
    }
    println!("| File | 1 MB | 10 MB |\n| --- | --- | --- |");
    for (shape, (name, ..)) in SHAPES.iter().enumerate() {
        print!("| {name} |");
        for size in [MAX_BYTES / 10, MAX_BYTES] {
            let arguments = [shape.to_string(), size.to_string()];
            let output = Command::new(env::current_exe()?).args(arguments).output()?;
            print!(" {} |", String::from_utf8([output.stdout, output.stderr].concat())?);
        }
        println!();
    }
    Ok(())
}
