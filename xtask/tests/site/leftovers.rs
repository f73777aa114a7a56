//! What the editor of Trees says of a function that leaves something over for the next case.

use crate::check::{ONLY_AFTER_OTHERS, right_after};
use crate::common::run_rust;
use crate::starters::check_of;

/// A slow function never gets past five characters, so a leftover must show by then.
#[track_caller]
fn assert_found_early(said: &str, slip: &str) {
    let input = said.split_once("Wrong answer on s = ").map(|(_, input)| input);
    let is_short = input.and_then(|input| input.find(',')).is_some_and(|length| length <= 5);
    assert!(said.starts_with(ONLY_AFTER_OTHERS) && is_short, "{slip}\n{said}");
}

/// Entry n of the table is never reset.
#[test]
fn in_trees_a_leftover_of_either_character_is_found_among_the_short_strings() {
    for digit in ['0', '1'] {
        let stale = format!(
            "static mut AFTER: [usize; 3001] = [0; 3001];
            let count = unsafe {{
                for i in (0..s.len()).rev() {{ AFTER[i] = AFTER[i + 1] + usize::from(s[i] == b'{digit}') }}
                AFTER[0]
            }};
            if count != s.iter().filter(|&&c| c == b'{digit}').count() {{ return vec![] }}"
        );
        assert_found_early(&run_rust(&right_after("trees", &stale), &[]), &stale);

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
    assert_found_early(&run_rust(&right_after("trees", dirty), &[]), dirty);

    let clean = dirty.replace("0..=k", "0..=s.len()");
    assert!(run_rust(&right_after("trees", &clean), &[]).starts_with("All "));
}

/// A right function with global tables, once `clear` is called at `/* before */` or `/* after */`.
const TABLES: &str = "
    static mut PRE: [[usize; 12]; 12] = [[0; 12]; 12];
    static mut SUF: [[usize; 12]; 12] = [[0; 12]; 12];
    fn clear(rows: impl Iterator<Item = usize>, columns: impl Iterator<Item = usize> + Clone) {
        for i in rows { for j in columns.clone() { unsafe { PRE[i][j] = 0; SUF[i][j] = 0 } } }
    }
    fn solve(s: &[u8], k: usize) -> Vec<usize> { unsafe {
        let n = s.len();
        let windows = |flipped: u8| (0..=n)
            .flat_map(move |l| (l..=n).map(move |r| (l, r, s[l..r].iter().filter(|&&c| c == flipped).count())))
            .filter(move |&(_, _, cost)| cost <= k);
        /* before */
        for (l, r, cost) in windows(b'0').filter(|(l, r, _)| l < r) {
            PRE[r][cost] = PRE[r][cost].max(r - l);
            SUF[l][cost] = SUF[l][cost].max(r - l);
        }
        for i in 1..=n { for j in 0..=k {
            PRE[i][j] = PRE[i][j].max(PRE[i - 1][j]).max(PRE[i][j.max(1) - 1]);
            SUF[n - i][j] = SUF[n - i][j].max(SUF[n - i + 1][j]).max(SUF[n - i][j.max(1) - 1]);
        } }
        let beauty = |a, (l, r, cost): (usize, usize, usize)| a * (r - l) + PRE[l][k - cost].max(SUF[r][k - cost]);
        let answers = (1..=n).map(|a| windows(b'1').map(|w| beauty(a, w)).max().unwrap()).collect();
        /* after */
        answers
    } }";

/// What the check says if the tables are cleared over this `part`, `when` being before or after.
fn with_clearing(when: &str, part: &str) -> String {
    let function = TABLES.replace(&format!("/* {when} */"), &format!("clear({part});"));
    run_rust(&format!("{function}\n{}", check_of("trees")), &[])
}

/// A falling k would hide the columns `0..n` before the work, and a rising k those of `0..k` after it.
#[test]
fn in_trees_a_table_that_is_cleared_a_row_or_a_column_short_is_found_among_the_short_strings() {
    let parts = ["0..n, 0..=n", "1..=n, 0..=n", "0..=n, 1..=n", "0..=n, 0..k"];
    let either_way = parts.into_iter().flat_map(|part| [("before", part), ("after", part)]);
    for (when, part) in either_way.chain([("before", "0..=n, 0..n")]) {
        assert_found_early(&with_clearing(when, part), &format!("{part} {when}"));
    }
}

#[test]
fn in_trees_a_table_that_is_cleared_far_enough_passes() {
    for when in ["before", "after"] {
        for part in ["0..=n, 0..=n", "0..=n, 0..=k"] {
            let said = with_clearing(when, part);
            assert!(said.starts_with("All "), "{part} {when}: {said}");
        }
    }
}
