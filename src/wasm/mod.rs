//! The JavaScript binding, which only the facade in `pkg/src` calls. Features choose the build:
//! `wasm` is the classifier, `wasm,analyze` the analyzer, `wasm,html` the analyzer's reader of
//! pages, and `wasm,train,table` the trainer.

#[cfg(all(feature = "analyze", not(any(feature = "html", feature = "train"))))]
mod analyzer;
#[cfg(all(feature = "analyze", not(any(feature = "html", feature = "train"))))]
mod catalog;
#[cfg(not(any(feature = "html", feature = "train")))]
mod engine;
#[cfg(feature = "html")]
mod html;
#[cfg(any(feature = "train", not(feature = "html")))]
mod packs;
#[cfg(not(any(feature = "html", feature = "train")))]
mod record;
#[cfg(feature = "table")]
mod table;
#[cfg(not(any(feature = "html", feature = "train")))]
mod texts;
#[cfg(all(feature = "train", feature = "table"))]
mod trainer;
mod value;
