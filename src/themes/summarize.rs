//! Makes a summary of a digest.

use super::comparison::Population;
use super::digest::{Digest, Remark, clearest_by_thing};
use super::edits::{Edits, name_key};
use super::grouping::Grouping;
use super::languages::Languages;
use super::numbering::Numbering;
use super::own::OwnThemes;
use super::ratings::ScaledRatings;
use super::request::{Review, SummarizeOptions};
use super::summary::{LabelCounts, Passage, Summary, Theme};
use super::wording::Wording;
use super::{aspects, quotes, topical, trend};
use crate::collections::ranked;
use crate::text::{Key, KeyMap};
use crate::{Label, Language, Result};

/// Among this many reviews or more, one alone makes no theme.
const FEW: usize = 20;

/// The summary of some reviews, given their digest. Offsets count bytes.
pub fn summarize(
    mut digest: Digest,
    reviews: &[Review],
    options: &SummarizeOptions,
    languages: &dyn Languages,
) -> Result<Summary> {
    options.check(reviews)?;
    digest.check(reviews)?;
    let (ratings, dates) =
        (ScaledRatings::new(reviews)?, trend::dates(reviews, options.date_order)?);
    let aspects = aspects::merge(&digest, reviews);
    let mut themes = themes(&mut digest, reviews, options, languages)?;
    themes.iter_mut().for_each(|theme| theme.impact = ratings.impact(&theme.mentions));
    for (digested, review) in digest.reviews.iter_mut().zip(reviews) {
        if let Some(label) = review.label.filter(|&label| label != digested.label) {
            digested.label = label;
            digested.score =
                f32::from(label == Label::Positive) - f32::from(label == Label::Negative);
        }
    }
    let population = Population { digest: &digest, ratings: &ratings.values, themes: &themes };
    let count =
        |label| digest.reviews.iter().filter(|digested| digested.label == label).count() as u32;
    let [positive, negative, neutral, unknown] =
        [Label::Positive, Label::Negative, Label::Neutral, Label::Unknown].map(count);
    Ok(Summary {
        counts: LabelCounts { positive, negative, neutral, unknown },
        rating: ratings.mean,
        aspects,
        trend: trend::trend(&population, &dates)?,
        groups: population.groups(reviews)?,
        mismatches: ratings.mismatches(reviews, &digest),
        themes,
    })
}

fn themes(
    digest: &mut Digest,
    reviews: &[Review],
    options: &SummarizeOptions,
    languages: &dyn Languages,
) -> Result<Vec<Theme>> {
    let spoken = spoken(digest, languages);
    let edits = Edits::new(options, &spoken, languages)?;
    let own_themes = OwnThemes::new(&options.themes, &spoken, languages)?;
    let (count, mut remarks) = themed_remarks(digest, reviews, &own_themes, &edits, languages)?;
    let digest = &*digest;
    let fewest = if reviews.len() < FEW { 1 } else { 2 };
    // The distinct names, each with whether it is an own theme's, and the one that each theme has.
    let (mut named, mut named_as) = (Vec::<(String, bool)>::new(), Vec::new());
    let mut names = Numbering::default();
    for (theme, wording) in wordings(digest, &remarks, count).iter().enumerate() {
        let own = options.themes.get(theme).map(|(name, _)| name.clone());
        let (is_own, is_common) = (own.is_some(), wording.weight() >= fewest as f32);
        let name = own.or_else(|| is_common.then(|| wording.name(&spoken, languages)));
        let name = name.map(|name| edits.name(name)).transpose()?.flatten();
        named_as.push(name.map(|name| names.place(name_key(&name), &mut named, || (name, is_own))));
    }
    remarks.retain_mut(|(theme, _)| named_as[*theme].map(|place| *theme = place).is_some());
    let wordings = wordings(digest, &remarks, named.len());
    let lists =
        clearest_by_thing(&mut remarks.iter().map(|(theme, remark)| (*theme, remark)), named.len());
    let mut room = options.limit.saturating_sub(named.iter().filter(|(_, is_own)| *is_own).count());
    let mut themes = Vec::new();
    for theme in ranked(lists.iter().map(|list| list.len() as f32)) {
        let ((name, own), remarks) = (named[theme].clone(), &lists[theme]);
        if !own && (room == 0 || remarks.len() < fewest) {
            continue;
        }
        room -= usize::from(!own);
        let count = |label| remarks.iter().filter(|remark| remark.label == label).count() as u32;
        let passage = |remark: &&Remark| {
            let passage = remark.passage();
            Passage {
                index: remark.review,
                start: passage.start,
                end: passage.end,
                label: remark.label,
            }
        };
        themes.push(Theme {
            name,
            own,
            terms: wordings[theme].terms(),
            count: remarks.len() as u32,
            positive: count(Label::Positive),
            negative: count(Label::Negative),
            neutral: count(Label::Neutral),
            mentions: remarks.iter().map(passage).collect(),
            quotes: quotes::choose(remarks, digest, reviews, languages),
            impact: None,
        });
    }
    Ok(themes)
}

/// The number of themes, and every remark on one with its theme's index. A theme's remarks come in
/// the order of their reviews.
fn themed_remarks(
    digest: &mut Digest,
    reviews: &[Review],
    own_themes: &OwnThemes,
    edits: &Edits,
    languages: &dyn Languages,
) -> Result<(usize, Vec<(usize, Remark)>)> {
    let (heads, head_of) = topical::heads(digest, languages)?;
    let kept = digest.spellings.iter().zip(head_of);
    let kept = kept
        .map(|(spelling, head)| Some(&heads[head]).filter(|head| !edits.ignores(spelling, head)));
    let grouping = Grouping::new(digest, &kept.collect::<Vec<_>>(), own_themes);
    let mut remarks = grouping.remarks(digest);
    edits.drop_phrases(&mut remarks, digest, reviews);
    let seeded = own_themes.search(digest, reviews, &remarks, languages)?;
    if !seeded.is_empty() {
        remarks.extend(seeded);
        remarks = ranked(remarks.iter().map(|(_, remark)| -(remark.review as f32)))
            .map(|at| remarks[at])
            .collect();
    }
    Ok((grouping.count, remarks))
}

/// The loaded languages that the reviews are in, those of the most reviews first.
fn spoken(digest: &Digest, languages: &dyn Languages) -> Vec<Language> {
    let mut counts = Vec::<(Language, f32)>::new();
    for digested in digest.reviews.iter().filter(|digested| digested.label != Label::Unknown) {
        match counts.iter_mut().find(|(language, _)| *language == digested.language) {
            Some((_, count)) => *count += 1.0,
            None => counts.push((digested.language, 1.0)),
        }
    }
    counts.retain(|&(language, _)| languages.vectors(language).is_some());
    ranked(counts.iter().map(|count| count.1)).map(|index| counts[index].0).collect()
}

/// How each of `count` themes is spelled.
fn wordings<'a>(digest: &'a Digest, remarks: &[(usize, Remark)], count: usize) -> Vec<Wording<'a>> {
    let mut wordings: Vec<_> = (0..count).map(|_| Wording(Vec::new())).collect();
    let mut places = KeyMap::<u32>::default();
    for &(theme, Remark { spelling, .. }) in remarks {
        let entries = &mut wordings[theme].0;
        let place = *places
            .entry(Key((theme as u64) << 32 | u64::from(spelling)))
            .or_insert(entries.len() as u32);
        match entries.get_mut(place as usize) {
            Some(entry) => entry.1 += 1.0,
            None => entries.push((&digest.spellings[spelling as usize], 1.0)),
        }
    }
    wordings
}
