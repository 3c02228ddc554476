//! The lexicon of a meta-domain. Chetviorkin and Loukachevitch 2012, section 5.

use super::opinion_word::OpinionWord;
use crate::Result;
use crate::collections::ranked;
use crate::text::fold;
use std::collections::BTreeMap;

/// What the lexicons say of one word.
#[derive(Default)]
struct WordVotes<'a> {
    spelling: &'a str,
    /// The lexicon that voted last, counted from 1.
    last: usize,
    best: f32,
    standing: f64,
    polarity: f32,
    weight: f32,
}

/// Merges the lexicons of several domains, best first. A word's `probability` becomes the paper's
/// R(w): its highest probability, times the mean over the lexicons of 1 - position / length, which
/// is 0 where it is absent. Its polarity is the mean of its polarities, weighted by probability.
pub fn merge_lexicons(lexicons: &[Vec<OpinionWord>]) -> Result<Vec<OpinionWord>> {
    let mut votes = BTreeMap::<String, WordVotes>::new();
    for (index, lexicon) in lexicons.iter().enumerate() {
        for (at, word) in lexicon.iter().enumerate() {
            word.check().map_err(|error| error.at(format_args!("lexicons[{index}][{at}]")))?;
        }
        // A spreadsheet may have sorted the rows another way.
        for (position, at) in ranked(lexicon.iter().map(|word| word.probability)).enumerate() {
            let OpinionWord { word, probability, polarity } = &lexicon[at];
            let first = WordVotes { spelling: word.trim(), ..WordVotes::default() };
            let votes = votes.entry(fold(word.trim())).or_insert(first);
            if std::mem::replace(&mut votes.last, index + 1) != index + 1 {
                votes.best = votes.best.max(*probability);
                votes.standing += 1.0 - position as f64 / lexicon.len() as f64;
                votes.polarity += polarity * probability;
                votes.weight += probability;
            }
        }
    }
    let merge = |votes: WordVotes| OpinionWord {
        word: votes.spelling.into(),
        probability: votes.best * (votes.standing / lexicons.len() as f64) as f32,
        polarity: (votes.polarity / votes.weight.max(f32::MIN_POSITIVE)).clamp(-1.0, 1.0),
    };
    let merged: Vec<OpinionWord> = votes.into_values().map(merge).collect();
    Ok(ranked(merged.iter().map(|word| word.probability)).map(|at| merged[at].clone()).collect())
}
