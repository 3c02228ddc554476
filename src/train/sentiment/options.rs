//! What a user chooses about training.

use crate::{Language, ModelSize};
use serde::Deserialize;

/// Where training starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Start {
    /// Adapt the loaded pack of the language
    #[default]
    Shipped,
    /// Learn every weight from the examples
    Scratch,
}

/// The kind of model to train.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Recipe {
    /// The linear model over words, n-grams and polarity classes
    #[default]
    Default,
    /// The first paper's method, which always starts from scratch
    MetaFeatures,
    /// That method with a linear SVM in place of naive Bayes
    MetaFeaturesSvm,
    /// That method with a C4.5 tree in place of naive Bayes
    MetaFeaturesC45,
}

/// The options of [`train_sentiment`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TrainOptions {
    /// The language of the examples. It is detected unless given.
    pub language: Option<Language>,
    /// Where training starts. By default it adapts the language's pack, if one is loaded.
    pub from: Option<Start>,
    /// The kind of model.
    pub recipe: Recipe,
    /// Which parts of the loaded model are adapted and compared with.
    pub model: ModelSize,
    /// The seed of the folds and of the order of the examples.
    pub seed: u64,
    /// Opinion words with strengths from -1 to 1, such as an extracted lexicon's, for words that the pack lacks.
    pub words: Vec<(String, f32)>,
}
