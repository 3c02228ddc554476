//! Learners and metrics that know nothing of text.
