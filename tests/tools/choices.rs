//! A generator's only source of randomness. Every draw is recorded, and any edited record
//! replays into another valid input, so shrinking needs to know nothing about the problem.

use crate::random::Random;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
	pub value: i64,
	/// The value in its range that is nearest to 0.
	pub simplest: i64,
}

enum Source {
	Fresh(Random),
	Replay(std::vec::IntoIter<i64>),
}

pub struct Choices {
	source: Source,
	pub record: Vec<Choice>,
}

impl Choices {
	pub fn fresh(seed: u64) -> Choices {
		Choices { source: Source::Fresh(Random::new(seed)), record: Vec::new() }
	}

	/// A value that no longer fits its range is clamped, and a missing one is the simplest.
	pub fn replay(values: Vec<i64>) -> Choices {
		Choices { source: Source::Replay(values.into_iter()), record: Vec::new() }
	}

	/// Any value of `range`, with its ends and small values favoured.
	pub fn int(&mut self, range: RangeInclusive<i64>) -> i64 {
		self.draw(range.clone(), |random| edgy(random, range))
	}

	/// Mostly a value of `usual`, and now and then as `int` would choose.
	pub fn int_near(&mut self, range: RangeInclusive<i64>, usual: RangeInclusive<i64>) -> i64 {
		self.draw(range.clone(), |random| match random.index(8) {
			0 => edgy(random, range),
			_ => random.int(usual),
		})
	}

	fn draw(&mut self, range: RangeInclusive<i64>, fresh: impl FnOnce(&mut Random) -> i64) -> i64 {
		let (low, high) = range.into_inner();
		let wanted = match &mut self.source {
			Source::Fresh(random) => fresh(random),
			Source::Replay(values) => values.next().unwrap_or(0),
		};
		let value = wanted.clamp(low, high);
		self.record.push(Choice { value, simplest: 0.clamp(low, high) });
		value
	}
}

fn edgy(random: &mut Random, range: RangeInclusive<i64>) -> i64 {
	let (low, high) = range.into_inner();
	match random.index(6) {
		0 => low,
		1 => high,
		2 | 3 => random.int(low..=high),
		_ => {
			let (simplest, reach) = (0.clamp(low, high), 2 << random.index(4));
			let (from, to) = (simplest.saturating_sub(reach), simplest.saturating_add(reach));
			random.int(from.max(low)..=to.min(high))
		}
	}
}
