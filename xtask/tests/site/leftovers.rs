//! What the editor of Trees says of a function that leaves something over for the next case.

use crate::check::{ONLY_AFTER_OTHERS, right_after};
use crate::common::run_rust;

/// Entry n of the table is never reset. A slow function never gets past five characters.
#[test]
fn in_trees_a_leftover_of_either_character_is_found_among_the_short_strings() {
    for (digit, name) in [('0', "1, k = 1"), ('1', "0, k = 1")] {
        let stale = format!(
            "static mut AFTER: [usize; 3001] = [0; 3001];
            let count = unsafe {{
                for i in (0..s.len()).rev() {{ AFTER[i] = AFTER[i + 1] + usize::from(s[i] == b'{digit}') }}
                AFTER[0]
            }};
            if count != s.iter().filter(|&&c| c == b'{digit}').count() {{ return vec![] }}"
        );
        let said = run_rust(&right_after("trees", &format!("assert!(s.len() <= 5); {stale}")), &[]);
        assert!(said.starts_with(ONLY_AFTER_OTHERS), "{said}");
        assert!(said.contains(&format!("Wrong answer on s = {name}\n")), "{said}");

        let cleared = stale.replace("unsafe {", "unsafe { AFTER[s.len()] = 0;");
        assert!(run_rust(&right_after("trees", &cleared), &[]).starts_with("All "));
    }
}

/// It writes in every column, and cleans up only those to k. While k rises, each call would find its own
/// column holding what it writes there anyway.
#[test]
fn in_trees_a_leftover_that_a_rising_k_would_hide_is_found() {
    let dirty = "static mut ONES: [usize; 3001] = [0; 3001];
        let ones = s.iter().filter(|&&c| c == b'1').count();
        unsafe {
            (0..=s.len()).for_each(|j| ONES[j] = ONES[j].max(ones));
            if ONES[k] != ones { return vec![] }
            (0..=k).for_each(|j| ONES[j] = 0);
        }";
    let said = run_rust(&right_after("trees", &format!("assert!(s.len() <= 5); {dirty}")), &[]);
    assert!(said.starts_with(ONLY_AFTER_OTHERS) && said.contains("Wrong answer"), "{said}");

    let clean = dirty.replace("0..=k", "0..=s.len()");
    assert!(run_rust(&right_after("trees", &clean), &[]).starts_with("All "));
}
