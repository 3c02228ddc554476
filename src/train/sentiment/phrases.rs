//! The words and pairs of words that set a file's praise apart from its criticism.

use crate::text::{Document, Key, KeyMap, Kind, Span};
use crate::{Label, Result};
use serde::Serialize;

/// How many phrases of each side are listed.
const LISTED: usize = 15;
/// About so many bytes of text are read, evenly spread.
const MOST_BYTES: usize = 1 << 20;
/// A phrase's log ratio must stand so many standard errors above [`LEAST_LOG_RATIO`].
const STANDARD_ERRORS: f32 = 1.96;
/// Function words lean too, and by less than this.
const LEAST_LOG_RATIO: f32 = 0.5;
/// The count that is added to each side, on average.
const SMOOTHING: f32 = 1.0;

/// A word or a pair of words that is commoner on one side than chance explains.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TellingPhrase {
    /// The words, as the examples first spell them, in lower case.
    pub feature: String,
    /// The log of how much commoner it is: above zero in praise, below zero in criticism.
    pub weight: f32,
}

/// The positive and the negative texts that hold a phrase.
struct Mentions<'a> {
    spelling: &'a str,
    /// Its first and its last word.
    words: [Key; 2],
    texts: [f32; 2],
    last_text: usize,
}

/// The most telling phrases of some labelled texts: first those of praise, clearest first, and
/// then those of criticism. There are none where the texts are too few to tell.
pub fn telling_phrases<'a>(
    examples: impl Iterator<Item = (&'a str, Label)> + Clone,
) -> Result<Vec<TellingPhrase>> {
    let (mut phrases, mut totals) = (KeyMap::<Mentions>::default(), [1.0_f32; 2]);
    let mut number = 0;
    for (side, label) in [Label::Positive, Label::Negative].into_iter().enumerate() {
        let texts = examples.clone().filter(|example| example.1 == label).map(|(text, _)| text);
        let step = (2 * texts.clone().map(str::len).sum::<usize>()).div_ceil(MOST_BYTES).max(1);
        for text in texts.step_by(step) {
            let document = Document::new(text)?;
            number += 1;
            let mut add = |key: Key, words: [Key; 2], span: Span| {
                let first = Mentions {
                    spelling: document.slice(span),
                    words,
                    texts: [0.0; 2],
                    last_text: 0,
                };
                let mentions = phrases.entry(key).or_insert(first);
                if std::mem::replace(&mut mentions.last_text, number) != number {
                    mentions.texts[side] += 1.0;
                    totals[side] += 1.0;
                }
            };
            let runs = document.tokens().split(|token| token.kind != Kind::Word);
            for run in runs.flat_map(|run| run.chunk_by(|_, next| !next.starts_sentence)) {
                run.iter().for_each(|word| add(word.key, [word.key; 2], word.span));
                for (first, second) in run.iter().zip(&run[1..]) {
                    add(
                        first.key.then(second.key),
                        [first.key, second.key],
                        first.span.through(second.span),
                    );
                }
            }
        }
    }
    let priors = totals.map(|total| 2.0 * SMOOTHING * total / (totals[0] + totals[1]));
    // The log ratio of a phrase's rates, and how far its size is surely above zero.
    let lean = |mentions: &Mentions| {
        let [praise, blame] = [0, 1].map(|side| mentions.texts[side] + priors[side]);
        let ratio = libm::logf(praise / blame * totals[1] / totals[0]);
        (ratio, ratio.abs() - STANDARD_ERRORS * (1.0 / praise + 1.0 / blame).sqrt())
    };
    let mut found = Vec::new();
    for (&key, mentions) in &phrases {
        let (ratio, sure) = lean(mentions);
        // A pair must say more than its words do.
        let repeats = |word: &Key| {
            let (own, own_sure) = lean(&phrases[word]);
            *word != key
                && own * ratio > 0.0
                && own_sure > LEAST_LOG_RATIO.max(sure - LEAST_LOG_RATIO)
        };
        if sure > LEAST_LOG_RATIO && !mentions.words.iter().any(repeats) {
            let feature = mentions.spelling.split_whitespace().collect::<Vec<_>>().join(" ");
            found.push((sure, TellingPhrase { feature: feature.to_lowercase(), weight: ratio }));
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0).then_with(|| a.1.feature.cmp(&b.1.feature)));
    let side = |sign: f32| {
        found.iter().map(|(_, phrase)| phrase).filter(move |phrase| phrase.weight * sign > 0.0)
    };
    Ok(side(1.0).take(LISTED).chain(side(-1.0).take(LISTED)).cloned().collect())
}
