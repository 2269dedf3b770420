//! Stable sorts for lists of moves, which are a few dozen long at most.
//!
//! The standard stable sort is compiled anew for each use, at about 10 KB of WebAssembly a time.

/// An insertion sort.
pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let mut at = next;
        while at > 0 && key(&items[at]) < key(&items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}

/// As [`by_key`], for a key that is costly. It is computed once for each item, unless there is only one.
pub(crate) fn by_cached_key<T: Copy, K: Copy + Ord>(items: &mut [T], mut key: impl FnMut(&T) -> K) {
    if items.len() > 1 {
        let mut keyed = Vec::from_iter(items.iter().map(|item| (key(item), *item)));
        by_key(&mut keyed, |&(key, _)| key);
        items.iter_mut().zip(keyed).for_each(|(place, (_, item))| *place = item);
    }
}

#[cfg(test)]
#[test]
fn it_gives_the_order_of_the_standard_stable_sort() {
    let mut rng = fastrand::Rng::with_seed(1);
    for length in 0..60 {
        let mut ours = Vec::from_iter((0..length).map(|index| (rng.u8(..6), index)));
        let mut standard = ours.clone();
        by_cached_key(&mut ours, |&(key, _)| key);
        standard.sort_by_key(|&(key, _)| key);
        assert_eq!(ours, standard);
    }
}
