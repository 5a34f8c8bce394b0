//! Many A + B. To start another problem, copy this file and drop `large` with what it names.

use super::{line, numbers, Large, Problem};
use crate::choices::Choices;
use crate::random::Random;
use std::io::{self, Write};

pub const PROBLEM: Problem = Problem {
	large: Some(Large { shapes: &[("max_random", max_random)], max_scale: 1, plain, targets: &[] }),
	..Problem::new(small_input, brute_force)
};

const MAX_TERM: i64 = 1_000_000_000_000_000_000;

/// Must give a valid input whatever `choices` returns: that is what makes it shrinkable.
fn small_input(choices: &mut Choices) -> String {
	let pairs = choices.int(1..=8);
	let mut input = line([pairs]);
	for _ in 0..pairs {
		input += &line([choices.int(0..=MAX_TERM), choices.int(0..=MAX_TERM)]);
	}
	input
}

fn brute_force(input: &str) -> String {
	let terms: Vec<u128> = numbers(input).skip(1).collect();
	terms.chunks(2).map(|pair| line([pair[0] + pair[1]])).collect()
}

fn plain(input: &str) -> String {
	use std::fmt::Write;
	let (mut numbers, mut sums) = (numbers::<u64>(input), String::new());
	let mut next = || numbers.next().unwrap();
	for _ in 0..next() {
		writeln!(sums, "{}", next() + next()).unwrap();
	}
	sums
}

fn max_random(random: &mut Random, _scale: u64, out: &mut dyn Write) -> io::Result<()> {
	const PAIRS: u32 = 1_000_000;
	writeln!(out, "{PAIRS}")?;
	let mut term = || random.int(0..=MAX_TERM);
	(0..PAIRS).try_for_each(|_| writeln!(out, "{} {}", term(), term()))
}
