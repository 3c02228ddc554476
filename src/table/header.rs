//! Finds the header among the first rows of a grid, below any titles.

use super::grade::{is_sentiment, is_value, label};
use super::names::{Name, Role, same};
use super::{ReadOptions, Row};
use rustc_hash::FxHashMap;

/// How many rows may stand above the header.
const MOST_TITLES: usize = 30;

/// Where a grid's header and data are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// How many rows stand above the table.
    pub titles: usize,
    /// Whether the table's first row holds the names of its columns.
    pub has_header: bool,
    /// How many of those names are known ones; 0 if the header was told by its shape alone.
    pub known: usize,
}

impl Layout {
    /// The layout of a grid that begins with these rows, none of them blank.
    pub fn find(rows: &[Row], options: &ReadOptions) -> Self {
        let usual = commonest(rows.iter().map(|row| row.filled().count()));
        let named = (0..rows.len().min(MOST_TITLES))
            .map(|at| (at, known_names(&rows[at], options)))
            .filter(|&(at, known)| known > 0 && stands_as_header(rows, at, known, usual))
            .min_by_key(|&(at, known)| (std::cmp::Reverse(known), at));
        if let Some((titles, known)) = named {
            return Self { titles, has_header: true, known };
        }
        let is_title = |row: &&Row| row.filled().count() * 2 <= usual;
        let titles = rows.iter().take(MOST_TITLES).take_while(is_title).count();
        // Above data with no header, a short row may be data too.
        let has_header = usual > 1 && looks_like_header(&rows[titles..]);
        Self { titles: if has_header { titles } else { 0 }, has_header, known: 0 }
    }

    /// How many rows come before the data.
    pub fn data_start(self) -> usize {
        self.titles + usize::from(self.has_header)
    }

    /// A distinct name for each of `width` columns.
    pub fn columns(self, rows: &[Row], width: usize) -> Vec<String> {
        if !self.has_header && width == 1 {
            return vec!["text".into()];
        }
        let header = rows.get(self.titles).filter(|_| self.has_header);
        let mut seen = FxHashMap::<String, usize>::default();
        let name = |column: usize| {
            let mut name = match header.map_or("", |header| header.get(column).trim()) {
                "" => format!("column {}", column + 1),
                name => name.to_string(),
            };
            while let Some(count) = seen.get_mut(&name) {
                *count += 1;
                name = format!("{name} ({count})");
            }
            seen.insert(name.clone(), 1);
            name
        };
        (0..width).map(name).collect()
    }
}

/// The commonest of some counts, and the largest of those that tie.
pub(super) fn commonest(counts: impl Iterator<Item = usize>) -> usize {
    let mut times = FxHashMap::<usize, usize>::default();
    counts.for_each(|count| *times.entry(count).or_default() += 1);
    times.into_iter().max_by_key(|&(count, times)| (times, count)).map_or(0, |(count, _)| count)
}

/// How many cells are known names. One alone counts only if it names the text.
fn known_names(row: &Row, options: &ReadOptions) -> usize {
    let given = [&options.text_column, &options.label_column, &options.rating_column];
    let role = |cell: &str| match given.into_iter().flatten().any(|name| same(name, cell)) {
        true => Some(Role::Text),
        false => Name::read(cell).filter(|name| name.known).map(|name| name.role),
    };
    let roles: Vec<Role> = row.filled().filter(|cell| !is_value(cell)).filter_map(role).collect();
    if roles.len() > 1 || roles == [Role::Text] { roles.len() } else { 0 }
}

/// Whether a row with known names is a header, and not a title or data that has such a word.
fn stands_as_header(rows: &[Row], at: usize, known: usize, usual: usize) -> bool {
    let filled = rows[at].filled().count();
    if known > 1 {
        return true;
    }
    if filled == 1 {
        let after_gap = at > 0 && at <= 3 && rows[at].line > rows[at - 1].line + 1;
        return usual == 1 && (at == 0 || after_gap);
    }
    let is_narrower = |row: &Row| row.filled().count() < filled;
    let fitting = rows[at..].iter().filter(|row| row.width() >= filled).count();
    at == 0 && filled * 2 > usual
        || rows[..at].iter().all(is_narrower) && filled >= usual && fitting * 2 > rows.len() - at
}

/// Whether the first row differs from the rest as names do from data.
fn looks_like_header(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_name = |cell: &str| {
        cell.ends_with('?') || cell.split_whitespace().count() <= 3 && !cell.ends_with(['.', '!'])
    };
    !rest.is_empty()
        && !first.filled().any(is_value)
        && (first.filled().all(is_name) || has_column_of_values(rest))
}

/// Whether some column holds numbers, dates, labels or ratings in nearly every row.
pub(super) fn has_column_of_values(rows: &[Row]) -> bool {
    // "Good, but slow" and "No, it is not" are sentences.
    let counts = |cell: &str| is_value(cell) && (label(cell).is_none() || is_sentiment(cell));
    let values = |column| rows.iter().filter(|row| counts(row.get(column))).count();
    (0..rows.first().map_or(0, Row::width)).any(|column| values(column) * 5 >= rows.len() * 4)
}
