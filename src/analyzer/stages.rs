//! The models of one language, and what each stage does when its section is absent.

use super::AnalyzerOptions;
use crate::aspects::{Aspect, AspectFinder, AspectSection};
use crate::collect::Sources;
use crate::keywords::{Keyword, KeywordExtractor, KeywordSection};
use crate::recommend::Knowledge;
use crate::sentiment::meta::{MetaModel, MetaSection};
use crate::sentiment::{Reading, SentimentSection};
use crate::subjectivity::Subjectivity;
use crate::syntax::{Parse, Syntax};
use crate::text::{Document, Key};
use crate::topics::{TextTopics, Topic, TopicSection};
use crate::{Code, Error, Explanation, Language, Method, Pack, Result, Verdict};

/// How many keywords are returned by default, and how many decide a text's topics.
pub const KEYWORDS: usize = crate::topics::KEYWORDS;

#[derive(Debug)]
pub struct Stages {
    pub language: Language,
    pub syntax: Syntax,
    pub meta: Option<MetaModel>,
    /// Differs between analyzers that would index a text differently.
    pub fingerprint: Key,
    method: Method,
    subjectivity: Option<Subjectivity>,
    aspects: Option<AspectFinder>,
    keywords: Option<KeywordExtractor>,
    topics: Option<TopicSection>,
}

impl Stages {
    pub fn new(pack: &Pack, options: &AnalyzerOptions) -> Result<Self> {
        let meta = pack.get()?.as_ref().map(MetaModel::compile).transpose()?;
        Ok(Self {
            language: pack.language(),
            syntax: pack.get()?.unwrap_or_default(),
            meta,
            fingerprint: fingerprint(pack, options),
            method: options.method,
            subjectivity: pack.get()?,
            aspects: pack
                .get::<AspectSection>()?
                .as_ref()
                .map(AspectFinder::compile)
                .transpose()?,
            keywords: pack.get()?.as_ref().map(KeywordExtractor::compile).transpose()?,
            topics: pack.get()?,
        })
    }

    /// The meta-feature model, if it and not the classifier gives the verdicts.
    pub fn judge(&self) -> Option<&MetaModel> {
        self.meta.as_ref().filter(|_| self.method == Method::MetaFeatures)
    }

    pub fn verdict(&self, reading: &Reading, parse: &Parse) -> Verdict {
        self.judge().map_or_else(|| reading.verdict(), |judge| judge.verdict(parse, self.language))
    }

    /// The explanation and the aspects. Under either method, the classifier judges the aspects.
    pub fn opinions(
        &self,
        document: &Document,
        reading: &Reading,
        parse: &Parse,
    ) -> (Explanation, Vec<Aspect>) {
        let (explanation, weights) = reading.explain_with_token_weights();
        let aspects = self
            .aspects
            .as_ref()
            .map(|finder| finder.find(document, parse, &explanation, &weights));
        let judged = self.judge().map(|judge| judge.explain(parse, self.language));
        (judged.unwrap_or(explanation), aspects.unwrap_or_default())
    }

    pub fn subjectivity(&self, parse: &Parse) -> Option<f64> {
        let gate = self.judge().and_then(|judge| judge.subjectivity(parse));
        gate.or_else(|| Some(self.subjectivity.as_ref()?.of(parse)))
    }

    pub fn keywords(
        &self,
        document: &Document,
        parse: &Parse,
        sources: Option<&Sources>,
        limit: usize,
    ) -> Vec<Keyword> {
        self.keywords
            .as_ref()
            .map_or_else(Vec::new, |model| model.extract(document, parse, sources, limit))
    }

    pub fn topic_section(&self) -> Option<&TopicSection> {
        self.topics.as_ref()
    }

    /// What the ranker can learn of this language's words.
    pub fn knowledge(&self) -> Knowledge<'_> {
        Knowledge {
            fingerprint: Some(self.fingerprint),
            usage: self.keywords.as_ref().map(KeywordExtractor::vocabulary),
            themes: self.topics.as_ref().map(|section| &section.themes),
        }
    }

    /// The general topics that fit a text.
    pub fn topics(&self, parse: &Parse, keywords: &[Keyword]) -> Vec<Topic> {
        let Some(TopicSection { model, themes }) = &self.topics else { return Vec::new() };
        TextTopics::new(
            model,
            Some(themes),
            parse,
            keywords.iter().map(|keyword| keyword.words.clone()),
        )
        .fitting
    }
}

pub fn no_meta_section(language: Language) -> Error {
    let message = format!(
        "the meta-feature method needs a meta section for the language \"{language}\", and no loaded pack has one"
    );
    Error::new(Code::MissingPack, message)
}

/// A hash of the sections and options that indexing reads.
fn fingerprint(pack: &Pack, options: &AnalyzerOptions) -> Key {
    let sections = [
        pack.checksum::<SentimentSection>(),
        pack.checksum::<Syntax>(),
        pack.checksum::<KeywordSection>(),
        pack.checksum::<TopicSection>(),
        pack.checksum::<MetaSection>().filter(|_| options.method == Method::MetaFeatures),
    ];
    let sections = sections.into_iter().map(|checksum| Key(checksum.map_or(u64::MAX, u64::from)));
    let words = options
        .words
        .iter()
        .map(|(word, strength)| Key::of(word).then(Key(strength.to_bits().into())));
    sections.chain(words).fold(Key::of(env!("CARGO_PKG_VERSION")), Key::then)
}
