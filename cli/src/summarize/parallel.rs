//! Summarizes on all cores.

use crate::host::Bar;
use opinio::{Analyzer, Digest, Language, Result, Review, SummarizeOptions, Summary};
use rayon::prelude::*;

/// How many reviews a thread reads at a time.
const SLICE: usize = 512;
/// How many slices each thread gets between two showings of the progress.
const ROUND: usize = 8;

/// The summary of some reviews, whose language is detected unless it is given.
pub fn summarize(
    analyzer: &Analyzer,
    language: Option<Language>,
    reviews: &[Review],
    options: &SummarizeOptions,
) -> Result<Summary> {
    options.check(reviews)?;
    let (mut digest, bar) = (Digest::default(), Bar::start());
    let size = SLICE * ROUND * rayon::current_num_threads();
    for (round, batch) in reviews.chunks(size).enumerate() {
        let read = |(slice, texts)| {
            let first = round * size + slice * SLICE;
            analyzer
                .digest(texts, language)
                .map_err(|error| error.at(format_args!("after {first} reviews")))
        };
        for part in batch.par_chunks(SLICE).enumerate().map(read).collect::<Vec<_>>() {
            digest.append(part?);
        }
        bar.show("reading", (round * size + batch.len()) as f32 / reviews.len() as f32);
    }
    analyzer.summarize_digest(digest, reviews, options)
}
