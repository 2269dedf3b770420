//! The rules crate's typed values, put into the player's language.

use model::Notice;
use model::scene::{Offer, Scene};
use model::seats::{PERFECT_LEVEL, Seat};
use model::session::Session;
use model::setup::Opponent;
use siege_sow_rules::ringo::{self, Cell};
use siege_sow_rules::{
    EarlyEnd, Ending, Game, Mark, Move, MoveError, NodeId, Outcome, Position, PositionError,
    Refusal, RuleOption, Ruleset, Side, Variant,
};

pub fn variant(variant: Variant) -> String {
    t!("game-name", game = variant.name())
}

pub fn option(option: RuleOption) -> String {
    t!("option-name", option = option.name())
}

pub fn option_effect(option: RuleOption) -> String {
    t!("option-effect", option = option.name())
}

/// The game and its options. Ringo's usual one goes by the name of the rules that it makes, since
/// its own name would read as an order.
pub fn ruleset(rules: Ruleset) -> String {
    let name = |each| match each {
        RuleOption::MustCapture => t!("rules-balanced"),
        other => option(other),
    };
    let words: Vec<_> =
        [variant(rules.variant())].into_iter().chain(rules.options().map(name)).collect();
    words.join(" · ")
}

pub fn side(variant: Variant, side: Side) -> String {
    t!(match (variant, side) {
        (Variant::Ringo, Side::First) => "side-attacker",
        (Variant::Ringo, Side::Second) => "side-defender",
        (Variant::Sowing | Variant::Oware, Side::First) => "side-south",
        (Variant::Sowing | Variant::Oware, Side::Second) => "side-north",
    })
}

/// The name of one of the computer's levels.
pub fn level(level: u8) -> String {
    t!("opponent-name", level = level)
}

/// How a level plays.
pub fn style(variant: Variant, level: u8) -> String {
    if (variant, level) == (Variant::Ringo, PERFECT_LEVEL) {
        t!("computer-perfect-ringo")
    } else {
        t!("opponent-style", level = level)
    }
}

/// A player's name. Failing that it is their level's, "You" against the computer, or their side's.
pub fn player(session: &Session, who: Side) -> String {
    match (session.seat(who), &session.names[who.index()]) {
        (_, name) if !name.is_empty() => isolated(name),
        // Its book and its guarantee begin at the usual start.
        (Seat::Computer(PERFECT_LEVEL), _) if !session.has_usual_start() => {
            t!("player-computer", level = PERFECT_LEVEL)
        }
        (Seat::Computer(number), _) if session.seats[0] != session.seats[1] => level(number),
        _ if is_reader(session, who) => t!("player-you"),
        _ => side(session.game.rules().variant(), who),
    }
}

fn is_reader(session: &Session, who: Side) -> bool {
    session.opposing_level().is_some() && session.own_side() == Some(who)
}

/// A player as the `$name` of a sentence. Against the computer the person is `you`, which selects
/// the sentence's own wording for them.
pub fn subject(session: &Session, who: Side) -> String {
    match player(session, who) {
        _ if is_reader(session, who) => "you".into(),
        // An unseen word joiner keeps someone of that very name from selecting it.
        name if name == "you" => name + "\u{2060}",
        name => name,
    }
}

/// The `$role` that messages choose their wording by: the side in Ringo, and otherwise the game.
pub fn role(variant: Variant, side: Side) -> &'static str {
    match (variant, side) {
        (Variant::Ringo, Side::First) => "attacker",
        (Variant::Ringo, Side::Second) => "defender",
        (Variant::Sowing | Variant::Oware, _) => variant.name(),
    }
}

/// What a side has to do to win.
pub fn goal(variant: Variant, side: Side) -> String {
    t!("status-goal", role = role(variant, side))
}

pub fn title(session: &Session) -> String {
    match session.title.as_str() {
        "" => t!(
            "player-versus",
            first = player(session, Side::First),
            second = player(session, Side::Second)
        ),
        title => isolated(title),
    }
}

