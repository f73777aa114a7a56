// ANCHOR: all_strings
/// Every string over `alphabet` of length 1 to `max_len`, shortest first.
pub fn all_strings(alphabet: &[u8], max_len: u32) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    let mut shorter = vec![Vec::new()];
    for _ in 0..max_len {
        let mut longer = Vec::new();
        for s in &shorter {
            for &c in alphabet {
                let mut extended = s.clone();
                extended.push(c);
                longer.push(extended);
            }
        }
        all.extend(longer.clone());
        shorter = longer;
    }
    all
}
// ANCHOR_END: all_strings
