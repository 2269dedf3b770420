//! Whatever two or three devices do, nothing is missing that was not deleted on purpose, what was
//! deleted stays so, importing twice changes nothing, and in the end all hold the same games.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use siege_sow_rules::{EarlyEnd, Game, Move, Side};

use super::device::{Device, Tab, done, moment, movetext};
use crate::Notice;
use crate::arrival::Source;
use crate::changes::points;
use crate::library::{self, Imported};
use crate::seats::Seat;
use crate::session::Session;
use crate::setup::Opponent;
use crate::tests::session;

const GAMES: [&str; 2] =
    ["rules=oware&id=local&moves=F", "rules=oware&id=post&friend=second&moves=F"];
const ANALYSIS: &str = "[Id \"tree\"]\n[Mode \"analysis\"]\n[Updated \"5\"]\n\n1. F f (1... a)";
const ONLINE: &str = "rules=oware&id=room&online=second";

/// A [`family`], and a line of it.
type Line = (&'static str, String);

/// Which of the first games this one is, or was copied from.
fn family(session: &Session) -> &'static str {
    match Opponent::of(session.seats) {
        _ if session.is_analysis => "tree",
        Opponent::SameScreen | Opponent::Computer | Opponent::Watch => "local",
        Opponent::ByLink => "post",
        Opponent::Online => "room",
    }
}

fn line_to_cursor(session: &Session) -> Line {
    (family(session), session.game.moves().map(|mv| mv.to_string()).collect())
}

fn lines(session: &Session) -> BTreeSet<Line> {
    let mut walker = session.clone();
    let line = |point: crate::changes::Point| {
        walker.game.go_to(point.node);
        line_to_cursor(&walker)
    };
    points(&session.game).into_iter().map(line).collect()
}

fn comments(session: &Session) -> BTreeSet<String> {
    let points = points(&session.game);
    points.iter().flat_map(|point| point.comment.lines()).map(String::from).collect()
}

/// What people have made and deleted, noted from the boards that they saw.
#[derive(Default)]
struct Intentions {
    made_lines: BTreeSet<Line>,
    deleted_lines: BTreeSet<Line>,
    made_comments: BTreeSet<String>,
    deleted_comments: BTreeSet<String>,
    titles: BTreeMap<&'static str, String>,
}

impl Intentions {
    fn note(&mut self, before: &Session, after: &Session) {
        let (had, has) = (lines(before), lines(after));
        self.made_lines.extend(has.difference(&had).cloned());
        self.made_comments.extend(comments(after));
        if before.id == after.id {
            self.deleted_lines.extend(had.difference(&has).cloned());
            self.deleted_comments.extend(&comments(before) - &comments(after));
        }
    }

    fn check(&self, sessions: &[Session]) {
        let held: BTreeSet<_> = sessions.iter().flat_map(lines).collect();
        let missing = &(&self.made_lines - &self.deleted_lines) - &held;
        assert!(missing.is_empty(), "lines are missing: {missing:?}");
        let held: BTreeSet<_> = sessions.iter().flat_map(comments).collect();
        assert_eq!(held, &self.made_comments - &self.deleted_comments);
        for title in self.titles.values() {
            assert!(sessions.iter().any(|session| session.title == *title), "{title} is missing");
        }
    }
}

struct World<'a> {
    random: Rng,
    devices: &'a [Device],
    /// Tabs stay open while other things happen, and so grow stale.
    tabs: Vec<Tab<'a>>,
    links: Vec<String>,
    files: Vec<String>,
    /// Every state that the online game has been in. The first is its invitation.
    room: Vec<Session>,
    intentions: Intentions,
}

/// One of two moves, so that devices often agree.
fn likely_move(random: &mut Rng, game: &Game) -> Option<Move> {
    random.choice(Vec::from_iter(game.legal_moves().into_iter().take(2)))
}

impl<'a> World<'a> {
    fn act_on_board(&mut self, tab: &mut Tab) {
        let (random, board, now) = (&mut self.random, &mut tab.board, moment().now);
        let before = board.session().clone();
        if before.is_analysis {
            let node = random.choice(points(&before.game)).unwrap().node;
            board.change(|game| game.go_to(node));
        }
        let ply = board.game().ply();
        let can_undo = ply > 1 && before.outcome().is_none();
        match (before.is_analysis, random.u8(..10)) {
            (true, 0..2) => board.revise(now, |game| game.set_comment(format!("c{now}"))),
            (true, 2) => board.revise(now, |game| {
                let known = game.comment(game.cursor()).unwrap_or_default();
                game.set_comment(format!("c{now}\n{known}").trim().into())
            }),
            (true, 3) if ply > 1 => board.revise(now, |game| _ = game.delete_last_move()),
            (true, 4) => board.revise(now, Game::make_main_line),
            (false, 0..3) if can_undo => board.take_back_to(ply - 1, now),
            (false, 3) if can_undo && before.features().branching => drop(tab.branch_at(ply - 1)),
            (false, 4) if random.u8(..4) == 0 => {
                board.revise(now, |game| _ = game.end_early(EarlyEnd::Resignation(Side::First)))
            }
            _ => match likely_move(random, board.game()) {
                Some(mv) => board.revise(now, |game| game.play(mv).unwrap()),
                None => return,
            },
        }
        self.intentions.note(&before, tab.session());
        self.links.extend((!before.is_analysis).then(|| tab.link()));
        tab.sync();
    }

