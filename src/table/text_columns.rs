//! Chooses the columns that hold the reviews, and joins a row's parts into the text to judge.

use super::cell::{has_opinion, heading, is_error, is_json, is_missing};
use super::column::{self, Column};
use super::fault::{ambiguous, quoted};
use super::names::{ColumnRole, NameMeaning};
use super::rating::is_value;
use crate::Result;
use std::borrow::Cow;

const OPTION: &str = "--text-column (textColumn)";

/// The columns of a review's parts, in the order in which they are read.
#[derive(Clone, Debug, Default)]
pub(super) struct TextColumns {
    parts: Vec<(usize, ColumnRole)>,
    /// The one that holds most of the review.
    pub main: usize,
}

impl TextColumns {
    /// The columns with these positions. Their names tell the pros and the cons.
    pub fn new(names: &[String], positions: &[usize], main: usize) -> Self {
        let role =
            |at: usize| NameMeaning::read(&names[at]).map_or(ColumnRole::Text, |name| name.role);
        Self { parts: positions.iter().map(|&at| (at, role(at))).collect(), main }
    }

    /// The columns of the `wanted` names, if there are any.
    pub fn named(names: &[String], wanted: &[String]) -> Result<Option<Self>> {
        let mut positions = Vec::new();
        for name in wanted {
            let at = column::named(names, name, OPTION)?;
            positions.extend((!positions.contains(&at)).then_some(at));
        }
        Ok(positions.first().map(|&main| Self::new(names, &positions, main)))
    }

    /// The column that is most like reviews, with their titles, pros and cons.
    pub fn choose(names: &[String], columns: &[Column]) -> Result<Self> {
        let merits: Vec<f32> = columns.iter().map(Column::merit).collect();
        let best = |test: &dyn Fn(&Column) -> bool| {
            let fitting = (0..columns.len()).filter(|&at| merits[at] > 0.0 && test(&columns[at]));
            fitting.rev().max_by(|&a, &b| merits[a].total_cmp(&merits[b]))
        };
        // A column that is named as the text counts even if its first rows hold none.
        let by_name = || {
            columns.iter().position(|column| column.is(ColumnRole::Text) && !column.mostly(is_json))
        };
        let is_alone = names.len() == 1 && columns[0].cells.is_empty();
        // An owner's replies may outdo short reviews in every way but their name.
        let has_named = best(&|column| column.is_surely(ColumnRole::Text)).is_some();
        // Nor do the shops' names stand in for reviews that nobody wrote.
        let blank = columns
            .iter()
            .position(|column| column.is_surely(ColumnRole::Text) && column.cells.is_empty());
        let main = best(&|column| !(has_named && column.is_surely(ColumnRole::Other)))
            .map(|at| blank.filter(|_| columns[at].has_only_names()).unwrap_or(at))
            .or_else(by_name)
            .or(is_alone.then_some(0));
        let main = main.ok_or_else(|| {
            let all = names.iter().map(String::as_str);
            ambiguous("no column seems to hold text; the columns are", all, OPTION)
        })?;
        let side = |role| {
            let is_blank_so_far =
                |column: &Column| column.is_surely(role) && column.cells.is_empty();
            best(&|column| column.is(role) && !column.mostly(is_value))
                .or_else(|| columns.iter().position(is_blank_so_far).filter(|&at| at != main))
        };
        let (pros, cons) = (side(ColumnRole::Pros), side(ColumnRole::Cons));
        let title = best(&|column| {
            column.is_surely(ColumnRole::Title)
                || column.is(ColumnRole::Title) && column.share(has_opinion) >= 0.25
        });
        let comment = match [title, pros, cons].contains(&Some(main)) {
            true => side(ColumnRole::Text),
            false => Some(main),
        };
        // Some exports call the review its "summary", and its title the "review".
        let (title, comment) =
            if title == Some(main) { (comment, title) } else { (title, comment) };
        let parts: Vec<usize> = [title, pros, cons, comment].into_iter().flatten().collect();

        let kind = |at: usize| columns[at].meaning.map(|name| (name.role, name.strong));
        let is_rival = |&at: &usize| {
            at == main
                || !parts.contains(&at) && kind(at) == kind(main) && merits[at] > 0.8 * merits[main]
        };
        let rivals: Vec<&str> = (0..names.len()).filter(is_rival).map(|at| &*names[at]).collect();
        if rivals.len() > 1 {
            return Err(ambiguous("several columns could hold the text", rivals, OPTION));
        }
        Ok(Self::new(names, &parts, main))
    }

    pub fn positions(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().map(|&(at, _)| at)
    }

    pub fn note(&self, names: &[String]) -> Option<String> {
        let joined = quoted(self.positions().map(|at| names[at].as_str()));
        (self.parts.len() > 1).then(|| format!("{joined} are judged together"))
    }

    /// A row's text, which is borrowed only if it is the main cell as it stands, or nothing.
    ///
    /// Pros and cons are often bare nouns, so each gets a thumb, which reads alike in any language.
    pub fn join<'a>(&self, cell: impl Fn(usize) -> &'a str) -> Cow<'a, str> {
        if let [(at, _)] = self.parts[..] {
            let is_text = !cell(at).trim_start().is_empty() && !is_error(cell(at));
            return if is_text { cell(at) } else { "" }.into();
        }
        let mut lines = Vec::new();
        for &(at, role) in &self.parts {
            let part = cell(at).trim();
            let is_denial = |words: &str| heading(words, &["denial"]).is_some();
            let (thumb, opposite) =
                if role == ColumnRole::Pros { ("👍", "👎") } else { ("👎", "👍") };
            // Some sites make a title of the review's first words.
            let opening = part.trim_end_matches(['.', '…', ' ']);
            let repeats = |other: usize| other != at && cell(other).trim().starts_with(opening);
            lines.push(match role {
                ColumnRole::Pros | ColumnRole::Cons if is_denial(part) => opposite.into(),
                _ if is_missing(part) => continue,
                ColumnRole::Title if self.positions().any(repeats) => continue,
                ColumnRole::Pros | ColumnRole::Cons
                    if !part.split([',', '.', '!']).take(1).any(is_denial) =>
                {
                    format!("{thumb} {part}")
                }
                _ => part.into(),
            });
        }
        lines.join("\n\n").into()
    }
}
