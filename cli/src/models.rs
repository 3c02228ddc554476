//! The options that choose the packs, and the verdicts that follow from them.

use crate::words::strengths;
use crate::{files, host};
use opinio::{
    Analyzer, AnalyzerOptions, Classifier, Code, Error, Language, Method, ModelSize, Pack, Packs,
    Result, Selection, Verdict,
};
use std::path::PathBuf;

/// The user's packs, on top of the shipped ones.
#[derive(clap::Args, Clone, Debug)]
pub struct OwnPacks {
    /// A pack to load on top of the shipped ones; may be repeated
    #[arg(long = "pack", value_name = "FILE")]
    paths: Vec<PathBuf>,
}

impl OwnPacks {
    /// The user's packs alone.
    fn own(&self) -> Result<Packs> {
        let read =
            |path: &PathBuf| Pack::from_bytes(&files::read(path)?).map_err(files::named(path));
        self.paths.iter().map(read).collect()
    }

    /// The shipped packs, with the user's in place of theirs.
    pub fn load(&self) -> Result<Packs> {
        let mut packs = host::shipped();
        self.own()?.iter().for_each(|pack| packs.add(pack.clone()));
        Ok(packs)
    }
}

/// How verdicts are reached.
#[derive(clap::Args, Clone, Debug)]
pub struct Models {
    #[command(flatten)]
    packs: OwnPacks,
    /// The language of all the texts, such as en [default: detected, text by text]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// The method [default: meta-features for a language whose --pack holds only such a model]
    #[arg(long)]
    method: Option<Method>,
    /// The parts of the default method to use
    #[arg(long, default_value = "default")]
    model: ModelSize,
    /// A lexicon of own words and phrases, with strengths from -1 to 1
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
}

impl Models {
    fn chosen(&self) -> Result<(Packs, AnalyzerOptions)> {
        let selection =
            Selection { own: self.packs.own()?, method: self.method, model: self.model };
        let options = AnalyzerOptions {
            method: selection.method(),
            words: strengths(self.words.as_deref())?,
        };
        Ok((selection.packs(host::shipped()), options))
    }

    /// The language that was asked for, which must be among those served.
    fn language(&self, mut served: impl Iterator<Item = Language>) -> Result<Option<Language>> {
        let Some(language) = self.language.filter(|&asked| served.all(|own| own != asked)) else {
            return Ok(self.language);
        };
        let message = format!(
            "no pack serves the language \"{language}\"; train one and load it with --pack"
        );
        Err(Error::new(Code::MissingPack, message))
    }

    /// Loads the packs for verdicts.
    pub fn load(&self) -> Result<Judge> {
        let (packs, options) = self.chosen()?;
        if options.method == Method::Default {
            let classifier = Classifier::new(&packs)?.with_words(&options.words)?;
            let language = self.language(classifier.languages())?;
            return Ok(Judge { model: Model::Default(classifier), language });
        }
        let analyzer = Analyzer::new(&packs, &options)?;
        Ok(Judge {
            language: self.language(analyzer.languages())?,
            model: Model::MetaFeatures(analyzer),
        })
    }

    /// Loads the packs for every stage, and gives the language that was asked for.
    pub fn analyzer(&self) -> Result<(Analyzer, Option<Language>)> {
        let (packs, options) = self.chosen()?;
        let analyzer = Analyzer::new(&packs, &options)?;
        let language = self.language(analyzer.languages())?;
        Ok((analyzer, language))
    }
}

enum Model {
    Default(Classifier),
    MetaFeatures(Analyzer),
}

/// Gives verdicts as the options ask.
pub struct Judge {
    model: Model,
    language: Option<Language>,
}

impl Judge {
    pub fn verdict(&self, text: &str) -> Result<Verdict> {
        match &self.model {
            Model::Default(classifier) => classifier.classify(text, self.language),
            Model::MetaFeatures(analyzer) => analyzer.classify(text, self.language),
        }
    }
}
