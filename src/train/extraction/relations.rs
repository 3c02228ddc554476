//! Groups of words that keep the same company or are spelled alike. What is believed of the rest of
//! a group is evidence about each of its words, which helps most with rare ones.

use super::profile::ExtractionProfile;
use crate::job::ProgressReporter;
use crate::text::Key;

/// What the words of a group share.
#[derive(Clone, Copy, Debug)]
pub(super) enum Relation {
    /// The word before them.
    Before,
    /// The word after them.
    After,
    /// Both of those.
    Frame,
    /// A place on the two sides of "and" or of a comma.
    Partner,
    /// All but their last few letters.
    Stem,
    /// Their first letters, after any negating prefix.
    Root,
    /// Their last letters.
    Ending,
}

pub(super) const RELATIONS: usize = Relation::Ending as usize + 1;

/// For each relation, the memberships seen so far: a hash of the group above a word's place.
#[derive(Clone, Debug, Default)]
pub(super) struct Links([Vec<u64>; RELATIONS]);

/// A place takes this many bits of a membership, which is enough for every distinct form.
const PLACE_BITS: u32 = 22;

impl Links {
    fn add(&mut self, relation: Relation, group: Key, place: u32) {
        self.0[relation as usize].push(group.0 << PLACE_BITS | u64::from(place));
    }

    pub fn add_neighbours(&mut self, place: u32, around: [Option<u32>; 2]) {
        let [before, after] = around.map(|word| Key(word.map_or(0, |word| u64::from(word) + 1)));
        self.add(Relation::Before, before, place);
        self.add(Relation::After, after, place);
        self.add(Relation::Frame, before.then(after), place);
    }

    pub fn add_partners(&mut self, one: u32, other: u32) {
        let pair = Key(u64::from(one.min(other)) << PLACE_BITS | u64::from(one.max(other)));
        let group = Key::default().then(pair);
        self.add(Relation::Partner, group, one);
        self.add(Relation::Partner, group, other);
    }

    pub fn add_spelling(&mut self, place: u32, word: &str, profile: &ExtractionProfile) {
        let ends = word.char_indices().map(|(at, _)| at).chain([word.len()]);
        let stems: Vec<usize> = ends.skip(4).collect();
        for &end in stems.iter().rev().take(5) {
            self.add(Relation::Stem, Key::of(&word[..end]), place);
        }
        let root = profile.without_prefix(word).unwrap_or(word);
        let end = root.char_indices().nth(5).map_or(root.len(), |(at, _)| at);
        self.add(Relation::Root, Key::of(&root[..end]), place);
        for (start, _) in word.char_indices().rev().skip(3).take(3) {
            self.add(Relation::Ending, Key::of(&word[start..]), place);
        }
    }

    /// The groups of more than one word.
    pub async fn into_relations(self, reporter: &ProgressReporter) -> Relations {
        let mut relations = Vec::new();
        for mut links in self.0 {
            links.sort_unstable();
            links.dedup();
            let mut groups = Groups::default();
            let all = links.chunk_by(|link, next| link >> PLACE_BITS == next >> PLACE_BITS);
            for group in all.filter(|group| group.len() > 1) {
                groups.sizes.push(group.len() as u32);
                groups.places.extend(group.iter().map(|link| (link % (1 << PLACE_BITS)) as u32));
            }
            relations.push(groups);
            reporter.report("relating", relations.len(), RELATIONS).await;
        }
        Relations(relations)
    }
}

#[derive(Clone, Debug, Default)]
struct Groups {
    sizes: Vec<u32>,
    places: Vec<u32>,
}

/// The groups of each relation.
#[derive(Clone, Debug)]
pub(super) struct Relations(Vec<Groups>);

impl Relations {
    /// For each word and relation, the mean value of the other words of its groups. It is shrunk
    /// toward the mean of all words, which is what a word with no group gets.
    pub fn spread(&self, values: &[f32]) -> Vec<[f32; RELATIONS]> {
        let prior = values.iter().sum::<f32>() / values.len() as f32;
        let mut means = vec![[0.0; RELATIONS]; values.len()];
        for (relation, groups) in self.0.iter().enumerate() {
            let mut sums = vec![(prior / 2.0, 0.5); values.len()];
            let mut rest = groups.places.as_slice();
            for &size in &groups.sizes {
                let (group, following) = rest.split_at(size as usize);
                let total: f32 = group.iter().map(|&place| values[place as usize]).sum();
                for &place in group {
                    let (sum, weight) = &mut sums[place as usize];
                    *sum += (total - values[place as usize]) / size as f32;
                    *weight += 1.0 - 1.0 / size as f32;
                }
                rest = following;
            }
            for (means, (sum, weight)) in means.iter_mut().zip(sums) {
                means[relation] = sum / weight;
            }
        }
        means
    }
}
