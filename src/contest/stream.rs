use std::io;
use std::io::Read;

/// Reads the number with which the input begins.
pub fn read_number() -> usize {
    let bytes = io::stdin().lock().bytes().map(Result::unwrap);
    let digits = bytes.skip_while(u8::is_ascii_whitespace).take_while(u8::is_ascii_digit);
    digits.fold(0, |number, digit| 10 * number + usize::from(digit - b'0'))
}

// ANCHOR: for_each_piece
/// Visits the rest of the input, blanks and all. Every piece but the last is 64 KiB long.
pub fn for_each_piece(mut visit: impl FnMut(&[u8])) {
    let mut piece = vec![0; 1 << 16];
    // A short piece is the last. To read again would wait for a second end of typed input.
    while piece.len() == 1 << 16 {
        piece.clear();
        io::stdin().take(1 << 16).read_to_end(&mut piece).unwrap();
        visit(&piece);
    }
}
// ANCHOR_END: for_each_piece
