//! The Document Collector: a page's main text, with its source tags. Hasna et al. 2014, section 6.1.
//! Nothing in a page is run or fetched.

#[cfg(feature = "html")]
mod article;
#[cfg(feature = "html")]
mod markers;
#[cfg(feature = "html")]
mod outline;
#[cfg(feature = "html")]
mod page;
#[cfg(feature = "html")]
mod repeats;
#[cfg(feature = "html")]
mod reviews;
#[cfg(feature = "html")]
mod schema;
#[cfg(feature = "html")]
mod shadow;
mod sources;
#[cfg(feature = "html")]
mod tree;
#[cfg(feature = "html")]
mod trim;

#[cfg(feature = "html")]
pub use page::{Page, page};
pub use sources::Sources;
#[cfg(feature = "html")]
pub use tree::{MAX_ATTRIBUTES, MAX_HTML_BYTES, MAX_NESTING, MAX_NODES};
