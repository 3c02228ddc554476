//! Sentiment, evidence, aspects, keywords, topics and recommendations for reviews, with no server.
//!
//! A [`Classifier`] gives verdicts and their evidence. An [`Analyzer`] adds aspects, keywords,
//! topics, summaries and catalogs. Both are built from [`Packs`], each of one language.
//!
//! ```
//! use opinio::{Classifier, Label, Packs};
//!
//! let classifier = Classifier::new(&Packs::all_shipped())?;
//! let verdict = classifier.classify("Das Zimmer war nicht sauber.", None)?;
//! assert_eq!((verdict.label, verdict.language.as_str()), (Label::Negative, "de"));
//! # Ok::<(), opinio::Error>(())
//! ```

#[cfg(all(feature = "allocator", target_arch = "wasm32"))]
mod allocator;
#[cfg(feature = "analyze")]
mod analyzer;
#[cfg(feature = "analyze")]
mod aspects;
#[cfg(feature = "analyze")]
mod collect;
mod collections;
#[cfg(any(feature = "analyze", feature = "table"))]
mod date;
mod error;
#[cfg(any(feature = "table", feature = "train"))]
mod example;
#[cfg(feature = "train")]
mod job;
#[cfg(feature = "analyze")]
mod keywords;
mod language;
#[cfg(feature = "analyze")]
mod learn;
#[cfg(feature = "analyze")]
mod lexicon;
mod pack;
#[cfg(feature = "analyze")]
mod recommend;
#[cfg(any(feature = "analyze", feature = "table"))]
mod scale;
mod sentiment;
#[cfg(feature = "analyze")]
mod subjectivity;
#[cfg(feature = "analyze")]
mod syntax;
#[cfg(feature = "table")]
mod table;
mod text;
#[cfg(feature = "analyze")]
mod themes;
#[cfg(feature = "analyze")]
mod topics;
#[cfg(feature = "train")]
mod train;
#[cfg(feature = "analyze")]
mod vectors;
mod verdict;
#[cfg(feature = "wasm")]
mod wasm;

#[doc(hidden)]
pub mod internal;

#[cfg(feature = "analyze")]
pub use analyzer::{
    Analysis, AnalyzeOptions, Analyzer, AnalyzerOptions, Catalog, Collected, ContextItem, Input,
    Item, ItemDigest,
};
#[cfg(feature = "analyze")]
pub use aspects::Aspect;
#[cfg(any(feature = "analyze", feature = "table"))]
pub use date::{DateOrder, read_dates};
pub use error::{Code, Error, Result};
#[cfg(any(feature = "table", feature = "train"))]
pub use example::{Example, Grade};
#[cfg(feature = "train")]
pub use job::{Job, Progress, ProgressReporter, Step};
#[cfg(feature = "analyze")]
pub use keywords::Keyword;
pub use language::Language;
#[cfg(feature = "analyze")]
pub use lexicon::{Lexicon, Polarity, SentiWordNet};
#[cfg(feature = "train")]
pub use lexicon::{OpinionWord, merge_lexicons};
#[cfg(all(feature = "table", feature = "train"))]
pub use lexicon::{read_extracted, write_extracted};
pub use pack::{Method, ModelSize, Pack, Packs, Selection};
#[cfg(feature = "analyze")]
pub use recommend::{RecommendOptions, Recommendation, Rule, Topics, Wanted};
pub use sentiment::{Classifier, Evidence, Explanation, Sentence};
#[cfg(feature = "table")]
pub use table::{
    Chosen, FileFormat, MAX_TABLE_BYTES, OutputFormat, PerRow, ReadOptions, Row, Table,
    TableReader, TableReview, TaggedLayout, TaggedWriter, decode, decode_page, to_csv, to_xlsx,
};
#[cfg(feature = "analyze")]
pub use themes::{
    AspectExample, AspectSummary, Change, Difference, Digest, Direction, Group, LabelCounts,
    MeanRating, Mismatch, Passage, Period, Quote, Review, SummarizeOptions, Summary, Tally, Theme,
    ThemeCounts, TimeUnit, Trend,
};
#[cfg(feature = "analyze")]
pub use topics::Topic;
#[cfg(feature = "train")]
pub use train::{
    ExtractOptions, Outlook, Recipe, Report, Scorecard, Scores, Start, TellingPhrase, TrainOptions,
    Trained, extract_lexicon, telling_phrases, train_sentiment,
};
pub use verdict::{Label, Probabilities, Verdict};
