//! Which puzzle is the day's, the days on which it was solved, and the streak that they make.

use siege_sow_rules::Variant;

use super::database::Unavailable;
use super::storage;

/// The setting that lists the days solved in rising order, joined by commas.
pub const SETTING: &str = "daily";
/// The setting that lists the latest days' puzzles as `DAY-GAME-ID`, joined by commas.
pub const OFFERED: &str = "daily-puzzles";

/// Days since 1970, by the player's own midnight.
pub fn today() -> u32 {
    day_of(super::now())
}

/// As [`today`], for another moment.
pub fn day_of(time: model::Time) -> u32 {
    let date = js_sys::Date::new(&(time as f64).into());
    ((date.get_time() / 60_000.0 - date.get_timezone_offset()) / (24.0 * 60.0)) as u32
}

/// The days solved in a row, and whether today is one of them. A streak that reached yesterday
/// stands until today is over.
pub fn streak() -> (u32, bool) {
    streak_on(today(), &storage::get(SETTING).unwrap_or_default())
}

pub fn note_solved(day: u32) -> Result<(), Unavailable> {
    storage::set(SETTING, &with_day(day, &storage::get(SETTING).unwrap_or_default()))
}

/// The game and the id of a day's puzzle, once it has been chosen. An import may bring another
/// device's for the same day, and puts this one's last.
pub fn offered(day: u32) -> Option<(Variant, String)> {
    let list = storage::get(OFFERED)?;
    let (_, variant, id) = list.split(',').filter_map(offer).rfind(|&(of, ..)| of == day)?;
    Some((variant, id.into()))
}

/// Forgets the days before yesterday. If it cannot be stored, it still holds for this visit.
pub fn note_offered(day: u32, variant: Variant, id: &str) {
    let (list, new) = (storage::get(OFFERED).unwrap_or_default(), format!("{day}-{variant}-{id}"));
    let is_recent = |item: &&str| offer(item).is_some_and(|(of, ..)| of.abs_diff(day) == 1);
    let _ =
        storage::set(OFFERED, &model::comma_list(list.split(',').filter(is_recent).chain([&*new])));
}

fn offer(item: &str) -> Option<(u32, Variant, &str)> {
    let mut parts = item.splitn(3, '-');
    Some((parts.next()?.parse().ok()?, Variant::named(parts.next()?)?, parts.next()?))
}

fn days(list: &str) -> impl DoubleEndedIterator<Item = u32> {
    list.split(',').filter_map(|day| day.parse().ok())
}

fn streak_on(today: u32, list: &str) -> (u32, bool) {
    // A day can lie ahead, after a journey westward.
    let mut ages = days(list).rev().filter_map(|day| today.checked_sub(day)).peekable();
    let is_solved = ages.next_if_eq(&0).is_some();
    let earlier = ages.zip(1..).take_while(|(age, unbroken)| age == unbroken).count();
    (earlier as u32 + u32::from(is_solved), is_solved)
}

fn with_day(day: u32, list: &str) -> String {
    let earlier = days(list).filter(|&other| other < day);
    model::comma_list(earlier.chain([day]).chain(days(list).filter(|&other| other > day)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_offers_of_today_and_yesterday_are_kept_and_damage_is_dropped() {
        let _ = storage::set(OFFERED, "7-ringo-a,8-chess-b,x,8-ringo-c,8-sowing-d");
        assert_eq!(offered(8), Some((Variant::Sowing, "d".into())));
        note_offered(9, Variant::Oware, "e");
        assert_eq!(storage::get(OFFERED).unwrap(), "8-ringo-c,8-sowing-d,9-oware-e");
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let streaks = [11, 12, 13, 14].map(|today| streak_on(today, "7,8,10,11,12"));
        assert_eq!(streaks, [(2, true), (3, true), (3, false), (0, false)]);
        assert_eq!(streak_on(12, ""), (0, false));
    }

    #[test]
    fn a_day_is_noted_once_and_in_its_place() {
        assert_eq!(with_day(9, ""), "9");
        assert_eq!(with_day(9, "8,10"), "8,9,10");
        assert_eq!(with_day(9, "8,9,x"), "8,9");
    }
}
