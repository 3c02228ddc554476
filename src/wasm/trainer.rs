//! Training, as jobs that JavaScript runs step by step.

use super::packs::PackSet;
use super::value::{argument, plain};
use crate::Result;
use crate::job::{Job, Progress, Step};
use crate::train::{self, OpinionWord, Report};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// One lexicon from those of several domains.
#[wasm_bindgen(js_name = mergeLexicons, unchecked_return_type = "OpinionWord[]")]
pub fn merge_lexicons(
    #[wasm_bindgen(unchecked_param_type = "OpinionWord[][]")] lexicons: JsValue,
) -> Result<JsValue> {
    Ok(plain(&train::merge_lexicons(&argument::<Vec<Vec<OpinionWord>>>(lexicons)?)?))
}

/// The language of most of some texts, if that is clear before any pack is loaded.
#[wasm_bindgen(js_name = commonLanguage)]
pub fn common_language(texts: Vec<String>) -> Option<String> {
    let language = train::detect_language(texts.iter().map(String::as_str), None);
    language.ok().map(|language| language.to_string())
}

/// A job whose result is a plain value.
#[wasm_bindgen]
pub struct Task(Job<'static, Result<JsValue>>);

#[wasm_bindgen]
impl Task {
    /// The training of a sentiment pack.
    #[wasm_bindgen(js_name = trainSentiment)]
    pub fn train_sentiment(packs: PackSet, examples: JsValue, options: JsValue) -> Result<Task> {
        #[derive(Serialize)]
        struct Trained {
            #[serde(with = "serde_wasm_bindgen::preserve")]
            pack: js_sys::Uint8Array,
            report: Report,
        }
        let (examples, options) = (argument(examples)?, argument(options)?);
        Ok(Self(Job::new(|reporter| async move {
            let trained = train::train_sentiment(examples, &options, &packs.0, &reporter).await?;
            let pack = trained.pack.to_bytes().as_slice().into();
            Ok(plain(&Trained { pack, report: trained.report }))
        })))
    }

    /// The extraction of a lexicon.
    #[wasm_bindgen(js_name = extractLexicon)]
    pub fn extract_lexicon(packs: PackSet, reviews: JsValue, options: JsValue) -> Result<Task> {
        let (reviews, options) = (argument(reviews)?, argument(options)?);
        Ok(Self(Job::new(|reporter| async move {
            Ok(plain(&train::extract_lexicon(reviews, &options, &packs.0, &reporter).await?))
        })))
    }

    /// Works for a few milliseconds. After a result or an error it must not be called again.
    #[wasm_bindgen(unchecked_return_type = "{ progress: Progress } | { result: unknown }")]
    pub fn step(&mut self) -> Result<JsValue> {
        #[derive(Serialize)]
        #[serde(rename_all = "lowercase")]
        enum Outcome {
            Progress(Progress),
            Result(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue),
        }
        Ok(plain(&match self.0.step() {
            Step::Working(progress) => Outcome::Progress(progress),
            Step::Done(result) => Outcome::Result(result?),
        }))
    }
}
