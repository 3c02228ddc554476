//! A workbook's cell as the text that a person sees, and as what it stores.

use crate::table::row::CellValue;
use calamine::{DataRef, ExcelDateTime, NumberFormat, Style};
use std::borrow::Cow;
use std::sync::Arc;

/// The last day of a spreadsheet's calendar is 9999-12-31.
const DAYS: std::ops::Range<f64> = 0.0..2_958_466.0;
/// Excel's other calendar starts in 1904, this many days later.
const DAYS_TO_1904: f64 = 1462.0;

/// The number format of one of a workbook's styles.
pub struct CellFormat {
    stored: Option<Arc<NumberFormat>>,
    parsed: Option<ssfmt::NumberFormat>,
    /// The least number of decimals, if that is all that the format sets. Most do no more.
    decimals: Option<usize>,
}

impl CellFormat {
    pub const GENERAL: Self = Self { stored: None, parsed: None, decimals: Some(0) };

    pub fn of(style: &Style) -> Self {
        // Excel's own limit for a code is 255 characters.
        let format = style
            .number_format
            .as_ref()
            .filter(|format| format.format_id != Some(0) && format.format_code.len() < 512);
        let parsed = format.and_then(|format| ssfmt::NumberFormat::parse(&format.format_code).ok());
        let decimals = match format.map_or("0", |format| &format.format_code) {
            "0" | "General" => Some(0),
            code => {
                code.strip_prefix("0.").filter(|rest| rest.bytes().all(|c| c == b'0')).map(str::len)
            }
        };
        Self { stored: format.cloned().map(Arc::new), parsed, decimals }
    }

    /// A formula gives its last result, and a date is written as in ISO 8601.
    pub fn read<'a>(&self, value: &DataRef<'a>, is_from_1904: bool) -> (Cow<'a, str>, CellValue) {
        let number =
            |text: String, number| (text.into(), CellValue::Number(number, self.stored.clone()));
        match value {
            DataRef::Empty => ("".into(), CellValue::Text),
            DataRef::SharedString(text) => ((*text).into(), CellValue::Text),
            DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                (text.clone().into(), CellValue::Text)
            }
            DataRef::Error(error) => (error.to_string().into(), CellValue::Text),
            DataRef::Bool(truth) => {
                (if *truth { "TRUE" } else { "FALSE" }.into(), CellValue::Truth(*truth))
            }
            DataRef::Int(value) => number(self.number(*value as f64), *value as f64),
            DataRef::Float(value) => number(self.number(*value), *value),
            DataRef::DateTime(time) => match time.as_f64() {
                days if !DAYS.contains(&days) => number(days.to_string(), days),
                days if time.is_duration() => {
                    number(self.formatted(days).unwrap_or(days.to_string()), days)
                }
                days if is_from_1904 && days >= 1.0 => number(iso(time), days + DAYS_TO_1904),
                days => number(iso(time), days),
            },
        }
    }

    fn formatted(&self, value: f64) -> Option<String> {
        let format = self.parsed.as_ref().filter(|_| value.abs() < 1e15)?;
        Some(format.try_format(value, &ssfmt::FormatOptions::default()).ok()?.trim().into())
    }

    /// A number in its format, unless that hides some of its digits or its sign.
    fn number(&self, value: f64) -> String {
        let is_percent = self.parsed.as_ref().is_some_and(ssfmt::NumberFormat::is_percentage);
        let mut plain = if is_percent { value * 100.0 } else { value }.to_string();
        // A spreadsheet shows 15 digits, which hides the errors of binary fractions.
        if plain.len() > 16 && plain.contains('.') {
            let rounded =
                plain.parse().and_then(|exact: f64| format!("{exact:.14e}").parse::<f64>());
            plain = rounded.map_or(plain, |rounded| rounded.to_string());
        }
        if let Some(decimals) = self.decimals {
            let written = plain.find('.').map_or(0, |point| plain.len() - point - 1);
            plain.extend((written == 0 && decimals > 0).then_some('.'));
            plain.extend(std::iter::repeat_n('0', decimals.saturating_sub(written)));
            return plain;
        }
        let is_whole = |text: &String| {
            let digits = text.replace(|c: char| !c.is_ascii_digit() && c != '.', "");
            digits.parse() == plain.trim_start_matches('-').parse::<f64>()
                && (value >= 0.0 || text.contains(['-', '(']))
        };
        let shown = self.formatted(value).filter(is_whole);
        shown.unwrap_or_else(|| plain + if is_percent { "%" } else { "" })
    }
}

fn iso(time: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    let clock = format!("{hour:02}:{minute:02}:{second:02}");
    match time.as_f64() {
        ..1.0 => clock,
        serial if serial.fract() == 0.0 => date,
        _ => format!("{date} {clock}"),
    }
}
