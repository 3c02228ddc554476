//! The reviews by date, and the themes that rose or fell.

use super::comparison::{Population, Proportion};
use super::request::Review;
use super::summary::{Change, Direction, Period, TimeUnit, Trend};
use crate::collections::ranked;
use crate::date::{Date, DateOrder, read_dates};
use crate::{Code, Error, Result};

/// The unit is the shortest that gives no more periods than this.
const MOST_PERIODS: usize = 36;
/// Few reviews get few periods: one for this many, but at least a third of the most.
const PER_PERIOD: usize = 10;
const UNITS: [TimeUnit; 5] =
    [TimeUnit::Day, TimeUnit::Week, TimeUnit::Month, TimeUnit::Quarter, TimeUnit::Year];

/// The date of each review. It is an error if dates are given and none can be read.
pub fn dates(reviews: &[Review], order: Option<DateOrder>) -> Result<Vec<Option<Date>>> {
    let cells: Vec<_> =
        reviews.iter().map(|review| review.date.as_deref().unwrap_or_default().trim()).collect();
    let dates = read_dates(&cells, order)?;
    match cells.iter().find(|cell| !cell.is_empty()) {
        Some(cell) if dates.iter().all(Option::is_none) => {
            let cell: String = cell.chars().take(40).collect();
            let message = format!(
                "no date can be read: \"{cell}\" needs a day, month and year, as in 2024-03-05"
            );
            Err(Error::new(Code::InvalidArgument, message))
        }
        _ => Ok(dates.into_iter().map(|date| date.filter(is_real)).collect()),
    }
}

/// Programs write their day zero for a missing date, and one of those would stretch the trend over decades.
fn is_real(date: &Date) -> bool {
    !matches!(date.to_ordinal_date(), (1900 | 1970, 1) | (1969, 365))
}

/// The number of the period that a date is in. The next period has the next number.
fn period_of(unit: TimeUnit, date: Date) -> i32 {
    let month = date.year() * 12 + date.month() as i32 - 1;
    match unit {
        TimeUnit::Day => date.to_julian_day(),
        // Julian day 0 was a Monday.
        TimeUnit::Week => date.to_julian_day() / 7,
        TimeUnit::Month => month,
        TimeUnit::Quarter => month / 3,
        TimeUnit::Year => month / 12,
    }
}

/// The first day of a period.
fn start_of(unit: TimeUnit, period: i32) -> String {
    let of_day = |day| {
        let date = Date::from_julian_day(day).unwrap_or(Date::MIN);
        (date.year(), date.month() as i32, date.day())
    };
    let of_month = |month: i32| (month / 12, month % 12 + 1, 1);
    let (year, month, day) = match unit {
        TimeUnit::Day => of_day(period),
        TimeUnit::Week => of_day(period * 7),
        TimeUnit::Month => of_month(period),
        TimeUnit::Quarter => of_month(period * 3),
        TimeUnit::Year => of_month(period * 12),
    };
    format!("{year}-{month:02}-{day:02}")
}

/// The trend, if any review has a date.
pub fn trend(population: &Population, dates: &[Option<Date>]) -> Result<Option<Trend>> {
    let dated = || dates.iter().flatten().copied();
    let Some((first, last)) = dated().min().zip(dated().max()) else { return Ok(None) };
    let count = |unit| (period_of(unit, last) - period_of(unit, first)) as usize + 1;
    let most = (dated().count() / PER_PERIOD).clamp(MOST_PERIODS / 3, MOST_PERIODS);
    let unit = UNITS.into_iter().find(|&unit| count(unit) <= most).unwrap_or(TimeUnit::Year);
    let origin = period_of(unit, first);
    let parts: Vec<_> =
        dates.iter().map(|&date| Some((period_of(unit, date?) - origin) as usize)).collect();
    let tallies = population.tallies(&parts, count(unit))?;
    let start = |period: usize| start_of(unit, origin + period as i32);
    let (totals, mut found) = (population.totals(&tallies), Vec::new());
    for &(theme, label, total) in &totals {
        let (mut before, mut best) = (Proportion::default(), None::<(f32, usize, Proportion)>);
        for (period, tally) in tallies.iter().enumerate() {
            let surprise = before.surprise(total.minus(before), totals.len() * (tallies.len() - 1));
            if tally.count > 0 && surprise > best.map(|best| best.0) {
                best = surprise.map(|surprise| (surprise, period, before));
            }
            before = before.plus(Proportion::of(tally, theme, label));
        }
        if let Some((surprise, period, before)) = best {
            let (before, after) = (before.share(), total.minus(before).share());
            let direction = if after > before { Direction::Rose } else { Direction::Fell };
            let theme = population.themes[theme].name.clone();
            found.push((
                surprise,
                Change { theme, label, direction, since: start(period), before, after },
            ));
        }
    }
    let period = |(period, tally)| Period { start: start(period), tally };
    Ok(Some(Trend {
        unit,
        undated: (dates.len() - dated().count()) as u32,
        changes: ranked(found.iter().map(|found| found.0)).map(|at| found[at].1.clone()).collect(),
        periods: tallies.into_iter().enumerate().map(period).collect(),
    }))
}
