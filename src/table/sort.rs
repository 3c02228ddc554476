//! The values by which a column of numbers or dates sorts.

use super::cell::is_missing;
use crate::date::{DateOrder, read_dates};

/// Each cell's number, or its time in milliseconds since 1970; None for a column of other things.
/// `1,200` is read by the column's other cells, and so is `01/02/2024`. Where those leave it open,
/// US usage holds.
pub fn sort_keys(cells: &[&str]) -> Option<Vec<Option<f64>>> {
    let filled = cells.iter().filter(|cell| !is_missing(cell)).count();
    let are_most = |keys: &Vec<Option<f64>>| keys.iter().flatten().count() * 5 > filled * 4;
    Some(amounts(cells)).filter(are_most).or_else(|| times(cells).filter(are_most))
}

fn amounts(cells: &[&str]) -> Vec<Option<f64>> {
    let read = |mark| cells.iter().map(|cell| amount(cell, mark)).collect::<Vec<_>>();
    let (by_point, by_comma) = (read('.'), read(','));
    if by_comma.iter().flatten().count() > by_point.iter().flatten().count() {
        by_comma
    } else {
        by_point
    }
}

/// A number with its thousands in groups, a sign or brackets, and a currency or a short unit.
fn amount(cell: &str, decimal_mark: char) -> Option<f64> {
    let (first, last) =
        (cell.find(|c: char| c.is_ascii_digit())?, cell.rfind(|c: char| c.is_ascii_digit())?);
    let (before, digits, after) = (&cell[..first], &cell[first..=last], &cell[last + 1..]);
    let (whole, fraction) = digits.split_once(decimal_mark).unwrap_or((digits, "0"));
    let groups: Vec<&str> = whole.split(['.', ',', ' ', '\'', '\u{A0}', '\u{202F}']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let is_plain =
        !before.contains(char::is_lowercase) && before.len() < 8 && after.chars().count() < 7;
    let number: f64 = format!("{}.{fraction}", groups.concat()).parse().ok()?;
    (is_grouped && is_plain).then_some(if before.contains(['-', '−', '(']) {
        -number
    } else {
        number
    })
}

fn times(cells: &[&str]) -> Option<Vec<Option<f64>>> {
    let short: Vec<&str> =
        cells.iter().map(|&cell| if cell.len() < 80 { cell } else { "" }).collect();
    let dates =
        read_dates(&short, None).or_else(|_| read_dates(&short, Some(DateOrder::Mdy))).ok()?;
    let time = |(date, cell): (Option<time::Date>, &str)| {
        let midnight = date?.midnight().as_utc().unix_timestamp();
        Some(1000.0 * (midnight + 60 * minutes(cell).unwrap_or(0)) as f64)
    };
    Some(dates.into_iter().zip(short).map(time).collect())
}

/// The minutes since midnight of a cell's time of day.
fn minutes(cell: &str) -> Option<i64> {
    let (before, after) = cell.split_once(':')?;
    let hour: u8 = before.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
    let half = ["am", "pm"].iter().position(|half| after.to_lowercase().contains(half));
    let hour = half.map_or(hour, |half| hour % 12 + 12 * half as u8);
    Some(60 * i64::from(hour) + after.get(..2)?.parse::<i64>().ok()?)
}
