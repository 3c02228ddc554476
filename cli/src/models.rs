//! The options that choose the packs, and the verdicts that follow from them.

use super::files;
use opinio::internal::analyzer::AnalyzerOptions;
use opinio::internal::train::sentiment::{Feature, strongest_features};
use opinio::{
    Analyzer, Classifier, Code, Error, Language, Method, ModelSize, Pack, Packs, Result, Selection,
    Verdict,
};
use std::path::{Path, PathBuf};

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
        let mut packs = Packs::all_shipped();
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
    /// Loads the packs.
    pub fn load(&self) -> Result<Judge> {
        let selection =
            Selection { own: self.packs.own()?, method: self.method, model: self.model };
        let (method, packs) = (selection.method(), selection.packs(Packs::all_shipped()));
        let words = strengths(self.words.as_deref())?;
        let (model, served): (_, Vec<_>) = if method == Method::Default {
            let classifier = Classifier::new(&packs)?.with_words(&words)?;
            let served = classifier.languages().collect();
            (Model::Default(classifier, packs), served)
        } else {
            let analyzer = Analyzer::new(&packs, &AnalyzerOptions { method, words })?;
            let served = analyzer.languages().collect();
            (Model::MetaFeatures(analyzer), served)
        };
        if let Some(language) = self.language.filter(|language| !served.contains(language)) {
            let message = format!(
                "no pack serves the language \"{language}\"; train one and load it with --pack"
            );
            return Err(Error::new(Code::MissingPack, message));
        }
        Ok(Judge { model, language: self.language })
    }
}

/// The words of a lexicon file, if there is one, with their strengths.
pub fn strengths(path: Option<&Path>) -> Result<Vec<(String, f32)>> {
    let lexicon = path.map(super::lexicon::read).transpose()?;
    let words = lexicon.iter().flat_map(|lexicon| lexicon.strengths());
    Ok(words.map(|(word, strength)| (word.into(), strength)).collect())
}

enum Model {
    Default(Classifier, Packs),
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
            Model::Default(classifier, _) => classifier.classify(text, self.language),
            Model::MetaFeatures(analyzer) => analyzer.classify(text, self.language),
        }
    }

    /// The strongest features of a language's default model.
    pub fn strongest(&self, language: Language) -> Result<Vec<Feature>> {
        let Model::Default(_, packs) = &self.model else { return Ok(Vec::new()) };
        Ok(packs.get(language)?.as_ref().map(strongest_features).unwrap_or_default())
    }
}
