//! A club's table.

use model::hall::{Standing, csv};
use ui::browser::files;
use ui::prelude::*;

use super::Shown;

fn points(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}

pub fn table(shown: &Shown, rows: &[Standing]) -> Html {
    let has_seeds = shown.view().table.iter().any(|row| row.seeds.is_some());
    let row = |&Standing { member, rank, games, half_points, seeds }: &Standing| {
        html! {
            <tr key={member.to_string()} class={(member == shown.view().me).then_some("mine")}>
                <td>{rank}</td>
                <th scope="row">{shown.name(member)}</th>
                <td>{games}</td>
                <td><b>{points(half_points)}</b></td>
                if has_seeds { <td>{seeds.map(|seeds| seeds.to_string())}</td> }
            </tr>
        }
    };
    html! {
        <table class="ranking">
            <thead>
                <tr>
                    <th scope="col"><span class="unseen">{t!("hall-rank")}</span></th>
                    <th scope="col">{t!("hall-player")}</th>
                    <th scope="col">{t!("hall-games")}</th>
                    <th scope="col">{t!("hall-points")}</th>
                    if has_seeds { <th scope="col">{t!("hall-seeds")}</th> }
                </tr>
            </thead>
            <tbody>{ for rows.iter().map(row) }</tbody>
        </table>
    }
}

pub fn download(shown: &Shown) -> Callback<MouseEvent> {
    let shown = shown.clone();
    Callback::from(move |_| {
        let headings = ["hall-player", "hall-rank", "hall-games", "hall-points", "hall-seeds"];
        let text = csv(&shown.view().table, headings.map(|key| t!(key)), |member| {
            shown.plain_name(member)
        });
        files::download_as("siege-sow-table.csv", &text, "text/csv");
    })
}
