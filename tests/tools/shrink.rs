//! Shrinks a failing input by editing the choices that made it, until no edit helps.

use crate::choices::{Choice, Choices};
use std::collections::HashMap;
use std::ops::Range;

pub type Generator = fn(&mut Choices) -> String;

/// The longest run of choices that is removed together with a step of its count.
const LONGEST_RECORD: usize = 12;
/// How far apart two choices may lie and still be edited together.
const PAIR_REACH: usize = 32;
/// The costliest pass is kept for records of at most this many choices.
const SHORT_ENOUGH_TO_MERGE: usize = 80;

struct Removal {
	counter: usize,
	span: Range<usize>,
}

struct Shrinker<'a> {
	generate: Generator,
	fails: &'a mut dyn FnMut(&str) -> bool,
	tried: HashMap<String, bool>,
	best: Vec<Choice>,
}

/// Returns the simplest failing input that can be reached from the failing `record`.
pub fn shrink(
	generate: Generator,
	record: &[Choice],
	fails: &mut dyn FnMut(&str) -> bool,
) -> String {
	let mut shrinker = Shrinker { generate, fails, tried: HashMap::new(), best: record.to_vec() };
	// Cheapest first; any gain starts them over.
	let passes = [
		Shrinker::simplify_spans,
		Shrinker::lower_each,
		Shrinker::remove_records,
		Shrinker::edit_pairs,
		Shrinker::merge_records,
	];
	while passes.iter().any(|pass| {
		let before = shrinker.best.clone();
		pass(&mut shrinker);
		shrinker.best != before
	}) {}
	generate(&mut Choices::replay(shrinker.values()))
}

/// Fewer choices are simpler; among as many, an earlier one nearer to 0 is.
fn complexity(record: &[Choice]) -> (usize, Vec<(u64, bool)>) {
	let sizes = record.iter().map(|choice| (choice.value.unsigned_abs(), choice.value < 0));
	(record.len(), sizes.collect())
}

