// ANCHOR: push_number
/// Appends the digits of `number`, and a space.
pub fn push_number(text: &mut Vec<u8>, mut number: usize) {
    let start = text.len();
    while number >= 10 {
        text.push(b'0' + (number % 10) as u8);
        number /= 10;
    }
    text.push(b'0' + number as u8);
    text[start..].reverse();
    text.push(b' ');
}
// ANCHOR_END: push_number
