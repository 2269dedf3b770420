//! `#/practice`: the exercises that are due today, and then the daily puzzle.

use std::rc::Rc;

use model::picker::Input;
use model::route::{PuzzleRoute, Route};
use siege_sow_protocol::Answer;
use ui::browser::{address, daily};
use ui::hooks::{EngineWork, act, use_action, use_engine, use_is_in_view, use_saver, use_script};
use ui::layout::BoardLayout;
use ui::prelude::*;
use ui::widgets::{Icon, Shared, button, trouble};
use ui::words;

use crate::parts::drill::{self, Drill, Frame, Problem, Try};
use crate::services::mistakes::{self, Exercise};

#[derive(Clone)]
pub enum Action {
    Input(Input),
    Answer((Try, Answer)),
    Step(fn(&mut Drill)),
}

impl Reducible for Drill {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let drill = Rc::make_mut(&mut self);
        match action {
            Action::Input(input) => drill.input(input),
            Action::Answer((request, Answer::Verdict(verdict))) => drill.take(request, verdict),
            Action::Answer((_, answer)) => unreachable!("{answer:?} was not asked for"),
            Action::Step(step) => step(drill),
        }
        self
    }
}

/// In this screen's place, so that Back does not return to a practice that is over.
fn go_to_puzzle() {
    address::go_instead(&Route::Puzzles(PuzzleRoute::Today));
}

#[derive(PartialEq, Properties)]
struct ExercisesProps {
    due: Shared<Vec<Exercise>>,
}

#[component]
fn Exercises(ExercisesProps { due }: &ExercisesProps) -> Html {
    let problem =
        |it: &Exercise| Problem { game: it.game(), played: Some(it.played), better: it.better };
    let drill = use_reducer(|| Drill::new(due.iter().map(problem).collect()).expect("one is due"));
    let on_input = use_action(&drill, Action::Input);
    let on_step = use_action(&drill, Action::Step);
    use_script(Some(&drill.practice), act(&drill, Action::Step(Drill::refute)));

    let game = &drill.problem().game;
    let (variant, side) = (game.rules().variant(), game.position().side_to_move());
    let work = EngineWork {
        variant,
        stands_by: use_is_in_view(),
        request: drill.request(),
        on_answer: use_action(&drill, Action::Answer),
        on_loaded: Callback::noop(),
    };
    let asking = drill.clone();
    let engine_trouble = use_engine(work, move |request| asking.task(request));

    // The first try decides, and is saved at once, so that a reload gives no second one.
    let (saver, exercise, today) = (use_saver(), due[drill.index], daily::today());
    let cannot_save = saver.is_failing();
    let tried = drill.is_known.map(|is_right| exercise.after_try(is_right, today));
    use_effect_with((drill.index, drill.is_known), move |_| {
        if let Some(tried) = tried {
            saver.save(async move { mistakes::note_try(tried, today) });
        }
    });

    let done = *use_memo((), |()| mistakes::done_count());
    let (number, count) = (done + drill.index + 1, done + due.len());
    let frame = Frame {
        caption: Some(t!("practice-number", number = number, count = count)),
        is_readers_own: true,
        note: tried.map(|tried| t!("practice-returns", days = tried.interval())),
        onward: ("practice-puzzle", Callback::from(|_| go_to_puzzle())),
        leave: Callback::from(|_| go_to_puzzle()),
    };
    let mut scene = drill.scene();
    scene.turn_to(side, side);
    html! {
        <BoardLayout class="practice" title={words::ruleset(game.rules())} scene={Rc::new(scene)} {on_input}>
            if cannot_save {
                {trouble(t!("learn-unsaved"), Html::default())}
            }
            if let Some(engine) = engine_trouble {
                {trouble(engine.headline(), button(Icon::Redo, t!("engine-retry"), engine.retry.clone()))}
            }
            {drill::panel(&drill, drill.practice.board.session(), on_step, frame)}
        </BoardLayout>
    }
}

#[component]
pub fn PracticeScreen() -> Html {
    // Read once, so that neither midnight nor another tab takes an exercise away from under a finger.
    let due = use_memo((), |()| mistakes::due());
    use_effect_with(due.is_empty(), |&is_done| {
        if is_done {
            go_to_puzzle();
        }
    });
    html! { if !due.is_empty() { <Exercises due={Shared(due)} /> } }
}
