use siege_sow_rules::Variant;

use super::*;

fn game(rules: &str, moves: &str) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    moves.split_whitespace().for_each(|mv| game.play_text(mv).unwrap());
    game
}

fn runner(variant: Variant) -> Runner {
    let mut runner = Runner::new(Weights::included(variant), Book::included());
    runner.set_certificate(Certificate::included());
    runner
}

fn play(level: u8) -> Task {
    Task::Play { level, seed: 1, time_left: None }
}

/// Every answer to a task, with its time on a clock that each slice moves by 100 ms.
fn answers(runner: &mut Runner, game: &Game, task: Task) -> Result<Vec<(u64, Answer)>, String> {
    runner.ask(2, &game.into(), task).map_err(|error| error.to_string())?;
    let (mut answers, mut now) = (Vec::new(), 0);
    while runner.is_busy() {
        now += 100;
        match runner.advance(Duration::from_millis(now)) {
            Some(Reply::Answer { id: 2, answer }) => answers.push((now, answer)),
            other => assert_eq!(other, None),
        }
    }
    Ok(answers)
}

fn answer(runner: &mut Runner, game: &Game, task: Task) -> Result<Answer, String> {
    let [(_, answer)] = answers(runner, game, task)?.try_into().expect("one answer");
    Ok(answer)
}

fn in_a_long_search() -> Runner {
    let mut runner = runner(Variant::Oware);
    runner.ask(1, &(&game("oware", "")).into(), play(8)).unwrap();
    assert_eq!(runner.advance(Duration::ZERO), None);
    assert!(runner.is_busy());
    runner
}

#[test]
fn a_stopped_search_is_never_answered() {
    let mut runner = in_a_long_search();
    runner.stop();
    assert!(!runner.is_busy());
    assert_eq!(runner.advance(Duration::ZERO), None);
}

#[test]
fn a_newer_task_is_answered_as_if_it_were_the_first() {
    let game = game("oware", "A");
    let reply = answer(&mut in_a_long_search(), &game, play(5));
    assert!(matches!(reply, Ok(Answer::Move(mv)) if game.legal_moves().contains(&mv)));
    assert_eq!(reply, answer(&mut runner(Variant::Oware), &game, play(5)));
}

#[test]
fn a_task_with_no_answer_is_refused_with_its_cause() {
    let oware = game("oware", "");
    let over = Game::from_position(oware.rules(), "1-1-1-1-1-1-1-1-1-1-1-1-25-11-N").unwrap();
    let others_pit = oware.rules().parse_move("a").unwrap();
    for (game, task, cause) in [
        (&game("ringo", ""), play(1), "another game"),
        (&oware, play(PERFECT_LEVEL), "level"),
        (&oware, Task::Judge(others_pit), "pit"),
        (&over, play(1), "over"),
    ] {
        let reason = answer(&mut in_a_long_search(), game, task).unwrap_err();
        assert!(reason.contains(cause), "{reason} does not mention {cause}");
    }
}

#[test]
fn an_analysis_reports_at_once_and_then_neither_too_often_nor_too_seldom() {
    let task = Task::Analyse { lines: 6, nodes: 2_000_000 };
    let answers = answers(&mut runner(Variant::Oware), &game("oware", ""), task).unwrap();
    let times = Vec::from_iter(answers.iter().map(|&(time, _)| time));
    let earlier = &times[..times.len() - 1];
    assert!(earlier[0] == 100 && earlier.len() > 5);
    assert!(earlier.windows(2).all(|pair| (200..=2000).contains(&(pair[1] - pair[0]))));
}

#[test]
fn a_hint_is_the_move_of_the_tables_and_the_judge_finds_no_fault_with_it() {
    let position = "......../......../A.A...../......../......../DD......-0-A";
    let game = Game::from_position("ringo".parse().unwrap(), position).unwrap();
    let mut runner = runner(Variant::Ringo);
    let Ok(Answer::Move(hint)) = answer(&mut runner, &game, Task::Hint) else { panic!() };
    assert_eq!(answer(&mut runner, &game, play(7)), Ok(Answer::Move(hint)));
    let verdict = answer(&mut runner, &game, Task::Judge(hint));
    assert!(matches!(verdict, Ok(Answer::Verdict(verdict)) if verdict.mistake.is_none()));
}

#[test]
fn the_perfect_player_needs_its_book_and_then_plays_a_best_move() {
    let (start, task) = (game("sowing", ""), play(PERFECT_LEVEL));
    let mut bookless = Runner::new(Weights::included(Variant::Sowing), Book::default());
    assert_eq!(answer(&mut bookless, &start, task), Err("the book is empty".into()));
    let Ok(Answer::Move(mv)) = answer(&mut runner(Variant::Sowing), &start, task) else { panic!() };
    assert!("3456".contains(&mv.to_string()), "{mv}");
}

#[test]
fn ringos_perfect_player_plays_the_solved_rules_alone_and_hurries_when_time_is_short() {
    let slices = |rules, time_left| {
        let task = Task::Play { level: PERFECT_LEVEL, seed: 1, time_left };
        answers(&mut runner(Variant::Ringo), &game(rules, "a6-a5"), task).map(|all| all[0].0 / 100)
    };
    assert!(slices("ringo", Some(1000)).unwrap() < slices("ringo", None).unwrap() / 2);
    assert_eq!(slices("ringo,must-capture", None), Err("there is no such level".into()));
}
