use opinio::Label;
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::learn::Cell;
use opinio::internal::learn::gibbs::{Sampler, Text};
use opinio::internal::learn::mixture::{Counts, Mixture, Prior};
use opinio::internal::learn::subspace::column_vectors;
use opinio::internal::sentiment::jst::Jst;
use opinio::internal::text::Key;

fn text(words: Vec<u32>) -> Text {
    Text { words, unlikely_labels: 0 }
}

/// How often, in a long chain, a document's two words lie in cells that `together` accepts.
fn frequency(prior: Prior, together: fn(usize, usize) -> bool) -> f64 {
    let mut sampler = Sampler::new(&[text(vec![0, 1])], &[None, None], prior, 7);
    let hits = (0..200_000).filter(|_| {
        sampler.sweep();
        let cell = |word| sampler.counts(word).position(|count| count == 1).unwrap();
        together(cell(0), cell(1))
    });
    hits.count() as f64 / 200_000.0
}

/// With β = 1/128 and two words, the chance of the second word in the first one's cell, over its
/// chance in an empty cell: (β / (1 + 2β)) / (1/2).
const CROWDED: f64 = 2.0 / 130.0;

#[test]
fn the_lda_chain_has_the_exact_posterior_of_two_words() {
    // One way to share a topic, of weight 1 + α, and six to differ, of weight α each.
    let same = 1.02 * CROWDED;
    let measured = frequency(Prior::lda(7, 0.02), |first, second| first == second);
    assert!((measured - same / (same + 6.0 * 0.02)).abs() < 0.005, "{measured}");
}

#[test]
fn the_jst_chain_has_the_exact_posterior_of_two_words() {
    // The first word's label has weight 1 + γ, split 1 + α to α; the other two have γ each.
    let same = 1.25 * (1.5 * CROWDED + 0.5) / 2.0;
    let prior = Prior { labels: 3, topics: 2, alpha: 0.5, gamma: 0.25 };
    let measured = frequency(prior, |first, second| first / 2 == second / 2);
    assert!((measured - same / (same + 2.0 * 0.25)).abs() < 0.005, "{measured}");
}

#[test]
fn sampling_finds_planted_topics_and_keeps_every_word() {
    let mut random = fastrand::Rng::with_seed(1);
    let document =
        |at: u32| text((0..20 + at % 7).map(|_| at % 3 * 10 + random.u32(..10)).collect());
    let documents: Vec<Text> = (0..90).map(document).chain([text(Vec::new())]).collect();
    let mut sampler = Sampler::new(&documents, &[None; 30], Prior::lda(5, 0.1), 1);
    (0..200).for_each(|_| sampler.sweep());
    let count = |word, topic| sampler.counts(word).nth(topic).unwrap();
    let planted =
        |group: usize, topic| (0..10).map(|word| count(group * 10 + word, topic)).sum::<u32>();
    let pure: u32 =
        (0..5).map(|topic| (0..3).map(|group| planted(group, topic)).max().unwrap()).sum();
    let words: usize = documents.iter().map(|document| document.words.len()).sum();
    assert_eq!((0..30).flat_map(|word| sampler.counts(word)).sum::<u32>() as usize, words);
    assert!(pure as usize * 100 > words * 95, "{pure} of {words}");
    // Each word is one of ten.
    assert!((sampler.log_likelihood() - 0.1_f64.ln()).abs() < 0.15);
}

#[test]
fn a_lexicon_word_never_leaves_its_label() {
    let prior = Prior { labels: 3, topics: 3, alpha: 0.5, gamma: 0.5 };
    let mut sampler = Sampler::new(&vec![text(vec![0, 1, 1, 1]); 25], &[Some(1), None], prior, 1);
    for _ in 0..50 {
        sampler.sweep();
        assert_eq!(sampler.counts(0).skip(3).take(3).sum::<u32>(), 25);
    }
}

#[test]
fn inference_gives_an_ambiguous_word_to_its_company() {
    let mut counts = Counts::new(Prior::lda(2, 0.5));
    [[8, 0], [0, 8], [8, 8]].into_iter().for_each(|row| counts.push(row.into_iter()));
    let mixture = Mixture::compile(&counts, 3).unwrap();
    assert_eq!(mixture.infer(&[2]), [0.5, 0.5]);
    // The last word splits 3 + α to α.
    assert_eq!(mixture.infer(&[0, 0, 0, 2]), [3.875, 0.125]);
    assert_eq!(mixture.infer(&[]), [0.0, 0.0]);
    assert!(Mixture::compile(&counts, 4).is_err());
}

#[test]
fn jst_spreads_a_lexicon_to_the_words_around_it() {
    let keys = |text: &str| text.split(' ').map(Key::of).collect::<Vec<_>>();
    let kinds = ["good lovely superb", "bad dreadful shoddy", "tuesday parcel invoice"];
    let documents: Vec<_> = kinds.iter().cycle().take(150).map(|text| keys(text)).collect();
    let subjective: Vec<bool> = (0..150).map(|at| at % 3 < 2).collect();
    let lexicon = [("good", Label::Positive), ("bad", Label::Negative)];
    let prior = |key| lexicon.iter().find(|entry| Key::of(entry.0) == key).map(|entry| entry.1);
    let model = finish(Jst::train(&documents, &subjective, prior, 1, &ProgressReporter::default()));
    for (label, text) in
        ["lovely superb", "dreadful shoddy", "parcel invoice"].into_iter().enumerate()
    {
        assert!(model.distribution(keys(text).into_iter())[label] > 0.5, "{text}");
        assert_eq!(model.subjectivity(keys(text).into_iter()) > 0.5, label < 2, "{text}");
    }
}

#[test]
fn column_vectors_keep_the_leading_singular_direction() {
    // The rows (3, 4, 0) and (0, 0, 1) are orthogonal, so the first is that direction.
    let cell = |column, value| Cell { column, value };
    let rows = [vec![cell(0, 3.0), cell(1, 4.0)], vec![cell(2, 1.0)]];
    for ([found], expected) in column_vectors::<1>(&rows, 3).into_iter().zip([3.0, 4.0, 0.0]) {
        assert!((found.abs() - expected).abs() < 1e-3);
    }
    // Past the rank, nothing is lost and nothing is added.
    for (found, expected) in column_vectors::<4>(&rows, 3).into_iter().zip([9.0, 16.0, 1.0]) {
        assert!((found.iter().map(|value| value * value).sum::<f32>() - expected).abs() < 1e-2);
    }
}
