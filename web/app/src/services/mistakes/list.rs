//! A setting that lists the latest items of some kind. One merge serves a new item, another tab's
//! and another device's.

use std::cmp::Reverse;

use model::comma_list;
use ui::browser::database::Unavailable;
use ui::browser::storage;

pub trait Item: Sized {
    fn parse(text: &str) -> Option<Self>;
    /// With no comma, plus or space, which separate items in storage and in an export.
    fn text(&self) -> String;
    /// Whether these are two versions of one item.
    fn is_same(&self, other: &Self) -> bool;
    /// The greater version stands, and the least item is the first to be dropped.
    fn recency(&self) -> (u64, u8);
    /// Whether it is kept too, when all of these are more recent.
    fn has_room_beside(&self, kept: &[Self]) -> bool;
}

/// The latest first. The order in which items arrive does not matter.
pub fn merged<T: Item>(mut all: Vec<T>) -> Vec<T> {
    all.sort_by_cached_key(|item| (Reverse(item.recency()), item.text()));
    let mut kept: Vec<T> = Vec::new();
    for item in all {
        if item.has_room_beside(&kept) && !kept.iter().any(|it| it.is_same(&item)) {
            kept.push(item);
        }
    }
    kept
}

fn text<T: Item>(all: Vec<T>) -> String {
    comma_list(merged(all).iter().map(T::text))
}

/// The value that holds both, unless the saved one already does.
pub fn merge<T: Item>(saved: &str, incoming: &[&str]) -> Option<String> {
    let both = saved.split(',').chain(incoming.iter().copied());
    Some(text(both.filter_map(T::parse).collect())).filter(|merged| merged != saved)
}

pub fn read<T: Item>(setting: &str) -> Vec<T> {
    storage::get(setting).unwrap_or_default().split(',').filter_map(T::parse).collect()
}

pub fn write<T: Item>(setting: &str, all: Vec<T>) -> Result<(), Unavailable> {
    storage::set(setting, &text(all))
}
