//! A club's hall for the wall: the code to join by, the games and the table, all on one screen.

use std::rc::Rc;

use model::hall::Club;
use ui::browser::address;
use ui::prelude::*;
use ui::widgets::{Icon, icon_button, qr_code, way_out};

use super::club::conditions;
use super::{Shown, people, table, title};
use crate::hall::route;

/// A longer table is set in two columns.
const ROWS: usize = 16;

pub fn projector(shown: &Shown, club: &Rc<Club>) -> Html {
    let (view, hall) = (shown.view(), route(&shown.place));
    let link = address::absolute(&hall);
    let rows = if view.table.len() > ROWS { view.table.len().div_ceil(2) } else { ROWS };
    html! {
        <main class={classes!("hall", "projector", (view.table.len() > ROWS).then_some("crowded"))}>
            <header>
                {way_out(Some(&hall))}
                <h1>{title(&shown.place)}</h1>
                <p>{conditions(club)}</p>
                {icon_button(Icon::Download, t!("hall-download"), !view.table.is_empty(), table::download(shown))}
            </header>
            <section class="entrance" data-invitation={link.clone()}>
                <h2>{t!("hall-scan")}</h2>
                {qr_code(&link, t!("online-qr"))}
                {shown.trouble()}
            </section>
            <div class="floor">
                if !view.games.is_empty() {
                    <section><h2>{t!("hall-underway")}</h2>{people::games(shown)}</section>
                }
                if view.present.len() > 2 * view.games.len() || view.games.is_empty() {
                    <section>
                        <h2>{t!("hall-here")}</h2>
                        if view.present.is_empty() {
                            <p class="empty">{if view.is_ready { t!("hall-alone") } else { t!("hall-looking") }}</p>
                        }
                        {people::present(shown, None)}
                    </section>
                }
            </div>
            <section class="results">
                <h2>{t!("hall-table")}</h2>
                if view.table.is_empty() {
                    <p class="empty">{t!("hall-no-results")}</p>
                }
                <div>{ for view.table.chunks(rows).map(|rows| table::table(shown, rows)) }</div>
            </section>
        </main>
    }
}
