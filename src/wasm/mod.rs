//! The JavaScript binding, which only the facade in `pkg/src` calls. Features choose the build:
//! `wasm` is the classifier, `wasm,html` the analyzer, and `wasm,train,table` the trainer.

#[cfg(feature = "html")]
mod analyzer;
#[cfg(feature = "html")]
mod catalog;
#[cfg(any(feature = "html", not(feature = "train")))]
mod engine;
mod packs;
#[cfg(any(feature = "html", not(feature = "train")))]
mod record;
#[cfg(all(feature = "train", feature = "table"))]
mod trainer;
mod value;
