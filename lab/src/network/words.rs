//! What is known of a language's words before the network learns: their pretrained vectors and
//! their classes. Every language has these in one space, which carries knowledge between them.

use crate::pretrained::{DIMENSIONS, PretrainedVectors};
use ndarray::{Array2, ArrayView1, Axis, s};
use opinio::Result;
use opinio::internal::sentiment::linear::features::{class, mark};
use opinio::internal::sentiment::vocabulary::{
    FIRST_WORD, Lexeme, MAX_GRADE, NUMBER, Role, StoredVocabulary, UNKNOWN, Vocabulary,
};

const GRADES: usize = 2 * MAX_GRADE as usize + 1;
const FIRST_ROLE: usize = DIMENSIONS + GRADES;
const FIRST_MARK: usize = FIRST_ROLE + Role::ALL.len();
/// How many numbers describe a word: its vector, grade and role, and the marks below.
pub const FEATURES: usize = FIRST_MARK + 4;
/// The mean length to which the vectors are scaled.
const LENGTH: f32 = 4.0;

/// A vocabulary with the features of its words.
pub struct WordFeatures {
    /// The vocabulary.
    pub vocabulary: Vocabulary,
    /// A row for each word and placeholder.
    pub features: Array2<f32>,
    /// A name for each row, which outlasts a change of the vocabulary.
    pub names: Vec<String>,
}

/// The spellings whose vectors stand for a word. Where words are filed under stems, those are two
/// of its forms.
pub fn encoded(lexeme: &Lexeme, stemmed: bool) -> Vec<&str> {
    let mut spellings: Vec<&str> = lexeme.spellings.iter().map(String::as_str).collect();
    if !stemmed || spellings.len() == 1 || lexeme.row.role != Role::Plain {
        return vec![spellings[0]];
    }
    spellings.remove(0);
    spellings.sort_by_key(|form| form.len());
    let mut chosen = vec![spellings[0], spellings[spellings.len() / 2]];
    chosen.dedup();
    chosen
}

impl WordFeatures {
    /// The features of a vocabulary's words.
    pub fn new(
        stored: &StoredVocabulary,
        stemmed: bool,
        vectors: &PretrainedVectors,
    ) -> Result<Self> {
        let vocabulary = Vocabulary::compile(stored)?;
        let (first, lexemes) = (usize::from(FIRST_WORD), stored.entries()?);
        let mut features = Array2::zeros((first + lexemes.len(), FEATURES));
        let grade = |grade: i8| DIMENSIONS + (grade + MAX_GRADE) as usize;
        let mut with_vectors = Vec::new();
        for (id, lexeme) in (first..).zip(&lexemes).skip(2) {
            let found: Vec<_> =
                encoded(lexeme, stemmed).iter().filter_map(|form| vectors.get(form)).collect();
            let mut row = features.row_mut(id);
            for vector in &found {
                row.slice_mut(s![..DIMENSIONS])
                    .scaled_add(1.0 / found.len() as f32, &ArrayView1::from(*vector));
            }
            row[grade(lexeme.row.grade)] = 1.0;
            row[FIRST_ROLE + lexeme.row.role as usize] = 1.0;
            if found.is_empty() { row[FIRST_MARK] = 1.0 } else { with_vectors.push(id) }
        }
        let known = features.slice(s![.., ..DIMENSIONS]).select(Axis(0), &with_vectors);
        let mean = known.mean_axis(Axis(0)).unwrap_or_default();
        let length = ((&known - &mean).pow2().sum() / with_vectors.len() as f32).sqrt();
        for id in with_vectors {
            features
                .slice_mut(s![id, ..DIMENSIONS])
                .zip_mut_with(&mean, |x, mean| *x = (*x - mean) * LENGTH / length);
        }
        for (column, id) in (FIRST_MARK + 1..).zip([UNKNOWN, NUMBER, mark::START]) {
            features[[id.into(), column]] = 1.0;
        }
        for level in -MAX_GRADE..=MAX_GRADE {
            let mut row = features.row_mut(class(level, false).into());
            (row[grade(level)], row[FIRST_ROLE], row[FIRST_MARK]) = (1.0, 1.0, 1.0);
        }
        let placeholders = (0..first).map(|id| format!("<{id}>"));
        let names = placeholders
            .chain(lexemes.into_iter().map(|mut lexeme| lexeme.spellings.swap_remove(0)));
        Ok(Self { vocabulary, features, names: names.collect() })
    }
}
