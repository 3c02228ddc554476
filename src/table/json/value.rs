//! The parts of valid JSON values, as the raw text that they were written in.

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;

/// A key and its raw value.
pub type Member<'a> = (Cow<'a, str>, &'a str);

/// The text of a value. Half of a surrogate pair, as a cut emoji leaves, is replaced.
pub fn cell(raw: &str) -> Cow<'_, str> {
    match raw.as_bytes()[0] {
        b'n' => "".into(),
        b'"' if !raw.contains('\\') => raw[1..raw.len() - 1].into(),
        b'"' => {
            let bytes: serde_bytes::ByteBuf = serde_json::from_str(raw).unwrap_or_default();
            String::from_utf8_lossy(&bytes).into_owned().into()
        }
        _ => raw.into(),
    }
}

/// The members of an object in order, or none for any other value.
pub fn members(raw: &str) -> Vec<Member<'_>> {
    struct Members;
    impl<'a> Visitor<'a> for Members {
        type Value = Vec<Member<'a>>;

        fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
            let mut members = Vec::new();
            while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
                members.push((cell(key.get()), value.get()));
            }
            Ok(members)
        }
    }
    let parse = || serde_json::Deserializer::from_str(raw).deserialize_map(Members).ok();
    raw.starts_with('{').then(parse).flatten().unwrap_or_default()
}

/// The elements of a list, or none for any other value.
pub fn elements(raw: &str) -> Vec<&str> {
    let parse = || serde_json::from_str::<Vec<&RawValue>>(raw).ok();
    raw.starts_with('[').then(parse).flatten().into_iter().flatten().map(RawValue::get).collect()
}

/// A key and a raw value, as they stand in an object.
pub fn member(key: &str, raw: &str) -> String {
    format!("{}:{raw}", serde_json::Value::from(key))
}
