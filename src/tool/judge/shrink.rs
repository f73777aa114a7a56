//! Makes a failing input smaller while it keeps failing.

use crate::tool::problem::{Case, Problem};
use anyhow::Result;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

pub enum Attempt {
    Fails,
    Passes,
    OutOfEffort,
}

/// Offers ever smaller legal inputs to `attempt`. The last one that fails is the smallest.
pub fn shrink(
    problem: &Problem,
    failing: &[Case],
    mut attempt: impl FnMut(&[Case]) -> Result<Attempt>,
) -> Result<()> {
    let (hasher, mut tried) = (RandomState::new(), HashSet::new());
    let mut smallest = failing.to_vec();
    loop {
        let mut smaller = None;
        for cases in candidates(problem, &smallest) {
            if !tried.insert(hasher.hash_one(&cases)) {
                continue;
            }
            match attempt(&cases)? {
                Attempt::Passes => continue,
                Attempt::Fails => smaller = Some(cases),
                Attempt::OutOfEffort => {}
            }
            break;
        }
        match smaller {
            Some(cases) => smallest = cases,
            None => return Ok(()),
        }
    }
}

/// Fewer cases, then a simpler version of one case. Each is strictly smaller, so shrinking ends.
fn candidates<'a>(problem: &'a Problem, cases: &'a [Case]) -> impl Iterator<Item = Vec<Case>> + 'a {
    let simpler = cases.iter().enumerate().flat_map(move |(i, case)| {
        let legal = simplifications(problem, case).filter(|case| problem.allows(case));
        legal.map(move |case| [&cases[..i], &[case], &cases[i + 1..]].concat())
    });
    deletions(cases).chain(simpler)
}

fn simplifications<'a>(problem: &'a Problem, case: &'a Case) -> impl Iterator<Item = Case> + 'a {
    let Case { s, k } = case;
    // A shorter string often fails only with a `k` that has shrunk in step with it.
    let shorter = deletions(s).flat_map(move |part| {
        let scaled = (*k as u64 * part.len() as u64 / s.len() as u64) as usize;
        [Case::new(part.clone(), *k), Case::new(part, scaled)]
    });
    let smaller_k = [0, 1, k / 2, k.saturating_sub(1)].into_iter().filter(move |less| less < k);
    let plainer = (0..s.len()).flat_map(move |i| {
        let earlier = problem.alphabet.iter().take_while(move |&&c| c != s[i]);
        earlier.map(move |&c| Case::new([&s[..i], &[c], &s[i + 1..]].concat(), *k))
    });
    shorter.chain(smaller_k.map(move |k| Case::new(s.clone(), k))).chain(plainer)
}

/// `items` without one half, then without one quarter, and so on down to single items.
fn deletions<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let n = items.len();
    let widths = std::iter::successors(Some(n / 2), |width| Some(width / 2));
    widths.take_while(|&width| width > 0).flat_map(move |width| {
        let without =
            move |start: usize| [&items[..start], &items[n.min(start + width)..]].concat();
        (0..n).step_by(width).map(without)
    })
}
