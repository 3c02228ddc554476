//! Analyzes each JSON string on standard input, and prints the result as JavaScript would see it.
//!
//! `echo '"The screen is gorgeous."' | cargo run --example analyze [-- meta-features]`

use opinio::{AnalyzeOptions, Analyzer, AnalyzerOptions, Language, Packs};
use serde_json::{Deserializer, Value};
use std::{env, error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let method = env::args().nth(1).unwrap_or("default".into());
    let method = serde_json::from_value(Value::String(method))?;
    let packs = Packs::shipped(&[Language::ENGLISH, Language::RUSSIAN])?;
    let analyzer = Analyzer::new(&packs, &AnalyzerOptions { method, ..Default::default() })?;
    for text in Deserializer::from_reader(io::stdin().lock()).into_iter::<String>() {
        let mut analysis = analyzer.analyze(text?.as_str(), AnalyzeOptions::default())?;
        analysis.to_utf16();
        println!("{}", serde_json::to_string(&analysis)?);
    }
    Ok(())
}
