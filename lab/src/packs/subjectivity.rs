//! The recipes of the shipped subjectivity packs.

use super::topics::PRODUCTS;
use crate::Lab;
use crate::corpus::{Corpora, Record, TextSet};
use crate::masc;
use crate::sources::films;
use crate::written::Written;
use opinio::internal::subjectivity::Subjectivity;
use opinio::internal::subjectivity::train::Sample;
use opinio::internal::syntax::Syntax;
use opinio::internal::text::{Document, Key};
use opinio::{Classifier, Label, Language, Pack, Result};

/// A review's sentence is taken for an opinion when the classifier finds it less neutral than this.
const CLEAR_OPINION: f64 = 0.12;
/// And for a fact when it finds it more neutral than this.
const CLEAR_FACT: f64 = 0.8;
/// A text gives no more sentences than this, so that many texts are heard.
const SENTENCES_OF_A_TEXT: usize = 3;
/// The genres of MASC that state facts.
const FACTUAL_GENRES: [&str; 4] = ["newspaper", "technical", "govt-docs", "non-fiction"];

/// What a sentence of [`beyond_films`] counts beside one of [`films`], whose labels are surer.
pub const BEYOND_FILMS: f32 = 0.2;

/// A sentence, and whether it is subjective.
pub type Labelled = (String, bool);

/// The English pack.
pub fn english(lab: &Lab) -> Result<Pack> {
    build(
        lab,
        Language::ENGLISH,
        [(films(&lab.corpora())?, 1.0), (beyond_films(lab)?, BEYOND_FILMS)],
    )
}

/// The Russian pack. No public set labels Russian subjectivity, so sources and verdicts stand in.
pub fn russian(lab: &Lab) -> Result<Pack> {
    let mut gathered = Gatherer::new(lab, Language::RUSSIAN)?;
    for (domain, most) in
        [("movies", 3000), ("books", 3000), ("games", 3000), ("phones", 6000), ("apps", 2000)]
    {
        gathered.reviews(&format!("reviews/{domain}"), most, most / 5)?;
    }
    for (path, most) in [
        ("descriptions/movies", 4000),
        ("descriptions/books", 3000),
        ("descriptions/consoles-ads", 2500),
        ("news/rt", 8000),
    ] {
        gathered.facts(gathered.texts(path)?, most)?;
    }
    let encyclopedia = gathered.corpora.text("ru/ud/ru_gsd-ud-dev.conllu.xz")?;
    gathered.facts(treebank_sentences(&encyclopedia).map(Into::into).collect(), 1000)?;
    gathered.templates()?;
    build(lab, Language::RUSSIAN, [(gathered.sentences, 1.0)])
}

/// The sentences of a CoNLL-U file.
pub fn treebank_sentences(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter_map(|line| line.strip_prefix("# text = "))
}

/// English opinions and facts from other sources than [`films`].
pub fn beyond_films(lab: &Lab) -> Result<Vec<Labelled>> {
    let mut gathered = Gatherer::new(lab, Language::ENGLISH)?;
    for domain in PRODUCTS {
        gathered.reviews(&format!("mds_unlabelled/{domain}"), 400, 120)?;
    }
    for path in ["clothing/all", "fast_food/all", "cebab/train", "amazon/musical_instruments"] {
        gathered.reviews(path, 600, 150)?;
    }
    for round in ["r1", "r2"] {
        for record in
            gathered.corpora.records::<Record>(&format!("en/dynasent/{round}.dev.jsonl.xz"))?
        {
            if let Some(label) = record.label {
                gathered.push(&record.text, label != Label::Neutral);
            }
        }
    }
    gathered.facts(gathered.texts("kw_semeval2017/all")?, 1200)?;
    gathered.facts(gathered.texts("amazon_products/magazines")?, 1000)?;
    gathered.facts(masc::sentences(&gathered.corpora, &FACTUAL_GENRES)?, 3500)?;
    gathered.templates()?;
    Ok(gathered.sentences)
}

