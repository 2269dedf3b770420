//! A series' games, and the totals that decide it.

use model::series::Series;
use model::session::Session;
use siege_sow_rules::Side;
use ui::prelude::*;
use ui::words;

pub fn table(session: &Session) -> Option<Html> {
    let series = session.series.as_ref()?;
    let current = session.outcome().and_then(|outcome| outcome.scores());
    let scores: Vec<_> = series.earlier.iter().copied().chain(current).collect();
    let game = |number: usize| {
        let score = |side: Side| {
            html! {
                <td>
                    {scores.get(number - 1).map_or("–".to_owned(), |score| score[side.index()].to_string())}
                    if Series::first_mover(number) == side {
                        <i class="first" role="img" title={t!("series-first")} aria-label={t!("series-first")} />
                    }
                </td>
            }
        };
        html! {
            <tr aria-current={(number == series.number()).then_some("true")}>
                <th scope="row">{t!("series-game", number = number)}</th>{ for Side::BOTH.map(score) }
            </tr>
        }
    };
    let player = |side| html! { <th scope="col">{words::player(session, side)}</th> };
    let total = |side: Side| {
        html! {
            <td class={(series.leader(current) == Some(side)).then_some("leads")}>
                {series.totals(current)[side.index()]}
            </td>
        }
    };
    Some(html! {
        <div class="scores" tabindex="0">
            <table aria-label={t!("series-sheet")}>
                <thead><tr><td />{ for Side::BOTH.map(player) }</tr></thead>
                <tbody>{ for (1..=series.games).map(game) }</tbody>
                <tfoot><tr><th scope="row">{t!("series-total")}</th>{ for Side::BOTH.map(total) }</tr></tfoot>
            </table>
        </div>
    })
}

/// The title's message and the content of the dialog that shows the table.
pub fn dialog(session: &Session) -> (&'static str, Html) {
    ("series-sheet", html! { <>{table(session)}<p>{t!("setup-series-note")}</p></> })
}
