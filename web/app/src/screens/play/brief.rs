//! Beside the board on a large screen: the opponent, the ladder and the goal.

use model::seats::top_level;
use model::session::Session;
use ui::browser::settings;
use ui::prelude::*;
use ui::widgets::portrait;
use ui::words;

pub fn brief(session: &Session) -> Html {
    let rules = session.game.rules();
    let opponent = session.opposing_level().filter(|_| session.has_usual_start()).map(|level| {
        let ladder = settings::ladder(rules.variant());
        let rung = |each| {
            let class = classes!(ladder.has(each).then_some("beaten"), (each == level).then_some("now"));
            html! { <span {class} title={words::level(each)}>{portrait(each)}</span> }
        };
        html! {
            <>
                <p><b>{words::level(level)}</b>{" "}{words::style(rules.variant(), level)}</p>
                <div class="ladder" aria-hidden="true">{ for (1..=top_level(rules)).map(rung) }</div>
            </>
        }
    });
    let differences: String =
        rules.options().map(|it| format!(" {}", words::option_effect(it))).collect();
    html! {
        <aside class="brief">
            {opponent}
            <p><b>{t!("page-rules")}</b>{" "}{t!("status-rules-in-brief", game = rules.variant().name())}{differences}</p>
        </aside>
    }
}
