//! The JavaScript binding, which only the facade in `pkg/src` calls. Features choose the build:
//! `wasm` is the classifier, `wasm,html` the analyzer, and `wasm,train,table` the trainer.

#[cfg(any(feature = "html", not(feature = "train")))]
mod engine;
mod packs;
#[cfg(any(feature = "html", not(feature = "train")))]
mod record;
mod value;
