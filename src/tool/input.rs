//! Reads the tokens of an input as they arrive, and says where and why one is bad.

use anyhow::{Context, Error, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fmt::Display;
use std::io::{BufRead, BufReader, Read};
use std::ops::RangeInclusive;
use utf8_chars::BufReadCharsExt;

/// The most blank characters in one input, so that an endless stream of them ends.
pub const MAX_BLANKS: usize = 10_000_000;

/// The most characters of a token that are read as a number or shown in a message.
const MAX_WORD: usize = 24;

/// A line and a column, both counted from 1, the column in characters.
#[derive(Clone, Copy)]
pub struct Place {
    line: usize,
    column: usize,
}

impl Place {
    pub fn error(self, expected: impl Display, found: impl Display) -> Error {
        let Place { line, column } = self;
        anyhow!("line {line}, column {column}: expected {expected}, found {found}")
    }
}

/// Reads no more after the first end of input. A terminal would wait for a second Ctrl-D.
struct UntilEnd<R>(Option<R>);

impl<R: Read> Read for UntilEnd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |source| source.read(buffer))?;
        if count == 0 && !buffer.is_empty() {
            self.0 = None;
        }
        Ok(count)
    }
}

pub struct Reader<'a> {
    source: Box<dyn BufRead + 'a>,
    /// The character at `place`, or `None` at the end.
    next: Option<char>,
    place: Place,
    token: Place,
    blanks: usize,
}

impl<'a> Reader<'a> {
    /// Reads all of `source` with `read`. The text is UTF-8, or what its byte-order mark says.
    pub fn read_all<T>(source: impl Read + 'a, read: fn(&mut Reader) -> Result<T>) -> Result<T> {
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(UntilEnd(Some(source)));
        let place = Place { line: 1, column: 1 };
        let mut reader = Reader {
            source: Box::new(BufReader::new(text)),
            next: None,
            place,
            token: place,
            blanks: 0,
        };
        reader.fetch()?;
        let value = read(&mut reader)?;
        match reader.word()? {
            word if word.is_empty() => Ok(value),
            word => Err(reader.token.error("the end of the input", describe(&word))),
        }
    }

    /// Where the latest token began.
    pub fn token(&self) -> Place {
        self.token
    }

    /// Reads a whole number within `range`. `name` is what messages call it.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize> {
        let word = self.word()?;
        match word.parse() {
            Ok(value) if range.contains(&value) && word.len() <= MAX_WORD => Ok(value),
            _ => {
                let expected =
                    format!("{name}, a number from {} to {}", range.start(), range.end());
                Err(self.token.error(expected, describe(&word)))
            }
        }
    }

    /// Reads a string over `alphabet` whose length is within `lengths`.
    pub fn string(
        &mut self,
        name: &str,
        alphabet: &[u8],
        lengths: RangeInclusive<usize>,
    ) -> Result<Vec<u8>> {
        let (shortest, longest) = lengths.into_inner();
        let count = if shortest == longest { "n =" } else { "at most" };
        let expected = format!("{name}, a string of {count} {}", characters(longest));
        let mut allowed = [false; 256];
        alphabet.iter().for_each(|&c| allowed[usize::from(c)] = true);

        self.skip_blanks()?;
        let mut s = Vec::new();
        while let Some(c) = self.next.filter(|&c| !is_blank(c)) {
            if !c.is_ascii() || !allowed[c as usize] {
                let expected = format!("{} in {name}", either(alphabet));
                return Err(self.place.error(expected, describe(&c.to_string())));
            }
            if s.len() == longest {
                return Err(self.place.error(expected, "a longer one"));
            }
            s.push(c as u8);
            // The good characters that have already arrived are taken in bulk.
            let ready = self.source.fill_buf().context("cannot read")?;
            let ready = &ready[..ready.len().min(longest - s.len())];
            let good = ready.iter().take_while(|&&c| allowed[usize::from(c)]).count();
            s.extend_from_slice(&ready[..good]);
            self.source.consume(good);
            self.place.column += good;
            self.advance()?;
        }
        match s.len() {
            0 => Err(self.token.error(expected, describe(""))),
            n if n < shortest => Err(self.token.error(expected, characters(n))),
            _ => Ok(s),
        }
    }

    /// The next token, cut one character after `MAX_WORD`. It is empty at the end of the input.
    fn word(&mut self) -> Result<String> {
        self.skip_blanks()?;
        let mut word = String::new();
        for _ in 0..=MAX_WORD {
            let Some(c) = self.next.filter(|&c| !is_blank(c)) else {
                break;
            };
            word.push(c);
            self.advance()?;
        }
        Ok(word)
    }

    fn skip_blanks(&mut self) -> Result<()> {
        while self.next.is_some_and(is_blank) {
            self.blanks += 1;
            if self.blanks > MAX_BLANKS {
                let expected = format!("at most {MAX_BLANKS} blank characters in all");
                return Err(self.place.error(expected, "more"));
            }
            self.advance()?;
        }
        self.token = self.place;
        Ok(())
    }

    fn advance(&mut self) -> Result<()> {
        let passed = self.next;
        self.fetch()?;
        if passed == Some('\n') || (passed == Some('\r') && self.next != Some('\n')) {
            self.place.line += 1;
            self.place.column = 1;
        } else {
            self.place.column += 1;
        }
        Ok(())
    }

    fn fetch(&mut self) -> Result<()> {
        self.next = self.source.read_char().context("cannot read")?;
        Ok(())
    }
}

/// Whitespace, and the two invisible characters that pasting and joining files leave behind.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

fn describe(word: &str) -> String {
    let shown: String = word.chars().take(MAX_WORD).collect();
    if word.is_empty() {
        "the end of the input".into()
    } else if word.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        "bytes that are not text (save the file as UTF-8)".into()
    } else if shown.len() < word.len() {
        format!("{shown:?}...")
    } else if let Some(c) = word.chars().find(|c| !c.is_ascii()) {
        format!("{word:?} (U+{:04X} is not ASCII)", u32::from(c))
    } else {
        format!("{word:?}")
    }
}

fn characters(count: usize) -> String {
    format!("{count} character{}", if count == 1 { "" } else { "s" })
}

/// `0, 1 or ?`
fn either(alphabet: &[u8]) -> String {
    let names: Vec<String> = alphabet.iter().map(|&c| char::from(c).into()).collect();
    let (last, rest) = names.split_last().expect("an alphabet has characters");
    format!("{} or {last}", rest.join(", "))
}
