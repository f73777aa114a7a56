use crate::contest::bits::find;

pub const BATCH: usize = 1024;

/// Lengthens `road`, which has one bit to a stop. Any character but '1' is an empty stop.
pub fn append_bits(road: &mut Vec<u8>, s: &[u8]) {
    for chunk in s.chunks(64) {
        road.extend(find(chunk, [b'1'])[0].to_le_bytes());
    }
}

/// For each byte, the places of its ones and their number.
pub static PLACES: [([u32; 8], usize); 256] = {
    let (mut table, mut i) = ([([0; 8], 0); 256], 0);
    while i < 256 * 8 {
        let (byte, place) = (i / 8, i % 8);
        if byte >> place & 1 == 1 {
            table[byte].0[table[byte].1] = place as u32;
            table[byte].1 += 1;
        }
        i += 1;
    }
    table
};

// ANCHOR: cursor
/// A short stretch of the position list, which moves along the road.
pub struct Cursor<'a> {
    road: &'a [u8],
    bytes_read: usize,
    /// The first `length` are villages, of which the first `taken` have been handed out.
    stops: [u32; BATCH + 8],
    length: usize,
    taken: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(road: &'a [u8]) -> Self {
        Cursor { road, bytes_read: 0, stops: [0; BATCH + 8], length: 0, taken: 0 }
    }

    /// The next `count <= BATCH` villages, with `last` in place of any that do not exist.
    pub fn take(&mut self, count: usize, last: u32) -> &[u32] {
        self.stops.copy_within(self.taken..self.length, 0);
        let (mut length, mut i) = (self.length - self.taken, self.bytes_read);
        while length < count && i < self.road.len() {
            let (places, ones) = PLACES[usize::from(self.road[i])];
            self.stops[length..length + 8].copy_from_slice(&places.map(|p| p + 8 * i as u32));
            (length, i) = (length + ones, i + 1);
        }
        self.stops[length.min(count)..count].fill(last);
        (self.length, self.taken, self.bytes_read) = (length.max(count), count, i);
        &self.stops[..count]
    }
}
// ANCHOR_END: cursor

// ANCHOR: batches
/// Visits the answers in order, a batch at a time.
pub fn for_each_batch(road: &[u8], k: usize, mut visit: impl FnMut(&[u32])) {
    let Some(i) = road.iter().rposition(|&byte| byte != 0) else { return };
    let last = 8 * i as u32 + road[i].ilog2();
    let m: usize = road.iter().map(|&byte| PLACES[usize::from(byte)].1).sum();
    let batches = |total: usize| (0..total).step_by(BATCH).map(move |i| BATCH.min(total - i));
    let (mut starts, mut turns) = (Cursor::new(road), Cursor::new(road));
    for count in batches(k.min(m)) {
        turns.take(count, last);
    }
    for count in batches(m) {
        let ends = starts.take(count, last).iter().zip(turns.take(count, last));
        visit(&ends.map(|(start, turn)| 2 * (turn - start)).collect::<Vec<_>>());
    }
}
// ANCHOR_END: batches
