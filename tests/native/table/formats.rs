//! Separators, encodings, titles, JSON's shapes, plain lines and broken files.

use super::{assert_says, read, refusal, texts};
use opinio::Code;
use opinio::{ReadOptions, Table};

const CLEAN: &str = "id,review,rating\n1,\"Warm, \"\"soft\"\" light\",5\n2,Broke in a day,1\n";
const TEXTS: [&str; 2] = ["Warm, \"soft\" light", "Broke in a day"];

#[test]
fn a_file_saved_another_way_gives_the_clean_table() {
    let clean = read(CLEAN);
    assert_eq!(clean.rows, [["1", TEXTS[0], "5"], ["2", TEXTS[1], "1"]]);
    let separated = |by: &str| CLEAN.replace("m, ", "m~").replace(',', by).replace("m~", "m, ");
    let variants = [
        separated(";"),
        separated("\t"),
        separated("|"),
        separated(", "),
        format!("sep=;\n{}", separated(";")),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', ",\n"),
        CLEAN.replace('\n', "\n\n  \n,,\n"),
        CLEAN.trim_end().into(),
        format!("\u{FEFF}{CLEAN}"),
        format!("Reviews\n\n{CLEAN}"),
        format!("Reviews of lamps, May,,\nDate,2024-05-01,\nProduct,Lamp,\n,,\n{CLEAN}"),
        CLEAN.replace("\"\"soft\"\"", "\\\"soft\\\""),
        CLEAN.replace("\n2,", "\n\u{FEFF}id,review,rating\n2,"),
    ];
    for variant in variants {
        let table = read(&variant);
        assert_eq!((&table.columns, &table.rows), (&clean.columns, &clean.rows), "{variant:?}");
    }
}

