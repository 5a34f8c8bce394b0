//! Seeded random numbers that are the same on every platform (SplitMix64).

use std::ops::RangeInclusive;
use std::time::{SystemTime, UNIX_EPOCH};

pub struct Random(u64);

impl Random {
	pub fn new(seed: u64) -> Random {
		Random(seed)
	}

	pub fn bits(&mut self) -> u64 {
		self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
		let mut mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
		mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
		mixed ^ mixed >> 31
	}

	pub fn int(&mut self, range: RangeInclusive<i64>) -> i64 {
		let (low, high) = range.into_inner();
		assert!(low <= high, "cannot choose from the empty range {low}..={high}");
		let size = u128::from(high.wrapping_sub(low) as u64) + 1;
		low.wrapping_add(((u128::from(self.bits()) * size) >> 64) as i64)
	}

	pub fn index(&mut self, length: usize) -> usize {
		self.int(0..=length as i64 - 1) as usize
	}

	pub fn shuffle<T>(&mut self, items: &mut [T]) {
		for last in (1..items.len()).rev() {
			items.swap(last, self.index(last + 1));
		}
	}

	/// Distinct and ascending: one from each of `count` equal parts of the range.
	pub fn spread(&mut self, count: i64, range: RangeInclusive<i64>) -> Vec<i64> {
		let (low, size) = (*range.start(), range.end() - range.start() + 1);
		let edge = |part: i64| low + part * size / count;
		(0..count).map(|part| self.int(edge(part)..=edge(part + 1) - 1)).collect()
	}
}

/// A different seed on each run, short enough to type and to leave room in a C `int`.
pub fn fresh_seed() -> u64 {
	let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
	Random::new(now.as_nanos() as u64).bits() >> 34
}
