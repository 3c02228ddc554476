//! HTML to main text and source tags.

use opinio::Code;
use opinio::internal::collect::{
    self, MAX_ATTRIBUTES, MAX_HTML_BYTES, MAX_NESTING, MAX_NODES, Sources,
};

const REVIEWS: [&str; 4] = [
    "Broke in a week.",
    "I took this tent to the mountains in March, and it stood through two nights of wind, rain and sleet. The poles are stiff, the seams are taped, and the porch is big enough for two packs.",
    "Отличная палатка!",
    "Too heavy for hiking, fine for the car.",
];

fn text(html: &str) -> String {
    collect::page(html, None).unwrap().text
}

fn description() -> String {
    let paragraph = "<p>The Ridge is a tent for two, with aluminium poles, a double wall, two doors and a porch, made for three seasons and tested in wind.</p>";
    format!("<div class=description>{}</div>", paragraph.repeat(8))
}

fn shop(main: &str) -> String {
    format!(
        "<title>Shop</title><nav><a href=/>Home</a> <a href=/cart>Basket</a></nav><div>{main}</div>
        <div class=sidebar><a href=/stove>Stoves on sale</a></div><footer>All rights reserved</footer>"
    )
}

#[test]
fn an_article_loses_its_menus_scripts_and_comments() {
    let comment = "<div class=comment><p>What a fine post it is, really.</p><b class=rating>12 likes</b></div>";
    let comments = format!("<div id=comments>{}</div>", comment.repeat(3));
    let found =
        text(&shop(&format!("<h1>Ridge</h1><script>track()</script>{}{comments}", description())));
    assert!(found.starts_with("Ridge\n\nThe Ridge is a tent"), "{found}");
    assert!(found.ends_with("tested in wind."), "{found}");
    assert!(!found.contains("track"));
}

#[test]
fn a_page_of_reviews_keeps_each_review_once() {
    let layouts = [
        ("", "<div class='review'><p>{}</p><div><a href=#>Report abuse</a></div></div>"),
        ("", "<li itemprop=review><span itemprop=reviewBody>{}</span></li>"),
        ("", "<div class='comment ProductReview_card' style='display:none'>{}</div>"),
        ("<h2>What 4 reviews say</h2>", "<div class=x1><b>Ann</b><p>{}</p></div>"),
        ("<h2>Отзывы</h2>", "<div class=comment>{}</div>"),
        ("", "<div class=x1><i class='rating r4'></i><p>{}</p></div>"),
        ("", "<section class=x1><span>★★★☆☆</span><p>{}</p></section>"),
    ];
    for (heading, card) in layouts {
        let cards: String = REVIEWS.map(|review| card.replace("{}", review)).concat();
        for before in [String::new(), description()] {
            let found = text(&shop(&format!("{before}{heading}<div>{cards}</div>")));
            for review in REVIEWS {
                assert_eq!(found.matches(review).count(), 1, "{card}: {found}");
            }
            assert!(!found.contains("Basket") && !found.contains("rights"), "{card}: {found}");
        }
    }
}

#[test]
fn one_long_review_does_not_hide_its_unmarked_neighbours() {
    let long = format!("<p>{}</p>", REVIEWS[1]).repeat(9);
    let cards = [REVIEWS[0], &long, REVIEWS[3]]
        .map(|body| format!("<div class=x1><b>Ann</b><div>{body}</div></div>"));
    let found = text(&shop(&cards.concat()));
    assert!(found.contains(REVIEWS[0]) && found.contains(REVIEWS[3]), "{found}");
}

const COMPLAINTS: [&str; 3] = [
    "It leaked on the first day and the handle is flimsy.",
    "Awful smell of plastic, I sent it back.",
    "Died after a month, terrible quality.",
];

fn saved(name: &str) -> String {
    text(&std::fs::read_to_string(format!("tests/fixtures/pages/{name}.html")).unwrap())
}

/// What a page says after its description.
fn reviews(text: &str) -> Vec<&str> {
    let after = text.rsplit_once("leaflet.").or(text.rsplit_once("in wind.")).unwrap().1;
    after.split("\n\n").filter(|block| !block.is_empty()).collect()
}

#[test]
fn saved_pages_give_each_review_once_and_nothing_around_it() {
    for name in
        ["json-ld", "microdata", "shadow-root", "read-more", "owner-reply", "hidden-messages"]
    {
        assert_eq!(reviews(&saved(name)), COMPLAINTS, "{name}");
    }
    assert_eq!(reviews(&saved("one-comment")), ["Sam", COMPLAINTS[0]]);
    assert!(saved("cons-list").ends_with("Cons\n\nLeaks\n\nVery loud"));
}

