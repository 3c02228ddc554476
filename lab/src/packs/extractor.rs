//! The recipes of the shipped extractors, and of the Russian meta-domain lexicon.

use crate::Lab;
use crate::corpus::Record;
use crate::extraction::{GoldLexicon, SETTINGS, Study, fit_extractor};
use crate::masc;
use opinio::internal::job::{ProgressReporter, finish};
use opinio::internal::language::Rules;
use opinio::internal::lexicon::write_extracted;
use opinio::internal::syntax::Syntax;
use opinio::internal::text::fold;
use opinio::internal::train::extraction::{ExtractionProfile, ExtractorSection, Frequencies};
use opinio::internal::train::merge_lexicons;
use opinio::{Language, Pack, Result};

/// Each domain also teaches in samples of about these sizes, since users bring few reviews or many.
const SAMPLES: [usize; 2] = [200, 2000];
/// The domains whose descriptions are of other things, and would teach little.
const BORROWED_DESCRIPTIONS: [&str; 2] = ["phones", "apps"];
/// A word of fewer general texts than this is not worth its place in the pack.
const LEAST_TEXTS: u32 = 2;
/// The length of the published list.
const LEXICON_WORDS: usize = 3000;

/// The English pack.
pub fn english(lab: &Lab) -> Result<Pack> {
    let (corpora, language) = (lab.corpora(), Language::ENGLISH);
    let syntax: Syntax = lab.packs()?.require(language)?;
    let mut profile = word_lists(language, include_str!("../../data/en/affixes.txt"));
    let news = corpora.records::<Record>("en/newsgroups20/train.jsonl.xz")?;
    profile.news = frequencies(news.into_iter().map(|post| post.text), &profile, &syntax)?;
    let mut passages = Vec::new();
    for (_, file) in masc::files(&corpora)? {
        let words: Vec<&str> = masc::tagged(&file).map(|(word, _)| word).collect();
        passages.extend(words.chunks(500).map(|words| words.join(" ")));
    }
    profile.general = frequencies(passages, &profile, &syntax)?;
    let labels =
        GoldLexicon::public(&corpora, language)?.and(GoldLexicon::model_labelled(language)?);
    let domains = [
        "imdb/train",
        "amazon/kindle_books",
        "amazon/magazines",
        "amazon/musical_instruments",
        "apps/all",
        "clothing/all",
        "tripadvisor/hotels",
    ];
    train(lab, language, &syntax, profile, &domains, &labels)
}

/// The Russian pack. It learns nothing from books, on which it is measured.
pub fn russian(lab: &Lab) -> Result<Pack> {
    let (corpora, language) = (lab.corpora(), Language::RUSSIAN);
    let syntax: Syntax = lab.packs()?.require(language)?;
    let mut profile = word_lists(language, include_str!("../../data/ru/affixes.txt"));
    profile.lemmatize = true;
    let news = corpora.sample("ru/news/", usize::MAX)?.into_iter().map(|article| article.text);
    profile.news = frequencies(news, &profile, &syntax)?;
    let dictionary = corpora.text("ru/freq/freqrnc2011.tsv")?;
    let entry = |line: &str| -> Option<(String, u32)> {
        Some((fold(line.split_once('\t')?.0), line.rsplit_once('\t')?.1.parse().ok()?))
    };
    let entries: Vec<_> = dictionary.lines().filter_map(entry).collect();
    let texts = entries.iter().map(|&(_, texts)| texts).max().unwrap_or_default();
    profile.general = Frequencies::new(texts, entries);
    let labels = GoldLexicon::model_labelled(language)?;
    train(lab, language, &syntax, profile, &["movies", "games", "phones", "apps"], &labels)
}

/// The merged lexicons of the five Russian domains, as TSV.
pub fn russian_lexicon(lab: &Lab) -> Result<Vec<u8>> {
    let (packs, language) = (lab.packs()?, Language::RUSSIAN);
    let ExtractorSection { profile, extractor } = packs.require(language)?;
    let domains =
        Study::new(lab, language, &packs.require(language)?, &profile)?.russian_domains()?;
    let rank = |domain| finish(extractor.rank(domain, &ProgressReporter::default()));
    let mut merged = merge_lexicons(&domains.iter().map(rank).collect::<Vec<_>>())?;
    merged.truncate(LEXICON_WORDS);
    Ok(write_extracted(&merged))
}

/// A profile without frequencies.
fn word_lists(language: Language, affixes: &str) -> ExtractionProfile {
    ExtractionProfile {
        rules: Rules::built_in(language),
        prefixes: Rules::list(affixes, "prefixes").map(fold).collect(),
        suffixes: Rules::list(affixes, "suffixes").map(fold).collect(),
        ..ExtractionProfile::default()
    }
}

fn frequencies(
    texts: impl IntoIterator<Item = String>,
    profile: &ExtractionProfile,
    syntax: &Syntax,
) -> Result<Frequencies> {
    let mut reader = profile.reader(syntax);
    let texts: Vec<_> = texts.into_iter().map(|text| reader.read(&text)).collect::<Result<_>>()?;
    Ok(Frequencies::count(&texts, LEAST_TEXTS, &reader))
}

fn train(
    lab: &Lab,
    language: Language,
    syntax: &Syntax,
    profile: ExtractionProfile,
    names: &[&str],
    labels: &GoldLexicon,
) -> Result<Pack> {
    let (mut study, mut domains) = (Study::new(lab, language, syntax, &profile)?, Vec::new());
    for name in names {
        let source = study.read(name)?;
        let sizes = SAMPLES.into_iter().filter(|&size| size < source.reviews.len());
        for size in sizes.chain([usize::MAX]) {
            domains.push(study.sample(&source, size, false));
            if !source.descriptions.is_empty() && !BORROWED_DESCRIPTIONS.contains(name) {
                domains.push(study.sample(&source, size, true));
            }
        }
    }
    let extractor = fit_extractor(&domains, |word| Some(labels.lesson(word)), SETTINGS);
    Ok(Pack::new(language).with(&ExtractorSection { profile, extractor }))
}
