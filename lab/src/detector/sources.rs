//! The texts that the detector learns from, and the samples that are drawn from them.

use crate::Lab;
use crate::corpus::TextSet;
use crate::written::Written;
use fastrand::Rng;
use opinio::internal::collect;
use opinio::internal::language::{Script, word_weight};
use opinio::internal::text::{Document, Kind, fold};
use opinio::{Code, Error, Language, Result};
use std::borrow::Cow;
use std::collections::BTreeMap;
use unicode_normalization::UnicodeNormalization;

const LANGUAGES: &str = include_str!("../../data/detector.txt");
const NEIGHBOURS: &str = include_str!("../../data/neighbours.tsv");

const MOST_REVIEWS: usize = 4000;
const MOST_WORDS: usize = 50;
/// The lengths of samples. Short ones are the hard ones.
const LENGTHS: [usize; 12] = [1, 1, 2, 2, 2, 3, 3, 4, 4, 6, 10, 18];
/// The share of samples that lose their accents, as in much typing.
const UNACCENTED: f32 = 0.1;

/// A folded word with its weight.
pub type WeightedWord<'a> = (Cow<'a, str>, u32);
type Passage = Vec<WeightedWord<'static>>;

/// One language's material.
pub struct Material {
    pub language: Language,
    pub script: Script,
    pub share: u32,
    /// Passages by their source. Each source is drawn from equally.
    reviews: Vec<Vec<Passage>>,
    written: Vec<Passage>,
    /// Words, each with the sum of the frequencies up to it.
    frequent: Vec<(String, f64)>,
    /// The running words of a language that has no list of frequencies of its own.
    scarce: Vec<String>,
}

/// The material of each language of `detector.txt`.
pub fn languages(lab: &Lab) -> Result<Vec<Material>> {
    let benchmarks = lab.corpora().benchmark_texts()?;
    let stop_words = lab.corpora().archive("en/lexicons/stopwords.tar.xz")?;
    let lines = LANGUAGES.lines().filter(|line| !line.starts_with('#'));
    let read = |line| Material::read(line, lab, &benchmarks, &stop_words).map_err(|e| e.at(line));
    lines.map(read).collect()
}

fn passage(text: &str, most: usize) -> Result<Passage> {
    let document = Document::new(text)?;
    let words = document.tokens().iter().filter(|token| token.kind == Kind::Word).take(most);
    Ok(words.map(|word| (document.folded(word).into(), word_weight(word))).collect())
}

fn passages<'a>(texts: impl Iterator<Item = &'a str>) -> Result<Vec<Passage>> {
    texts.map(|text| passage(text, MOST_WORDS)).collect()
}

impl Material {
    fn read(
        line: &str,
        lab: &Lab,
        benchmarks: &TextSet,
        stop_words: &[(String, Vec<u8>)],
    ) -> Result<Self> {
        let wrong = || Error::new(Code::InvalidArgument, "this is not a code, a share and sources");
        let mut fields = line.split(' ');
        let language: Language = fields.next().ok_or_else(wrong)?.parse()?;
        let share = fields.next().and_then(|share| share.parse().ok()).ok_or_else(wrong)?;
        let own = NEIGHBOURS.lines().filter_map(|line| line.strip_prefix(&format!("{language}\t")));
        let mut written =
            passages(own.flat_map(|text| text.split_inclusive(['.', '?', '。', '।'])))?;
        let (mut reviews, mut frequent, mut scarce) = (Vec::new(), Vec::new(), Vec::new());
        for source in fields {
            match source.split_once(':').ok_or_else(wrong)? {
                ("reviews", prefix) => reviews.extend(corpora(lab, prefix, benchmarks)?),
                ("words", code) => frequent.extend(respelled(lab, code, "")?),
                ("respelled", source) => {
                    let (code, rules) = source.split_once(':').ok_or_else(wrong)?;
                    frequent.extend(respelled(lab, code, rules)?);
                }
                ("udhr", code) => {
                    let page = collect::page(&lab.pretrained().declaration(code)?, None)?;
                    scarce.extend(passage(&page.text, usize::MAX)?);
                }
                ("stop", name) => {
                    let (_, list) =
                        stop_words.iter().find(|it| it.0.ends_with(name)).ok_or_else(wrong)?;
                    scarce.extend(passage(&String::from_utf8_lossy(list), usize::MAX)?);
                }
                _ => return Err(wrong()),
            }
        }
        if !reviews.is_empty() {
            written.extend(passages(Written::of(language)?.reviews().map(|(_, text)| text))?);
        }
        if frequent.is_empty() || !scarce.is_empty() {
            scarce.extend(written.iter().flatten().cloned());
        }
        let scarce = scarce.into_iter().map(|(word, _)| word.into_owned()).collect();
        let script = Script::LATIN;
        Ok(Self { language, script, share, reviews, written, frequent, scarce }.in_its_script())
    }