/// Sentences as the trainer takes them.
pub fn samples(syntax: &Syntax, sentences: &[Labelled], weight: f32) -> Result<Vec<Sample>> {
    let sample = |(text, subjective): &Labelled| {
        Ok(Sample::new(syntax.parse(&Document::new(text)?).words(), *subjective, weight))
    };
    sentences.iter().map(sample).collect()
}

fn build(
    lab: &Lab,
    language: Language,
    parts: impl IntoIterator<Item = (Vec<Labelled>, f32)>,
) -> Result<Pack> {
    let (seen, syntax) = (lab.corpora().benchmark_texts()?, lab.packs()?.require(language)?);
    let mut all = Vec::new();
    for (mut sentences, weight) in parts {
        sentences.retain(|(text, _)| !seen.contains(text));
        all.extend(samples(&syntax, &sentences, weight)?);
    }
    Ok(Pack::new(language).with(&Subjectivity::train(&all.iter().collect::<Vec<_>>())))
}

/// Collects sentences, with the sentiment classifier's help.
struct Gatherer {
    corpora: Corpora,
    language: Language,
    classifier: Classifier,
    seen: TextSet,
    sentences: Vec<Labelled>,
}

impl Gatherer {
    fn new(lab: &Lab, language: Language) -> Result<Self> {
        let (corpora, classifier) = (lab.corpora(), Classifier::new(&lab.packs()?)?);
        Ok(Self {
            seen: corpora.benchmark_texts()?,
            corpora,
            language,
            classifier,
            sentences: Vec::new(),
        })
    }

    fn texts(&self, path: &str) -> Result<Vec<String>> {
        let records =
            self.corpora.records::<Record>(&format!("{}/{path}.jsonl.xz", self.language))?;
        Ok(records.into_iter().map(|record| record.text).collect())
    }

    fn reviews(&mut self, path: &str, opinions: usize, facts: usize) -> Result<()> {
        self.take(self.texts(path)?, [facts, opinions], |neutral| {
            (!(CLEAR_OPINION..CLEAR_FACT).contains(&neutral)).then_some(neutral < CLEAR_OPINION)
        })
    }

    /// Blurbs and quotations in factual sources hold some opinions, which are left out.
    fn facts(&mut self, texts: Vec<String>, most: usize) -> Result<()> {
        self.take(texts, [most, 0], |neutral| (neutral > CLEAR_OPINION).then_some(false))
    }

    /// Takes up to so many facts and opinions, which `class` tells by their chance of being neutral.
    fn take(
        &mut self,
        mut texts: Vec<String>,
        mut room: [usize; 2],
        class: impl Fn(f64) -> Option<bool>,
    ) -> Result<()> {
        texts.retain(|text| !self.seen.contains(text));
        texts.sort_by_cached_key(|text| Key::of(text));
        for text in &texts {
            let document = Document::new(text)?;
            let mut sentences: Vec<&str> =
                document.sentences().map(|tokens| document.slice(document.span(tokens))).collect();
            sentences.sort_by_key(|sentence| Key::of(sentence));
            for sentence in sentences.into_iter().take(SENTENCES_OF_A_TEXT) {
                let probabilities =
                    self.classifier.classify(sentence, Some(self.language))?.probabilities;
                if let Some(subjective) =
                    probabilities.and_then(|probabilities| class(probabilities.neutral))
                    && room[usize::from(subjective)] > 0
                {
                    room[usize::from(subjective)] -= usize::from(self.push(sentence, subjective));
                }
            }
            if room == [0; 2] {
                break;
            }
        }
        Ok(())
    }

    /// The model-labelled templates. Few of them state facts, so those give more sentences.
    fn templates(&mut self) -> Result<()> {
        let written = Written::of(self.language)?;
        for ((label, sentences), kind) in written.sentences(4).into_iter().zip(written.kinds()) {
            let subjective = label != Label::Neutral || kind == "lukewarm";
            for sentence in sentences.iter().step_by(if subjective { 2 } else { 1 }) {
                self.push(sentence, subjective);
            }
        }
        Ok(())
    }

    /// Adds a sentence, and says whether it was new.
    fn push(&mut self, sentence: &str, subjective: bool) -> bool {
        let new = self.seen.insert(sentence);
        if new {
            self.sentences.push((sentence.into(), subjective));
        }
        new
    }
}
