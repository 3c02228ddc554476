//! The methods that an analyzer adds to the engine.

use super::engine::{Engine, language};
use super::packs::PackSet;
use super::record::Record;
use super::texts;
use super::value::{argument, plain};
use crate::analyzer::{AnalyzeOptions, Analyzer, AnalyzerOptions, Input};
use crate::themes::{Digest, Review, SummarizeOptions};
use crate::{Code, Error, Result};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Engine {
    /// Builds an analyzer, with own words and their strengths.
    #[wasm_bindgen(constructor)]
    pub fn new(
        packs: PackSet,
        words: Vec<String>,
        strengths: Vec<f32>,
        #[wasm_bindgen(unchecked_param_type = "Method")] method: JsValue,
    ) -> Result<Engine> {
        let words = words.into_iter().zip(strengths).collect();
        let options = AnalyzerOptions { method: argument(method)?, words };
        Ok(Self::of(Analyzer::new(&packs.0, &options)?))
    }

    /// As `classify`, with everything that is known of the text, or of a page if `html` is given.
    pub fn analyze(
        &self,
        length: usize,
        code: Option<String>,
        keywords: Option<usize>,
        html: Option<String>,
        url: Option<String>,
    ) -> usize {
        self.answer(length, |text, record| {
            let keywords = keywords.unwrap_or(AnalyzeOptions::default().keywords);
            let options = AnalyzeOptions { keywords, language: language(code)? };
            let mut analysis = self.model.analyze(input(text, &html, &url), options)?;
            analysis.to_utf16();
            record.analysis(&analysis, html.is_some());
            Ok(())
        })
    }

    /// The text, or the main text of a page if `html` is given, with its language.
    #[wasm_bindgen(unchecked_return_type = "{ text: string; language: string; served: boolean }")]
    pub fn collect(
        &self,
        text: &str,
        html: Option<String>,
        url: Option<String>,
    ) -> Result<JsValue> {
        Ok(plain(&self.model.collect(input(text, &html, &url))?))
    }

    /// What a summary needs from reading some runs of texts.
    pub fn digest(&self, runs: Vec<js_sys::Uint8Array>) -> Result<Vec<u8>> {
        Ok(self.model.digest(&reviews(&runs, Vec::new())?, None)?.to_bytes())
    }

    /// One digest from those of consecutive slices.
    #[wasm_bindgen(js_name = joinDigests)]
    pub fn join_digests(&self, digests: Vec<js_sys::Uint8Array>) -> Result<Vec<u8>> {
        Ok(join(digests)?.to_bytes())
    }

    /// What some reviews say, given their texts in runs and their other fields. They are read
    /// unless their digests are given. The summary's long lists come as a record.
    #[wasm_bindgen(unchecked_return_type = "[Summary, Float64Array, string]")]
    pub fn summarize(
        &self,
        runs: Vec<js_sys::Uint8Array>,
        details: JsValue,
        options: JsValue,
        digests: Option<Vec<js_sys::Uint8Array>>,
    ) -> Result<js_sys::Array> {
        let reviews = reviews(&runs, argument(details)?)?;
        let options: SummarizeOptions = argument(options)?;
        options.check(&reviews)?;
        let digest = digests.map_or_else(|| self.model.digest(&reviews, None), join)?;
        let mut summary = self.model.summarize_digest(digest, &reviews, &options)?;
        summary.to_utf16(&reviews);
        let mut record = Record::default();
        record.take_lists(&mut summary);
        let numbers = js_sys::Float64Array::from(record.numbers.as_slice());
        Ok(js_sys::Array::of3(&plain(&summary), &numbers, &record.strings.into()))
    }

    /// A text's features under the meta-feature method.
    #[wasm_bindgen(js_name = metaFeatures, unchecked_return_type = "MetaFeatures")]
    pub fn meta_features(&self, text: &str) -> Result<JsValue> {
        Ok(plain(&self.model.meta_features(text)?))
    }

    /// The window's document as it stands now.
    #[wasm_bindgen(js_name = currentPage, unchecked_return_type = "{ html: string; url: string }")]
    pub fn current_page(&self) -> Result<JsValue> {
        #[derive(Serialize)]
        struct Page {
            html: String,
            url: String,
        }
        let page = web_sys::window().and_then(|window| window.document()).and_then(|document| {
            Some(Page {
                html: document.document_element()?.outer_html(),
                url: document.url().ok()?,
            })
        });
        Ok(plain(&page.ok_or_else(|| Error::new(Code::Io, "there is no document here"))?))
    }
}

/// The reviews of some texts. `details` has their other fields, as far as it reaches.
fn reviews(runs: &[js_sys::Uint8Array], details: Vec<Review>) -> Result<Vec<Review>> {
    let (mut details, mut reviews) = (details.into_iter(), Vec::new());
    for run in runs {
        for text in texts::unpack(&run.to_vec()) {
            reviews.push(Review { text: text?.into(), ..details.next().unwrap_or_default() });
        }
    }
    Ok(reviews)
}

fn join(digests: Vec<js_sys::Uint8Array>) -> Result<Digest> {
    let mut whole = Digest::default();
    for (index, part) in digests.iter().enumerate() {
        whole
            .append_bytes(&part.to_vec())
            .map_err(|error| error.at(format_args!("digests[{index}]")))?;
    }
    Ok(whole)
}

fn input<'a>(text: &'a str, html: &'a Option<String>, url: &'a Option<String>) -> Input<'a> {
    html.as_deref().map_or(Input::Text(text), |html| Input::Page { html, url: url.as_deref() })
}
