//! What a user may say about a file.

use serde::Deserialize;

/// What the reader would otherwise work out for itself. Names match in any letter case.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ReadOptions {
    /// The file's encoding, such as `windows-1252`.
    pub encoding: Option<String>,
    /// The sheet of a workbook, or the key of the list in a JSON document.
    pub sheet: Option<String>,
    /// The row of the columns' names, as a spreadsheet numbers it, or 0 if there is none.
    pub header_row: Option<u32>,
    /// Whether to set broken rows aside, where they would be an error.
    pub skip_broken: bool,
    /// The columns of the texts, which are judged together.
    #[serde(rename = "textColumn")]
    pub text_columns: Vec<String>,
    /// The column of the labels.
    pub label_column: Option<String>,
    /// What the labels mean, as in `0=negative,1=neutral,2=positive`.
    pub labels: Option<String>,
    /// The column of the ratings.
    pub rating_column: Option<String>,
    /// The best possible rating.
    pub scale: Option<f32>,
    /// The column of the reviews' dates.
    pub date_column: Option<String>,
    /// The column that puts the reviews in groups, such as their product's.
    pub group_column: Option<String>,
}
