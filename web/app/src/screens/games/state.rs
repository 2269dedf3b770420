//! The state of "My games", and the actions that change it.

use std::rc::Rc;

use model::id::GameId;
use model::library::Deleted;
use model::route::GamesFilter;

use super::list::Found;

/// Games are drawn this many at first, so that a long list opens as fast as a short one.
pub const FIRST_ROWS: usize = 12;
const MORE_ROWS: usize = 24;

#[derive(Clone)]
pub enum GamesDialog {
    /// With the title as it is typed.
    Rename(GameId, String),
    Paste,
    Deleted,
}

#[derive(Clone)]
pub enum Action {
    /// Storage may have changed.
    Reread,
    Found(Found),
    ReadDeleted(Rc<[Deleted]>),
    Persistent(bool),
    Filter(GamesFilter),
    ShowMore,
    Show(Option<GamesDialog>),
    /// With the game's name.
    Deleted(Deleted, String),
    /// These deleted games have been restored or erased.
    Cleared(Rc<[Deleted]>),
    Exported {
        left_out: usize,
    },
    Failed,
}

#[derive(Clone, Default)]
pub struct Games {
    pub filter: GamesFilter,
    /// How many rows are wanted.
    pub rows: usize,
    /// Rises whenever storage is to be read again.
    pub readings: u32,
    /// `None` until storage has been read.
    pub found: Option<Found>,
    pub deleted: Rc<[Deleted]>,
    /// Deleted while this screen has been open, with their names, latest last.
    pub undoable: Vec<(Deleted, String)>,
    pub dialog: Option<GamesDialog>,
    pub has_failed: bool,
    pub is_persistent: bool,
    pub unexported: usize,
}

impl Games {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Reread => self.readings += 1,
            Action::Found(found) => (self.found, self.has_failed) = (Some(found), false),
            Action::ReadDeleted(deleted) => {
                // An import, or another tab, may have restored one.
                self.undoable
                    .retain(|(game, _)| deleted.contains(game) || !self.deleted.contains(game));
                self.deleted = deleted;
            }
            Action::Persistent(is_persistent) => self.is_persistent = is_persistent,
            Action::Filter(filter) => (self.filter, self.rows) = (filter, FIRST_ROWS),
            Action::ShowMore => self.rows += MORE_ROWS,
            Action::Show(dialog) => self.dialog = dialog,
            Action::Deleted(deleted, name) => {
                self.undoable.push((deleted, name));
                self.readings += 1;
            }
            Action::Cleared(games) => {
                self.undoable.retain(|(deleted, _)| !games.contains(deleted));
                self.dialog.take_if(|_| games.len() >= self.deleted.len());
                self.readings += 1;
            }
            Action::Exported { left_out } => self.unexported = left_out,
            Action::Failed => self.has_failed = true,
        }
    }
}
