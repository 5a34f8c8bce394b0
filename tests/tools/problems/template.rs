//! Many A + B. To start another problem, copy this file and drop `large` with what it names.

use super::{line, numbers, Large, Problem};
use crate::choices::Choices;
use crate::random::Random;
use std::io::{self, Write};

pub const PROBLEM: Problem = Problem {
	large: Some(Large {
		shapes: &[
			("max_random", |random, _, out| write_large(out, || random.int(0..=MAX_TERM))),
			("mixed_lengths", |random, _, out| write_large(out, || any_length(random))),
			("zeros", |_, _, out| write_large(out, || 0)),
		],
		max_scale: 1,
		plain,
		targets: &[],
	}),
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

fn write_large(out: &mut dyn Write, mut term: impl FnMut() -> i64) -> io::Result<()> {
	const PAIRS: u32 = 1_000_000;
	writeln!(out, "{PAIRS}")?;
	(0..PAIRS).try_for_each(|_| writeln!(out, "{} {}", term(), term()))
}

fn any_length(random: &mut Random) -> i64 {
	let digits = random.int(1..=18) as u32;
	random.int(0..=10_i64.pow(digits) - 1)
}
