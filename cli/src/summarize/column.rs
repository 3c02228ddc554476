//! Each review's themes, for `opinio tag`.

use super::options::ThemeOptions;
use super::parallel;
use crate::files;
use crate::inputs::Input;
use crate::models::Models;
use crate::source::TextSource;
use opinio::{Code, Error, Result, Review, Row};
use std::collections::HashMap;

/// Whether to add a column of themes, and of which.
#[derive(clap::Args, Clone, Debug)]
pub struct ThemeColumn {
    /// Add a column of each review's themes, as summarize finds them; --themes implies it
    #[arg(long)]
    with_themes: bool,
    #[command(flatten)]
    options: ThemeOptions,
}

impl ThemeColumn {
    /// The cell of each text that has themes, if the column is wanted. Themes follow from all the
    /// reviews, so this reads the inputs once before they are tagged.
    pub fn cells(
        &self,
        inputs: &[Input],
        source: &TextSource,
        models: &Models,
    ) -> Result<Option<HashMap<String, String>>> {
        if !self.with_themes && !self.options.has_own() {
            let refuse = |option| {
                let message = format!(
                    "{option} shapes the column of themes; add --with-themes, or leave it out"
                );
                Err(Error::new(Code::InvalidArgument, message))
            };
            return self.options.first_edit().map_or(Ok(None), refuse);
        }
        let (options, mut reviews, mut row) = (self.options.read()?, Vec::new(), Row::default());
        for input in inputs {
            let named = files::named(&input.path);
            if files::size(&input.path).is_none() {
                let message = "themes need a file that can be read twice; save the input first";
                return Err(named(Error::new(Code::InvalidArgument, message)));
            }
            let mut reader = source.open(input, |bytes| bytes)?;
            while reader.read(&mut row).map_err(&named)? {
                reviews.extend(Some(row.text()).filter(|text| !text.is_empty()).map(Review::from));
            }
        }
        let (analyzer, language) = models.analyzer()?;
        let mut cells = vec![Vec::new(); reviews.len()];
        for theme in parallel::summarize(&analyzer, language, &reviews, &options)?.themes {
            for mention in theme.mentions {
                cells[mention.index as usize].push(format!(
                    "{} ({})",
                    theme.name,
                    mention.label.as_str()
                ));
            }
        }
        let cells =
            reviews.into_iter().zip(cells).map(|(review, cell)| (review.text, cell.join(", ")));
        Ok(Some(cells.collect()))
    }
}
