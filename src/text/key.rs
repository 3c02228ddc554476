//! The 64-bit identity of a folded word, the same on every platform.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

/// A hash of a folded word. Stages compare and look up keys, never strings.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Key(pub u64);

/// A map from keys. Its order differs between native and wasm, so sort what you iterate.
pub type KeyMap<V> = FxHashMap<Key, V>;
/// A set of keys, with the same caution about order as [`KeyMap`].
pub type KeySet = FxHashSet<Key>;

impl Key {
    pub(crate) const HYPHEN: Self = Self::of("-");
    pub(crate) const APOSTROPHE: Self = Self::of("'");
    pub(crate) const FULL_STOP: Self = Self::of(".");
    pub(crate) const HASH: Self = Self::of("#");
    pub(crate) const COMMA: Self = Self::of(",");

    /// The key of text that is already folded.
    pub const fn of(folded: &str) -> Self {
        Self::of_bytes(folded.as_bytes())
    }

    /// The key of a folded word's UTF-8 bytes.
    #[inline]
    pub const fn of_bytes(mut bytes: &[u8]) -> Self {
        let mut key = Self(0);
        while let Some((chunk, rest)) = bytes.split_first_chunk::<8>() {
            key = key.absorb(u64::from_le_bytes(*chunk));
            bytes = rest;
        }
        // The last bytes are read in pieces that may overlap.
        let length = bytes.len();
        let tail = match (bytes.first_chunk(), bytes.last_chunk()) {
            (Some(first), Some(last)) => {
                let (first, last) = (u32::from_le_bytes(*first), u32::from_le_bytes(*last));
                first as u64 | (last as u64) << (8 * (length - 4))
            }
            _ if length == 0 => 0,
            _ => {
                let (middle, last) = (length / 2, length - 1);
                bytes[0] as u64
                    | (bytes[middle] as u64) << (8 * middle)
                    | (bytes[last] as u64) << (8 * last)
            }
        };
        if tail == 0 { key } else { key.absorb(tail) }
    }

    /// The key of this word followed by another, for phrases and conjunctions of features.
    #[inline]
    pub const fn then(self, next: Self) -> Self {
        Self(self.0.rotate_left(23)).absorb(next.0)
    }

    /// The bits that a table of 48-bit keys holds. They are never all 0, even for the empty word.
    #[inline(always)]
    pub(crate) fn for_table(self) -> u64 {
        self.0 >> 16 | 1
    }

    /// Mixes in the next eight bytes of a word, zero-padded.
    #[inline]
    pub(super) const fn absorb(self, chunk: u64) -> Self {
        let mixed = (self.0 ^ chunk).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Self(mixed ^ mixed >> 32)
    }
}
