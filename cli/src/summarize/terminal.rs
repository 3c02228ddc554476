//! A summary as plain text.

use opinio::{Change, Difference, Direction, Label, LabelCounts, Review, Summary};

/// The most characters of a name, and of a quote.
const NAME: usize = 28;
const QUOTE: usize = 96;
/// The most lines of each list below the themes.
const LISTED: usize = 8;

/// Users' text on one line, without whatever would steer a terminal.
fn plain(text: &str, most: usize) -> String {
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words = text
        .split(|letter: char| letter.is_whitespace() || steers(letter))
        .filter(|word| !word.is_empty());
    let line = words.collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(most - 1) {
        Some((cut, _)) if line.chars().nth(most).is_some() => format!("{}…", &line[..cut]),
        _ => line,
    }
}

fn percent(share: f64) -> String {
    format!("{:.*}%", usize::from(share > 0.0 && share < 0.0995), share * 100.0)
}

fn side(label: Label, theme: &str) -> String {
    format!(
        "{} {}",
        if label == Label::Positive { "praise of" } else { "complaints about" },
        plain(theme, NAME)
    )
}

/// The summary, for people.
pub fn table(summary: &Summary, reviews: &[Review]) -> String {
    let sections = [
        vec![headline(summary, reviews.len())],
        themes(summary),
        titled("In their words", quotes(summary)),
        titled("Changes", changes(summary)),
        titled("Groups", groups(summary)),
        titled("Ratings that contradict their text", mismatches(summary, reviews)),
    ];
    let sections = sections.iter().filter(|lines| !lines.is_empty());
    sections.map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

fn titled(title: &str, lines: Vec<String>) -> Vec<String> {
    let title = (!lines.is_empty()).then(|| title.to_owned());
    title.into_iter().chain(lines.into_iter().map(|line| format!("  {line}"))).collect()
}

fn headline(summary: &Summary, total: usize) -> String {
    let LabelCounts { positive, negative, neutral, unknown } = summary.counts;
    let parts = [
        (positive, "positive"),
        (negative, "negative"),
        (neutral, "neutral"),
        (unknown, "in other languages"),
    ];
    let parts = parts.into_iter().filter(|(count, _)| *count > 0);
    let shares: Vec<_> = parts
        .map(|(count, name)| format!("{} {name}", percent(f64::from(count) / total as f64)))
        .collect();
    let rating = summary
        .rating
        .map(|rating| format!(" Mean rating {:.2} of {}.", rating.mean, rating.scale));
    match total {
        0 => "No reviews.".into(),
        _ => format!(
            "{total} review{}: {}.{}",
            if total == 1 { "" } else { "s" },
            shares.join(", "),
            rating.unwrap_or_default()
        ),
    }
}

fn themes(summary: &Summary) -> Vec<String> {
    let names: Vec<_> = summary.themes.iter().map(|theme| plain(&theme.name, NAME)).collect();
    let Some(width) = names.iter().map(|name| name.chars().count().max(5)).max() else {
        return vec!["No themes were found.".into()];
    };
    let cost = |text: String| summary.rating.map_or_else(String::new, |_| format!("  {text:>10}"));
    let header = format!(
        "{:width$}  Reviews  Praise  Complaints{}  Terms",
        "Theme",
        cost("Stars lost".into())
    );
    let rows = summary.themes.iter().zip(&names).map(|(theme, name)| {
        let lost = cost(theme.impact.map_or_else(String::new, |stars| format!("{stars:.2}")));
        let terms = plain(&theme.terms[..theme.terms.len().min(4)].join(", "), 2 * NAME);
        format!(
            "{name:width$}  {:>7}  {:>6}  {:>10}{lost}  {terms}",
            theme.count, theme.positive, theme.negative
        )
    });
    [header].into_iter().chain(rows).collect()
}

fn quotes(summary: &Summary) -> Vec<String> {
    let quoted = summary.themes.iter().filter_map(|theme| Some((theme, theme.quotes.first()?)));
    quoted
        .take(LISTED)
        .map(|(theme, quote)| {
            format!("{}: \"{}\"", plain(&theme.name, NAME), plain(&quote.text, QUOTE))
        })
        .collect()
}

fn changes(summary: &Summary) -> Vec<String> {
    let line = |Change { theme, label, direction, since, before, after }: &Change| {
        let verb = if *direction == Direction::Rose { "rose" } else { "fell" };
        format!(
            "Since {since}, {} {verb} from {} of reviews to {}.",
            side(*label, theme),
            percent(*before),
            percent(*after)
        )
    };
    let Some(trend) = &summary.trend else { return Vec::new() };
    let mut lines: Vec<_> = trend.changes.iter().take(LISTED).map(line).collect();
    lines.extend(lines.is_empty().then(|| "No theme rose or fell by more than chance.".into()));
    lines
        .extend((trend.undated > 0).then(|| format!("Reviews without a date: {}.", trend.undated)));
    lines
}

fn groups(summary: &Summary) -> Vec<String> {
    let difference = |Difference { theme, label, share, others }: &Difference| {
        let more = if share > others {
            "more"
        } else if *label == Label::Positive {
            "less"
        } else {
            "fewer"
        };
        format!(
            "  {more} {}: {}, against {} elsewhere",
            side(*label, theme),
            percent(*share),
            percent(*others)
        )
    };
    let mut lines = Vec::new();
    for group in summary.groups.iter().take(LISTED) {
        let (name, count) = (plain(&group.name, 2 * NAME), group.tally.count);
        let negative = percent(f64::from(group.tally.negative) / f64::from(count));
        let rating =
            group.tally.rating.map_or_else(String::new, |mean| format!(", rated {mean:.2}"));
        lines.push(format!("{name}: {count}, {negative} negative{rating}"));
        lines.extend(group.differences.iter().take(2).map(difference));
    }
    lines.extend(rest(summary.groups.len(), LISTED));
    lines
}

fn mismatches(summary: &Summary, reviews: &[Review]) -> Vec<String> {
    let shown = summary.mismatches.iter().take(LISTED / 2).map(|mismatch| {
        let text = plain(&reviews[mismatch.index as usize].text, QUOTE);
        format!("{} of {}: \"{text}\"", mismatch.rating, mismatch.scale)
    });
    shown.chain(rest(summary.mismatches.len(), LISTED / 2)).collect()
}

fn rest(count: usize, shown: usize) -> Option<String> {
    (count > shown).then(|| format!("and {} more", count - shown))
}
