//! Shrinks a failing input by editing the choices that made it, until no edit helps.

use crate::choices::{Choice, Choices};
use std::collections::HashMap;

pub type Generator = fn(&mut Choices) -> String;

/// The longest run of choices that is removed together with a step of its count.
const LONGEST_RECORD: usize = 12;
/// How far apart two choices may lie and still be edited together.
const PAIR_REACH: usize = 32;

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

fn towards(value: i64, goal: i64, step: u64) -> i64 {
	if goal < value {
		value.saturating_sub_unsigned(step)
	} else {
		value.saturating_add_unsigned(step)
	}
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
		towards(self.best[at].value, self.best[at].simplest, step)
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

	/// An item of a list goes only if the earlier choice that counts the list goes down too.
	fn remove_records(&mut self) {
		for counter in 0..self.best.len() {
			for size in 1..=LONGEST_RECORD {
				let mut start = counter + 1;
				while start + size <= self.best.len() && self.excess(counter) > 0 {
					let removed = self.attempt(|this, values| {
						values[counter] = this.lowered(counter, 1);
						values.drain(start..start + size);
					});
					start += usize::from(!removed);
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
