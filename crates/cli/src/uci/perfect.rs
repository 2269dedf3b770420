//! A search of level 9.

use std::io;
use std::time::Instant;

use siege_sow_engine::Limit;
use siege_sow_engine::solver::PerfectPlayer;
use siege_sow_rules::Move;

use super::input::Input;
use super::{SLICE, is_told_to_stop, listen, say};

/// Lets a player that has been started find its move. A limit of time or nodes ends the search only
/// once the move is safe, since a perfect player that hurries is not one. `stop` ends it at once.
pub fn search(
    player: &mut PerfectPlayer,
    input: &mut Input,
    words: &[&str],
    limits: &[Limit],
) -> io::Result<Option<Move>> {
    let (mut started, mut is_pondering) = (Instant::now(), words.contains(&"ponder"));
    loop {
        let has_ended = player.advance(SLICE);
        let Some(solution) = player.solution() else { return Ok(None) };
        listen(input)?;
        if is_pondering && input.take("ponderhit") {
            (started, is_pondering) = (Instant::now(), false);
        }
        let is_reached = |limit: &Limit| match *limit {
            Limit::Time(time) => started.elapsed() >= time,
            Limit::Nodes(nodes) => solution.nodes >= nodes,
            _ => false,
        };
        let is_over = if is_pondering || words.contains(&"infinite") {
            input.has_moved_on()
        } else {
            has_ended || player.is_safe() && limits.iter().any(is_reached)
        };
        if let Some(best) = solution.best
            && (is_told_to_stop(input, started) || is_over)
        {
            let (score, nodes) = (100 * solution.margins.start(), solution.nodes);
            let bound = if solution.margin().is_some() { "" } else { " lowerbound" };
            let time = started.elapsed().as_millis();
            say(&format!(
                "info depth 1 score cp {score}{bound} nodes {nodes} time {time} pv {best}"
            ))?;
            return Ok(Some(best));
        }
        if has_ended {
            input.wait();
        }
    }
}
