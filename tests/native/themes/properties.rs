//! What holds for the summary of any reviews, tried on seeded ones.

use super::{ANALYZER, FLIGHTS, own, pairs};
use crate::text::awkward_texts;
use fastrand::Rng;
use opinio::{Digest, Label, Review, SummarizeOptions, Summary, Tally};

const FOREIGN: [&str; 4] = [
    "Багаж потеряли, а еда была ужасная.",
    "Der Sitz war sehr bequem.",
    "La comida estaba deliciosa y el asiento era horrible.",
    "耳机用了一个星期就坏了",
];

/// Reviews of a few sentences and oddities each, with some of their ratings, dates, groups and labels.
fn samples() -> impl Iterator<Item = (Vec<Review>, Rng)> {
    let sentences = FLIGHTS.into_iter().chain(FOREIGN).map(String::from);
    let pieces: Vec<String> = sentences.chain(awkward_texts(8)).collect();
    (0..12).map(move |seed| {
        let mut random = Rng::with_seed(seed);
        let count = random.u32(1..50);
        let mut review = |_| {
            let text = Vec::from_iter(
                (0..random.u32(..4)).filter_map(|_| random.choice(&pieces).cloned()),
            );
            Review {
                text: text.join(" "),
                rating: random.bool().then(|| random.u8(1..=5).into()),
                scale: None,
                date: (random.u8(..4) > 0)
                    .then(|| format!("2024-{}-{}", random.u8(1..13), random.u8(1..29))),
                group: random
                    .choice([None, Some("North"), Some("South")])
                    .flatten()
                    .map(String::from),
                label: (random.u8(..8) == 0).then_some(Label::Neutral),
            }
        };
        (Vec::from_iter((0..count).map(&mut review)), random)
    })
}

/// Every kind of option, with no two that compete for one word or name.
fn options() -> SummarizeOptions {
    SummarizeOptions {
        rename: pairs(&[("Food", "Catering"), ("Drinks", "Catering"), ("Delay", "Waiting")]),
        hide: vec!["Refund".into(), "Zorblax".into()],
        ignore: vec!["seat belt".into(), "flight".into(), "hours".into()],
        ..own(&[("Cases", "bag, luggage"), ("Manners", "kind, cared, lovely")])
    }
}

fn summaries() -> impl Iterator<Item = (Vec<Review>, Summary)> {
    samples().zip([options(), Default::default()].into_iter().cycle()).map(
        |((reviews, _), options)| {
            let summary = ANALYZER.summarize(&reviews, &options).unwrap();
            (reviews, summary)
        },
    )
}

#[test]
fn a_theme_has_one_mention_for_each_review_that_it_counts() {
    let mut mentions = 0;
    for (reviews, summary) in summaries() {
        let counts = summary.counts;
        assert_eq!(
            (counts.positive + counts.negative + counts.neutral + counts.unknown) as usize,
            reviews.len()
        );
        assert!(summary.themes.is_sorted_by(|a, b| a.count >= b.count));
        for theme in &summary.themes {
            let with = |label| theme.mentions.iter().filter(|it| it.label == label).count() as u32;
            let labels = [Label::Positive, Label::Negative, Label::Neutral];
            assert_eq!(labels.map(with), [theme.positive, theme.negative, theme.neutral]);
            assert_eq!(theme.count, theme.positive + theme.negative + theme.neutral);
            assert_eq!(theme.count as usize, theme.mentions.len());
            assert!(theme.mentions.is_sorted_by(|a, b| a.index < b.index));
            assert_eq!(summary.themes.iter().filter(|other| other.name == theme.name).count(), 1);
            mentions += theme.count;
        }
        for aspect in &summary.aspects {
            assert_eq!(aspect.count, aspect.positive + aspect.negative + aspect.neutral);
        }
    }
    assert!(mentions > 100, "{mentions}");
}

