fn main() {
    let s = "0110".as_bytes();
    let mut repeats = 0;
    for i in 0..s.len() {
        let before = i - 1;
        repeats += usize::from(s[i] == s[before]);
    }
    println!("{repeats}");
}
