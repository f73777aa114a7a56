// ANCHOR: best_for_each_a
/// For each `a` from 1 to n, the greatest `a * l0 + partner[l0]`.
pub fn best_for_each_a(partner: &[Option<usize>]) -> Vec<usize> {
    let n = partner.len() - 1;
    let mut answers = Vec::new();
    for a in 1..=n {
        let mut best = 0;
        for l0 in 0..=n {
            if let Some(l1) = partner[l0] {
                best = best.max(a * l0 + l1);
            }
        }
        answers.push(best);
    }
    answers
}
// ANCHOR_END: best_for_each_a