    /// Finds the script, drops the words of others, and sums the frequencies.
    fn in_its_script(mut self) -> Self {
        let mut counts = BTreeMap::<Script, usize>::new();
        for word in self.frequent.iter().map(|(word, _)| word).chain(&self.scarce) {
            *counts.entry(Script::of(word)).or_default() += 1;
        }
        let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
        self.script = commonest.map_or(Script::LATIN, |(script, _)| script);
        let belongs = |word: &str| Script::of(word) == self.script;
        for passages in self.reviews.iter_mut().chain([&mut self.written]) {
            passages.iter_mut().for_each(|passage| passage.retain(|(word, _)| belongs(word)));
            passages.retain(|passage| !passage.is_empty());
        }
        self.reviews.retain(|passages| !passages.is_empty());
        self.scarce.retain(|word| belongs(word));
        self.frequent.retain(|(word, _)| belongs(word));
        let mut sum = 0.0;
        for (_, zipf) in &mut self.frequent {
            // A little flatter than running text, as titles are.
            sum += libm::pow(10.0, 0.9 * *zipf);
            *zipf = sum;
        }
        self
    }

    pub fn has_reviews(&self) -> bool {
        !self.reviews.is_empty()
    }

    /// Draws a few words.
    pub fn sample<'a>(&'a self, random: &mut Rng, words: &mut Vec<WeightedWord<'a>>) {
        let length = *pick(random, &LENGTHS);
        let passages = match random.u32(..100) {
            ..12 if !self.written.is_empty() => Some(&self.written),
            ..62 if self.has_reviews() => Some(pick(random, &self.reviews)),
            _ => None,
        };
        words.clear();
        if let Some(passages) = passages {
            let passage = pick(random, passages);
            let last = passage.len().saturating_sub(length) as u32;
            let start = if random.u32(..3) == 0 { 0 } else { random.u32(..=last) as usize };
            let run = passage[start..].iter().take(length);
            words.extend(run.map(|(word, weight)| (Cow::from(&**word), *weight)));
        } else {
            words.extend((0..length).map(|_| (self.word(random), 2)));
        }
        if self.script == Script::LATIN && random.f32() < UNACCENTED {
            for (word, _) in words.iter_mut().filter(|(word, _)| !word.is_ascii()) {
                let letters = word.nfd().filter(|letter| letter.is_alphabetic() || *letter == '\'');
                *word = letters.map(|letter| if letter == 'ł' { 'l' } else { letter }).collect();
            }
        }
    }

    fn word(&self, random: &mut Rng) -> Cow<'_, str> {
        if let Some((_, total)) = self.frequent.last()
            && (self.scarce.is_empty() || random.bool())
        {
            let point = random.f64() * total;
            return (&self.frequent[self.frequent.partition_point(|it| it.1 < point)].0).into();
        }
        // A few hundred words would be learned by heart. The start of one joined to the end of
        // another, at a letter that they share, is a new word that looks like the language.
        let [first, second] = [(); 2].map(|()| pick(random, &self.scarce));
        let joint = first.char_indices().nth(random.u32(1..8) as usize);
        let joined = joint.and_then(|(at, letter)| Some((at, second.rfind(letter)?)));
        joined.map_or(first.into(), |(at, from)| [&first[..at], &second[from..]].concat().into())
    }
}

fn pick<'a, T>(random: &mut Rng, items: &'a [T]) -> &'a T {
    &items[random.u32(..items.len() as u32) as usize]
}

/// The reviews and titles of each corpus under a prefix, less those of the benchmarks.
fn corpora(lab: &Lab, prefix: &str, benchmarks: &TextSet) -> Result<Vec<Vec<Passage>>> {
    let corpora = lab.corpora();
    let read = |path: &String| {
        let records = corpora.sample(path, MOST_REVIEWS)?;
        let kept = records.iter().filter(|record| !benchmarks.contains(&record.text));
        passages(kept.flat_map(|record| [record.text.as_str(), &record.title]))
    };
    corpora.list(prefix)?.iter().map(read).collect()
}

/// A wordfreq list with its Zipf frequencies, changed by rules such as `ij>y,en_>e_`.
fn respelled(lab: &Lab, code: &str, rules: &str) -> Result<Vec<(String, f64)>> {
    let rules: Vec<_> = rules.split(',').filter_map(|rule| rule.split_once('>')).collect();
    let respell = |(word, zipf): (String, f32)| {
        let edged = format!("_{}_", fold(&word));
        let changed = rules.iter().fold(edged, |word, (from, to)| word.replace(from, to));
        (changed.trim_matches(['_', '\'']).into(), zipf.into())
    };
    Ok(lab.pretrained().frequencies(code.parse()?)?.into_iter().map(respell).collect())
}
