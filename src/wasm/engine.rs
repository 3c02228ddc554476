//! The classifier or analyzer behind a buffer for the text and a record for the result, so that a call
//! allocates nothing on its way in or out.

use super::record::Record;
use super::texts;
use crate::text::MAX_TEXT_BYTES;
use crate::{Code, Error, Language, Result};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

#[cfg(feature = "analyze")]
type Model = crate::analyzer::Analyzer;
#[cfg(not(feature = "analyze"))]
type Model = crate::Classifier;

/// A loaded model. Its methods take `&self` and borrow nothing, so that even a trap, such as
/// running out of memory, leaves it usable.
#[wasm_bindgen]
pub struct Engine {
    pub(super) model: Model,
    buffers: Cell<Buffers>,
    failure: Cell<Option<Error>>,
}

#[derive(Default)]
struct Buffers {
    text: Vec<u8>,
    record: Record,
}

#[cfg(not(feature = "analyze"))]
#[wasm_bindgen]
impl Engine {
    /// Builds a classifier, with own words and their strengths.
    #[wasm_bindgen(constructor)]
    pub fn new(
        packs: super::packs::PackSet,
        words: Vec<String>,
        strengths: Vec<f32>,
    ) -> Result<Engine> {
        let words: Vec<_> = words.into_iter().zip(strengths).collect();
        Ok(Self::of(Model::new(&packs.0)?.with_words(&words)?))
    }
}

#[wasm_bindgen]
impl Engine {
    /// The languages that it serves.
    pub fn languages(&self) -> Vec<String> {
        self.model.languages().map(|language| language.to_string()).collect()
    }

    /// Makes room for the UTF-8 of any text of `units` UTF-16 units, and returns its address.
    pub fn reserve(&self, units: usize) -> Result<usize> {
        if units > MAX_TEXT_BYTES {
            let message = format!(
                "the text has {units} characters and the limit is {MAX_TEXT_BYTES} bytes; split it"
            );
            return Err(Error::new(Code::TooLarge, message));
        }
        let mut buffers = self.buffers.take();
        buffers.text.resize(3 * units, 0);
        let address = buffers.text.as_mut_ptr().expose_provenance();
        self.buffers.set(buffers);
        Ok(address)
    }

    /// Classifies the first `length` bytes of the buffer, and returns the record's address, or 0
    /// after a failure. A `Result` would cost an array for each call.
    pub fn classify(&self, length: usize, code: Option<String>) -> usize {
        self.answer(length, |text, record| {
            record.verdict(&self.model.classify(text, language(code)?)?);
            Ok(())
        })
    }

    /// The records of the verdicts on a run of texts, which starts at `first` in its batch.
    #[wasm_bindgen(js_name = classifyRun)]
    pub fn classify_run(&self, run: &[u8], code: Option<String>, first: usize) -> Result<Vec<f64>> {
        let (language, mut record) = (language(code)?, Record::default());
        for (index, text) in (first..).zip(texts::unpack(run)) {
            let verdict = self.model.classify(text?, language);
            record.verdict(&verdict.map_err(|error| error.at(format_args!("texts[{index}]")))?);
        }
        Ok(record.numbers)
    }

    /// As `classify`, with the reasons.
    pub fn explain(&self, length: usize, code: Option<String>) -> usize {
        self.answer(length, |text, record| {
            let mut explanation = self.model.explain(text, language(code)?)?;
            explanation.to_utf16(text);
            record.explanation(&explanation);
            Ok(())
        })
    }

    /// As `classify`, but the record holds only the text's language, or 0 if that is served.
    #[wasm_bindgen(js_name = missingLanguage)]
    pub fn missing_language(&self, length: usize) -> usize {
        self.answer(length, |text, record| {
            record.language(self.model.missing_language(text)?);
            Ok(())
        })
    }

    /// The error behind the last address of 0.
    pub fn failure(&self) -> JsValue {
        self.failure.take().map(JsValue::from).unwrap_or_default()
    }
}

impl Engine {
    pub(super) fn of(model: Model) -> Self {
        Self { model, buffers: Cell::default(), failure: Cell::default() }
    }

    /// Has `write` fill the record from the text in the buffer.
    pub(super) fn answer(
        &self,
        length: usize,
        write: impl FnOnce(&str, &mut Record) -> Result<()>,
    ) -> usize {
        let mut buffers = self.buffers.take();
        buffers.record.clear();
        let written =
            texts::text(&buffers.text[..length]).and_then(|text| write(text, &mut buffers.record));
        let address = buffers.record.address();
        self.buffers.set(buffers);
        written.map_or_else(
            |error| {
                self.failure.set(Some(error));
                0
            },
            |()| address,
        )
    }
}

/// The language of an optional code.
pub fn language(code: Option<String>) -> Result<Option<Language>> {
    code.map(|code| code.parse()).transpose()
}
