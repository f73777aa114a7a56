// ANCHOR: lanes
/// The state of `linear` for eight consecutive x.
#[repr(align(32))]
pub struct Lanes {
    x: [u32; 8],
    /// 2^32 / x, rounded down.
    #[cfg(target_arch = "x86_64")]
    reciprocal: [u32; 8],
    pub free: [u32; 8],
    pub sets: [u32; 8],
}

pub fn take_sets_portably(groups: &mut [Lanes], l: u32, r: u32) {
    for group in groups {
        for lane in 0..8 {
            let room = r - l.max(group.free[lane]);
            group.sets[lane] += room / group.x[lane];
            group.free[lane] = r - room % group.x[lane];
        }
    }
}
// ANCHOR_END: lanes

impl Lanes {
    /// `first_x` is at least 2.
    pub fn new(first_x: usize) -> Self {
        let x = std::array::from_fn(|lane| (first_x + lane) as u32);
        Lanes {
            x,
            #[cfg(target_arch = "x86_64")]
            reciprocal: x.map(|x| ((1 << 32) / u64::from(x)) as u32),
            free: [0; 8],
            sets: [0; 8],
        }
    }
}

pub fn take_sets_in_lanes(groups: &mut [Lanes], l: u32, r: u32) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { take_sets_with_avx2(groups, l, r) };
    }
    take_sets_portably(groups, l, r)
}

// ANCHOR: divide
/// The processor must have AVX2.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn take_sets_with_avx2(groups: &mut [Lanes], l: u32, r: u32) {
    use std::arch::x86_64::*;
    #[allow(unused_unsafe)]
    unsafe {
        let load = |lanes: &[u32; 8]| lanes.as_ptr().cast::<__m256i>().read_unaligned();
        let (l, r) = (_mm256_set1_epi32(l as i32), _mm256_set1_epi32(r as i32));
        for group in groups {
            let (x, reciprocal) = (load(&group.x), load(&group.reciprocal));
            let room = _mm256_sub_epi32(r, _mm256_max_epu32(l, load(&group.free)));
            // The high halves of room * reciprocal: the even lanes, then the odd ones.
            let even = _mm256_srli_epi64(_mm256_mul_epu32(room, reciprocal), 32);
            let odd =
                _mm256_mul_epu32(_mm256_srli_epi64(room, 32), _mm256_srli_epi64(reciprocal, 32));
            let estimate = _mm256_blend_epi32(even, odd, 0b1010_1010);
            let rest = _mm256_sub_epi32(room, _mm256_mullo_epi32(estimate, x));
            // -1 in the lanes whose estimate is one short, and 0 in the others.
            let short = _mm256_cmpeq_epi32(_mm256_max_epu32(rest, x), rest);
            let sets = _mm256_add_epi32(load(&group.sets), _mm256_sub_epi32(estimate, short));
            let free = _mm256_add_epi32(_mm256_sub_epi32(r, rest), _mm256_and_si256(short, x));
            _mm256_storeu_si256(group.sets.as_mut_ptr().cast(), sets);
            _mm256_storeu_si256(group.free.as_mut_ptr().cast(), free);
        }
    }
}
// ANCHOR_END: divide
