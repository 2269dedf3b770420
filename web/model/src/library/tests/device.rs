//! A browser for the tests: storage in two maps, and tabs that play as the screens do.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use serde_json::Value;
use siege_sow_rules::Game;
use siege_sow_rules::record::Reader;

use crate::arrival::{self, Source};
use crate::board::BoardState;
use crate::library::{self, Import, Imported, Shelf, Store, TabSaver, Transaction, Unavailable};
use crate::link::Link;
use crate::session::Session;
use crate::{Moment, Time};

thread_local! {
    static NOW: Cell<Time> = const { Cell::new(1000) };
}

/// Each call comes a little later than the last.
pub fn moment() -> Moment {
    NOW.set(NOW.get() + 10);
    Moment { now: NOW.get(), steady: NOW.get(), random: NOW.get() }
}

/// The result of work on a [`Device`], which never has to wait.
pub fn done<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("a map answers at once"),
    }
}

type Values = RefCell<BTreeMap<String, Value>>;

#[derive(Default)]
pub struct Device {
    pub games: Values,
    pub deleted: Values,
}

/// Its writes count only once it commits.
struct Draft<'a> {
    shelf: &'a Values,
    values: Values,
}

impl Store for Device {
    async fn begin(&self, shelf: Shelf) -> Result<impl Transaction, Unavailable> {
        let shelf = if shelf == Shelf::Games { &self.games } else { &self.deleted };
        Ok(Draft { shelf, values: shelf.clone() })
    }
}

impl Transaction for Draft<'_> {
    async fn keys(&self) -> Result<Vec<String>, Unavailable> {
        let values = self.values.borrow();
        let mut keys = Vec::from_iter(values.keys().cloned());
        keys.sort_by_key(|key| values[key]["updated"].as_u64().map(std::cmp::Reverse));
        Ok(keys)
    }

    async fn get(&self, key: &str) -> Result<Option<Value>, Unavailable> {
        Ok(self.values.borrow().get(key).cloned())
    }

    async fn all(&self) -> Result<impl Iterator<Item = (String, Value)>, Unavailable> {
        Ok(self.values.borrow().clone().into_iter())
    }

    async fn records(&self) -> Result<impl Iterator<Item = String>, Unavailable> {
        Ok(self.all().await?.filter_map(|(_, value)| Some(value["record"].as_str()?.to_owned())))
    }

    async fn put(&self, key: &str, value: &Value) -> Result<(), Unavailable> {
        self.values.borrow_mut().insert(key.into(), value.clone());
        Ok(())
    }

    async fn remove(&self, key: &str) -> Result<(), Unavailable> {
        self.values.borrow_mut().remove(key);
        Ok(())
    }

    async fn commit(self) -> Result<(), Unavailable> {
        self.shelf.swap(&self.values);
        Ok(())
    }
}

pub fn movetext(session: &Session) -> String {
    session.text().split_once("\n\n").unwrap().1.trim_end().into()
}

impl Device {
    /// Opens a link to an Oware game.
    pub fn open(&self, rest: &str) -> Tab<'_> {
        self.open_link(&format!("rules=oware&{rest}"), Source::Share)
    }

    pub fn open_link(&self, query: &str, source: Source) -> Tab<'_> {
        self.arrive(crate::tests::session(query), source)
    }

    pub fn arrive(&self, linked: Session, source: Source) -> Tab<'_> {
        let (arrival, stored) = done(arrival::open(self, linked, source, moment().now));
        let board = BoardState::new(arrival.session, None);
        let mut tab = Tab { device: self, board, saver: TabSaver::new(stored) };
        tab.board.notice = arrival.notice;
        if arrival.is_news {
            tab.board.edit(moment().now);
        }
        tab.sync();
        tab
    }

    /// Opens a saved game as it stands.
    pub fn reopen(&self, id: &str) -> Tab<'_> {
        let entry = done(library::entry(self, id)).unwrap().unwrap();
        let board = BoardState::new(entry.game().unwrap().session, None);
        Tab { device: self, board, saver: TabSaver::new(Some(entry.fingerprint())) }
    }

    pub fn sessions(&self) -> Vec<Session> {
        let keys = Vec::from_iter(self.games.borrow().keys().cloned());
        let entries = done(library::entries(self, &keys)).unwrap();
        entries.iter().filter_map(|entry| Some(entry.game().ok()?.session)).collect()
    }

    /// Each game's moves and comments, sorted.
    pub fn movetexts(&self) -> Vec<String> {
        let mut texts = Vec::from_iter(self.sessions().iter().map(movetext));
        texts.sort();
        texts
    }

    pub fn export(&self) -> String {
        let entries = done(library::entries(self, &done(library::keys(self)).unwrap())).unwrap();
        Vec::from_iter(entries.iter().filter_map(library::Entry::record)).join("\n")
    }

    pub fn import(&self, file: &str) -> Vec<Imported> {
        let records = Reader::new(file).unwrap().filter(|_| !file.is_empty());
        let sessions = records.map(|parsed| Session::from_record(parsed.unwrap().record));
        let mut import = done(Import::begin(self, moment().now));
        let mut outcomes = done(import.add(self, sessions.collect()));
        outcomes.extend(done(import.finish(self)));
        outcomes.into_iter().map(|(_, outcome)| outcome).collect()
    }
}

pub struct Tab<'a> {
    pub device: &'a Device,
    pub board: BoardState,
    saver: TabSaver,
}

impl Tab<'_> {
    pub fn session(&self) -> &Session {
        self.board.session()
    }

    pub fn sync(&mut self) -> &mut Self {
        if let Some(conflict) = done(self.saver.sync(self.device, &self.board)).unwrap() {
            self.board.resolve(conflict);
        }
        self
    }

    pub fn revise(&mut self, change: impl FnOnce(&mut Game)) -> &mut Self {
        self.board.revise(moment().now, change);
        self.sync()
    }

    pub fn play(&mut self, moves: &str) -> &mut Self {
        self.revise(|game| moves.split_whitespace().for_each(|mv| game.play_text(mv).unwrap()))
    }

    /// Plays these moves from the start, and then makes a change there.
    pub fn at(&mut self, moves: &str, change: impl FnOnce(&mut Game)) -> &mut Self {
        self.board.change(|game| game.seek(0));
        self.play(moves).revise(change)
    }

    pub fn comment(&mut self, moves: &str, text: &str) -> &mut Self {
        self.at(moves, |game| game.set_comment(text.into()))
    }

    pub fn undo_to(&mut self, ply: usize) -> &mut Self {
        self.board.take_back_to(ply, moment().now);
        self.sync()
    }

    pub fn branch_at(&mut self, ply: usize) -> &mut Self {
        self.board.take_back_to(ply, moment().now);
        self.board.fork(moment());
        self
    }

    /// The query of the link that "Send link" or "Copy link" gives.
    pub fn link(&self) -> String {
        Link::to(&self.session().for_friend()).query().to_string()
    }
}
