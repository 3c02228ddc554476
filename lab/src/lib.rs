//! Work on the public corpora: building the shipped packs, measuring them, and reproducing the
//! papers.

pub mod aspects;
pub mod cases;
pub mod corpus;
pub mod detector;
pub mod extraction;
pub mod keywords;
pub mod learn;
pub mod lexicons;
mod masc;
pub mod measure;
pub mod network;
pub mod packs;
pub mod pretrained;
pub mod reproduce;
pub mod senses;
mod sources;
pub mod treebank;
pub mod written;

use corpus::Corpora;
use opinio::{Error, Pack, Packs, Result};
use std::fs;
use std::path::PathBuf;

/// Where the lab's inputs and outputs are.
#[derive(Clone, Debug, clap::Args)]
pub struct Lab {
    /// The folder of public corpora
    #[arg(long, global = true, value_name = "DIR", default_value = "../shared/data")]
    data: PathBuf,
    /// The folder of packs to use and to write
    #[arg(long, global = true, value_name = "DIR", default_value = "pkg/packs")]
    packs: PathBuf,
    /// The folder that the scripts fill from pretrained models
    #[arg(long, global = true, value_name = "DIR", default_value = "lab/derived")]
    derived: PathBuf,
}

impl Lab {
    /// The public corpora.
    pub fn corpora(&self) -> Corpora {
        Corpora::new(&self.data)
    }

    /// The data that was derived from pretrained models.
    pub fn pretrained(&self) -> pretrained::Pretrained {
        pretrained::Pretrained(self.derived.clone())
    }

    /// The packs as they stand now.
    pub fn packs(&self) -> Result<Packs> {
        let folder = &self.packs;
        let mut paths = Vec::new();
        for entry in
            fs::read_dir(folder).map_err(|error| Error::from(error).at(folder.display()))?
        {
            paths.push(entry?.path());
        }
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "pack"));
        paths.sort();
        let mut packs = Packs::default();
        for path in paths {
            packs.add(
                Pack::from_bytes(&fs::read(&path)?).map_err(|error| error.at(path.display()))?,
            );
        }
        Ok(packs)
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
