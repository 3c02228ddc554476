//! Extracted lexicons as files, which every reader of lexicons takes.

use super::opinion_word::OpinionWord;
use crate::table::{self, ReadOptions, Table, write_line};
use crate::{Code, Error, Result};

const COLUMNS: [&str; 3] = ["word", "probability", "polarity"];

/// Rows of `word, probability, polarity` between tabs, under a header, in the given order.
pub fn write_extracted(words: &[OpinionWord]) -> Vec<u8> {
    let rows = words.iter().map(|OpinionWord { word, probability, polarity }| {
        [word.clone(), format!("{probability:.4}"), format!("{polarity:.3}")]
    });
    let mut file = Vec::new();
    for cells in [COLUMNS.map(String::from)].into_iter().chain(rows) {
        write_line(&mut file, cells.iter().map(String::as_str), b'\t');
    }
    file
}

/// Reads any table that has those three columns.
pub fn read_extracted(bytes: &[u8]) -> Result<Vec<OpinionWord>> {
    let refuse = |why: String| Error::new(Code::BadLexicon, why);
    let lacks = |name: &str| {
        let all = COLUMNS.join(", ");
        refuse(format!("no column is named {name}; an extracted lexicon has a header of {all}"))
    };
    let options = ReadOptions { text_columns: vec![COLUMNS[0].into()], ..ReadOptions::default() };
    let table = Table::read(bytes, &options)?;
    let [word, probability, polarity] =
        COLUMNS.map(|name| table.column(&[name]).ok_or_else(|| lacks(name)));
    let (word, probability, polarity) = (word?, probability?, polarity?);
    let read = |row: &[String]| {
        let number = |column: usize| {
            table::number(&row[column])
                .map(|number| number as f32)
                .ok_or_else(|| refuse(format!("the {} is not a number", table.columns[column])))
        };
        let word = OpinionWord {
            word: row[word].trim().into(),
            probability: number(probability)?,
            polarity: number(polarity)?,
        };
        word.check().map(|()| word).map_err(|error| refuse(error.message))
    };
    let rows = table.rows.iter().zip(&table.lines);
    rows.map(|(row, line)| read(row).map_err(|error| error.at(format_args!("line {line}"))))
        .collect()
}