#[test]
fn utf_16_and_the_windows_encodings_are_decoded() {
    let russian = "отзыв;оценка\nОтличный чайник, быстро закипает;5\nСломался через неделю;1\n";
    let expected = ["Отличный чайник, быстро закипает", "Сломался через неделю"];
    let marked = format!("\u{FEFF}{russian}");
    assert_eq!(
        texts(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        expected
    );
    assert_eq!(
        texts(marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
        expected
    );
    let legacy = encoding_rs::WINDOWS_1251.encode(russian).0;
    assert_eq!(texts(&legacy), expected);
    assert_eq!(opinio::decode(&legacy, None).unwrap(), russian);
    assert_eq!(texts(b"text\nThe caf\xE9 wasn\x92t clean\n"), ["The café wasn’t clean"]);
}

#[test]
fn the_encoding_may_first_show_late_in_a_long_file() {
    let start = format!("id,text\n{}2,", "1,A fine kettle\n".repeat(20_000));
    let last = "Сломался через неделю. Очень плохой чайник";
    let file = [start.as_bytes(), &encoding_rs::WINDOWS_1251.encode(last).0].concat();
    assert_eq!(texts(file).last().unwrap(), last);
}

#[test]
fn random_cells_survive_writing_and_reading_with_their_lines() {
    let mut random = fastrand::Rng::with_seed(1);
    let pieces = ["good", " ", ",", ";", "\"", "\n", "\r\n", "ё", "😀", "\t"];
    let mut cell = || {
        (0..random.usize(..40)).fold("a".to_string(), |cell, _| cell + pieces[random.usize(..10)])
    };
    let rows: Vec<Vec<String>> = (0..5000).map(|_| vec![cell(), cell()]).collect();
    let table = read(opinio::to_csv(&["text".into(), "title".into()], &rows));
    assert!(table.rows == rows);
    let breaks: usize = rows[..4999].iter().flatten().map(|cell| cell.matches('\n').count()).sum();
    assert_eq!(table.lines[4999] as usize, 5001 + breaks);
}

#[test]
fn plain_lines_keep_their_commas_and_quotes() {
    let files: [&[&str]; 7] = [
        &["Good, but slow", "Bad, and ugly", "No, thank you"],
        &["Boils fast, looks great", "Loud, and it leaks", "Cheap, but it works"],
        &["\"Great\" is not the word", "\"Never again", "A 5\" screen"],
        &["good,cheap"],
        &["It costs 1,000"],
        &["[Update] It broke", "{sigh} Fine"],
        &["Good price, product, service", "Great", "Review", "Bad"],
    ];
    for lines in files {
        assert_eq!(texts(lines.join("\n")), lines);
    }
}

#[test]
fn one_column_may_have_a_header_and_quoted_line_breaks() {
    assert_eq!(texts("Review\nFast, quiet\n\"Two\nlines\"\n"), ["Fast, quiet", "Two\nlines"]);
    assert_eq!(texts("May export\n\nReview\nFast\n"), ["Fast"]);
    assert_eq!(
        texts("\"Fast, quiet\"\n\"Two\nlines\"\nFine\n"),
        ["Fast, quiet", "Two\nlines", "Fine"]
    );
}

#[test]
fn a_table_with_no_header_keeps_its_first_row() {
    let table = read("So good I came back.\t1\n\"Fresh it was not.\t0\nA 12\"\t1\n");
    assert_eq!(table.columns, ["column 1", "column 2"]);
    assert_eq!(
        table.texts().collect::<Vec<_>>(),
        ["So good I came back.", "\"Fresh it was not.", "A 12\""]
    );
}

#[test]
fn json_in_any_usual_shape_gives_the_same_table() {
    let (a, b) = (r#"{"id":1,"text":"Warm light"}"#, r#"{"text":"Broke fast","id":2}"#);
    let shapes = [
        format!("{a}\n\n{b}\n"),
        format!("[\n  {a},\n  {b},\n]"),
        format!("[[{a}],[{b}]]"),
        format!("{{\"reviews\":[{a}]}}\n{{\"reviews\":[]}}\n{{\"reviews\":[{b}]}}"),
        format!(r#"[{{"data":{{"items":[{a}]}}}},{{"data":{{"items":[{b}]}}}}]"#),
        format!(r#"{{"count":2,"data":{{"items":[{a},{b}]}}}}"#),
        format!(r#"{{"users":[{{"id":9}}],"reviews":[{a},{b}]}}"#),
        r#"{"id":{"0":1,"1":2},"text":{"0":"Warm light","1":"Broke fast"}}"#.into(),
        r#"{"id":[1,2],"text":["Warm light","Broke fast"]}"#.into(),
    ];
    for shape in shapes {
        assert_eq!(read(&shape).rows, [["1", "Warm light"], ["2", "Broke fast"]], "{shape}");
    }
    assert_eq!(texts(r#"["Warm light", null]"#), ["Warm light", ""]);
    assert_eq!(texts(r#"{"review":{"text":"Warm\nlight","stars":5}}"#), ["Warm\nlight"]);
    assert!(texts(r#"{"text":"Cut \ud83d"}"#)[0].starts_with("Cut \u{FFFD}"));
}

#[test]
fn a_late_key_becomes_a_column() {
    let table = read("{\"text\":\"Fine\"}\n".repeat(2000) + r#"{"__proto__":[1],"text":"Bad"}"#);
    assert_eq!(table.columns, ["text", "__proto__"]);
    assert_eq!((&table.rows[0][1], &table.rows[2000][1]), (&String::new(), &"[1]".into()));
}

#[test]
fn a_broken_row_is_reported_with_its_line() {
    let start = "id,text\n1,\"Two\nlines\"\n\n";
    assert_says(&refusal(format!("{start}2,Fast, quiet\n")), &["line 5", "3 cells", "2 columns"]);
    assert_says(&refusal(format!("{start}2,\"Open\n3,\"Fine\"\n")), &["line 5", "not closed"]);
    assert_says(&refusal(format!("{start}2,\"Cut sho")), &["line 5", "not closed"]);
    assert_says(
        &refusal("{\"text\":\"a\"}\n{\"text\":\"b\"\n{\"text\":\"c\"}\n"),
        &["line 2", "JSON"],
    );
    assert_says(&refusal("{\"text\":\"ё\",\"rating\":NaN}"), &["line 1", "NaN"]);
    assert_says(&refusal("[{\"text\":\"a\"},"), &["cut short"]);
    assert!(read(format!("{start}2\n")).notes[0].starts_with("line 5 (row 4) has too few cells"));
}

#[test]
fn files_of_other_kinds_are_refused_with_the_cause() {
    let files: [(&[u8], &str); 8] = [
        (b"```json\n[{\"text\":\"Fine\"}]\n```", "fence"),
        (b"// export\n[{\"text\":\"Fine\"}]", "comment"),
        (b" \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "binary"),
        (b"%PDF-1.7\n", "document"),
        (b"<!DOCTYPE html><p>Not found", "HTML"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", ".xls"),
        (b"PK\x03\x04 cut", "damaged"),
    ];
    for (file, cause) in files {
        let error = refusal(file);
        assert_eq!(error.code, Code::BadTable);
        assert_says(&error, &[cause]);
    }
}

#[test]
fn an_endless_row_is_refused_at_the_limit() {
    let error =
        opinio::TableReader::open(std::io::repeat(b'a'), &ReadOptions::default()).err().unwrap();
    assert_eq!(error.code, Code::TooLarge);
    assert_says(&error, &["line 1", "16 MB"]);
    assert_eq!(refusal(format!("id,text\n{}a\n", ",".repeat(20_000))).code, Code::TooLarge);
}

#[test]
fn no_mix_of_signs_makes_the_reader_panic() {
    let pieces = [
        "text", "label", "rating", "1", "4/5", "pos", "a b c", ",", ",", ";", "\t", "\"", "\n",
        "\n", "\r", " ", "{", "}", "[", "]", ":", "\"text\"", "null", "ё", "\u{FEFF}", "```", "//",
        "sep=",
    ];
    let (mut random, mut tables) = (fastrand::Rng::with_seed(2), 0);
    for _ in 0..20_000 {
        let file: String =
            (0..random.usize(..16)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        if let Ok(table) = Table::read(file.as_bytes(), &ReadOptions::default()) {
            assert!(table.rows.iter().all(|row| row.len() == table.columns.len()), "{file:?}");
            let examples = table.examples(&ReadOptions::default());
            assert!(
                examples
                    .iter()
                    .flat_map(|examples| &examples.rows)
                    .flatten()
                    .all(|example| example.grade().is_ok()),
                "{file:?}"
            );
            tables += 1;
        }
    }
    assert!(tables > 5000);
}

#[test]
fn nested_reviews_keep_what_their_product_says() {
    let table = read(
        r#"[{"name":"Mug","rating":4.4,"reviews":[{"text":"I love it","rating":5}]},
            {"name":"Pan","rating":3.1,"reviews":[{"rating":2},{"text":"Poor","rating":1}]}]"#,
    );
    assert_eq!(table.columns, ["text", "rating", "_parent.name", "_parent.rating"]);
    assert_eq!(table.rows[2], ["Poor", "1", "Pan", "3.1"]);
    assert_eq!((table.lines, table.chosen.rating.unwrap()), (vec![1, 2, 2], "rating".into()));
}

#[test]
fn reviews_are_reached_under_ids_and_not_taken_for_their_replies() {
    let (a, b) = (r#"{"text":"I love it"}"#, r#"{"text":"Poor lid"}"#);
    let reply =
        r#""replies":[{"text":"We are very sorry, and we hope that you will try us again"}]"#;
    let shapes = [
        format!(r#"{{"B01":[{a}],"B02":[{b}]}}"#),
        format!(r#"{{"reviews":{{"r1":{a},"r2":{b}}}}}"#),
        format!(r#"{{"data":{{"reviews":{{"edges":[{{"node":{a}}},{{"node":{b}}}]}}}}}}"#),
        format!(r#"[{a},{{"text":"Poor lid",{reply}}}]"#),
    ];
    for shape in shapes {
        assert_eq!(texts(&shape), ["I love it", "Poor lid"], "{shape}");
    }
}

#[test]
fn broken_rows_can_be_set_aside() {
    let options = ReadOptions { skip_broken: true, ..Default::default() };
    for file in [
        "id,text\n1,Fast, quiet\n2,Fine\n",
        "{\"text\":null}\n{\"text\":\"Cut\n{\"text\":\"Fine\"}",
    ] {
        assert_says(&refusal(file), &["line 2", "--skip-broken (skipBroken)"]);
        let table = Table::read(file.as_bytes(), &options).unwrap();
        assert_eq!(table.texts().last().unwrap(), "Fine");
        assert_eq!(table.notes, ["broken rows set aside: line 2"]);
    }
}

#[test]
fn a_row_of_header_words_is_data_wherever_it_stands() {
    let data = [
        "Phone,Staff,They were very rude.",
        "Chat,Delivery,It came late.",
        "Shop,Range,I love it.",
    ];
    for header in ["", "Channel,Topic,Comment\n", "How,About,What they told us\n"] {
        for at in usize::from(header.is_empty())..=data.len() {
            let mut rows = data.to_vec();
            rows.insert(at, "Email,Price,Too dear for me.");
            let file = format!("{header}{}", rows.join("\n"));
            assert_eq!(read(&file).rows.iter().filter(|row| row[0] != "How").count(), 4, "{file}");
        }
    }
}

#[test]
fn the_header_row_can_be_given() {
    let columns = |header_row| {
        let options = ReadOptions { header_row: Some(header_row), ..Default::default() };
        Table::read(b"\"Two\nlines\",x\r\n\r\nreview,n\r\nIt is fine,1\r\n", &options)
            .map(|table| table.columns)
    };
    assert_eq!(columns(3).unwrap(), ["review", "n"]);
    assert_eq!(columns(0).unwrap(), ["column 1", "column 2"]);
    assert_says(&columns(9).unwrap_err(), &["row 9", "--header-row"]);
}

#[test]
fn each_language_is_read_in_its_own_windows_encoding() {
    let lines = [
        (encoding_rs::WINDOWS_1252, "The jalapeño dip was £4, and my fiancée loved it"),
        (encoding_rs::WINDOWS_1252, "Paid £55"),
        (encoding_rs::WINDOWS_1252, "Très déçu, la pièce est arrivée cassée"),
        (encoding_rs::WINDOWS_1250, "Świetna jakość, szybka wysyłka, będę polecać"),
        (encoding_rs::WINDOWS_1254, "Ürün çok kötü, kırık geldi ve değişim yapılmadı"),
        (encoding_rs::WINDOWS_1251, "Відгук про чайник із Італії, дуже задоволена"),
    ];
    for (encoding, line) in lines {
        assert_eq!(texts(encoding.encode(&format!("id,review\n1,\"{line}\"\n")).0), [line]);
    }
}

#[test]
fn a_file_of_two_encodings_is_refused_at_the_line() {
    let line = "Сломался через неделю\n";
    let legacy = encoding_rs::WINDOWS_1251.encode(line).0;
    for count in [1, 20_000] {
        let late_legacy = [line.repeat(count).as_bytes(), &legacy].concat();
        assert_says(&refusal(late_legacy), &[&format!("line {} ", count + 1), "--encoding"]);
        assert_says(&refusal([&legacy.repeat(count), line.as_bytes()].concat()), &["--encoding"]);
    }
}

#[test]
fn a_pages_declared_charset_holds() {
    let heads = [
        "<!-- <meta charset=utf-8> --><META CHARSET='koi8-r'>",
        r#"<meta http-equiv="Content-Type" content="text/html; charset=KOI8-R">"#,
    ];
    for head in heads {
        let page = opinio::decode_page(&[head.as_bytes(), b"\xD1"].concat(), None).unwrap();
        assert_eq!(page, format!("{head}я"));
    }
}

#[test]
fn a_named_text_column_decides_which_records_are_read() {
    let file = br#"[{"name":"Steel kettle","reviews":[{"text":"I love it"},{"text":"Poor lid"}]}]"#;
    let options = ReadOptions { text_columns: vec!["name".into()], ..Default::default() };
    assert_eq!(Table::read(file, &options).unwrap().texts().collect::<Vec<_>>(), ["Steel kettle"]);
}

#[test]
fn a_data_frames_cells_stay_as_they_were_written() {
    let table =
        read(r#"{"id":[123456789012345678901234,2.50],"text":["I love it \ud83d","Poor"]}"#);
    assert_eq!([&table.rows[0][0], &table.rows[1][0]], ["123456789012345678901234", "2.50"]);
    assert!(table.rows[0][1].starts_with("I love it \u{FFFD}"));
}

#[test]
fn json_of_any_depth_is_read_and_what_lies_deep_stays_a_cell() {
    for (open, close) in [("[", "]"), (r#"{"a":"#, "}")] {
        let deep = format!("{}1{}", open.repeat(50_000), close.repeat(50_000));
        let table = read(format!(r#"{{"text":"I love it","a":{deep}}}"#));
        assert_eq!((table.columns.len(), &*table.rows[0][0]), (2, "I love it"));
        assert!(table.rows[0][1].len() > 99_000);
    }
}

#[test]
fn a_record_under_an_id_inherits_its_products_fields_but_no_endless_key() {
    let reviews = r#"{"r1":{"text":"I love it"},"r2":{"text":"Poor lid"}}"#;
    let table = read(format!(r#"[{{"name":"Mug","{}":1,"reviews":{reviews}}}]"#, "k".repeat(201)));
    assert_eq!(table.columns, ["text", "_parent.name", "_parent.key"]);
    assert_eq!(table.rows, [["I love it", "Mug", "r1"], ["Poor lid", "Mug", "r2"]]);
}

#[test]
fn a_given_encoding_reads_on_past_damage_and_says_where_that_starts() {
    let options = ReadOptions { encoding: Some("utf-8".into()), ..Default::default() };
    let table = Table::read(b"text\nFine\nThe caf\xE9 was poor\nNa\xEFve\n", &options).unwrap();
    assert_eq!(table.rows, [["Fine"], ["The caf\u{FFFD} was poor"], ["Na\u{FFFD}ve"]]);
    assert_eq!(table.notes, ["what is not UTF-8 became \u{FFFD}, first on line 3"]);
}