    fn open_old_link(&mut self, device: &Device) {
        let before = device.sessions();
        let tab = device.open_link(self.random.choice(&self.links).unwrap(), Source::Share);
        if matches!(tab.board.notice, Some(Notice::TakenBack | Notice::TakebackTooLate)) {
            let before = before.iter().find(|game| game.id == tab.session().id).unwrap();
            self.intentions.note(before, tab.session());
        }
    }

    fn import_twice(&mut self, device: &Device, file: &str) {
        device.import(file);
        let once = device.games.borrow().clone();
        let outcomes = device.import(file);
        assert!(outcomes.iter().all(|outcome| *outcome == Imported::Known), "{outcomes:?}");
        assert_eq!(*device.games.borrow(), once);
    }

    fn play_online(&mut self, device: &Device) {
        let before = self.room.last().unwrap().clone();
        let mut game = Session { seats: Seat::Online.against(Side::First), ..before.clone() };
        if let Some(mv) = likely_move(&mut self.random, &game.game) {
            game.game.play(mv).unwrap();
        }
        self.intentions.note(&before, &game);
        done(library::keep(device, game.clone(), moment().now)).unwrap();
        self.room.push(game);
    }

    fn step(&mut self) {
        let device: &'a Device = self.random.choice(self.devices).unwrap();
        let saved = self.random.choice(device.sessions()).unwrap();
        match self.random.u8(..20) {
            0..8 if !saved.features().online => {
                let mut tab = device.reopen(saved.id.as_str());
                self.act_on_board(&mut tab);
                self.tabs.push(tab);
            }
            8..10 if !self.tabs.is_empty() => {
                let mut tab = self.tabs.swap_remove(self.random.usize(..self.tabs.len()));
                if self.random.bool() {
                    tab.sync();
                }
                self.act_on_board(&mut tab);
            }
            10..12 => self.open_old_link(device),
            12 => {
                let title = format!("t{}", moment().now);
                done(library::rename(device, &saved.id, &title, moment().now)).unwrap();
                self.intentions.titles.insert(family(&saved), title);
            }
            13..15 => self.files.push(device.export()),
            15..17 => {
                let file = self.random.choice(&self.files).unwrap().clone();
                self.import_twice(device, &file);
            }
            17 => self.play_online(device),
            18 => {
                let old = self.random.choice(&self.room).unwrap().clone();
                done(library::keep(device, old, moment().now)).unwrap();
            }
            _ => {
                let deleted = done(library::delete(device, saved.id.as_str(), None, moment()));
                done(library::restore(device, &deleted.unwrap().unwrap())).unwrap();
            }
        }
    }
}

/// The records of a device. Whether a friend has taken a seat is the room's to tell it.
fn records(device: &Device) -> Vec<String> {
    device.sessions().iter().map(|game| game.text().replace("invited", "online")).collect()
}

fn run(seed: u64) {
    let devices = Vec::from_iter((0..2 + seed % 2).map(|_| Device::default()));
    for device in &devices {
        GAMES.iter().for_each(|query| drop(device.open_link(query, Source::New)));
        device.import(ANALYSIS);
    }
    let mut world = World {
        random: Rng::with_seed(seed),
        devices: &devices,
        tabs: Vec::new(),
        links: GAMES.map(String::from).into(),
        files: vec![ANALYSIS.into()],
        room: vec![Session { seats: Seat::Invited.against(Side::First), ..session(ONLINE) }],
        intentions: Intentions::default(),
    };
    (0..80).for_each(|_| world.step());

    let [first, others @ ..] = &devices[..] else { unreachable!() };
    // A game that has moved into a copy on its way takes the second round to get back.
    for _ in 0..2 {
        others.iter().for_each(|other| world.import_twice(first, &other.export()));
        others.iter().for_each(|other| world.import_twice(other, &first.export()));
    }
    others.iter().for_each(|other| assert_eq!(records(other), records(first)));
    world.intentions.check(&first.sessions());

    // Where two devices' lines had to be parted, a file from before that has each under another id.
    let was_parted = |game: &&Session| game.id.as_str().len() == 16;
    let parted = Vec::from_iter(first.sessions().iter().filter(was_parted).map(family));
    let unparted = || {
        let games = first.sessions().into_iter().filter(|game| !parted.contains(&family(game)));
        Vec::from_iter(games.map(|game| (movetext(&game), game.title)))
    };
    let settled = unparted();
    world.files.iter().for_each(|file| drop(first.import(file)));
    assert_eq!(unparted(), settled, "an older file has changed a game");
    let empty = Device::default();
    empty.import(&first.export());
    assert_eq!(records(&empty), records(first));
}

#[test]
fn devices_lose_nothing_and_end_with_the_same_games() {
    for seed in 0..150 {
        println!("seed {seed}");
        run(seed);
    }
}
