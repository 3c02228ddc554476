//! The classes of a dictionary, laid out for the tagger: every word reads its outline, and few read more.

use super::dictionary::{Dictionary, Found, Interpretation, WordClass};
use crate::collections::prefetch;

/// A function word is not tagged if all its other readings have this rarity: under 2% of its uses.
const RARE: u8 = 4;

/// What tagging uses of a class.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// A hash of its usual labels.
    pub labels: u32,
    /// Its likeliest reading.
    pub likeliest: Interpretation,
    /// As in [`WordClass`].
    pub is_frequent: bool,
    /// How many readings are in question, for a word without capitals and with.
    counts: [u8; 2],
    first: u32,
}

/// The outline of each class.
#[derive(Clone, Debug, Default)]
pub struct Outlines {
    outlines: Vec<Outline>,
    readings: Vec<Interpretation>,
}

impl Outlines {
    /// Those of a sound dictionary.
    pub fn new(dictionary: &Dictionary) -> Self {
        let mut all = Self::default();
        for class in &dictionary.classes {
            all.outlines.push(Outline::new(class, all.readings.len() as u32));
            all.readings.extend(&class.readings);
        }
        all
    }

    /// The outline of what a look-up found.
    #[inline(always)]
    pub fn of(&self, found: Found) -> &Outline {
        &self.outlines[usize::from(found.class)]
    }

    /// Makes [`Outlines::choices`] quick for what some look-ups found.
    #[inline(never)]
    pub fn prefetch(&self, found: &[Found]) {
        prefetch(
            found.iter().map(|&found| self.readings[self.of(found).first as usize].label.into()),
        );
    }

    /// The readings to choose from, unless the likeliest is the only one.
    #[inline(always)]
    pub fn choices(&self, outline: &Outline, has_capital: bool) -> Option<&[Interpretation]> {
        let count = usize::from(outline.counts[usize::from(has_capital)]);
        (count > 1).then(|| &self.readings[outline.first as usize..][..count])
    }
}

impl Outline {
    fn new(class: &WordClass, first: u32) -> Self {
        let usual = class.readings(false).iter().filter(|reading| reading.rarity < 3);
        let labels = usual.fold(0, |sum: u32, reading| sum ^ mix(reading.label.into(), 1));
        let likeliest = class.readings[0];
        let is_settled =
            likeliest.is_stop && class.readings[1..].iter().all(|other| other.rarity >= RARE);
        Self {
            labels: mix(labels, 1 + u32::from(class.is_known)),
            likeliest,
            is_frequent: class.is_frequent,
            counts: [
                if is_settled { 1 } else { class.readings(false).len() as u8 },
                class.readings.len() as u8,
            ],
            first,
        }
    }
}

fn mix(a: u32, b: u32) -> u32 {
    (a.rotate_left(13) ^ b).wrapping_mul(0x9E37_79B1).rotate_left(15).wrapping_mul(0x85EB_CA6B)
}