impl Shrinker<'_> {
	fn values(&self) -> Vec<i64> {
		self.best.iter().map(|choice| choice.value).collect()
	}

	/// How far a choice is from its simplest value; 0 if it no longer exists.
	fn excess(&self, at: usize) -> u64 {
		self.best.get(at).map_or(0, |choice| choice.value.abs_diff(choice.simplest))
	}

	fn lowered(&self, at: usize, step: u64) -> i64 {
		let Choice { value, simplest } = self.best[at];
		simplest.clamp(value.saturating_sub_unsigned(step), value.saturating_add_unsigned(step))
	}

	/// Keeps an edit if the result is simpler and still fails.
	fn attempt(&mut self, edit: impl FnOnce(&Self, &mut Vec<i64>)) -> bool {
		let mut values = self.values();
		edit(self, &mut values);
		let mut choices = Choices::replay(values);
		let input = (self.generate)(&mut choices);
		let kept = complexity(&choices.record) < complexity(&self.best)
			&& *self.tried.entry(input).or_insert_with_key(|input| (self.fails)(input));
		if kept {
			self.best = choices.record;
		}
		kept
	}

	/// Tries an edit with ever smaller steps, repeating a step for as long as it works.
	fn descend(&mut self, at: usize, edit: impl Fn(&Self, &mut Vec<i64>, u64)) {
		let (mut step, length) = (self.excess(at), self.best.len());
		while step > 0 && self.best.len() == length {
			if step > self.excess(at) || !self.attempt(|this, values| edit(this, values, step)) {
				// Ending on 3, 2, 1 gets past failures that depend on parity.
				step = if step > 4 { step.div_ceil(2) } else { step - 1 };
			}
		}
	}

	fn simplify_spans(&mut self) {
		let mut size = self.best.len();
		while size > 0 {
			let mut start = 0;
			while start + size <= self.best.len() {
				let span = start..start + size;
				let _ = self.attempt(|_, values| values[span.clone()].fill(0))
					|| self.attempt(|_, values| drop(values.drain(span)));
				start += size;
			}
			size /= 2;
		}
	}

	fn lower_each(&mut self) {
		for at in 0..self.best.len() {
			self.descend(at, |this, values, step| values[at] = this.lowered(at, step));
			if self.best.get(at).is_some_and(|choice| choice.value < 0) {
				self.attempt(|_, values| values[at] = values[at].saturating_neg());
			}
		}
	}

	/// Every way to drop a span together with one step of an earlier choice that may count it.
	fn removals(&self) -> Vec<Removal> {
		let mut removals = Vec::new();
		for counter in (0..self.best.len()).filter(|&at| self.excess(at) > 0) {
			for size in 1..=LONGEST_RECORD {
				let ends = counter + 1 + size..=self.best.len();
				removals.extend(ends.map(|end| Removal { counter, span: end - size..end }));
			}
		}
		removals
	}

	fn without(&self, removal: &Removal) -> Vec<i64> {
		let mut values = self.values();
		values[removal.counter] = self.lowered(removal.counter, 1);
		values.drain(removal.span.clone());
		values
	}

	fn remove_records(&mut self) {
		for removal in self.removals() {
			while removal.span.end <= self.best.len()
				&& self.excess(removal.counter) > 0
				&& self.attempt(|this, values| *values = this.without(&removal))
			{}
		}
	}

	/// Drops an item and lets one other choice make up for it: two hits of 1 become a hit of 2.
	fn merge_records(&mut self) {
		if self.best.len() > SHORT_ENOUGH_TO_MERGE {
			return;
		}
		for removal in self.removals() {
			let rest = self.without(&removal);
			let mut choices = Choices::replay(rest.clone());
			(self.generate)(&mut choices);
			// If the rest does not replay as it is, the span was no whole item.
			if !choices.record.iter().map(|choice| choice.value).eq(rest.iter().copied()) {
				continue;
			}
			let removed: Vec<i64> = self.values()[removal.span].to_vec();
			for at in 0..rest.len() {
				for gain in
					removed.iter().flat_map(|&value| [value, value.saturating_neg()]).chain([1, -1])
				{
					let mut merged = rest.clone();
					merged[at] = merged[at].saturating_add(gain);
					if self.attempt(|_, values| *values = merged) {
						return;
					}
				}
			}
		}
	}

	/// For failures that hang on an order, a difference or a sum of two choices.
	fn edit_pairs(&mut self) {
		for first in 0..self.best.len() {
			for second in first + 1..=first + PAIR_REACH {
				for sign in [-1, 1] {
					if second < self.best.len() {
						self.descend(first, |this, values, step| {
							let change = this.lowered(first, step).saturating_sub(values[first]);
							values[first] += change;
							values[second] =
								values[second].saturating_add(change.saturating_mul(sign));
						});
					}
				}
				if second < self.best.len() {
					self.attempt(|_, values| values.swap(first, second));
				}
			}
		}
	}
}

#[cfg(test)]
mod tests {
	use super::*;
	use crate::problems::numbers;

	fn list(choices: &mut Choices) -> String {
		let length = choices.int(1..=20);
		(0..length).map(|_| format!("{} ", choices.int(-1000..=1000))).collect()
	}

	fn assert_minimum(expected: &str, property: fn(&[i64]) -> bool) {
		let mut fails = |input: &str| property(&numbers(input).collect::<Vec<i64>>());
		let mut shrunk = 0;
		for seed in 0..40 {
			let mut choices = Choices::fresh(seed);
			if fails(&list(&mut choices)) {
				assert_eq!(shrink(list, &choices.record, &mut fails), expected, "seed {seed}");
				shrunk += 1;
			}
		}
		assert!(shrunk > 0);
	}

	#[test]
	fn finds_an_exact_threshold() {
		assert_minimum("617 ", |list| list.iter().any(|&value| value >= 617));
	}

	#[test]
	fn lowers_equal_values_together() {
		assert_minimum("10 10 ", |list| list.windows(2).any(|at| at[0] == at[1] && at[0] >= 10));
	}

	#[test]
	fn gathers_a_sum() {
		assert_minimum("500 1000 ", |list| list.iter().sum::<i64>() >= 1500);
	}
}
