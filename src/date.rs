//! Reads dates as people write them, a column at a time.

use crate::text::fold;
use crate::{Code, Error, Result};
use serde::{Deserialize, Serialize};
pub use time::Date;
use time::{Month, UtcDateTime};

const MONTHS: &str = include_str!("../data/months.txt");
/// No more of a cell is read than this many runs of digits or letters.
const MOST_PARTS: usize = 32;
/// A spreadsheet's date that has lost its format counts days from 1899-12-30, which is this Julian day.
const SERIAL_ZERO: i32 = 2_415_019;
/// The counts that are taken for such dates: from 1982 to 2064.
const SERIAL_DAYS: std::ops::Range<i32> = 30_000..60_000;

/// Whether `03/04/2024` is the 3rd of April or the 4th of March.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum DateOrder {
    /// The day comes first.
    Dmy,
    /// The month comes first.
    Mdy,
}

/// The date in each cell that holds one. Its time of day and zone are ignored. Unless `order` is
/// given it follows from the cells, and cells that fit both orders, or need both, are an error.
pub fn read_dates(cells: &[&str], order: Option<DateOrder>) -> Result<Vec<Option<Date>>> {
    let readings: Vec<_> = cells.iter().map(|cell| read(cell).unwrap_or_default()).collect();
    let needs = |order: usize| {
        readings.iter().position(|both| both[order].is_some() && both[1 - order].is_none())
    };
    let open = readings.iter().position(|[day_first, month_first]| day_first != month_first);
    let refuse = |why: String| {
        let message = format!("{why}; set dateOrder (--date-order) to \"dmy\" or \"mdy\"");
        Err(Error::new(Code::AmbiguousTable, message))
    };
    let order = match (order, needs(0), needs(1), open) {
        (Some(order), ..) => order as usize,
        (_, Some(a), Some(b), _) => {
            let (a, b) = (cells[a], cells[b]);
            return refuse(format!("the date \"{a}\" has its day first, and \"{b}\" its month"));
        }
        (_, None, None, Some(open)) => {
            return refuse(format!(
                "the date \"{}\" may have its day or its month first",
                cells[open]
            ));
        }
        (_, _, month_first, _) => usize::from(month_first.is_some()),
    };
    Ok(readings.iter().map(|both| both[order].or(both[1 - order])).collect())
}

/// Whether a cell holds a date in either order.
#[cfg(feature = "table")]
pub fn is_date(cell: &str) -> bool {
    read(cell).is_some_and(|both| both != [None; 2])
}

