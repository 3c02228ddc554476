//! Chooses among a word's readings, left to right, with a log-linear model of its neighbours
//! (after Ratnaparkhi 1996). Features are hashed into one table, where the weights that a feature
//! gives the labels lie side by side.

use super::dictionary::{Found, Interpretation};
use super::outline::{Outline, Outlines};
use super::parse::Word;
use crate::text::Case;
use serde::{Deserialize, Serialize};
use std::hint::select_unpredictable;

/// The bits of a feature's place in the table.
const PLACE_BITS: u32 = 18;
/// The length of the table: every place, and room for any label after the last.
pub const WEIGHTS: usize = (1 << PLACE_BITS) + 256;
/// How many features of the context there are.
const SHARED: usize = 22;
/// How many weights make up a reading's score.
pub const FEATURES: usize = SHARED + 2;
/// How far the features look to each side.
const REACH: usize = 2;

/// What features use of a word.
#[derive(Clone, Copy, Debug, Default)]
struct Cue {
    /// The word itself if it is frequent, and otherwise its outline.
    word: u32,
    outline: u32,
    /// The last four bytes.
    tail: u32,
    /// The label chosen for it or, until then, the likeliest.
    label: u8,
    case: u8,
}

/// A sentence as the tagger sees it.
#[derive(Clone, Debug, Default)]
pub struct Context {
    cues: Vec<Cue>,
    /// How the sentence uses capitals: not at all, to start with only, here and there, or mostly.
    style: u32,
}

/// The features of one word in its context.
pub struct Features {
    places: [u32; SHARED],
    shape: u32,
}

/// Where the feature with a number and a value has its weights.
#[inline(always)]
fn place(number: usize, value: u32) -> u32 {
    let salt = (number as u32 + 1).wrapping_mul(0x632B_E5AB);
    (value ^ salt).wrapping_mul(0x9E37_79B1) >> (32 - PLACE_BITS)
}

impl Context {
    /// Starts on a sentence.
    #[inline(never)]
    pub fn read(&mut self, text: &str, words: &[Word], found: &[Found], outlines: &Outlines) {
        let edge = [Cue { label: u8::MAX, case: 3, ..Cue::default() }; REACH];
        let mut capitals = 0;
        self.cues.clear();
        self.cues.reserve(words.len().max(60) + 2 * REACH);
        self.cues.extend(edge);
        self.cues.extend(words.iter().zip(found).map(|(word, &found)| {
            let Outline { labels, likeliest, is_frequent, .. } = *outlines.of(found);
            capitals += usize::from(word.case != Case::Lower);
            Cue {
                word: select_unpredictable(is_frequent, word.key.0 as u32, labels),
                outline: labels,
                tail: tail(text, word),
                label: likeliest.label,
                case: word.case as u8,
            }
        }));
        self.cues.extend(edge);

        self.style = if capitals * 2 > words.len() { 3 } else { capitals.min(2) as u32 };
    }

    /// Records the reading chosen for a word.
    #[inline]
    pub fn settle(&mut self, index: usize, reading: &Interpretation) {
        self.cues[index + REACH].label = reading.label;
    }

    /// The features of a word, once those before it are settled.
    #[inline]
    pub fn features(&self, index: usize) -> Features {
        let window = &self.cues[index..=index + 2 * REACH];
        let [second_last, last, this, next, second_next] = std::array::from_fn(|at| &window[at]);
        let two = |a: u32, b: u32| a.rotate_left(11).wrapping_add(b);
        let (before, after) = (u32::from(last.label), u32::from(next.label));
        let history = before << 8 | u32::from(second_last.label);
        let shape = u32::from(this.case) << 1 | u32::from(index == 0);
        let cases = shape << 4 | u32::from(last.case) << 2 | u32::from(next.case);
        let mut places = [
            this.word,
            two(this.outline, shape),
            this.tail,
            this.tail >> 16,
            cases,
            before,
            history,
            last.word,
            two(second_last.word, before),
            next.word,
            next.outline,
            after << 8 | u32::from(second_next.label),
            before << 8 | after,
            two(this.word, before),
            two(this.word, after),
            two(this.word, next.word),
            two(this.word, last.word),
            two(next.tail >> 16, this.tail >> 16),
            second_next.outline,
            two(this.outline, self.style << 3 | shape).rotate_left(5),
            this.tail >> 8,
            two(two(this.outline, next.outline), before),
        ];
        for (number, value) in places.iter_mut().enumerate() {
            *value = place(number, *value);
        }
        Features { places, shape }
    }
}

/// A word's last four bytes, with ASCII in lower case.
#[inline]
fn tail(text: &str, word: &Word) -> u32 {
    let bytes = &text.as_bytes()[..word.span.end as usize];
    let tail = match bytes.last_chunk() {
        Some(chunk) => u32::from_le_bytes(*chunk),
        None => bytes.iter().fold(0, |tail, &byte| tail >> 8 | u32::from(byte) << 24),
    };
    // Masking what lies before a short word is quicker than a branch on its length.
    let tail =
        tail & !(u64::from(u32::MAX) >> (8 * (word.span.end - word.span.start).min(4))) as u32;
    let capitals = select_unpredictable(word.case == Case::Lower, 0, 0x4040_4040);
    tail | (tail & !(tail >> 1) & capitals) >> 1
}

impl Features {
    /// The indexes of the weights whose sum is a reading's score.
    #[cfg(feature = "train")]
    pub fn weights(&self, reading: &Interpretation) -> impl Iterator<Item = usize> {
        let label = usize::from(reading.label);
        self.places.iter().map(move |&place| place as usize + label).chain(self.of_rarity(reading))
    }

    /// The indexes of the weights of a reading's rarity: for its label and capitals, and for any.
    #[inline(always)]
    fn of_rarity(&self, reading: &Interpretation) -> [usize; FEATURES - SHARED] {
        let rarity = u32::from(reading.rarity);
        let with_label = place(SHARED, rarity << 3 | self.shape) + u32::from(reading.label);
        [with_label as usize, place(SHARED + 1, rarity) as usize]
    }
}

/// The trained weights.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tagger {
    /// Signed bytes.
    #[serde(with = "serde_bytes")]
    pub weights: Vec<u8>,
}

impl Tagger {
    /// The reading with the highest score; the first of those that tie.
    #[inline]
    pub fn choose<'a>(
        &self,
        features: &Features,
        readings: &'a [Interpretation],
    ) -> &'a Interpretation {
        let Some(weights) = self.weights.first_chunk::<WEIGHTS>() else { return &readings[0] };
        let mut best = (i32::MIN, &readings[0]);
        for reading in readings {
            let of_label = &weights[usize::from(reading.label)..][..1 << PLACE_BITS];
            let shared =
                features.places.iter().map(|&place| of_label[place as usize % of_label.len()]);
            let own = features.of_rarity(reading).map(|at| weights[at]);
            let signed = |weight: u8| i32::from(weight.cast_signed());
            let score = shared.map(signed).sum::<i32>() + signed(own[0]) + signed(own[1]);
            best = if score > best.0 { (score, reading) } else { best };
        }
        best.1
    }
}
