//! What the worker does with a task, apart from the browser.

#[cfg(test)]
mod tests;

use std::error::Error;
use std::time::Duration;

use siege_sow_engine::analysis::{Analyser, Effort, Findings, SLICE, SOLVER_SLICE};
use siege_sow_engine::fortress::{self, Certificate, FortressPlayer};
use siege_sow_engine::solver::{Book, PerfectPlayer};
use siege_sow_engine::verdict::Judge;
use siege_sow_engine::{Engine, Level, Limit, PERFECT_LEVEL, Player, Settings, Weights};
use siege_sow_protocol::{Answer, Budget, History, Reply, Task};
use siege_sow_rules::{Game, Move};

/// A hint's search takes a second or two.
const HINT: Effort = Effort::Search { lines: 1, nodes: 4_000_000 };
/// Ringo's perfect player searches so many nodes for each millisecond on its clock, up to its usual
/// number. A move then takes under a fiftieth of the time left on a desktop, and a tenth on a phone.
const NODES_PER_MILLISECOND_LEFT: u64 = 20;
/// Lines that change faster than this cannot be read.
const SHORTEST_SILENCE: Duration = Duration::from_millis(200);
/// The page takes a long silence for a failure.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);

/// The work under way.
enum Job {
    Play,
    PlayPerfectly,
    HoldFortress,
    Measure,
    /// With the latest answer, and when it was sent.
    Analyse(Option<(Duration, Findings)>),
    Judge,
    FindHint(Box<Game>),
    /// A hint gives way to the judge's choice if the judge would mark it. The coach and the review
    /// then never find fault with a hint.
    CheckHint(Move),
}

/// The engine for one game, with at most one task under way.
pub struct Runner {
    weights: Weights,
    book: Book,
    engine: Engine,
    /// Made when it first has to move, since its tables take a second and 40 MB.
    perfect: Option<PerfectPlayer>,
    /// Ringo's perfect player, once the certificate has come.
    fortress: Option<FortressPlayer>,
    analyser: Analyser,
    judge: Judge,
    /// With its request's id.
    job: Option<(u32, Job)>,
}

impl Runner {
    pub fn new(weights: Weights, book: Book) -> Runner {
        Runner {
            engine: Engine::with_weights(weights.clone()),
            analyser: Analyser::with_weights(weights.clone()),
            perfect: None,
            fortress: None,
            judge: Judge::default(),
            job: None,
            weights,
            book,
        }
    }

    pub fn set_certificate(&mut self, certificate: Certificate) {
        self.analyser.set_certificate(certificate.clone());
        self.fortress = Some(FortressPlayer::with_weights(certificate, self.weights.clone()));
    }

    /// Abandons any work and starts on the task.
    pub fn ask(&mut self, id: u32, game: &History, task: Task) -> Result<(), Box<dyn Error>> {
        self.stop();
        self.job = Some((id, self.start(game.replay()?, task)?));
        Ok(())
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    /// Whether [`Runner::advance`] has work to do.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Works for one slice, and replies if there is news. `now` counts from any fixed moment.
    pub fn advance(&mut self, now: Duration) -> Option<Reply> {
        let (id, mut job) = self.job.take()?;
        let answer = self.work(&mut job, now);
        if !answer.as_ref().is_some_and(Answer::is_final) {
            self.job = Some((id, job));
        }
        answer.map(|answer| Reply::Answer { id, answer })
    }

    fn start(&mut self, game: Game, task: Task) -> Result<Job, Box<dyn Error>> {
        if game.outcome().is_some() {
            return Err("the game is over".into());
        }
        if game.rules().variant() != self.weights.variant() {
            return Err("another game is loaded".into());
        }
        Ok(match task {
            Task::Play { level: PERFECT_LEVEL, seed, .. } if PerfectPlayer::plays(game.rules()) => {
                if self.book.is_empty() {
                    return Err("the book is empty".into());
                }
                let new = || PerfectPlayer::with_weights(self.book.clone(), &self.weights);
                self.perfect.get_or_insert_with(new).start(&game, seed.into());
                Job::PlayPerfectly
            }
            Task::Play { level: PERFECT_LEVEL, seed, time_left }
                if fortress::is_proved_draw(game.rules()) =>
            {
                let nodes =
                    time_left.map_or(u64::MAX, |it| NODES_PER_MILLISECOND_LEFT * u64::from(it));
                let player = self.fortress.as_mut().ok_or("the certificate has not come")?;
                player.start(&game, seed.into(), nodes);
                Job::HoldFortress
            }
            Task::Play { level, seed, .. } => {
                let player = Player::Level(Level::new(level).ok_or("there is no such level")?);
                self.engine.start(&game, Settings::default().player(player).seed(seed.into()));
                Job::Play
            }
            Task::Measure(budget) => {
                let limit = match budget {
                    Budget::Nodes(nodes) => Limit::Nodes(nodes.into()),
                    Budget::Milliseconds(time) => Limit::Time(Duration::from_millis(time.into())),
                };
                self.engine.start(&game, Settings::default().limit(limit));
                Job::Measure
            }
            Task::Analyse { lines, nodes } => {
                self.analyser.start(&game, Effort::Search { lines, nodes });
                Job::Analyse(None)
            }
            Task::Judge(mv) => {
                self.judge.start(&game, mv)?;
                Job::Judge
            }
            Task::Hint => {
                self.analyser.start(&game, HINT);
                Job::FindHint(game.into())
            }
        })
    }

    fn work(&mut self, job: &mut Job, now: Duration) -> Option<Answer> {
        match job {
            Job::Play if self.engine.advance(SLICE) => {
                self.engine.report().best_move().map(Answer::Move)
            }
            Job::Measure if self.engine.advance(SLICE) => {
                let report = self.engine.report();
                let (mv, depth) = (report.best_move()?, report.lines[0].depth);
                Some(Answer::Measured { mv, depth, nodes: report.nodes, memory: memory() })
            }
            Job::Play | Job::Measure => None,
            Job::PlayPerfectly => {
                let player = self.perfect.as_mut()?;
                player.advance(SOLVER_SLICE).then(|| player.solution()?.best)?.map(Answer::Move)
            }
            Job::HoldFortress => {
                let player = self.fortress.as_mut()?;
                player.advance(SLICE).then(|| player.best_move())?.map(Answer::Move)
            }
            Job::Analyse(sent) => {
                let findings = self.analyser.advance();
                let is_due = sent.as_ref().is_none_or(|(time, sent)| {
                    now >= *time
                        + if findings == *sent { LONGEST_SILENCE } else { SHORTEST_SILENCE }
                });
                (is_due || findings.is_final).then(|| {
                    *sent = Some((now, findings.clone()));
                    Answer::Findings(findings)
                })
            }
            Job::Judge => self.judge.advance(&mut self.analyser).map(Answer::Verdict),
            Job::FindHint(game) => {
                let findings = Some(self.analyser.advance()).filter(|found| found.is_final)?;
                let best = findings.lines[0].line[0];
                self.judge.start(game, best).expect("the analysis gives a legal move");
                *job = Job::CheckHint(best);
                None
            }
            Job::CheckHint(hint) => {
                let mistake = self.judge.advance(&mut self.analyser)?.mistake;
                Some(Answer::Move(mistake.map_or(*hint, |mistake| mistake.better.line[0])))
            }
        }
    }
}

/// The bytes of WebAssembly memory, which grows and never shrinks.
fn memory() -> usize {
    #[cfg(target_arch = "wasm32")]
    return std::arch::wasm32::memory_size::<0>() << 16;
    #[cfg(not(target_arch = "wasm32"))]
    0
}
