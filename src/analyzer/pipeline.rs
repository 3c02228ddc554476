//! The analyzer: its languages, and what it says of one text.

use super::analysis::{Analysis, Collected};
use super::input::{AnalyzeOptions, AnalyzerOptions, Content, Input};
use super::stages::{self, KEYWORDS, Stages};
use crate::error::each;
use crate::pack::{Lazy, Section};
use crate::sentiment::Reading;
use crate::sentiment::meta::{MetaFeatures, MetaSection};
use crate::text::Document;
use crate::{Classifier, Code, Error, Explanation, Language, Method, Packs, Result, Verdict};
use std::sync::Arc;

/// Finds the sentiment, aspects, keywords and topics of texts, and indexes them for recommendation.
///
/// A language needs a `sentiment` section. Each stage whose section it lacks gives an empty result.
/// Clones share their models.
#[derive(Clone, Debug)]
pub struct Analyzer {
    pub(super) classifier: Arc<Classifier>,
    pub(super) stages: Arc<[(Language, Lazy<Stages>)]>,
}

impl Analyzer {
    /// An analyzer for each language that has a `sentiment` section.
    pub fn new(packs: &Packs, options: &AnalyzerOptions) -> Result<Self> {
        if options.method == Method::MetaFeatures && !options.words.is_empty() {
            let message = "words: the meta-feature method has weights only for the words that it \
                           was trained with; give them to training, or use the default method";
            return Err(Error::new(Code::InvalidArgument, message));
        }
        let classifier = Classifier::new(packs)?.with_words(&options.words)?;
        let served =
            packs.iter().filter(|pack| classifier.languages().any(|own| own == pack.language()));
        if options.method == Method::MetaFeatures
            && !served.clone().any(|pack| pack.has(MetaSection::NAME))
        {
            let first = classifier.languages().next().unwrap_or(Language::UNDETERMINED);
            return Err(stages::no_meta_section(first));
        }
        let stages = served.map(|pack| {
            let options = options.clone();
            Ok((pack.language(), Lazy::new(pack, move |pack| Stages::new(pack, &options))?))
        });
        let stages = stages.collect::<Result<_>>()?;
        Ok(Self { classifier: classifier.into(), stages })
    }

    /// The languages that it serves.
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.classifier.languages()
    }

    /// The likeliest language of a text, if no pack serves it.
    pub fn missing_language(&self, text: &str) -> Result<Option<Language>> {
        self.classifier.missing_language(text)
    }

    /// The verdict on a text, by the analyzer's method. Its language is detected unless it is given.
    pub fn classify(&self, text: &str, language: Option<Language>) -> Result<Verdict> {
        let document = Document::new(text)?;
        let (reading, stages) = self.read(&document, language);
        Ok(match stages.filter(|stages| stages.judge().is_some()) {
            Some(stages) => stages.verdict(&reading, &stages.syntax.parse(&document)),
            None => reading.verdict(),
        })
    }

    /// The verdict on each text. An error names the index of the text that caused it.
    pub fn classify_all<S: AsRef<str>>(
        &self,
        texts: &[S],
        language: Option<Language>,
    ) -> Result<Vec<Verdict>> {
        each("texts", texts, |text| self.classify(text.as_ref(), language))
    }

    /// The verdict on a text, with its reasons.
    pub fn explain(&self, text: &str, language: Option<Language>) -> Result<Explanation> {
        let document = Document::new(text)?;
        let (reading, stages) = self.read(&document, language);
        Ok(match stages.and_then(|stages| Some((stages, stages.judge()?))) {
            Some((stages, judge)) => {
                judge.explain(&stages.syntax.parse(&document), stages.language)
            }
            None => reading.explain(),
        })
    }

    /// Everything that is known of a text or page. Offsets count the bytes of the result's text.
    pub fn analyze<'a>(
        &self,
        input: impl Into<Input<'a>>,
        options: AnalyzeOptions,
    ) -> Result<Analysis> {
        let Content { text, sources } = input.into().content()?;
        let document = Document::new(&text)?;
        let (reading, stages) = self.read(&document, options.language);
        let Some(stages) = stages else {
            let language = reading.language();
            return Ok(Analysis::unknown(text.into_owned(), language));
        };
        let parse = stages.parse(&document);
        let (explanation, aspects) = stages.opinions(&document, &reading, &parse);
        let mut keywords =
            stages.keywords(&document, &parse, sources.as_deref(), options.keywords.max(KEYWORDS));
        let topics = stages.topics(&parse, &keywords);
        keywords.truncate(options.keywords);
        let subjectivity = stages.subjectivity(&parse);
        Ok(Analysis {
            explanation,
            text: text.into_owned(),
            subjectivity,
            aspects,
            keywords,
            topics,
        })
    }

    /// The text of an input and its language, so that the caller can translate what no pack serves.
    pub fn collect<'a>(&self, input: impl Into<Input<'a>>) -> Result<Collected> {
        let text = input.into().content()?.text;
        let document = Document::new(&text)?;
        let reading = self.classifier.read(&document, None);
        let (language, served) = (reading.language(), reading.is_served());
        Ok(Collected { text: text.into_owned(), language, served })
    }

    /// A text's features under the meta-feature method, whose section must be loaded.
    pub fn meta_features(&self, text: &str) -> Result<MetaFeatures> {
        let document = Document::new(text)?;
        let (reading, stages) = self.read(&document, None);
        let features = stages.and_then(|stages| {
            Some(stages.meta.as_ref()?.meta_features(&stages.syntax.parse(&document)))
        });
        features.ok_or_else(|| stages::no_meta_section(reading.language()))
    }

    pub(super) fn stages(&self, language: Language) -> Option<&Stages> {
        self.stages.iter().find(|(served, _)| *served == language).map(|(_, stages)| &**stages)
    }

    pub(super) fn read<'a>(
        &'a self,
        document: &'a Document,
        language: Option<Language>,
    ) -> (Reading<'a>, Option<&'a Stages>) {
        let reading = self.classifier.read(document, language);
        let stages = self.stages(reading.language());
        (reading, stages)
    }
}