#[test]
fn a_review_is_whole_and_alone_in_every_layout() {
    let json = r#"<script type="application/ld+json">{"@graph":[{"@type":["Review"],"description":"{all}"}]}</script>"#;
    let thanks = "We are delighted that you chose our wonderful shop.";
    let layouts = [
        "<div typeof=Review><span property=reviewBody>{all}</span></div>",
        "<div typeof=schema:Review><meta property=schema:reviewBody content='{all}'></div>",
        "<div itemscope itemtype=//schema.org/Review><p itemprop=reviewBody hidden>{all}</p></div>",
        "<div class=review><p>{all}</p></div>{json}",
        "<div class=review><p>{head}… <a href=#>more</a></p></div>{json}",
        "<div class=review><p>{all}</p></div><div class=review hidden><p>{all}</p></div>",
        "<p class=review>{head}<span>...</span><span hidden>{tail}</span> <span>Read more</span></p>",
        "<div class=review><p hidden>{all}</p><p>{head}...</p></div>",
        "<div class=review><p>{head}</p><p style='display: none'>{all}</p></div>",
        "<details class=review><summary>{head}…</summary><p>{all}</p></details>",
        "<div class='review has-reply'><p>{all}</p></div><div class=review-response>{thanks}</div>",
        "<div class=review><p>{all}</p><div><h5>Reply from Acme Ltd</h5><p>{thanks}</p></div></div>",
        "<div class=review><p>{all}</p><b>Ответ магазина</b><p>{thanks}</p></div>",
        "<div class=review><p>{all}</p><p>Seller's response: {thanks}</p></div>",
        "<div class=review><p>{all}</p><p>3 people found this helpful</p><p hidden>Saved!</p></div>",
        "<div class=review><p>{all}</p></div><form id=review-form><label>Loved it? Tell us!</label></form>",
        "<x-card class=review><template shadowrootmode=open><p><slot name=a>Empty</slot><slot></slot></p></template>\
         {tail}<span slot=a>{head}</span><i slot=none>Unseen</i></x-card>",
    ];
    for layout in layouts {
        let cards = COMPLAINTS.map(|review| {
            let (head, tail) = review.split_at(19);
            let pieces = [
                ("{json}", json),
                ("{all}", review),
                ("{head}", head),
                ("{tail}", tail),
                ("{thanks}", thanks),
            ];
            pieces.iter().fold(layout.to_string(), |card, (name, piece)| card.replace(name, piece))
        });
        let found = text(&shop(&format!("{}<div>{}</div>", description(), cards.concat())));
        assert_eq!(reviews(&found), COMPLAINTS, "{layout}");
    }
}

#[test]
fn reviews_that_resemble_replies_controls_or_teasers_are_kept() {
    let written = [
        "Fine.",
        "No response from the seller",
        "Owner never replied",
        "Staff were <b>helpful</b>",
        "Not worth it...",
        "Not worth it at this price",
        "Fine.",
    ];
    let cards = written.map(|review| format!("<div class=review><p>{review}</p></div>"));
    let found = text(&shop(&(description() + &cards.concat())));
    assert_eq!(
        reviews(&found),
        written.map(|review| review.replace("<b>", "").replace("</b>", ""))
    );
}

#[test]
fn a_body_that_is_opened_again_and_again_is_read() {
    let bodies: String = (0..60_000).map(|n| format!("<body a{n}=1><html b{n}>")).collect();
    assert_eq!(text(&format!("<p>Fine{bodies}")), "Fine");
}

#[test]
fn broken_html_is_read_as_a_browser_reads_it() {
    assert_eq!(
        text("<p>Good <b>so<i>lid</b> tent</i><p>Fish &amp chips &lt;3 <!-- x"),
        "Good solid tent\n\nFish & chips <3"
    );
    assert_eq!(text("1 < 2,\n  and<br>so on</div></span>"), "1 < 2, and\nso on");
    for empty in ["", " ", "<", "<html><body>", "<script>alert(1)", "<frameset>"] {
        assert_eq!(text(empty), if empty == "<" { "<" } else { "" });
    }
}

#[test]
fn a_thousand_unclosed_reviews_are_all_read() {
    let html: String =
        (0..1000).map(|n| format!("<div class=review>Review {n} is fine.")).collect();
    assert_eq!(text(&html).matches("is fine.").count(), 1000);
}

#[test]
fn source_tags_hold_the_text_of_each_place() {
    let html = "<title> Ridge\n tent </title><META NAME=Description content='A tent for two'><h1>Ridge</h1>
        <h2>Set<i>up</i></h2><p>See <a href=/poles>the poles</a>.<img alt='Green porch'><img alt=''>";
    let expected = Sources {
        url: "shop example палатка ridge 2".into(),
        title: "Ridge tent".into(),
        description: "A tent for two".into(),
        headings: "Ridge\n\nSetup".into(),
        links: "the poles".into(),
        image_alts: "Green porch".into(),
    };
    let url = "https://shop.example/%D0%BF%D0%B0%D0%BB%D0%B0%D1%82%D0%BA%D0%B0/ridge-2";
    assert_eq!(collect::page(html, Some(url)).unwrap().sources, expected);
}

#[test]
fn a_page_past_a_limit_is_refused_with_the_limit() {
    let attributes: String = (0..MAX_ATTRIBUTES * 2).map(|n| format!(" a{n}")).collect();
    for (html, limit) in [
        (" ".repeat(MAX_HTML_BYTES + 1), MAX_HTML_BYTES),
        ("<div>".repeat(1_000_000), MAX_NESTING),
        (format!("<table>{}", "<span>".repeat(100_000)), MAX_NESTING),
        ("<br>".repeat(MAX_NODES + 1), MAX_NODES),
        (format!("<p{attributes}>"), MAX_ATTRIBUTES),
    ] {
        let error = collect::page(&html, None).unwrap_err();
        assert_eq!(error.code, Code::TooLarge);
        assert!(error.message.contains(&limit.to_string()), "{error}");
    }
}

#[test]
fn random_tag_soup_never_fails() {
    let pieces: Vec<&str> = "<table> <tr> <td> </table> <div> </div> <p> <b> </b> <h1> <li> <br> <svg> </svg> <select> <template> <body> <form> <font> <img> <a\thref=x> </a> <div\tclass=review> <div><template\tshadowrootmode=open> </template> <slot> <p\thidden> … Cons <!-- --> &amp ё word, ★ < \" \0"
        .split(' ')
        .collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let html: String = (0..60).map(|_| pieces[random.usize(..pieces.len())]).collect();
        assert!(text(&format!("<h1>Kept</h1>{html}")).starts_with("Kept"), "{html}");
    }
}
