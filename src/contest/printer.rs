use std::io;
use std::io::Write;

// ANCHOR: digits
const ZEROS: u64 = u64::from_le_bytes(*b"00000000");

/// The text of each number from 0000 to 9999, its first character in the lowest byte.
static FOUR_DIGITS: [u32; 10_000] = {
    let (mut table, mut i) = ([ZEROS as u32; 10_000], 0);
    while i < 10_000 {
        table[i] = table[i / 10] >> 8 | (b'0' as u32 + i as u32 % 10) << 24;
        i += 1;
    }
    table
};

fn eight_digits(number: u32) -> u64 {
    let four = |part: u32| u64::from(FOUR_DIGITS[part as usize]);
    four(number / 10_000) | four(number % 10_000) << 32
}
// ANCHOR_END: digits

// ANCHOR: format
/// Writes `number < 10^8` at the start of `text`, and returns its length.
fn format_short(text: &mut [u8], number: u32) -> usize {
    let digits = eight_digits(number);
    let leading_zeros = ((digits ^ ZEROS) | (1 << 56)).trailing_zeros() as usize / 8;
    text[..8].copy_from_slice(&(digits >> (8 * leading_zeros)).to_le_bytes());
    8 - leading_zeros
}
// ANCHOR_END: format

/// The same for any number.
#[cold]
fn format_long(text: &mut [u8], number: u64) -> usize {
    if number < 100_000_000 {
        return format_short(text, number as u32);
    }
    let end = format_long(text, number / 100_000_000) + 8;
    text[end - 8..end].copy_from_slice(&eight_digits((number % 100_000_000) as u32).to_le_bytes());
    end
}

pub const FULL: usize = 1 << 16;
/// The 20 digits of the greatest `u64`, and a space.
const WIDEST: usize = 21;

/// Collects lines of numbers in one small buffer, and writes it out when `FULL` bytes are waiting.
pub struct Printer<W> {
    pub out: W,
    pub text: [u8; FULL + WIDEST],
    pub length: usize,
}

impl<W: Write> Printer<W> {
    pub fn new(out: W) -> Self {
        Printer { out, text: [0; FULL + WIDEST], length: 0 }
    }

    #[inline(never)]
    pub fn extend(&mut self, numbers: impl IntoIterator<Item = u64>) {
        let mut length = self.length;
        for number in numbers {
            if length >= FULL {
                self.out.write_all(&self.text[..length]).unwrap();
                length = 0;
            }
            let text = &mut self.text[length..length + WIDEST];
            let short = number < 100_000_000;
            let end =
                if short { format_short(text, number as u32) } else { format_long(text, number) };
            text[end] = b' ';
            length += end + 1;
        }
        self.length = length;
    }

    /// Turns the last space into a line break.
    pub fn end_line(&mut self) {
        self.text[self.length - 1] = b'\n';
    }

    pub fn finish(&mut self) {
        self.out.write_all(&self.text[..self.length]).unwrap();
    }
}

/// Standard output, on Unix without the search for a line break that `Stdout` makes in each write.
pub fn raw_stdout() -> impl Write {
    let out = io::stdout();
    #[cfg(unix)]
    let out = std::fs::File::from(std::os::fd::AsFd::as_fd(&out).try_clone_to_owned().unwrap());
    out
}
