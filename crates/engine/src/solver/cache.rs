//! The claims that searches have proved, in a bounded memory that threads share.
//!
//! An entry is one atomic word, so no thread reads half of it, and a lost write only costs work.
//! An entry's bucket and tag together hold its whole key, so two positions are never confused.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::cast;

use super::claims::Claims;
use super::numbering::NUMBER_BITS;

/// A position's number, and a bit to spare for the side to move.
pub(super) const KEY_BITS: u32 = NUMBER_BITS + 1;
/// An entry holds the claims, then the logarithm of the work that they took, then the tag.
const WORK_SHIFT: u32 = 32;
const WORK_MASK: u64 = 15;
const TAG_SHIFT: u32 = 36;
/// With fewer buckets, part of a key would be lost.
const MIN_BUCKET_BITS: u32 = KEY_BITS - (u64::BITS - TAG_SHIFT);

/// One line of the processor's cache.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([AtomicU64; 8]);

pub(super) struct Cache {
    buckets: Vec<Bucket>,
    bucket_bits: u32,
}

/// Spreads the keys over the buckets. Each step can be undone, so different keys stay different.
#[inline]
pub(super) fn scatter(key: u64) -> u64 {
    let stir = |word: u64, odd| word.wrapping_mul(odd) & ((1 << KEY_BITS) - 1);
    let once = stir(key, 0x278_dde6_e5fd);
    stir(once ^ once >> 21, 0x2fd_611d_b473)
}

#[inline]
fn has_tag(entry: u64, tag: u64) -> bool {
    (entry ^ tag) >> TAG_SHIFT == 0
}

#[inline]
fn work_of(entry: u64) -> u64 {
    entry >> WORK_SHIFT & WORK_MASK
}

impl Cache {
    /// The smallest cache, of 1 MB.
    pub fn new() -> Cache {
        Cache::with_bits(MIN_BUCKET_BITS)
    }

    fn with_bits(bucket_bits: u32) -> Cache {
        Cache { buckets: (0..1 << bucket_bits).map(|_| Bucket::default()).collect(), bucket_bits }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&*self.buckets) as u64
    }

    /// The entries that there is room for.
    pub fn capacity(&self) -> u64 {
        self.bytes() / size_of::<AtomicU64>() as u64
    }

    /// A cache of twice the size, with the same entries.
    pub fn doubled(&self) -> Cache {
        let mut larger = Cache::with_bits(self.bucket_bits + 1);
        // The bit of the key that decides which of a bucket's two halves an entry goes to.
        let bit = TAG_SHIFT + KEY_BITS - larger.bucket_bits;
        for (bucket, halves) in self.buckets.iter().zip(larger.buckets.chunks_mut(2)) {
            for (way, entry) in bucket.0.iter().map(|entry| entry.load(Relaxed)).enumerate() {
                *halves[(entry >> bit & 1) as usize].0[way].get_mut() = entry;
            }
        }
        larger
    }

    /// Loads a key's bucket into the processor's cache. Several such loads run at the same time.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        std::hint::black_box(self.locate(key).0.0[0].load(Relaxed));
    }

    /// A key whose tag is zero matches an empty entry. That is harmless, as it claims nothing.
    #[inline]
    pub fn get(&self, key: u64) -> Claims {
        let (bucket, tag) = self.locate(key);
        let entries = bucket.0.iter().rev().map(|entry| entry.load(Relaxed));
        cast(entries.fold(0, |found, entry| if has_tag(entry, tag) { entry as u32 } else { found }))
    }

    /// Adds claims that took `nodes` to prove with `plies_left` moves left, and returns all that is known.
    /// The key's old claims are dropped if they need more moves than that. A new key replaces the
    /// entry of its bucket that took least work.
    #[inline]
    pub fn add(&self, key: u64, claims: Claims, plies_left: u8, nodes: u64) -> Claims {
        let (bucket, tag) = self.locate(key);
        let entries = bucket.0.each_ref().map(|entry| entry.load(Relaxed));
        let work = u64::from(nodes.max(1).ilog2() + 1).min(WORK_MASK);
        let (way, claims, work) = match entries.iter().position(|&entry| has_tag(entry, tag)) {
            Some(way) => {
                let old: Claims = cast(entries[way] as u32);
                (way, claims.or(old.within(plies_left)), work.max(work_of(entries[way])))
            }
            None => {
                let cheapest = (0..entries.len()).min_by_key(|&way| work_of(entries[way]));
                (cheapest.unwrap_or_default(), claims, work)
            }
        };
        bucket.0[way].store(tag | work << WORK_SHIFT | u64::from(cast::<_, u32>(claims)), Relaxed);
        claims
    }

    #[inline]
    fn locate(&self, key: u64) -> (&Bucket, u64) {
        let key = scatter(key);
        (&self.buckets[(key >> (KEY_BITS - self.bucket_bits)) as usize], key << TAG_SHIFT)
    }
}