/// Who won, and by how many seeds.
pub fn verdict(session: &Session, outcome: Outcome) -> String {
    let scores = outcome.scores().map(|[south, north]| (south.max(north), south.min(north)));
    match (outcome.winner().map(|side| subject(session, side)), scores) {
        (Some(name), Some((high, low))) => {
            t!("result-wins-by", name = name, high = high, low = low)
        }
        (Some(name), None) => t!("result-wins", name = name),
        (None, Some((each, _))) => t!("result-draw-at", each = each),
        (None, None) => t!("result-draw"),
    }
}

/// Who has won a series, once its last game is over.
pub fn series_verdict(session: &Session) -> Option<String> {
    let series = session.series.as_ref().filter(|series| series.is_last_game())?;
    let scores = session.outcome()?.scores();
    let [south, north] = series.totals(scores);
    let (high, low) = (south.max(north), south.min(north));
    Some(match series.leader(scores) {
        Some(side) => t!("series-won", name = subject(session, side), high = high, low = low),
        None => t!("series-drawn", each = south),
    })
}

/// The move that a scene hints at. For a pair, it says whether to sow or split.
pub fn hint(scene: &Scene) -> Option<String> {
    let mv = scene.hint?;
    let can_split =
        scene.offers.iter().any(|offer| offer.mv.is_split() && offer.mv.origin() == mv.origin());
    Some(match scene.variant {
        Variant::Ringo => t!("status-hint"),
        _ if mv.is_split() => t!("status-hint-split"),
        _ if can_split => t!("status-hint-sow-both"),
        Variant::Sowing | Variant::Oware => t!("status-hint-sow"),
    })
}

pub fn opponent(opponent: Opponent) -> String {
    t!(match opponent {
        Opponent::Computer => "setup-computer",
        Opponent::SameScreen => "setup-same-screen",
        Opponent::Online => "setup-online",
        Opponent::ByLink => "setup-by-link",
        Opponent::Watch => "setup-watch",
    })
}

/// The marks that a record put on a move, such as `!?`.
pub fn marks(game: &Game, node: NodeId) -> String {
    let text = |mark: &Mark| mark.symbol().map_or_else(|| format!(" {mark}"), String::from);
    game.marks(node).iter().map(text).collect()
}

/// The rule that ended the game.
pub fn ending(session: &Session, outcome: Outcome) -> String {
    let (key, side) = match outcome.ending() {
        Ending::CitadelTaken => ("ending-citadel", None),
        Ending::SiegeBroken => ("ending-siege-broken", None),
        Ending::NoDefenders => ("ending-no-defenders", None),
        Ending::NoMove => ("ending-no-move", Some(session.latest().position().side_to_move())),
        Ending::LastSeeds => ("ending-last-seeds", None),
        Ending::Majority => ("ending-majority", None),
        Ending::Repetition => ("ending-repetition", None),
        Ending::QuietLimit => ("ending-quiet", None),
        Ending::Early(EarlyEnd::Resignation(side)) => ("ending-resigned", Some(side)),
        Ending::Early(EarlyEnd::Timeout(side)) => ("ending-timeout", Some(side)),
        Ending::Early(EarlyEnd::Agreement) => ("ending-agreed", None),
    };
    let name = side.map(|side| subject(session, side)).unwrap_or_default();
    t!(key, name = name, game = session.game.rules().variant().name())
}

