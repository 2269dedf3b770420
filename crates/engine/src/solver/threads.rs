//! All cores with the feature `parallel`, and the caller's thread without it.

#[cfg(feature = "parallel")]
use rayon::prelude::*;

pub(super) fn count() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}

pub(super) fn on_each<T: Send>(items: &mut [T], work: impl Fn(&mut T) + Send + Sync) {
    #[cfg(feature = "parallel")]
    items.par_iter_mut().with_max_len(1).for_each(work);
    #[cfg(not(feature = "parallel"))]
    items.iter_mut().for_each(work);
}
