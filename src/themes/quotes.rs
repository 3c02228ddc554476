//! Chooses a theme's quotes: passages that are specific, typical and unlike each other.

use super::digest::{Digest, Remark};
use super::languages::Languages;
use super::numbering::Numbering;
use super::request::Review;
use super::summary::Quote;
use crate::Label;
use crate::collections::ranked;
use crate::text::{Document, Kind};
use crate::vectors::Role;

/// How many quotes a theme has at most.
const QUOTES: usize = 4;
/// How many passages of one label are looked at, evenly spread.
const CANDIDATES: usize = 250;
/// A passage reads best with this many words.
const BEST_LENGTH: f32 = 14.0;
/// Two quotes are alike if they share more than this of the shorter one's words.
const ALIKE: f32 = 0.4;

/// A passage that may be quoted.
struct Candidate<'a> {
    remark: &'a Remark,
    /// The numbers of its distinct words that say something particular.
    content: Vec<usize>,
    /// How many words it has.
    length: f32,
}

impl Candidate<'_> {
    fn is_like(&self, other: &Self) -> bool {
        // Every passage has the theme's own word.
        let shared = self.content.iter().filter(|word| other.content.contains(word)).count();
        let shorter = self.content.len().min(other.content.len());
        shared as f32 - 1.0 > ALIKE * (shorter as f32 - 1.0) || self.content == other.content
    }
}

/// The quotes for a theme's remarks: those of the side that prevails, and then of the other.
pub fn choose(
    remarks: &[&Remark],
    digest: &Digest,
    reviews: &[Review],
    languages: &dyn Languages,
) -> Vec<Quote> {
    let side =
        |label| remarks.iter().copied().filter(|remark| remark.label == label).collect::<Vec<_>>();
    let (mut major, mut minor) = (side(Label::Negative), side(Label::Positive));
    if minor.len() > major.len() {
        std::mem::swap(&mut major, &mut minor);
    }
    if major.is_empty() {
        major = side(Label::Neutral);
    }
    let share = minor.len() as f32 / (major.len() + minor.len()).max(1) as f32;
    let of_minor = (share * QUOTES as f32 + 0.6).min(QUOTES as f32 / 2.0) as usize;
    let mut quotes = best(&major, QUOTES - of_minor, digest, reviews, languages);
    quotes.extend(best(&minor, of_minor, digest, reviews, languages));
    quotes
}

fn best(
    remarks: &[&Remark],
    most: usize,
    digest: &Digest,
    reviews: &[Review],
    languages: &dyn Languages,
) -> Vec<Quote> {
    let text = |remark: &Remark| &reviews[remark.review as usize].text[remark.passage().range()];
    // For each word, how many passages have it.
    let (mut words, mut passages) = (Numbering::default(), Vec::<f32>::new());
    let mut candidates = Vec::new();
    for &remark in remarks.iter().step_by(remarks.len().div_ceil(CANDIDATES).max(1)) {
        let vectors = languages.vectors(digest.reviews[remark.review as usize].language);
        let (mut content, mut length) = (Vec::new(), 0.0);
        for token in Document::new(text(remark)).iter().flat_map(Document::tokens) {
            length += f32::from(token.kind == Kind::Word);
            let known = vectors.and_then(|vectors| vectors.get(token.key));
            // The commonest words say nothing particular.
            let is_bland = known.is_some_and(|known| {
                !known.role.has_sense() || known.role <= Role::Vague && known.rarity() < 10.5
            });
            if token.kind == Kind::Word && !is_bland {
                let word = words.place(token.key, &mut passages, || 0.0);
                if !content.contains(&word) {
                    content.push(word);
                    passages[word] += 1.0;
                }
            }
        }
        candidates.push(Candidate { remark, content, length });
    }
    let merit = |Candidate { remark, content, length }: &Candidate| {
        let typical: f32 =
            content.iter().map(|&word| libm::logf(passages[word].min(12.0) + 0.2)).sum();
        let off = (length - BEST_LENGTH) / 10.0;
        let fit = 1.0 / (1.0 + off * off);
        let (passage, sentence) = (remark.passage(), remark.sentence());
        // A whole sentence whose subject is the theme reads best. Its last mark is no part of a passage.
        let merits = [
            passage.start == sentence.start,
            passage.end + 3 >= sentence.end,
            digest.spellings[remark.spelling as usize].is_aspect,
        ];
        let whole: f32 = merits.map(|holds| if holds { 1.4 } else { 1.0 }).iter().product();
        let agrees =
            if digest.reviews[remark.review as usize].label == remark.label { 1.4 } else { 1.0 };
        (1.0 + typical) / (length + 6.0)
            * fit
            * whole
            * agrees
            * (0.05 + remark.score * remark.score)
    };
    let mut chosen = Vec::<&Candidate>::new();
    for candidate in ranked(candidates.iter().map(merit)).map(|index| &candidates[index]) {
        if chosen.len() < most && !chosen.iter().any(|other| candidate.is_like(other)) {
            chosen.push(candidate);
        }
    }
    let quote = |&&Candidate { remark, .. }: &&Candidate| {
        let (passage, label) = (remark.passage(), remark.label);
        Quote {
            index: remark.review,
            start: passage.start,
            end: passage.end,
            label,
            text: text(remark).into(),
        }
    };
    chosen.iter().map(quote).collect()
}
