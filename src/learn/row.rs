//! One instance's attribute values, dense or sparse.

/// A value of a sparse row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// The attribute's index.
    pub column: u32,
    /// Its value; for a nominal attribute, the index of its category.
    pub value: f32,
}

/// Attribute values: `[f32]` with one for each column, or `[Cell]` sorted by column. A column that
/// a row lacks is 0.
pub trait AttributeValues {
    /// The value of one column.
    fn value(&self, column: u32) -> f32;

    /// The values other than 0, by rising column.
    fn cells(&self) -> impl Iterator<Item = Cell>;
}

impl AttributeValues for [f32] {
    fn value(&self, column: u32) -> f32 {
        self.get(column as usize).copied().unwrap_or(0.0)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let cells = (0..).zip(self).map(|(column, &value)| Cell { column, value });
        cells.filter(|cell| cell.value != 0.0)
    }
}

impl AttributeValues for [Cell] {
    fn value(&self, column: u32) -> f32 {
        self.binary_search_by_key(&column, |cell| cell.column).map_or(0.0, |at| self[at].value)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.iter().copied().filter(|cell| cell.value != 0.0)
    }
}