/// A cell's date if the day comes first, and if the month does.
fn read(cell: &str) -> Option<[Option<Date>; 2]> {
    let (mut numbers, mut month, mut dotted) = (Vec::new(), None, false);
    let mut rest = cell;
    for _ in 0..MOST_PARTS {
        let gap = rest.find(char::is_alphanumeric).unwrap_or(rest.len());
        let (before, start) = rest.split_at(gap);
        let is_number = start.starts_with(|first: char| first.is_ascii_digit());
        let ends =
            |next: char| if is_number { !next.is_ascii_digit() } else { !next.is_alphabetic() };
        let part;
        (part, rest) = start.split_at(start.find(ends).unwrap_or(start.len()));
        let is_time = before == ":" || rest.starts_with(':') && part.len() <= 2;
        if is_number && !is_time && !before.ends_with(" +") && !before.ends_with(" -") {
            dotted |= numbers.len() == 1 && before.starts_with('.');
            numbers.push(part);
        } else if !is_number && part.len() > 2 && numbers.len() < 3 {
            // A weekday such as `martes` stands before the month.
            month = month_named(&fold(part)).or(month);
        }
    }
    let date = |year: &str, month: u8, day: &str| {
        let year = match (year.len(), year.parse().ok()?) {
            (2, year @ ..70) => year + 2000,
            (2, year) => year + 1900,
            (4, year @ 1900..2200) => year,
            _ => return None,
        };
        Date::from_calendar_date(year, Month::try_from(month).ok()?, day.parse().ok()?).ok()
    };
    let numeric = |year, month: &str, day| date(year, month.parse().ok()?, day);
    let sure = match (month, &numbers[..]) {
        (_, [year, month, day, ..]) if year.len() == 4 => numeric(year, month, day),
        (Some(month), [year]) if year.len() == 4 => date(year, month, "1"),
        (Some(month), [year, day, ..]) if year.len() == 4 => date(year, month, day),
        (Some(month), [day, year, ..]) => date(year, month, day),
        (_, [day, month, year, ..]) if dotted => numeric(year, month, day),
        (_, [a, b, year, ..]) => return Some([numeric(year, b, a), numeric(year, a, b)]),
        (_, [digits, ..]) if digits.len() == 10 || digits.len() == 13 => {
            UtcDateTime::from_unix_timestamp(digits[..10].parse().ok()?).ok().map(UtcDateTime::date)
        }
        (_, [digits]) if digits.len() == 9 => {
            UtcDateTime::from_unix_timestamp(digits.parse().ok()?).ok().map(UtcDateTime::date)
        }
        (None, [digits, ..]) if digits.len() == 5 => {
            let days = digits.parse().ok().filter(|days| SERIAL_DAYS.contains(days))?;
            Date::from_julian_day(SERIAL_ZERO + days).ok()
        }
        (_, [digits, ..]) if digits.len() == 8 => {
            numeric(&digits[..4], &digits[4..6], &digits[6..])
        }
        (_, [year, month]) | (_, [month, year]) if year.len() == 4 => numeric(year, month, "1"),
        (_, [year]) if year.len() == 4 => date(year, 1, "1"),
        _ => None,
    };
    Some([sure; 2])
}

fn month_named(word: &str) -> Option<u8> {
    let mut months = (0..).zip(MONTHS.lines()).skip(1);
    Some(months.find(|(_, starts)| starts.split(' ').any(|start| word.starts_with(start)))?.0)
}

#[cfg(test)]
mod tests {
    use super::{DateOrder, read_dates};

    fn days(cells: &[&str], order: Option<DateOrder>) -> Vec<String> {
        let dates = read_dates(cells, order).unwrap().into_iter();
        dates.map(|date| date.map_or_else(String::new, |date| date.to_string())).collect()
    }

    #[test]
    fn one_day_is_read_however_it_is_written() {
        for cell in [
            "2024-03-05",
            "2024-03-05T23:10:00.250+02:00",
            "2024/3/5 9:00",
            "20240305",
            "05.03.24",
            "5th March 2024",
            "Mar 5, 2024 at 3:15 PM",
            "5-Mar-24",
            "Reviewed in the United States on March 5, 2024",
            "Tue Mar 05 10:00:00 +0000 2024",
            "5 марта 2024 г.",
            "martes, 5 de marzo de 2024",
            "5. März 2024",
            "1709632800",
            "1709632800000",
            "45356",
            "45356.4167",
        ] {
            assert_eq!(days(&[cell], None), ["2024-03-05"], "{cell}");
        }
    }

    #[test]
    fn the_order_follows_from_the_column() {
        assert_eq!(days(&["3/4/2024", "25/4/2024"], None), ["2024-04-03", "2024-04-25"]);
        assert_eq!(days(&["3/4/2024", "4/25/2024"], None), ["2024-03-04", "2024-04-25"]);
        assert_eq!(days(&["3/4/2024"], Some(DateOrder::Mdy)), ["2024-03-04"]);
        for unclear in [["3/4/2024", "5/4/2024"], ["25/4/2024", "4/25/2024"]] {
            assert!(read_dates(&unclear, None).unwrap_err().message.contains("dateOrder"));
        }
    }

    #[test]
    fn what_is_no_date_gives_none() {
        assert_eq!(days(&["", "n/a", "31/31/2024", "2023-02-29", "3 months ago"], None), [""; 5]);
    }
}
