//! What a shared link adds: the variations and comments of an analysis, and a limit on its length.

use siege_sow_rules::Game;
use siege_sow_rules::record::Record;

/// Beyond this many characters, chats and mail programs are likely to cut a link.
pub const LONGEST_SHARED: usize = 8_000;

pub(super) const RECORD: &str = "record";

fn record_text(game: Game) -> String {
    Record { game, tags: Vec::new() }.to_string()
}

/// The game's record, if it has variations or comments.
pub(super) fn annotations(game: &Game) -> Option<String> {
    let text = record_text(game.clone());
    (text != record_text(game.main_line_only())).then(|| text.trim_end().to_owned())
}

/// Reads what [`annotations`] wrote, if it is about the `linked` game.
pub(super) fn annotated(text: &str, linked: &Game) -> Option<Game> {
    let game = Record::parse_exact(text).ok()?.game;
    ((game.rules(), game.start()) == (linked.rules(), linked.start())).then_some(game)
}

/// Whether a link to this game is short enough to send. The moves are counted too, because the
/// address of a very long game leaves them out.
pub fn fits_a_chat(link: &str, game: &Game) -> bool {
    link.len().max(game.main_line().count()) <= LONGEST_SHARED
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::id::GameId;
    use crate::link::{Fault, Link};
    use crate::route::Route;
    use crate::session::Session;
    use siege_sow_rules::Side;

    fn game(text: &str) -> Game {
        Record::parse_exact(&format!("[Variant \"Oware Abapa\"]\n\n{text}")).unwrap().game
    }

    fn query(rules: &str, game: &Game) -> String {
        let plain = Session::unnamed(Game::new(rules.parse().unwrap()));
        Link { annotated: Some(game.clone()), ..Link::like(plain) }.query().to_string()
    }

    fn read(address: &str) -> Result<Link, Fault> {
        Link::parse(address, GameId::from_random(1)).map_err(|damage| damage.fault)
    }

    #[test]
    fn a_link_keeps_variations_and_any_comment() {
        let game = game("1. F f {50% & <b>é</b> #1+2} (1... a 2. B) 2. C *");
        let link = read(&query("oware", &game)).unwrap();
        assert_eq!(record_text(link.annotated.unwrap()), record_text(game));
    }

    #[test]
    fn a_plain_game_needs_no_record() {
        assert_eq!(query("oware", &game("1. F f *")), "rules=oware");
    }

    #[test]
    fn a_record_of_another_game_is_named_as_the_fault() {
        let fault = read(&query("sowing", &game("1. F {good} *")));
        assert!(matches!(fault, Err(Fault::Field { name: RECORD, .. })));
    }

    #[test]
    fn an_embedded_board_follows_the_line_on_screen() {
        let mut game = game("1. F f (1... a 2. B) *");
        game.seek(1);
        game.play_text("a").unwrap();
        let expected = "#/embed?rules=oware&view=second&moves=F,a,B&ply=2";
        assert_eq!(Route::embed(&game, Side::Second).to_string(), expected);
    }
}
