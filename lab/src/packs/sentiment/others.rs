//! The sources and words of a language that has no recipe of its own.

use super::mix::{ALWAYS, Mix, Part, graded};
use crate::corpus::{Corpora, Record};
use opinio::internal::learn::gated::FOLDS;
use opinio::internal::sentiment::vocabulary::{Role, StoredVocabulary};
use opinio::internal::text::fold;
use opinio::internal::train::Grade;
use opinio::internal::train::sentiment::{Thresholds, WordCounts};
use opinio::{Label, Language, Result};
use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

/// About how many words a vocabulary has, beside its graded ones.
const WORDS: usize = 17_000;
/// The corpora have few domains, so general text counts as if there were so many words of it.
const GENERAL_WORDS: f32 = 1.5e6;
/// A word without its last letters must keep so many.
const SHORTEST_STEM: usize = 5;
/// A review needs about so many words to show both sides.
const ROOM_FOR_BOTH: usize = 30;

/// Where over a third of the ratings are middling, people give them while writing of one flaw or
/// one merit. Such brief texts would teach that the words of their domain mean no opinion.
fn drop_brief_middling(reviews: &mut Vec<(String, Grade)>) {
    let middling = |(_, grade): &(String, Grade)| grade.label == Label::Neutral;
    if 3 * reviews.iter().filter(|review| middling(review)).count() > reviews.len() {
        reviews.retain(|review| {
            !middling(review) || review.0.split_whitespace().count() >= ROOM_FOR_BOTH
        });
    }
}

/// Adds every corpus in a language's folder, and the titles of its reviews.
pub fn add_sources(mix: &mut Mix, corpora: &Corpora, language: Language) -> Result<()> {
    let mut titles = Vec::new();
    for (index, path) in corpora.list(&format!("{language}/"))?.iter().enumerate() {
        let mut records: Vec<Record> = corpora.records(path)?;
        for record in records.iter_mut().filter(|record| !record.title.is_empty()) {
            titles.extend(graded(Record { text: record.title.clone(), ..record.clone() }));
            record.text = format!("{}\n{}", record.title, record.text);
        }
        let (name, weight) =
            (path.trim_end_matches(".jsonl.xz"), (6000.0 / records.len() as f32).sqrt().min(1.0));
        let mut reviews = records.into_iter().filter_map(graded).collect();
        drop_brief_middling(&mut reviews);
        mix.add(name, Part::reviews(index % FOLDS, weight), reviews);
    }
    titles.retain(|(_, grade)| grade.label != Label::Neutral);
    mix.add("titles", Part::sentences(ALWAYS, 0.5), titles);
    mix.last().iter_mut().for_each(|sample| sample.weight.neutrality *= 0.1);
    Ok(())
}

/// Adds the words of general text to those of the corpora, and gives the thresholds that keep [`WORDS`] of them.
pub fn fill_up(counts: &mut WordCounts, frequencies: &[(String, f32)]) -> Thresholds {
    for (word, zipf) in frequencies {
        counts.add_word(&fold(word), (GENERAL_WORDS * libm::powf(10.0, zipf - 9.0)).round() as u32);
    }
    Thresholds { word: counts.forms().get(WORDS).map_or(1, |(_, count)| count.all + 1), form: 1 }
}

/// Lets each word be typed without its accents, and be found from a form that differs in its last
/// two letters. The commonest word wins a spelling.
pub fn with_respellings(stored: &StoredVocabulary) -> Result<StoredVocabulary> {
    let mut words = stored.entries()?;
    let mut taken: FxHashSet<String> =
        words.iter().flat_map(|word| word.spellings.clone()).collect();
    for word in words.iter_mut().skip(2) {
        let letters: Vec<char> = word.spellings[0].chars().collect();
        if !letters.iter().all(|letter| letter.is_alphabetic()) {
            continue;
        }
        let bare: String =
            word.spellings[0].nfd().filter(|letter| letter.is_alphabetic()).collect();
        let lengths = (letters.len().saturating_sub(2).max(SHORTEST_STEM)..letters.len()).rev();
        let stems = lengths
            .filter(|_| word.row.role == Role::Plain)
            .map(|length| letters[..length].iter().collect());
        let respellings: Vec<String> = stems.chain(bare.is_ascii().then_some(bare)).collect();
        word.spellings
            .extend(respellings.into_iter().filter(|spelling| taken.insert(spelling.clone())));
    }
    let StoredVocabulary { alphabet, endings, contractions, .. } = stored.clone();
    Ok(StoredVocabulary::new(&words, alphabet, endings, contractions))
}
