//! Seeded property tests on inputs too long for brute force.

use binary_runs::{rounds, trees, villages};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Up to `runs` runs of up to `longest` equal characters. The longest run varies between strings.
fn string(bag: &'static [u8], runs: usize, longest: usize) -> impl Strategy<Value = Vec<u8>> {
    let runs =
        move |longest| prop::collection::vec((prop::sample::select(bag), 1..=longest), 1..runs);
    let join = |runs: Vec<(u8, usize)>| runs.into_iter().flat_map(|(c, n)| vec![c; n]).collect();
    prop_oneof![runs(1), runs(3), runs(longest)].prop_map(join)
}

fn game() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![string(b"01?", 300, 40), string(b"01??????", 300, 12), string(b"01?", 12, 700)]
}

fn reversed(s: &[u8]) -> Vec<u8> {
    s.iter().rev().copied().collect()
}

fn no_less<T: Ord>(more: &[T], less: &[T]) -> bool {
    more.len() == less.len() && more.iter().zip(less).all(|(more, less)| more >= less)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    })]

    #[test]
    fn villages_methods_agree(s in string(b"01", 400, 80), k in 1..3000usize, small: bool) {
        let k = if small { k % 20 } else { k };
        let expected = villages::positions(&s, k);
        prop_assert_eq!(villages::tuned(&s, k), &expected[..]);
        if s.len() < 3000 {
            prop_assert_eq!(villages::brute(&s, k), expected);
        }
    }

    #[test]
    fn full_trips_are_the_same_in_the_mirror(s in string(b"01", 200, 9), k in 1..40usize) {
        let full_trips = |s: &[u8]| {
            let mut trips = villages::positions(s, k);
            trips.truncate(trips.len().saturating_sub(k));
            trips
        };
        let mut mirrored = full_trips(&reversed(&s));
        mirrored.reverse();
        prop_assert_eq!(full_trips(&s), mirrored);
    }

    #[test]
    fn empty_stops_at_the_ends_change_no_trip(s in string(b"01", 200, 9), k in 1..40usize) {
        let longer = [b"000", &s[..], b"00000"].concat();
        prop_assert_eq!(villages::positions(&longer, k), villages::positions(&s, k));
    }

    #[test]
    fn rounds_methods_agree(s in game()) {
        let expected = rounds::harmonic(&s);
        prop_assert_eq!(rounds::linear(&s), &expected[..]);
        prop_assert_eq!(rounds::tuned(&s), expected);
    }

    #[test]
    fn rounds_ignore_the_direction_and_the_players_names(s in game()) {
        let swapped: Vec<u8> = s.iter().map(|&c| if c == b'?' { c } else { c ^ 1 }).collect();
        prop_assert_eq!(rounds::linear(&reversed(&s)), rounds::linear(&s));
        prop_assert_eq!(rounds::linear(&swapped), rounds::linear(&s));
    }

    #[test]
    fn longer_sets_are_no_more_numerous(s in game()) {
        let sets = rounds::linear(&s);
        prop_assert_eq!(sets[0] as usize, s.len());
        prop_assert!(sets.is_sorted_by(|a, b| a >= b));
        prop_assert!((1..).zip(sets).all(|(x, sets)| x * sets as usize <= s.len()));
    }

    #[test]
    fn forgetting_a_round_loses_no_set(s in game(), place: prop::sample::Index) {
        let mut vaguer = s.clone();
        *place.get_mut(&mut vaguer) = b'?';
        prop_assert!(no_less(&rounds::linear(&vaguer), &rounds::linear(&s)));
    }

    #[test]
    fn trees_methods_agree(s in string(b"01", 400, 6), k: prop::sample::Index, part in 1..6usize) {
        let k = k.index(s.len() + 1) / part;
        let expected = trees::tables(&s, k);
        prop_assert_eq!(trees::splits(&s, k), &expected[..]);
        prop_assert_eq!(trees::sweep(&s, k), &expected[..]);
        prop_assert_eq!(trees::tuned(&s, k), expected);
    }

    #[test]
    fn trees_ignore_the_direction(s in string(b"01", 200, 9), k in 0..60usize) {
        prop_assert_eq!(trees::sweep(&reversed(&s), k), trees::sweep(&s, k));
    }

    #[test]
    fn another_flip_never_hurts(s in string(b"01", 200, 9), k in 0..60usize) {
        prop_assert!(no_less(&trees::sweep(&s, k + 1), &trees::sweep(&s, k)));
    }

    #[test]
    fn beauty_is_convex_in_a(s in string(b"01", 200, 9), k in 0..60usize) {
        let beauty = trees::sweep(&s, k);
        prop_assert!(beauty.windows(3).all(|w| w[0] <= w[1] && w[0] + w[2] >= 2 * w[1]));
    }
}