pub fn refusal(refusal: Refusal) -> String {
    t!(match refusal {
        Refusal::GameOver => "refusal-game-over",
        Refusal::WrongGame => "refusal-notation",
        Refusal::NeedlessResignation => "refusal-needless-resignation",
        Refusal::NoPiece => "refusal-no-piece",
        Refusal::NotYourPiece => "refusal-not-your-piece",
        Refusal::SettledInCitadel => "refusal-settled",
        Refusal::NoPath => "refusal-no-path",
        Refusal::Occupied => "refusal-occupied",
        Refusal::Blocked => "refusal-blocked",
        Refusal::NoVictim => "refusal-no-victim",
        Refusal::LandsElsewhere => "refusal-lands-elsewhere",
        Refusal::AttackerSteps => "refusal-attacker-steps",
        Refusal::OneRingAtATime => "refusal-one-ring",
        Refusal::DefenderIntoCitadel => "refusal-defender-into-citadel",
        Refusal::LongLeapAcrossRings => "refusal-long-leap",
        Refusal::CrossesNeutral => "refusal-crosses-neutral",
        Refusal::CapturesFromNeutral => "refusal-captures-from-neutral",
        Refusal::DisplacesNeutral => "refusal-displaces-neutral",
        Refusal::JumpsNeutral => "refusal-jumps-neutral",
        Refusal::AttackerOutward => "refusal-outward",
        Refusal::NeutralFull => "refusal-neutral-full",
        Refusal::CitadelLeap => "refusal-citadel-leap",
        Refusal::Sanctuary => "refusal-sanctuary",
        Refusal::MustCapture => "refusal-must-capture",
        Refusal::ShortReach => "refusal-short-reach",
        Refusal::NotYourPit => "refusal-not-your-pit",
        Refusal::EmptyPit => "refusal-empty-pit",
        Refusal::NotAPair => "refusal-not-a-pair",
        Refusal::MustSplit => "refusal-must-split",
        Refusal::CannotPass => "refusal-cannot-pass",
        Refusal::MustFeed => "refusal-must-feed",
    })
}

pub fn move_error(error: MoveError) -> String {
    match error {
        MoveError::Notation(_) => t!("refusal-notation"),
        MoveError::Refused(rule) => refusal(rule),
    }
}

pub fn position_error(error: PositionError) -> String {
    match error {
        PositionError::RingoSyntax => t!("invalid-ringo"),
        PositionError::TooManyAttackers(count) => t!("invalid-attackers", count = count),
        PositionError::TooManyDefenders(count) => t!("invalid-defenders", count = count),
        PositionError::CitadelOverfull(count) => t!("invalid-citadel", count = count),
        PositionError::PitsSyntax => t!("invalid-pits"),
        PositionError::SeedCount(count) => t!("invalid-seeds", count = count),
    }
}

pub fn ringo_choice(mv: ringo::Move) -> String {
    let to = mv.to.to_string();
    match mv.victim {
        Some(Cell::CITADEL) => t!("choice-citadel", to = to),
        Some(victim) => t!("choice-capture", victim = victim.to_string(), to = to),
        None => t!("choice-plain", to = to),
    }
}

/// What to do about a click that left several moves.
pub fn choice_prompt(scene: &Scene) -> Option<String> {
    let is_plain = |mv: &Move| matches!(mv, Move::Ringo(mv) if mv.victim.is_none());
    Some(t!(match scene.choices.first()? {
        Move::Ringo(_) if scene.choices.iter().any(is_plain) => "status-choose-or-not",
        Move::Ringo(_) => "status-choose-capture",
        Move::Sowing(_) | Move::Oware(_) => "status-choose-pair",
    }))
}

pub fn pair_choice(offer: &Offer) -> String {
    let choice = t!(if offer.mv.is_split() { "choice-split" } else { "choice-sow" });
    if offer.repeats { t!("choice-repeats", choice = choice) } else { choice }
}

/// A pit's accessible name, with what the preview shows to the eye.
pub fn pit(scene: &Scene, name: &str, seeds: u8, offer: Option<&Offer>) -> String {
    let label = t!("pit-label", pit = name, seeds = seeds);
    match offer {
        Some(Offer { repeats: true, .. }) => t!("pit-repeats", pit = label),
        Some(Offer { events, .. }) if events.gain() > 0 && !scene.hides_captures => {
            t!("pit-captures", pit = label, seeds = events.gain())
        }
        _ => label,
    }
}

/// The start of a text that came from outside, short enough to quote.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(40).collect();
    isolated(&(start + if chars.next().is_some() { "…" } else { "" }))
}

/// A person's text, made safe to put in a sentence: if it runs from right to left, or holds
/// controls of direction, it still cannot reorder the words around it.
pub fn isolated(text: &str) -> String {
    const FIRST_RIGHT_TO_LEFT_SCRIPT: char = '\u{590}';
    if text.chars().all(|letter| letter < FIRST_RIGHT_TO_LEFT_SCRIPT) {
        return text.to_owned();
    }
    let is_isolation_control = |letter| ('\u{2066}'..='\u{2069}').contains(&letter);
    format!("\u{2068}{}\u{2069}", text.replace(is_isolation_control, ""))
}

