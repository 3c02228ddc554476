//! What many reviews say.

use super::pipeline::Analyzer;
use crate::aspects::Mention;
use crate::error::each;
use crate::syntax::Word;
use crate::text::Document;
use crate::themes::{self, Digest, Languages, Review, Seed, SummarizeOptions, Summary};
use crate::vectors::WordVectors;
use crate::{Language, Result};

impl Analyzer {
    /// What many reviews say: their themes, trend and groups. Offsets count bytes.
    ///
    /// ```
    /// use opinio::{Analyzer, Language, Packs, Review};
    ///
    /// let analyzer = Analyzer::new(&Packs::shipped(&[Language::ENGLISH])?, &Default::default())?;
    /// let reviews = ["They lost my luggage.", "My bag was ruined."].map(Review::from);
    /// let summary = analyzer.summarize(&reviews, &Default::default())?;
    /// assert_eq!(summary.themes[0].terms, ["luggage", "bag"]);
    /// # Ok::<(), opinio::Error>(())
    /// ```
    pub fn summarize(&self, reviews: &[Review], options: &SummarizeOptions) -> Result<Summary> {
        options.check(reviews)?;
        self.summarize_digest(self.digest(reviews, None)?, reviews, options)
    }

    /// Does all the reading that a summary of some texts needs. Threads may each read a part, and
    /// join their results with [`Digest::append`]. A text's language is detected unless it is given.
    pub fn digest<S: AsRef<str>>(&self, texts: &[S], language: Option<Language>) -> Result<Digest> {
        let mut digest = Digest::default();
        each("reviews", texts, |text| {
            let document = Document::new(text.as_ref())?;
            match self.read(&document, language) {
                (reading, Some(stages)) => {
                    let parse = stages.parse(&document);
                    let sentiment = reading.judge();
                    let mentions = stages.finder().mentions(&document, &parse, &sentiment, false);
                    let verdict = stages
                        .judge()
                        .map_or(sentiment.verdict(), |_| stages.verdict(&reading, &parse));
                    digest.add(&document, &verdict, &mentions, &|words| {
                        stages.lemmas(&document, words)
                    });
                }
                (reading, None) => {
                    digest.add(&document, &reading.verdict(), &[], &|_| String::new())
                }
            }
            Ok(())
        })?;
        Ok(digest)
    }

    /// As [`Analyzer::summarize`], for reviews whose texts have been read already.
    pub fn summarize_digest(
        &self,
        digest: Digest,
        reviews: &[Review],
        options: &SummarizeOptions,
    ) -> Result<Summary> {
        themes::summarize(digest, reviews, options, self)
    }
}

impl Languages for Analyzer {
    fn vectors(&self, language: Language) -> Option<&WordVectors> {
        Some(&self.stages(language)?.vectors)
    }

    fn words(&self, text: &str, language: Language) -> Result<Vec<Word>> {
        let document = Document::new(text)?;
        Ok(self
            .stages(language)
            .map_or_else(Vec::new, |stages| stages.parse(&document).words().into()))
    }

    fn find(
        &self,
        document: &Document,
        language: Language,
        seeds: &[Seed],
        found: &mut dyn FnMut(&Seed, &Mention),
    ) {
        let (reading, Some(stages)) = self.read(document, Some(language)) else { return };
        let parse = stages.parse(document);
        stages.finder().sentences(document, &parse, &reading.judge(), &mut |sentence, words| {
            for (start, seed) in
                (0..words.len()).flat_map(|start| seeds.iter().map(move |seed| (start, seed)))
            {
                if let Some(length) = seed.length_in(&words[start..]) {
                    found(seed, &sentence.mention(words, start..start + length, start, false));
                }
            }
        });
    }
}
