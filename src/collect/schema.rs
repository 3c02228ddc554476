//! The schema.org reviews that a page states outside its text: in JSON-LD, and in the `content`
//! attributes of microdata and RDFa.

use dom_query::Document;
use serde_json::Value;

const BODIES: &str = "[content][itemprop~=reviewBody], [content][property$=reviewBody], \
    [itemtype$=Review] > [content][itemprop=description], [typeof$=Review] > [content][property$=description]";

/// The text of each review, which may hold HTML.
pub fn reviews(document: &Document) -> Vec<String> {
    let mut reviews = Vec::new();
    for script in document.select("script[type*='ld+json' i]").nodes() {
        // Shops leave line breaks in their strings, which JSON forbids.
        let json = script.text().replace(['\n', '\r', '\t'], " ");
        let json = &json[json.find(['{', '[']).unwrap_or(0)..];
        let json = json.trim_start_matches("[CDATA[").trim_start_matches([' ', '*', '/']);
        for value in serde_json::Deserializer::from_str(json).into_iter().map_while(Result::ok) {
            gather(&value, false, &mut reviews);
        }
    }
    let bodies = document.select(BODIES);
    reviews
        .extend(bodies.nodes().iter().filter_map(|body| Some(body.attr("content")?.to_string())));
    reviews
}

/// `is_review` says whether the value stands under a `review` property.
fn gather(value: &Value, is_review: bool, reviews: &mut Vec<String>) {
    match value {
        Value::Array(values) => values.iter().for_each(|value| gather(value, is_review, reviews)),
        Value::Object(properties) => {
            let kind = &value["@type"];
            let is_review = is_review
                || kind.as_str().or(kind[0].as_str()).is_some_and(|kind| kind.ends_with("Review"));
            let text = |name: &str| {
                value[name]
                    .as_str()
                    .or(value[name]["@value"].as_str())
                    .filter(|text| !text.is_empty())
            };
            reviews.extend(
                text("reviewBody").or(text("description").filter(|_| is_review)).map(String::from),
            );
            for (name, value) in properties {
                gather(value, matches!(name.as_str(), "review" | "reviews"), reviews);
            }
        }
        _ => {}
    }
}
