//! Ratings and mistakes, put into the player's language.

use model::link::Link;
use model::seats::Seat;
use model::session::Session;
use siege_sow_engine::analysis::{Outlook, Rating};
use siege_sow_engine::verdict::{Grade, Mistake};
use ui::words::{player, subject};

/// Players count a win in moves of their own.
fn turns(plies: u16) -> u16 {
    plies.div_ceil(2)
}

pub fn percent(chance: u16) -> u16 {
    (chance + 5) / 10
}

/// A game against the computer that this browser does not hold was played by someone else, who must
/// not be called "you". The computer keeps its name, and the board its side.
pub fn for_stranger(link: &mut Link) {
    let session = &mut link.session;
    if session.opposing_level().is_some() {
        let own = session.home_side();
        link.view.get_or_insert(own);
        session.names[own.other().index()] = player(session, own.other());
        session.seats = [Seat::Person; 2];
    }
}

fn sign(amount: i16) -> char {
    if amount < 0 { '−' } else { '+' }
}

fn whole_seeds(seeds: i16) -> String {
    if seeds == 0 { "0".into() } else { format!("{}{}", sign(seeds), seeds.abs()) }
}

fn seeds(tenths: i16) -> String {
    t!("value-decimal", whole = tenths.abs() / 10, tenths = tenths.abs() % 10)
}

/// For the side to move, in the few letters that fit on a pit.
pub fn short_value(rating: &Rating) -> String {
    match rating.outlook {
        Outlook::WinIn(plies) => t!("value-win-short", moves = turns(plies)),
        Outlook::LossIn(plies) => t!("value-loss-short", moves = turns(plies)),
        Outlook::Seeds(tenths) => format!("≈{}", whole_seeds((tenths + 5 * tenths.signum()) / 10)),
        Outlook::ProvedSeeds(seeds) => whole_seeds(seeds.into()),
        _ => value(rating),
    }
}

/// For the side to move.
pub fn value(rating: &Rating) -> String {
    match rating.outlook {
        Outlook::Advantage(_) => t!("value-chance", percent = percent(rating.chance)),
        Outlook::Seeds(0) => "≈ 0".into(),
        Outlook::Seeds(tenths) => format!("≈ {}{}", sign(tenths), seeds(tenths)),
        Outlook::ProvedSeeds(seeds @ 1..) => t!("value-proved-win", seeds = seeds),
        Outlook::ProvedSeeds(seeds @ ..0) => t!("value-proved-loss", seeds = -seeds),
        Outlook::WinIn(plies) => t!("value-win", moves = turns(plies)),
        Outlook::LossIn(plies) => t!("value-loss", moves = turns(plies)),
        Outlook::Draw | Outlook::ProvedSeeds(0) => t!("value-draw"),
    }
}

/// Who stands better, as a sentence.
pub fn standing(session: &Session, rating: &Rating) -> String {
    let name =
        |is_mover| subject(session, if is_mover { rating.side } else { rating.side.other() });
    match (rating.outlook, percent(rating.chance)) {
        (Outlook::WinIn(plies), _) => t!("standing-win", name = name(true), moves = turns(plies)),
        (Outlook::LossIn(plies), _) => t!("standing-win", name = name(false), moves = turns(plies)),
        (Outlook::Draw | Outlook::ProvedSeeds(0), _) => t!("standing-draw"),
        (Outlook::ProvedSeeds(seeds), _) => {
            t!("standing-proved", name = name(seeds > 0), seeds = seeds.abs())
        }
        (Outlook::Seeds(0), _) => t!("standing-seeds-even"),
        (Outlook::Advantage(_), 50) => t!("standing-even"),
        (Outlook::Seeds(tenths), _) => {
            t!("standing-seeds", name = name(tenths > 0), seeds = seeds(tenths))
        }
        (Outlook::Advantage(_), share) => {
            t!("standing-chance", name = name(share > 50), percent = share.max(100 - share))
        }
    }
}

/// What a mistake has cost: in proved results if both are known, and otherwise in chances, unless
/// there were hardly any to lose.
pub fn loss(Mistake { played, better, .. }: &Mistake) -> Option<String> {
    let result = |rating: &Rating| {
        Some(match rating.outlook {
            Outlook::ProvedSeeds(seeds @ 1..) => t!("review-result-win", seeds = seeds),
            Outlook::ProvedSeeds(seeds @ ..0) => t!("review-result-loss", seeds = -seeds),
            Outlook::ProvedSeeds(0) | Outlook::Draw => t!("review-result-draw"),
            Outlook::WinIn(_) => t!("review-result-forced-win"),
            Outlook::LossIn(_) => t!("review-result-forced-loss"),
            Outlook::Advantage(_) | Outlook::Seeds(_) => return None,
        })
    };
    let [from, to] = [better, played].map(|rating| percent(rating.chance));
    match result(better).zip(result(played)) {
        Some((from, to)) => Some(t!("review-proved-loss", from = from, to = to)),
        None => (from > to).then(|| t!("review-loss", from = from, to = to)),
    }
}

/// Its name for styles and messages, and its mark.
pub fn grade(grade: Grade) -> (&'static str, &'static str) {
    match grade {
        Grade::Inaccuracy => ("inaccuracy", "?!"),
        Grade::Mistake => ("mistake", "?"),
        Grade::Blunder => ("blunder", "??"),
    }
}
