//! `opinio train`: adapts a pack to a table's labels or ratings, or trains a new one.

use crate::files::{self, Output};
use crate::models::OwnPacks;
use crate::source::ExampleSource;
use crate::words::strengths;
use crate::{earlier, host, progress, report};
use opinio::{
    Job, Language, ModelSize, Recipe, Result, Start, TrainOptions, Trained, train_sentiment,
};
use std::path::PathBuf;

/// The arguments of `opinio train`.
#[derive(clap::Args)]
pub struct Arguments {
    /// Tables of texts with labels or ratings; - is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the pack
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The language of the texts, such as en [default: detected]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Where to start [default: shipped, if the language has a pack]
    #[arg(long)]
    from: Option<Start>,
    /// The kind of model
    #[arg(long, value_enum, default_value_t)]
    recipe: Recipe,
    /// The parts of the model to adapt; fast makes a pack without the network
    #[arg(long, default_value = "default")]
    model: ModelSize,
    /// A lexicon of opinion words to start with, such as `opinio lexicon extract` writes
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// The seed of the folds and of the order of the examples
    #[arg(long, default_value_t)]
    seed: u64,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    packs: OwnPacks,
    #[command(flatten)]
    source: ExampleSource,
}

/// Writes the pack and prints its report.
pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments {
        files: paths,
        output: target,
        language,
        from,
        recipe,
        model,
        words,
        seed,
        json,
        source,
        packs,
    } = arguments;
    let mut output = Output::create(Some(&target))?;
    let words = strengths(words.as_deref())?;
    let (packs, examples) = (packs.load()?, source.examples(&paths)?);
    earlier::check_binary(&target, "pack", b"OPNP")?;
    let options = TrainOptions { language, from, recipe, model, seed, words };
    let job =
        Job::new(
            |reporter| async move { train_sentiment(examples, &options, &packs, &reporter).await },
        );
    let Trained { pack, report } = progress::run(job)?;
    let is_file = output.is_file();
    output.write(&pack.to_bytes())?;
    output.finish()?;

    let before = report.before.iter().map(|scores| ("before", scores));
    let models: Vec<_> = before.chain([("after", &report.after)]).collect();
    let text = if json {
        report::json(&report)
    } else {
        report::text(&models, &report.strongest) + &report::outcome(&report)
    };
    if is_file {
        return files::write(None, text.as_bytes());
    }
    host::say(&text);
    Ok(())
}
