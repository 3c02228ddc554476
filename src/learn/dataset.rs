//! Instances of two classes, stored sparsely, from which naive Bayes, the SVM and C4.5 learn.

use super::{AttributeValues, Cell};

/// The kind of a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    /// Any finite number.
    Numeric,
    /// One of this many categories, numbered from 0.
    Nominal(u16),
}

impl Attribute {
    /// 0 or 1.
    pub const BOOLEAN: Self = Self::Nominal(2);
}

/// Rows, each with its class.
#[derive(Clone, Debug)]
pub struct Dataset {
    attributes: Vec<Attribute>,
    cells: Vec<Cell>,
    /// Where each row starts in `cells`, and where the last one ends.
    bounds: Vec<usize>,
    classes: Vec<bool>,
}

/// A value other than 0, with its place.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ColumnValue {
    pub row: u32,
    pub column: u32,
    pub value: f32,
    pub class: bool,
}

/// How many instances there are of the class `false`, and of `true`.
pub(super) type ClassCounts = [u32; 2];

impl Dataset {
    /// A dataset with these columns and no rows.
    pub fn new(attributes: Vec<Attribute>) -> Self {
        Self { attributes, cells: Vec::new(), bounds: vec![0], classes: Vec::new() }
    }

    /// Adds a row.
    ///
    /// # Panics
    /// If the row does not fit the attributes, which is a fault in the featurizer.
    pub fn push(&mut self, row: &(impl AttributeValues + ?Sized), class: bool) {
        for cell in row.cells() {
            let fits = match self.attributes[cell.column as usize] {
                Attribute::Numeric => cell.value.is_finite(),
                Attribute::Nominal(count) => (1.0..f32::from(count)).contains(&cell.value),
            };
            assert!(fits, "column {} cannot hold {}", cell.column, cell.value);
            self.cells.push(cell);
        }
        self.bounds.push(self.cells.len());
        self.classes.push(class);
    }

    /// The kinds of the columns.
    pub fn attributes(&self) -> &[Attribute] {
        &self.attributes
    }

    /// The number of rows.
    pub fn len(&self) -> usize {
        self.classes.len()
    }

    /// Whether it has no rows.
    pub fn is_empty(&self) -> bool {
        self.classes.is_empty()
    }

    /// One row.
    pub fn row(&self, index: usize) -> &[Cell] {
        &self.cells[self.bounds[index]..self.bounds[index + 1]]
    }

    /// One row's class.
    pub fn class(&self, index: usize) -> bool {
        self.classes[index]
    }

    /// The rows with their classes.
    pub fn iter(&self) -> impl Iterator<Item = (&[Cell], bool)> {
        (0..self.len()).map(|index| (self.row(index), self.class(index)))
    }

    /// A copy of some rows, such as a fold.
    pub fn subset(&self, rows: impl IntoIterator<Item = usize>) -> Self {
        let mut subset = Self::new(self.attributes.clone());
        rows.into_iter().for_each(|index| subset.push(self.row(index), self.class(index)));
        subset
    }

    /// The same rows, in which a Boolean column that is never 1 has one category. Naive Bayes then
    /// ignores it, where smoothing would count each such column in favour of the larger class.
    pub fn without_unseen_categories(mut self) -> Self {
        let mut seen = vec![false; self.attributes.len()];
        self.cells.iter().for_each(|cell| seen[cell.column as usize] = true);
        for (attribute, seen) in self.attributes.iter_mut().zip(seen) {
            if *attribute == Attribute::BOOLEAN && !seen {
                *attribute = Attribute::Nominal(1);
            }
        }
        self
    }

    pub(super) fn counts(&self) -> ClassCounts {
        let positives = self.classes.iter().filter(|&&class| class).count();
        [(self.len() - positives) as u32, positives as u32]
    }

    /// Every value other than 0, sorted by column and then by value.
    pub(super) fn by_column(&self) -> Vec<ColumnValue> {
        let mut next = vec![0; self.attributes.len() + 1];
        self.cells.iter().for_each(|cell| next[cell.column as usize + 1] += 1);
        (1..next.len()).for_each(|column| next[column] += next[column - 1]);
        let mut entries = vec![ColumnValue::default(); self.cells.len()];
        for (row, (cells, class)) in (0..).zip(self.iter()) {
            for &Cell { column, value } in cells {
                entries[next[column as usize]] = ColumnValue { row, column, value, class };
                next[column as usize] += 1;
            }
        }
        for column in entries.chunk_by_mut(|entry, next| entry.column == next.column) {
            column.sort_unstable_by(|entry, next| entry.value.total_cmp(&next.value));
        }
        entries
    }
}

/// One value of a column, with the instances that have it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    pub value: f32,
    pub counts: ClassCounts,
}

/// Fills `levels` with the distinct values of one column's sorted entries, rising. Those of the
/// `total` instances that have no entry are at 0.
pub(super) fn tally(column: &[ColumnValue], total: ClassCounts, levels: &mut Vec<Level>) {
    levels.clear();
    let mut zeros = total;
    for run in column.chunk_by(|entry, next| entry.value == next.value) {
        let positives = run.iter().filter(|entry| entry.class).count() as u32;
        let counts = [run.len() as u32 - positives, positives];
        zeros = [zeros[0] - counts[0], zeros[1] - counts[1]];
        levels.push(Level { value: run[0].value, counts });
    }
    if zeros != [0, 0] {
        let at = levels.partition_point(|level| level.value < 0.0);
        levels.insert(at, Level { value: 0.0, counts: zeros });
    }
}

/// Takes one column's entries off the front of [`Dataset::by_column`]'s result.
pub(super) fn take_column<'a>(entries: &mut &'a [ColumnValue], column: usize) -> &'a [ColumnValue] {
    let length = entries.iter().take_while(|entry| entry.column as usize == column).count();
    let (taken, rest) = entries.split_at(length);
    *entries = rest;
    taken
}
