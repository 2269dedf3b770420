//! What came of opening some records.

use std::cell::Cell;
use std::rc::Rc;

use model::library::Imported;
use model::route::{GamesFilter, Route};
use model::session::Session;
use siege_sow_rules::record::{
    Error, ErrorKind, MAX_BYTES, MAX_DEPTH, Record, Warning, WarningKind,
};
use ui::browser::address;
use ui::prelude::*;
use ui::widgets::Dialog;
use ui::words;

use wasm_bindgen_futures::spawn_local;

use super::{Source, import, paste, progress};
use crate::services::deleted_games;

/// The most games, and the most remarks of each kind, that are listed.
const LISTED: usize = 50;

#[derive(Default)]
pub struct Report {
    outcomes: Vec<Imported>,
    /// The last refused game, up to its wrong move.
    pub partial: Option<Record>,
    pub is_refused_paste: bool,
    pub progress: progress::Outcome,
    /// Titles and addresses.
    games: Vec<(String, Route)>,
    refused: usize,
    refusals: Vec<String>,
    warnings: Vec<String>,
}

fn reason(kind: &ErrorKind) -> String {
    t!(match kind {
        ErrorKind::TooLarge => return t!("record-too-large", megabytes = MAX_BYTES >> 20),
        ErrorKind::TooDeep => return t!("record-too-deep", depth = MAX_DEPTH),
        ErrorKind::Position(error) => return words::position_error(*error),
        ErrorKind::Illegal(refusal) => return words::refusal(*refusal),
        ErrorKind::Ambiguous(moves) => {
            let moves: Vec<_> = moves.iter().map(ToString::to_string).collect();
            return t!("record-ambiguous", moves = moves.join(", "));
        }
        ErrorKind::NoGame => "record-no-game",
        ErrorKind::Unclosed => "record-unclosed",
        ErrorKind::StrayBracket => "record-stray-bracket",
        ErrorKind::ConflictingTag => "record-conflicting-tag",
        ErrorKind::UnknownVariant => "record-unknown-variant",
        ErrorKind::UnknownOption(_) => "record-unknown-option",
        ErrorKind::NotAMove => "refusal-notation",
    })
}

fn remark(list: &mut Vec<String>, place: &[Option<String>], reason: String) {
    if list.len() < LISTED {
        let place: Vec<_> =
            place.iter().flatten().map(String::as_str).filter(|part| !part.is_empty()).collect();
        list.push(if place.is_empty() {
            reason
        } else {
            t!("record-remark", place = place.join(", "), reason = reason)
        });
    }
}

fn quoted(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| t!("record-quote", text = text))
}

/// The button that opens a refused game as far as it could be read.
fn salvage(record: &Record, on_close: &Callback<()>) -> Html {
    let text = record.to_string();
    let onclick = on_close.reform(move |_| import(Source::Text(text.clone())));
    html! { <button type="button" {onclick}>{t!("import-salvage")}</button> }
}

/// The button that brings back the games which were left deleted.
fn restore(outcomes: &[Imported], on_close: &Callback<()>) -> Html {
    let outcomes: Rc<[Imported]> = outcomes.into();
    let onclick = on_close.reform(move |_| {
        let outcomes = outcomes.clone();
        spawn_local(async move {
            for outcome in outcomes.iter() {
                if let Imported::LeftDeleted(deleted) = outcome {
                    // One that storage has no room for stays among the deleted games.
                    let _ = deleted_games::restore(deleted).await;
                }
            }
            address::go(&Route::Games(GamesFilter::default()));
            ui::refresh::everything();
        })
    });
    html! { <button type="button" {onclick}>{t!("games-restore")}</button> }
}

impl Report {
    pub fn count(&mut self, games: Vec<(Session, Imported)>) {
        for (session, outcome) in games {
            if self.games.len() < LISTED && !matches!(outcome, Imported::LeftDeleted(_)) {
                self.games.push((words::title(&session), Route::saved(&session)));
            }
            self.outcomes.push(outcome);
        }
    }

    pub fn refuse(&mut self, file: &str, error: &Error) {
        self.refused += 1;
        let line =
            (error.kind != ErrorKind::TooLarge).then(|| t!("record-line", line = error.line));
        let number = error.move_number.map(|number| t!("record-move", number = number));
        remark(
            &mut self.refusals,
            &[Some(file.into()), line, number, quoted(&error.text)],
            if error.is_pit_number { t!("record-pit-number") } else { reason(&error.kind) },
        );
    }

    pub fn refuse_file(&mut self, file: &str, key: &str) {
        self.refused += 1;
        remark(&mut self.refusals, &[Some(file.into())], t!(key, megabytes = MAX_BYTES >> 20));
    }

