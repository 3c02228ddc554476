//! Reads a file of own themes.

use crate::files;
use opinio::{Code, Error, Result};
use std::path::Path;

/// A theme's name and its seeds.
type OwnTheme = (String, Vec<String>);

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// What a header calls the names, and the seeds.
const NAME_HEADINGS: [&str; 5] = ["theme", "name", "topic", "category", "aspect"];
const SEED_HEADINGS: [&str; 6] = ["seed", "keyword", "word", "term", "synonym", "phrase"];

/// The themes of a file of lines or of JSON.
pub fn read(path: &Path) -> Result<Vec<OwnTheme>> {
    let bytes = files::read(path)?;
    let themes = match opinio::decode(&bytes, None) {
        _ if bytes.starts_with(b"PK\x03\x04") => {
            Err("themes are not read from a workbook; save it as CSV".into())
        }
        // The error's advice is --encoding, which is for the reviews.
        Err(error) => Err(format!(
            "{}; save it as UTF-8",
            error.message.split(';').next().unwrap_or_default()
        )),
        Ok(file) if file.trim_start().starts_with(['{', '[']) => of_json(&file).map_err(|error| {
            format!(r#"{error}; write the themes as {{"Baggage": ["bag", "luggage"]}}"#)
        }),
        Ok(file) => of_lines(&file),
    };
    themes.map_err(|message| files::named(path)(Error::new(Code::InvalidArgument, message)))
}

fn of_json(file: &str) -> serde_json::Result<Vec<OwnTheme>> {
    let themes: serde_json::Map<_, _> = serde_json::from_str(file)?;
    themes.into_iter().map(|(name, seeds)| Ok((name, serde_json::from_value(seeds)?))).collect()
}

fn of_lines(file: &str) -> Result<Vec<OwnTheme>, String> {
    let mut themes = Vec::new();
    for (number, line) in (1..).zip(file.lines().flat_map(|line| line.split('\r'))) {
        let line = line.trim_matches(' ');
        let (name, seeds) = of_line(line);
        let is_blank = name.is_empty() && seeds.is_empty();
        let is_preamble = themes.is_empty()
            && (line.trim_matches('"').starts_with("sep=") || is_header(&name, &seeds));
        if is_blank || is_preamble || name.starts_with('#') {
            continue;
        }
        if name.is_empty() || line.contains(['{', '[', '`']) || line.starts_with("//") {
            return Err(format!(
                "line {number} is no theme; write one a line, as in \"Baggage: bag, luggage\", or JSON with nothing around it"
            ));
        }
        themes.push((name, seeds));
    }
    Ok(themes)
}

fn of_line(line: &str) -> OwnTheme {
    let line = line.strip_prefix("- ").or(line.strip_prefix("* ")).unwrap_or(line);
    // A spreadsheet quotes a name that has a comma, and as well a whole line that is in one cell.
    let quoted = line
        .strip_prefix('"')
        .and_then(|rest| rest.split_once('"'))
        .filter(|(name, rest)| !name.contains(':') || !rest.trim_matches(SEPARATORS).is_empty());
    let (name, seeds) = quoted
        .map(|(name, rest)| (name, rest.trim_start_matches([':', '=', ' '])))
        .or(line.split_once([':', '\t', '=']))
        .or(line.split_once(SEPARATORS))
        .unwrap_or((line, ""));
    let plain = |word: &str| word.trim().trim_matches('"').trim().to_owned();
    (plain(name), seeds.split(SEPARATORS).map(plain).filter(|seed| !seed.is_empty()).collect())
}

/// Whether a line is like `Theme,Keywords` or `Name,Seed 1,Seed 2`.
fn is_header(name: &str, seeds: &[String]) -> bool {
    let is_among = |cell: &str, headings: &[&str]| {
        let cell = cell.to_lowercase();
        let mut words =
            cell.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
        words.all(|word| headings.contains(&word.trim_end_matches('s')))
    };
    !name.is_empty()
        && !seeds.is_empty()
        && is_among(name, &NAME_HEADINGS)
        && seeds.iter().all(|seed| is_among(seed, &SEED_HEADINGS))
}

#[cfg(test)]
mod tests {
    use super::of_lines;

    #[test]
    fn themes_are_read_however_they_were_saved() {
        let expected = [("Baggage", vec!["bag", "luggage"]), ("Crew", vec![])]
            .map(|(name, seeds)| (name.to_string(), seeds.into_iter().map(String::from).collect()));
        for file in [
            "# Mine, all\nBaggage: bag, luggage\nCrew",
            "Baggage,bag,luggage\rCrew,,\r",
            "Baggage,bag,luggage\r\n,,\r\nCrew,,\r\n",
            "sep=;\nTheme;Seed 1;Seed 2\nBaggage;bag;luggage\nCrew;;",
            "Theme,Keywords\n\"Baggage\",\"bag, luggage\"\nCrew,",
            "Baggage\tbag\tluggage\n\t\t\nCrew\t\t",
            "\"Baggage: bag, luggage\"\nCrew",
            "Baggage = bag, luggage\nCrew",
            "- Baggage: bag, luggage\n- Crew",
        ] {
            assert_eq!(of_lines(file).unwrap(), expected, "{file:?}");
        }
        assert_eq!(of_lines("\"Food, drink\",meal").unwrap()[0].0, "Food, drink");
    }

    #[test]
    fn what_is_no_theme_is_refused_with_its_line() {
        for file in ["\n```json\n{}\n```", "\r\n// mine\r\n{}", "Crew\r,bag,luggage"] {
            assert!(of_lines(file).unwrap_err().starts_with("line 2 "), "{file:?}");
        }
    }
}
