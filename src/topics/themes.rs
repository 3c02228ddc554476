//! Word vectors of general subject matter, which relate texts that share no word.

use crate::collections::{Fingerprint, Sparse, SparseTable};
use crate::text::Key;
use serde::{Deserialize, Serialize};

/// The length of a word's vector.
pub const THEMES: usize = 32;

/// A vector for each common lemma. One that decodes is sound.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredThemes", into = "StoredThemes")]
pub struct WordThemes {
    stored: StoredThemes,
    /// The place of each vector, counted from 1.
    places: SparseTable,
}

/// Two signed numbers of four bits to a byte.
type Packed = [u8; THEMES / 2];
type StoredThemes = Sparse<Packed>;

impl From<WordThemes> for StoredThemes {
    fn from(themes: WordThemes) -> Self {
        themes.stored
    }
}

impl TryFrom<StoredThemes> for WordThemes {
    type Error = &'static str;

    fn try_from(stored: StoredThemes) -> Result<Self, Self::Error> {
        let places = SparseTable::compile(&stored, |place, _| (place + 1) as u16);
        let places = places.filter(|_| stored.values().len() <= u16::MAX.into());
        Ok(Self { places: places.ok_or("its words do not decode")?, stored })
    }
}

impl WordThemes {
    /// Rounds the vectors of some lemmas for storage. Coarse steps cost the ranker nothing.
    #[cfg(feature = "train")]
    pub fn new(words: &[(Key, [f32; THEMES])]) -> Self {
        let squares = words.iter().flat_map(|word| word.1).map(|value| f64::from(value * value));
        let step = (squares.sum::<f64>() / (words.len() * THEMES) as f64).sqrt() as f32;
        let round = |value: f32| (value / step).round().clamp(-7.0, 7.0) as i8 as u8 & 15;
        let pack = |vector: &[f32; THEMES]| {
            std::array::from_fn(|at| round(vector[at]) << 4 | round(vector[at + THEMES / 2]))
        };
        let stored: StoredThemes =
            words.iter().map(|(lemma, vector)| (*lemma, pack(vector))).collect();
        stored.try_into().expect("each word has a vector")
    }

    /// The weighted sum of some lemmas' vectors.
    pub fn sum(&self, lemmas: impl Iterator<Item = (Key, f32)>) -> [f32; THEMES] {
        let mut sum = [0.0; THEMES];
        // Found in a loop of their own, the vectors' cache misses overlap.
        let place = |lemma| usize::from(self.places.get(Fingerprint::of(lemma))).wrapping_sub(1);
        let places: Vec<_> = lemmas.map(|(lemma, weight)| (place(lemma), weight)).collect();
        for (place, weight) in places {
            let Some(vector) = self.stored.values().get(place) else { continue };
            for (at, &pair) in vector.iter().enumerate() {
                sum[at] += weight * f32::from(pair as i8 >> 4);
                sum[at + THEMES / 2] += weight * f32::from((pair << 4) as i8 >> 4);
            }
        }
        sum
    }
}
