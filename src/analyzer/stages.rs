//! The models of one language, and what each stage does when its section is absent.

use super::input::AnalyzerOptions;
use crate::aspects::{Aspect, AspectFinder, AspectModels, AspectSection, Mention};
use crate::collect::Sources;
use crate::keywords::{Keyword, KeywordExtractor, KeywordSection, noun_phrases};
use crate::pack::Section;
use crate::recommend::Knowledge;
use crate::sentiment::meta::{MetaModel, MetaSection};
use crate::sentiment::{CorrectionsSection, NetworkSection, Reading, SentimentSection};
use crate::subjectivity::Subjectivity;
use crate::syntax::{Parse, Syntax, Word};
use crate::text::{Document, Key, Kind};
use crate::topics::{TextTopics, Topic, TopicSection};
use crate::vectors::{VectorSection, WordVectors};
use crate::{Code, Error, Explanation, Language, Method, Pack, Result, Verdict};

/// How many keywords are returned by default, and how many decide a text's topics.
pub const KEYWORDS: usize = crate::topics::KEYWORDS;

#[derive(Debug)]
pub struct Stages {
    pub language: Language,
    pub syntax: Syntax,
    pub vectors: WordVectors,
    pub meta: Option<MetaModel>,
    /// Differs between analyzers that would index a text differently.
    pub fingerprint: Key,
    method: Method,
    has_tagger: bool,
    subjectivity: Option<Subjectivity>,
    aspects: Option<AspectModels>,
    keywords: Option<KeywordExtractor>,
    topics: Option<TopicSection>,
}

impl Stages {
    pub fn new(pack: &Pack, options: &AnalyzerOptions) -> Result<Self> {
        let meta = pack.get()?.as_ref().map(MetaModel::compile).transpose()?;
        Ok(Self {
            language: pack.language(),
            syntax: pack.get()?.unwrap_or_default(),
            has_tagger: pack.has(Syntax::NAME),
            vectors: pack.get()?.map(WordVectors::compile).transpose()?.unwrap_or_default(),
            meta,
            fingerprint: fingerprint(pack, options),
            method: options.method,
            subjectivity: pack.get()?,
            aspects: pack
                .get::<AspectSection>()?
                .as_ref()
                .map(AspectModels::compile)
                .transpose()?,
            keywords: pack.get()?.as_ref().map(KeywordExtractor::compile).transpose()?,
            topics: pack.get()?,
        })
    }

    /// The words of a document. Without a tagger, the vocabulary gives their lemmas and tags, unless
    /// a meta-feature model reads them, which was trained without.
    pub fn parse(&self, document: &Document) -> Parse {
        if self.parses_by_vocabulary() {
            self.vectors.parse(document)
        } else {
            self.syntax.parse(document)
        }
    }

    fn parses_by_vocabulary(&self) -> bool {
        !self.has_tagger && !self.vectors.is_empty() && self.judge().is_none()
    }

    /// The lemmas of some parsed words, with spaces between them.
    pub fn lemmas(&self, document: &Document, words: &[Word]) -> String {
        let mut lemmas = String::new();
        for word in words.iter().filter(|word| word.kind != Kind::Punctuation) {
            lemmas.extend((!lemmas.is_empty()).then_some(' '));
            match self.parses_by_vocabulary().then(|| self.vectors.get(word.lemma)).flatten() {
                Some(known) => lemmas.push_str(self.vectors.spelling(known)),
                None => self.syntax.lemma_into(document, word, &mut lemmas),
            }
        }
        lemmas
    }

    pub fn finder(&self) -> AspectFinder<'_> {
        AspectFinder { vectors: &self.vectors, models: self.aspects.as_ref() }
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
        let sentiment = reading.judge();
        let explanation = sentiment.explain();
        let aspect = |Mention { words, probabilities, .. }: &Mention| {
            let span = Word::span_of(words);
            Aspect {
                term: document.slice(span).into(),
                key: self.lemmas(document, words),
                start: span.start,
                end: span.end,
                label: probabilities.label(),
                score: probabilities.score(),
            }
        };
        let mentions = self.finder().mentions(document, parse, &sentiment, true);
        let aspects = mentions.iter().map(aspect).collect();
        let judged = self.judge().map(|judge| judge.explain(parse, self.language));
        (judged.unwrap_or(explanation), aspects)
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
        match &self.keywords {
            Some(model) => model.extract(document, parse, sources, limit),
            None if self.vectors.is_empty() => Vec::new(),
            None => noun_phrases(&self.vectors, document, parse, limit),
        }
    }

    pub fn topic_section(&self) -> Option<&TopicSection> {
        self.topics.as_ref()
    }

    /// What the ranker can learn of this language's words.
    pub fn knowledge(&self) -> Knowledge<'_> {
        Knowledge {
            fingerprint: Some(self.fingerprint),
            vectors: Some(&self.vectors),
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
        pack.checksum::<NetworkSection>(),
        pack.checksum::<CorrectionsSection>(),
        pack.checksum::<Syntax>(),
        pack.checksum::<VectorSection>(),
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
