use super::{line, numbers, Large, Page, Problem, Target};
use crate::choices::Choices;
use crate::notation::Value;
use crate::random::Random;
use std::collections::HashSet;
use std::io::{self, Write};

pub const PROBLEM: Problem = Problem {
	large: Some(Large {
		shapes: &[
			("max_random", |random, scale, out| {
				write_large(random, scale, out, |random, row| random.shuffle(row))
			}),
			("ascending", |random, scale, out| write_large(random, scale, out, |_, _| ())),
			("descending", |random, scale, out| {
				write_large(random, scale, out, |_, row| row.reverse())
			}),
			("hill", |random, scale, out| write_large(random, scale, out, hill)),
			("valley", |random, scale, out| write_large(random, scale, out, valley)),
		],
		max_scale: 20,
		plain,
		targets: &[Target::PeakMb(3.0)],
	}),
	page: Some(Page { parameters: &[("a", 1)], input: from_page }),
	..Problem::new(small_input, brute_force)
};

const MOST: i64 = 1_000_000_000;

fn small_input(choices: &mut Choices) -> String {
	let mut row: Vec<i64> = Vec::new();
	for _ in 0..choices.int(1..=10) {
		let mut balloon = choices.int(-MOST..=MOST);
		let step = if balloon > MOST / 2 { -1 } else { 1 };
		while row.contains(&balloon) {
			balloon += step;
		}
		row.push(balloon);
	}
	line([row.len()]) + &line(row)
}

/// Every order of pops. A state is the row that is left, and whether a smaller one was popped.
fn brute_force(input: &str) -> String {
	let mut states: HashSet<(Vec<i64>, bool)> =
		HashSet::from([(numbers(input).skip(1).collect(), false)]);
	while states.iter().any(|(row, _)| row.len() > 1) {
		let mut after_a_pop = HashSet::new();
		for (row, spent) in &states {
			for (popped, neighbour) in (1..row.len()).flat_map(|at| [(at, at - 1), (at - 1, at)]) {
				let smaller = row[popped] < row[neighbour];
				if !(smaller && *spent) {
					let rest = [&row[..popped], &row[popped + 1..]].concat();
					after_a_pop.insert((rest, smaller || *spent));
				}
			}
		}
		states = after_a_pop;
	}
	let survivors: HashSet<i64> = states.iter().map(|(row, _)| row[0]).collect();
	line([survivors.len()])
}

fn plain(input: &str) -> String {
	let mut numbers = numbers::<i32>(input);
	let count = numbers.next().unwrap() as usize;
	let row: Vec<i32> = (0..count).map(|_| numbers.next().unwrap()).collect();
	let (mut left, mut right, mut survivors) = (row[0], row[count - 1], 1);
	for (&from_left, &from_right) in row.iter().zip(row.iter().rev()) {
		survivors += usize::from(from_left < left) + usize::from(from_right < right);
		(left, right) = (left.min(from_left), right.min(from_right));
	}
	line([survivors])
}

/// `arrange` gets distinct numbers in ascending order.
fn write_large(
	random: &mut Random,
	scale: u64,
	out: &mut dyn Write,
	arrange: fn(&mut Random, &mut [i64]),
) -> io::Result<()> {
	let mut row = random.spread(1_000_000 * scale as i64, -MOST..=MOST);
	arrange(random, &mut row);
	write!(out, "{}\n{}", row.len(), line(&row))
}

fn hill(random: &mut Random, row: &mut [i64]) {
	random.shuffle(row);
	let (rising, falling) = row.split_at_mut(row.len() / 2);
	rising.sort_unstable();
	falling.sort_unstable_by_key(|balloon| -balloon);
}

fn valley(random: &mut Random, row: &mut [i64]) {
	hill(random, row);
	row.iter_mut().for_each(|balloon| *balloon = -*balloon);
}

fn from_page(arguments: &[Value]) -> Result<String, String> {
	let row: Vec<i64> = (arguments[0].list("a", 1..=20_000_000)?.iter())
		.map(|balloon| balloon.int("a balloon number", i32::MIN.into()..=i32::MAX.into()))
		.collect::<Result<_, _>>()?;
	match first_tie(row.iter()).or(first_tie(row.iter().rev())) {
		Some(tie) => Err(format!("expected distinct balloon numbers, found {tie} repeated")),
		None => Ok(line([row.len()]) + &line(row)),
	}
}

/// A number that equals the smallest before it.
fn first_tie<'a>(mut row: impl Iterator<Item = &'a i64>) -> Option<&'a i64> {
	let mut smallest = i64::MAX;
	row.find(|&&balloon| {
		let tied = balloon == smallest;
		smallest = smallest.min(balloon);
		tied
	})
}
