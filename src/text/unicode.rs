//! The plain forms of styled, joined and decomposed letters.
//!
//! This is Unicode's NFKC for the alphabets that reviews are written in. The libraries' tables cover
//! every script and outweigh the tokenizer many times over; the tests hold these to one of them.

/// Each combining accent, with the lower-case letters that take it, each followed by the result.
const ACCENTS: &[(char, &str)] = &[
    ('\u{300}', "aàeèiìoòuùâầăằêềôồơờưừyỳ"),
    ('\u{301}', "aáeéiíoóuúyýcćlĺnńrŕsśzźϊΐαάεέηήιίϋΰοόυύωώгѓкќâấăắêếôốơớưứ"),
    ('\u{302}', "aâeêiîoôuûcĉgĝhĥjĵsŝwŵyŷạậẹệọộ"),
    ('\u{303}', "aãnñoõiĩuũâẫăẵeẽêễôỗơỡưữyỹ"),
    ('\u{304}', "aāeēiīoōuū"),
    ('\u{306}', "aăeĕgğiĭoŏuŭийуўạặ"),
    ('\u{307}', "cċeėgġzż"),
    ('\u{308}', "aäeëiïoöuüyÿιϊυϋії"),
    ('\u{309}', "aảâẩăẳeẻêểiỉoỏôổơởuủưửyỷ"),
    ('\u{30A}', "aåuů"),
    ('\u{30B}', "oőuű"),
    ('\u{30C}', "cčdďeělľnňrřsštťzžaǎiǐoǒuǔ"),
    ('\u{31B}', "oơuư"),
    ('\u{323}', "aạeẹiịoọơợuụưựyỵ"),
    ('\u{326}', "sștț"),
    ('\u{327}', "cçgģkķlļnņrŗsştţ"),
    ('\u{328}', "aąeęiįuų"),
];

/// Letterlike symbols, small capitals and superscripts, and the letters that they stand for.
const STYLED: [&str; 2] = [
    "ℂℊℋℌℍℎℐℑℒℓℕℙℚℛℜℝℤℨℬℭℯℰℱℳℴſᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡʏᴢᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
    "CgHHHhIILlNPQRRRZZBCeEFMosabcdefghijklmnopqrstuvwyzabcdefghijklmnoprstuvwxyz",
];

/// The ASCII character that a bold, italic, circled, full-width or otherwise styled one stands for.
#[inline]
pub fn unstyled(character: char) -> char {
    match character {
        '\0'..'ſ' | '\u{300}'..'ᴀ' => character,
        _ => find_unstyled(character).map_or(character, char::from),
    }
}

#[inline(never)]
fn find_unstyled(character: char) -> Option<u8> {
    let letter = |index: u32| (index % 26) as u8 + if index % 52 < 26 { b'A' } else { b'a' };
    Some(match u32::from(character) {
        code @ 0x24B6..=0x24E9 => letter(code - 0x24B6),
        code @ 0xFF01..=0xFF5E => (code - 0xFEE0) as u8,
        code @ 0x1D400..=0x1D6A3 => letter(code - 0x1D400),
        code @ 0x1D7CE..=0x1D7FF => b'0' + ((code - 0x1D7CE) % 10) as u8,
        code @ 0x1F130..=0x1F189 if (code - 0x1F130) % 32 < 26 => letter((code - 0x1F130) % 32),
        ..0x1DC0 | 0x2071 | 0x207F | 0x2102..=0x2134 | 0xA730 | 0xA731 => {
            STYLED[1].as_bytes()[STYLED[0].chars().position(|styled| styled == character)?]
        }
        _ => return None,
    })
}

/// The letters of a lower-case ligature.
pub fn ligature(letter: char) -> Option<&'static str> {
    match letter {
        'œ' => Some("oe"),
        'ĳ' => Some("ij"),
        'ﬀ'..='ﬆ' => {
            Some(["ff", "fi", "fl", "ffi", "ffl", "st", "st"][letter as usize - 0xFB00])
        }
        _ => None,
    }
}

/// The one character for a lower-case letter with a combining accent.
pub fn compose(letter: char, accent: char) -> Option<char> {
    let mut pairs = ACCENTS.iter().find(|listed| listed.0 == accent)?.1.chars();
    std::iter::from_fn(|| pairs.next().zip(pairs.next()))
        .find(|pair| pair.0 == letter)
        .map(|pair| pair.1)
}
