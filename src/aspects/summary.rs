//! Merges the aspects of many reviews by lemma.

use super::Aspect;
use crate::sentiment::Label;
use crate::text::KeyMap;
use serde::Serialize;
use std::cmp::Reverse;

/// How many examples an aspect keeps of each label.
const EXAMPLES: usize = 2;
/// A longer sentence is cut to about this many bytes around the term.
const LONGEST_EXAMPLE: usize = 400;

/// What many reviews say.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Summary {
    /// How many texts have each label.
    pub counts: LabelCounts,
    /// Their aspects, the most mentioned first.
    pub aspects: Vec<AspectSummary>,
}

/// A number of texts for each label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LabelCounts {
    /// Praise.
    pub positive: u32,
    /// Criticism.
    pub negative: u32,
    /// No opinion, or a lukewarm one.
    pub neutral: u32,
    /// In a language that no loaded pack serves.
    pub unknown: u32,
}

/// What many reviews say of one thing. A text counts once, however often it names the thing.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AspectSummary {
    /// The plainest spelling that the texts have.
    pub term: String,
    /// How many texts mention it: the sum of the next three.
    pub count: u32,
    /// How many of them praise it.
    pub positive: u32,
    /// How many criticize it.
    pub negative: u32,
    /// How many do neither.
    pub neutral: u32,
    /// The mean of their scores for it.
    pub score: f64,
    /// The clearest sentences, up to two of each label: praise, then criticism, then neither.
    pub examples: Vec<AspectExample>,
}

/// A sentence that mentions an aspect.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AspectExample {
    /// The index of its text.
    pub index: u32,
    /// The sentence or, if it is very long, the part of it around the term.
    pub sentence: String,
    /// What it says of the aspect.
    pub label: Label,
    #[serde(skip)]
    clarity: f64,
}

/// Builds a [`Summary`] text by text, in memory that grows only with the number of distinct aspects.
#[derive(Clone, Debug, Default)]
pub struct Summarizer {
    summary: Summary,
    /// Each aspect's index in the summary, and how far from plain its spelling there is.
    known: KeyMap<(usize, u8)>,
    texts: u32,
}

impl Summarizer {
    /// Adds the next text, with its label and the aspects that were found in it.
    pub fn add(&mut self, text: &str, label: Label, aspects: &[Aspect]) {
        let counts = &mut self.summary.counts;
        *match label {
            Label::Positive => &mut counts.positive,
            Label::Negative => &mut counts.negative,
            Label::Neutral => &mut counts.neutral,
            Label::Unknown => &mut counts.unknown,
        } += 1;
        let mut sorted: Vec<&Aspect> = aspects.iter().collect();
        sorted.sort_unstable_by_key(|aspect| (aspect.key, aspect.start));
        sorted
            .chunk_by(|a, b| a.key == b.key)
            .for_each(|mentions| self.add_mentions(text, mentions));
        self.texts += 1;
    }

    /// Counts one text's mentions of one aspect as the strongest of them on the side that prevails.
    fn add_mentions(&mut self, text: &str, mentions: &[&Aspect]) {
        let aspects = &mut self.summary.aspects;
        let (index, oddness) = self.known.entry(mentions[0].key).or_insert_with(|| {
            aspects.push(AspectSummary::default());
            (aspects.len() - 1, u8::MAX)
        });
        let merged = &mut aspects[*index];
        for mention in mentions {
            let own = 2 * u8::from(!mention.is_lemma)
                + u8::from(mention.term.contains(char::is_uppercase));
            if own < *oddness {
                *oddness = own;
                merged.term.clone_from(&mention.term);
            }
        }
        let side = mentions.iter().map(|mention| mention.score).sum::<f64>().signum();
        let strength = |mention: &Aspect| (mention.label != Label::Neutral, mention.score * side);
        let mention =
            mentions.iter().fold(mentions[0], |a, b| if strength(b) > strength(a) { b } else { a });
        merged.count += 1;
        merged.score += mention.score;
        *match mention.label {
            Label::Positive => &mut merged.positive,
            Label::Negative => &mut merged.negative,
            _ => &mut merged.neutral,
        } += 1;
        merged.offer(self.texts, text, mention);
    }

    /// The summary of the texts so far.
    pub fn finish(mut self) -> Summary {
        for aspect in &mut self.summary.aspects {
            aspect.score /= f64::from(aspect.count);
        }
        self.summary.aspects.sort_by_key(|aspect| Reverse(aspect.count));
        self.summary
    }
}

impl AspectSummary {
    /// Keeps a mention as an example if it is among the clearest of its label.
    fn offer(&mut self, index: u32, text: &str, mention: &Aspect) {
        let (label, sentence) = (mention.label, excerpt(text, mention));
        let strength =
            if label == Label::Neutral { 1.0 - mention.score.abs() } else { mention.score.abs() };
        // Of two sentences that are as sure, the shorter reads better.
        let clarity = strength - sentence.len() as f64 / 2000.0;
        let start = self.examples.partition_point(|example| example.label < label);
        let end = self.examples.partition_point(|example| example.label <= label);
        let rivals = &self.examples[start..end];
        let rank = rivals.partition_point(|example| example.clarity >= clarity);
        if rank == EXAMPLES || rivals.iter().any(|example| example.sentence == sentence) {
            return;
        }
        if rivals.len() == EXAMPLES {
            self.examples.remove(end - 1);
        }
        self.examples.reserve_exact(1);
        self.examples.insert(
            start + rank,
            AspectExample { index, sentence: sentence.into(), label, clarity },
        );
    }
}

/// A mention's sentence, or the whole words of it that are near the term.
fn excerpt<'a>(text: &'a str, mention: &'a Aspect) -> &'a str {
    let (mut start, mut end) = (mention.sentence.start as usize, mention.sentence.end as usize);
    if end.saturating_sub(start) > LONGEST_EXAMPLE {
        let (first, last) = (mention.start as usize, mention.end as usize);
        let is_space = |at: &usize| text.as_bytes().get(*at).is_some_and(u8::is_ascii_whitespace);
        if first.saturating_sub(start) > LONGEST_EXAMPLE / 2 {
            start = (first - LONGEST_EXAMPLE / 2..first)
                .find(is_space)
                .map_or(first, |space| space + 1);
        }
        if end.saturating_sub(last) > LONGEST_EXAMPLE / 2 {
            end = (last..last + LONGEST_EXAMPLE / 2).rfind(is_space).unwrap_or(last);
        }
    }
    text.get(start..end).unwrap_or(&mention.term)
}