pub fn notice(notice: Notice) -> String {
    match notice {
        Notice::Refused(refusal) => self::refusal(refusal),
        Notice::PieceIsStuck => t!("notice-stuck"),
        Notice::NeutralSector => t!("notice-neutral"),
        Notice::NothingToUndo => t!("notice-nothing-to-undo"),
        Notice::NotAMove => t!("refusal-notation"),
        Notice::AmbiguousMove => t!("notice-ambiguous"),
        Notice::NotYourTurn => t!("notice-not-your-turn"),
        Notice::LookingBack => t!("notice-looking-back"),
        Notice::LinkIsOld => t!("notice-old-link"),
        Notice::LinkRewritesPast => t!("notice-rewritten"),
        Notice::SavedGameUnreadable => t!("notice-unreadable"),
        Notice::TakenBack => t!("notice-taken-back"),
        Notice::TakebackAgreed => t!("notice-takeback-agreed"),
        Notice::TakebackTooLate => t!("notice-takeback-late"),
        Notice::ResignationCrossed => t!("notice-crossed"),
        // Only the play screen knows the seat, and words this itself.
        Notice::Seated => String::new(),
        Notice::Copied => t!("notice-copied"),
        Notice::UpdatedByOtherTab => t!("notice-other-tab"),
        Notice::ForkedFromOtherTab => t!("notice-forked"),
        Notice::VariationsTooDeep => {
            t!("analysis-too-deep", depth = siege_sow_rules::record::MAX_DEPTH)
        }
    }
}

pub fn notation(mv: Move) -> String {
    if mv.is_pass() { t!("moves-pass") } else { mv.to_string() }
}

/// The move before the cursor as a record writes it: with the seeds that it gains, as in `E+2`.
pub fn last_move(game: &Game) -> Option<String> {
    let (mv, before) = (game.moves().next_back()?, game.positions().nth_back(1)?);
    let side = before.side_to_move();
    // The rows that a resignation collects are not the last move's gain.
    let outcome = game.outcome().filter(|outcome| !matches!(outcome.ending(), Ending::Early(_)));
    let after = outcome.and_then(|outcome| outcome.scores()).map(|scores| scores[side.index()]);
    let gain = after.unwrap_or(game.position().captured_by(side)) - before.captured_by(side);
    Some(match before {
        Position::Pits(_) if gain > 0 => format!("{}+{gain}", notation(mv)),
        Position::Pits(_) | Position::Ringo(_) => notation(mv),
    })
}

/// Moves from the cursor on, each written as by [`last_move`].
pub fn line(game: &Game, moves: &[Move]) -> Vec<String> {
    let mut game = game.clone();
    game.resume();
    moves.iter().map_while(|&mv| game.play(mv).ok().and_then(|()| last_move(&game))).collect()
}

#[cfg(test)]
#[test]
fn moves_are_written_as_in_a_record() {
    for rules in ["ringo", "sowing", "oware"] {
        let mut game = Game::new(rules.parse().unwrap());
        while game.outcome().is_none() {
            let moves = game.legal_moves();
            game.play(moves[game.ply() * 7 % moves.len()]).unwrap();
        }
        let written = line(&game.restarted(), &Vec::from_iter(game.moves()));
        let record = Session::unnamed(game).text();
        let words = record.split_once("\n\n").unwrap().1.split_whitespace();
        let mut recorded = Vec::from_iter(words.filter(|word| !word.ends_with('.')));
        recorded.pop();
        assert_eq!(written, recorded);
        assert_eq!(written.concat().contains('+'), rules != "ringo");
    }
}

#[cfg(test)]
#[test]
fn a_name_cannot_reorder_the_words_around_it() {
    assert_eq!(isolated("Zoë"), "Zoë");
    assert_eq!(isolated("علي"), "\u{2068}علي\u{2069}");
    assert_eq!(isolated("a\u{2069}\u{202e}b"), "\u{2068}a\u{202e}b\u{2069}");
}
