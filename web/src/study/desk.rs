//! A game on a board, with no players, clocks or saving: what the study's screens have in common.

use std::rc::Rc;

use siege_sow_rules::{Game, Move};

use crate::model::forced_pass;
use crate::model::picker::{Input, Picker};
use crate::model::play::Notice;
use crate::model::scene::{Motion, Scene};

#[derive(Clone, Debug)]
pub struct Desk {
    game: Game,
    picker: Picker,
    motion: Option<Rc<Motion>>,
    /// Why the last input was no move.
    pub notice: Option<Notice>,
    visit: u32,
    was_dropped: bool,
}

impl Desk {
    pub fn new(game: Game) -> Desk {
        let picker = Picker::default();
        Desk { game, picker, motion: None, notice: None, visit: 0, was_dropped: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Counts the positions shown, so that an answer or a timer belongs to just one.
    pub fn visit(&self) -> u32 {
        self.visit
    }

    pub fn motion(&self) -> Option<&Motion> {
        self.motion.as_deref()
    }

    /// The legal move that an input completes. It is for the caller to play it.
    pub fn pick(&mut self, input: Input) -> Option<Move> {
        let picked = self.picker.input(&self.game, input).and_then(|mv| {
            mv.map(|mv| self.game.outcome_after(mv).map(|_| mv).map_err(Notice::Refused))
                .transpose()
        });
        (self.motion, self.notice) = (None, picked.err());
        self.was_dropped = matches!((input, picked), (Input::Drop(_), Ok(Some(_))));
        picked.ok().flatten()
    }

    /// Plays and animates a move, and any pass that it forces. An illegal move does nothing.
    pub fn play(&mut self, mv: Move) {
        let is_dropped = self.was_dropped;
        if self.change(|game| game.play(mv)).is_ok() {
            let _ = forced_pass(&self.game).map(|pass| self.game.play(pass));
            self.motion = Motion::of_last_move(&self.game, self.visit);
            self.motion.iter_mut().for_each(|motion| Rc::make_mut(motion).is_dropped = is_dropped);
        }
    }

    /// Does anything else to the game, and shows its position at once.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        self.visit += 1;
        (self.picker, self.motion, self.notice) = (Picker::default(), None, None);
        self.was_dropped = false;
        change(&mut self.game)
    }

    /// `can_move` puts the legal moves on offer.
    pub fn scene(&self, can_move: bool) -> Scene {
        let mut scene = if can_move { Scene::open(&self.game) } else { Scene::still(&self.game) };
        self.picker.mark(&mut scene);
        scene.motion.clone_from(&self.motion);
        scene
    }
}
