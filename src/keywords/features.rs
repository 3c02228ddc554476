//! What a ranker knows of a candidate: the paper's features, and more that suit phrases.

use super::candidates::{Candidate, Candidates};
use super::chunks::Class;
use crate::collect::Sources;
use crate::syntax::Tag;
use crate::text::Case;

/// The features of Hasna et al. 2014, section 6.3, for a word or a phrase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaperFeatures {
    /// Whether it has a capital letter anywhere.
    pub has_capitals: bool,
    /// The number of words before its first occurrence.
    pub first_position: u32,
    /// How often it occurs.
    pub occurrence: u32,
    /// Its inverse document frequency.
    pub idf: f32,
    /// The part of speech of its head.
    pub tag: Tag,
    /// The source tags that have it: see [`Places`](super::Places).
    pub places: u8,
}

impl PaperFeatures {
    /// The paper's name for each of [`PaperFeatures::values`].
    pub const NAMES: [&str; 7 + Sources::COUNT] = [
        "hasCapitalLetters",
        "firstPosition",
        "relativeFirstPosition",
        "occurrence",
        "frequency",
        "tf-idf",
        "part-of-speech",
        "inPageUrl",
        "inTitle",
        "inMetaDescription",
        "inHeadings",
        "inLinkName",
        "inImageAlt",
    ];

    /// The values, in a document of `length` words.
    #[inline]
    pub fn values(&self, length: usize) -> [f32; Self::NAMES.len()] {
        let (position, occurrence) = (self.first_position as f32, self.occurrence as f32);
        let frequency = occurrence / length as f32;
        let place = |bit: u8| f32::from(self.places >> bit & 1);
        [
            self.has_capitals.into(),
            position,
            position / length as f32,
            occurrence,
            frequency,
            frequency * self.idf,
            (self.tag as u8).into(),
            place(0),
            place(1),
            place(2),
            place(3),
            place(4),
            place(5),
        ]
    }
}

/// The number of a phrase's features.
pub const FEATURES: usize = 38;

/// A phrase's features, scaled for a linear model. The source tags come last, in their order.
pub type Features = [f32; FEATURES];

impl Candidates<'_> {
    /// The candidates that can be keywords, in the order of the text, with their features.
    pub fn iter(&self) -> impl Iterator<Item = (&Candidate, Features)> {
        let log_length = libm::logf(self.words.len() as f32 + 1.0);
        self.all
            .iter()
            .filter(|candidate| candidate.is_phrase && (candidate.whole > 0 || candidate.count > 1))
            .filter(|candidate| !self.is_empty_talk(candidate))
            .map(move |candidate| (candidate, self.features(candidate, log_length)))
    }

    /// `log_length` is the logarithm of the number of words in the text.
    #[inline]
    pub(super) fn features(&self, candidate: &Candidate, log_length: f32) -> Features {
        let range = candidate.first.start as usize..candidate.first.end as usize;
        let (units, singles) = (&self.units[range.clone()], &self.singles[range.clone()]);
        let mut nouns = (0..units.len()).filter(|&unit| units[unit].class == Class::Noun);
        let head = if self.head_first { nouns.next() } else { nouns.next_back() }.unwrap_or(0);
        let words = self.word_range(candidate.first.clone());
        let (mut idf, mut bursts, mut repeats, mut weight, mut early) = (0.0, 0.0, 0.0, 0.0, 0.0);
        for (unit, &single) in units.iter().zip(singles) {
            let single = &self.all[single as usize];
            idf += unit.usage.idf() / 10.0;
            bursts += unit.usage.burstiness();
            repeats += log(single.count as f32);
            weight += single.count as f32 * unit.usage.idf() / 10.0;
            early += 8.0 / (8.0 + single.first.start as f32);
        }
        let (size, first) = (units.len() as f32, &self.words[words.start]);
        let paper = PaperFeatures {
            has_capitals: candidate.has_capitals,
            first_position: words.start as u32,
            occurrence: candidate.count,
            idf: idf / size,
            tag: self.words[units[head].words.end as usize - 1].tag,
            places: candidate.places,
        };
        let [capitals, position, relative_position, occurrence, frequency, tf_idf, _, places @ ..] =
            paper.values(self.words.len());
        let (single, long) = (f32::from(units.len() == 1), log_length - 5.5);
        let named = candidate.named as f32 / occurrence;
        let next = self.words.get(words.end).map(|next| next.tag);
        let own: [f32; FEATURES - Sources::COUNT] = [
            1.0,
            long,
            capitals,
            log(position + 4.0),
            relative_position,
            log(occurrence),
            frequency.clamp(0.0, 0.05) * 20.0,
            tf_idf.clamp(0.0, 0.05) * 20.0,
            f32::from(paper.tag == Tag::ProperNoun),
            f32::from(units[0].class == Class::Adjective),
            f32::from(units.iter().any(|unit| unit.class == Class::Participle)),
            single,
            f32::from(units.len() == 3),
            f32::from(units.len() > 3),
            single * log(occurrence),
            single * units[head].usage.idf() / 10.0,
            log(candidate.whole as f32 + 1.0),
            f32::from(candidate.whole == 0),
            (candidate.last - candidate.first.start) as f32 / self.units.len() as f32,
            f32::from(first.sentence == 0),
            named,
            named * single,
            f32::from(first.case == Case::Upper) * single,
            f32::from(words.len() > units.len()),
            f32::from(units[head].is_vague),
            f32::from(next == Some(Tag::Adposition)),
            idf / size,
            bursts / size,
            units[head].usage.burstiness(),
            repeats / size,
            log(weight + 1.0),
            early / size,
        ];
        std::array::from_fn(|index| {
            own.get(index).copied().unwrap_or_else(|| places[index - own.len()])
        })
    }
}

/// The natural logarithm of a number from 1 on, to within 0.004: exact arithmetic on every platform,
/// at a fifth of the cost of `libm`'s.
#[inline(always)]
fn log(value: f32) -> f32 {
    let bits = value.to_bits();
    let (exponent, fraction) =
        ((bits >> 23) as f32 - 127.0, (bits & 0x7F_FFFF) as f32 / 8_388_608.0);
    (exponent + fraction + 0.346 * fraction * (1.0 - fraction)) * std::f32::consts::LN_2
}