    pub fn warn(&mut self, file: &str, warning: &Warning) {
        let reason = t!(match warning.kind {
            WarningKind::TextSkipped => "record-text-skipped",
            WarningKind::MovesAfterEnd => "record-moves-after-end",
            WarningKind::ResultDiffers => "record-result-differs",
            WarningKind::EndAssumed => "record-end-assumed",
            WarningKind::NotUtf8 => "record-not-utf",
        });
        let place = [
            Some(file.into()),
            Some(t!("record-line", line = warning.line)),
            quoted(&warning.text),
        ];
        remark(&mut self.warnings, &place, reason);
    }

    pub fn warn_of_damaged_progress(&mut self, file: &str) {
        remark(&mut self.refusals, &[Some(file.into())], t!("import-progress-damaged"));
    }

    pub fn has_refusals(&self) -> bool {
        self.refused > 0
    }

    pub fn is_empty(&self) -> bool {
        self.outcomes.is_empty() && self.refusals.is_empty() && self.progress.message().is_none()
    }

    /// The address of the only game, if there is nothing to say about it.
    pub fn sole_clean_game(&self) -> Option<&Route> {
        let is_plain =
            matches!(self.outcomes[..], [Imported::Added | Imported::Known | Imported::Unsaved]);
        let has_remarks = !self.refusals.is_empty() || !self.warnings.is_empty();
        (is_plain && !has_remarks && self.progress.message().is_none()).then(|| &self.games[0].1)
    }

    fn html(&self, on_close: &Callback<()>) -> Html {
        let count = |of| self.outcomes.iter().filter(|&outcome| *outcome == of).count();
        let is_deleted = |outcome: &&Imported| matches!(outcome, Imported::LeftDeleted(_));
        let (unsaved, deleted) =
            (count(Imported::Unsaved), self.outcomes.iter().filter(is_deleted).count());
        let counts = [
            ("import-added", count(Imported::Added)),
            ("import-merged", count(Imported::Merged)),
            ("import-copied", count(Imported::Copied)),
            ("import-known", count(Imported::Known)),
            ("import-left-deleted", deleted),
            ("import-unsaved", unsaved),
            ("import-refused", self.refused),
        ];
        let lines = counts
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(key, count)| t!(key, count = count))
            .chain(self.progress.message().map(|key| t!(key)));
        let onclick = on_close.reform(drop);
        let game = |(title, address): &(String, Route)| {
            html! { <li><a href={address.to_string()} onclick={&onclick}>{title}</a></li> }
        };
        html! {
            <>
                <p role="status">{lines.collect::<Vec<_>>().join(" ")}</p>
                <ul class="remarks" tabindex="0" hidden={self.refusals.is_empty() && self.warnings.is_empty()}>
                    { for self.refusals.iter().map(|text| html! { <li class="warning">{text}</li> }) }
                    { for self.warnings.iter().map(|text| html! { <li>{text}</li> }) }
                </ul>
                if let Some(record) = self.partial.as_ref().filter(|_| self.refused == 1) {
                    {salvage(record, on_close)}
                }
                if deleted > 0 {
                    {restore(&self.outcomes, on_close)}
                }
                if self.is_refused_paste {
                    {paste::form(on_close.clone())}
                } else if let [(_, address)] = &self.games[..] {
                    <a class="button primary" href={address.to_string()} onclick={&onclick}>{t!("import-open")}</a>
                } else if unsaved > 0 {
                    <ul class="remarks">{ for self.games.iter().map(game) }</ul>
                } else if !self.games.is_empty() {
                    <a class="button primary" href={Route::Games(GamesFilter::default()).to_string()} onclick={&onclick}>{t!("import-show")}</a>
                }
            </>
        }
    }
}

pub enum Stage {
    Reading { done: usize, total: usize, is_stopped: Rc<Cell<bool>> },
    Done(Rc<Report>),
}

impl Stage {
    pub fn dialog(&self, on_close: Callback<()>) -> Html {
        match self {
            Stage::Reading { done, total, is_stopped } => html! {
                <div class="toast" role="status">
                    <label>{t!("import-reading")}<progress value={done.to_string()} max={total.to_string()} /></label>
                    <button type="button" onclick={let flag = is_stopped.clone(); move |_| flag.set(true)}>
                        {t!("import-stop")}
                    </button>
                </div>
            },
            Stage::Done(report) => {
                html! { <Dialog title={t!("import-title")} on_close={&on_close}>{report.html(&on_close)}</Dialog> }
            }
        }
    }
}
