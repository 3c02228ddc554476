//! The options that shape the themes.

use crate::files;
use opinio::{Code, Error, Result, SummarizeOptions};
use std::path::{Path, PathBuf};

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

    /// The library's options.
    pub fn read(&self) -> Result<SummarizeOptions> {
        let Self { themes, ignore, rename, hide, limit } = self.clone();
        let themes = themes.as_deref().map(own_themes).transpose()?.unwrap_or_default();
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

fn own_themes(path: &Path) -> Result<Vec<(String, Vec<String>)>> {
    let file = files::read_text(path, None)?;
    if file.trim_start().starts_with(['{', '[']) {
        let parse = || -> serde_json::Result<Vec<_>> {
            let themes: serde_json::Map<_, _> = serde_json::from_str(&file)?;
            themes
                .into_iter()
                .map(|(name, seeds)| Ok((name, serde_json::from_value(seeds)?)))
                .collect()
        };
        return parse().map_err(|error| {
            let message =
                format!("{error}; write the themes as {{\"Baggage\": [\"bag\", \"luggage\"]}}");
            files::named(path)(Error::new(Code::InvalidArgument, message))
        });
    }
    let theme = |line: &str| {
        let (name, seeds) =
            line.split_once([':', '\t']).or(line.split_once([',', ';'])).unwrap_or((line, ""));
        let plain = |word: &str| word.trim().trim_matches('"').to_owned();
        (
            plain(name),
            seeds.split([',', ';', '\t']).map(plain).filter(|seed| !seed.is_empty()).collect(),
        )
    };
    Ok(file
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(theme)
        .collect())
}
