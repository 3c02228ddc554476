//! The options that shape the themes.

use super::theme_file;
use opinio::{Result, SummarizeOptions};
use std::path::PathBuf;

/// Which themes are wanted.
#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Themes")]
pub struct ThemeOptions {
    /// Own themes: lines such as "Baggage: bag, luggage", or a JSON object of lists
    #[arg(long, value_name = "FILE")]
    themes: Option<PathBuf>,
    /// Words that are no theme, with commas between them
    #[arg(long, value_name = "WORDS", value_delimiter = ',')]
    ignore: Vec<String>,
    /// Give a theme another name; two with one name are merged. May be repeated
    #[arg(long, value_name = "OLD=NEW", value_parser = renaming)]
    rename: Vec<(String, String)>,
    /// Leave a theme out; may be repeated
    #[arg(long, value_name = "NAME")]
    hide: Vec<String>,
    /// The most themes [default: 30]
    #[arg(long, value_name = "NUMBER")]
    pub limit: Option<usize>,
}

fn renaming(argument: &str) -> Result<(String, String), &'static str> {
    let (old, new) = argument.split_once('=').ok_or("write the old name, = and the new name")?;
    Ok((old.trim().into(), new.into()))
}

impl ThemeOptions {
    /// Whether a file of own themes is named.
    pub fn has_own(&self) -> bool {
        self.themes.is_some()
    }

    /// The first option that is given, of those that change the themes that are found.
    pub fn first_edit(&self) -> Option<&'static str> {
        let counts =
            [self.ignore.len(), self.rename.len(), self.hide.len(), self.limit.iter().len()];
        Some(
            ["--ignore", "--rename", "--hide", "--limit"]
                [counts.iter().position(|&count| count > 0)?],
        )
    }

    /// The library's options.
    pub fn read(&self) -> Result<SummarizeOptions> {
        let Self { themes, ignore, rename, hide, limit } = self.clone();
        let themes = themes.as_deref().map(theme_file::read).transpose()?.unwrap_or_default();
        let default = SummarizeOptions::default();
        Ok(SummarizeOptions {
            themes,
            ignore,
            rename,
            hide,
            limit: limit.unwrap_or(default.limit),
            ..default
        })
    }
}