#[test]
fn groups_and_periods_count_exactly_their_own_reviews() {
    for (reviews, summary) in summaries() {
        let check = |tally: &Tally, is_in: &dyn Fn(&Review) -> bool| {
            assert_eq!(tally.count as usize, reviews.iter().filter(|review| is_in(review)).count());
            let counts = summary.themes.iter().map(|theme| {
                theme.mentions.iter().filter(|it| is_in(&reviews[it.index as usize])).count() as u32
            });
            assert!(tally.themes.iter().map(|theme| theme.count).eq(counts));
        };
        for group in &summary.groups {
            check(&group.tally, &|review| review.group.as_ref() == Some(&group.name));
        }
        let grouped: u32 = summary.groups.iter().map(|group| group.tally.count).sum();
        assert_eq!(grouped as usize, reviews.iter().filter(|it| it.group.is_some()).count());

        let day =
            |date: &str| Vec::from_iter(date.split('-').map(|part| part.parse::<u32>().unwrap()));
        let periods = summary.trend.as_ref().map_or(&[][..], |trend| &trend.periods);
        for (at, period) in periods.iter().enumerate() {
            let days =
                day(&period.start)..periods.get(at + 1).map_or(vec![9999], |next| day(&next.start));
            check(&period.tally, &|review| {
                review.date.as_ref().is_some_and(|date| days.contains(&day(date)))
            });
        }
        let dated: u32 = periods.iter().map(|period| period.tally.count).sum();
        assert_eq!(dated as usize, reviews.iter().filter(|it| it.date.is_some()).count());
    }
}

#[test]
fn spans_slice_their_texts_in_bytes_and_in_utf16() {
    for (reviews, summary) in summaries() {
        let mut converted = summary.clone();
        converted.to_utf16(&reviews);
        let text = |index: u32| &reviews[index as usize].text;
        for (theme, converted) in summary.themes.iter().zip(&converted.themes) {
            for (bytes, units) in theme.mentions.iter().zip(&converted.mentions) {
                let passage = &text(bytes.index)[bytes.start as usize..bytes.end as usize];
                let wide = Vec::from_iter(text(units.index).encode_utf16());
                assert!(!passage.trim().is_empty());
                assert_eq!(
                    String::from_utf16(&wide[units.start as usize..units.end as usize]).unwrap(),
                    passage
                );
            }
            for quote in &theme.quotes {
                assert_eq!(text(quote.index)[quote.start as usize..quote.end as usize], quote.text);
                assert!(
                    theme
                        .mentions
                        .iter()
                        .any(|it| (it.index, it.start) == (quote.index, quote.start))
                );
            }
        }
        for example in summary.aspects.iter().flat_map(|aspect| &aspect.examples) {
            assert!(text(example.index).contains(&example.sentence));
        }
    }
}

#[test]
fn the_digests_of_any_slices_join_to_the_same_summary() {
    for (reviews, mut random) in samples() {
        let (mut digest, mut rest) = (Digest::default(), &reviews[..]);
        while !rest.is_empty() {
            let slice = rest.split_off(..random.usize(..=rest.len().min(9))).unwrap();
            let part = ANALYZER.digest(slice, None).unwrap();
            match random.bool() {
                true => digest.append(part),
                false => digest.append_bytes(&part.to_bytes()).unwrap(),
            }
        }
        assert_eq!(
            ANALYZER.summarize_digest(digest, &reviews, &options()).unwrap(),
            ANALYZER.summarize(&reviews, &options()).unwrap()
        );
    }
}

#[test]
fn the_order_within_the_options_changes_no_theme() {
    for (reviews, mut random) in samples() {
        let digest = ANALYZER.digest(&reviews, None).unwrap();
        let themes = |options: &SummarizeOptions| {
            let mut themes =
                ANALYZER.summarize_digest(digest.clone(), &reviews, options).unwrap().themes;
            // Own themes of one count stand in the order in which they were given.
            themes.sort_by(|a, b| a.name.cmp(&b.name));
            themes
        };
        let mut shuffled = options();
        random.shuffle(&mut shuffled.themes);
        shuffled.themes.iter_mut().for_each(|(_, seeds)| random.shuffle(seeds));
        random.shuffle(&mut shuffled.rename);
        random.shuffle(&mut shuffled.hide);
        random.shuffle(&mut shuffled.ignore);
        assert_eq!(themes(&shuffled), themes(&options()));
    }
}

#[test]
fn a_lower_limit_only_cuts_the_list() {
    for (reviews, mut random) in samples() {
        let digest = ANALYZER.digest(&reviews, None).unwrap();
        let themes = |limit| {
            let options = SummarizeOptions { limit, ..Default::default() };
            ANALYZER.summarize_digest(digest.clone(), &reviews, &options).unwrap().themes
        };
        let (all, limit) = (themes(usize::MAX), random.usize(..6));
        assert_eq!(themes(limit), all[..limit.min(all.len())]);
    }
}
