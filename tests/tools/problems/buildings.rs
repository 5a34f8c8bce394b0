use super::{line, numbers, Large, Page, Problem, Target};
use crate::choices::Choices;
use crate::notation::Value;
use crate::random::Random;
use std::io::{self, Write};

pub const PROBLEM: Problem = Problem {
	large: Some(Large {
		shapes: &[
			("max_random", |random, scale, out| {
				write_large(random, scale, out, any_value, any_span)
			}),
			("whole_board", |random, scale, out| {
				write_large(random, scale, out, any_value, whole_span)
			}),
			("one_cell", |random, scale, out| {
				write_large(random, scale, out, any_value, unit_span)
			}),
			("extreme_values", |random, scale, out| {
				write_large(random, scale, out, extreme_value, any_span)
			}),
		],
		max_scale: 25,
		plain,
		targets: &[Target::PeakMb(7.0)],
	}),
	page: Some(Page { parameters: &[("board", 2), ("skill", 2)], input: from_page }),
	..Problem::new(small_input, brute_force)
};

const MAX_DEGREES: i64 = 2_000_000_000;

/// What a skill does to one cell.
fn effect(skill: &[i64], row: i64, column: i64) -> i64 {
	let covered = (skill[1]..=skill[3]).contains(&row) && (skill[2]..=skill[4]).contains(&column);
	match skill[0] {
		_ if !covered => 0,
		1 => -skill[5],
		_ => skill[5],
	}
}

fn small_input(choices: &mut Choices) -> String {
	// A side may reach its limit, but then the other stays short.
	let rows = choices.int_near(1..=1000, 1..=5);
	let columns = choices.int_near(1..=1000.min(2000 / rows), 1..=5);
	let mut skills: Vec<[i64; 6]> = Vec::new();
	for _ in 0..choices.int_near(1..=20, 1..=5) {
		let kind = choices.int(1..=2);
		let (r1, c1) = (choices.int(0..=rows - 1), choices.int(0..=columns - 1));
		let (r2, c2) = (choices.int(r1..=rows - 1), choices.int(c1..=columns - 1));
		skills.push([kind, r1, c1, r2, c2, choices.int_near(1..=500, 1..=4)]);
	}
	let mut input = line([rows, columns]);
	for row in 0..rows {
		input += &line((0..columns).map(|column| {
			// Ending near 0, a cell shows even a small error.
			let loss: i64 = skills.iter().map(|skill| -effect(skill, row, column)).sum();
			choices.int_near(1..=1000, loss - 1..=loss + 2)
		}));
	}
	input + &line([skills.len()]) + &skills.iter().map(line).collect::<String>()
}

/// Cell by cell, skill by skill.
fn brute_force(input: &str) -> String {
	let numbers: Vec<i64> = numbers(input).collect();
	let columns = numbers[1];
	let (board, rest) = numbers[2..].split_at((numbers[0] * columns) as usize);
	let standing = (0..).zip(board).filter(|&(cell, durability)| {
		let effects =
			rest[1..].chunks(6).map(|skill| effect(skill, cell / columns, cell % columns));
		durability + effects.sum::<i64>() > 0
	});
	line([standing.count()])
}

fn plain(input: &str) -> String {
	let mut numbers = numbers::<i32>(input);
	let mut next = || numbers.next().unwrap();
	let (rows, columns) = (next() as usize, next() as usize);
	let board: Vec<i32> = (0..rows * columns).map(|_| next()).collect();
	let width = columns + 1;
	let mut change: Vec<i32> = vec![0; (rows + 1) * width];
	for _ in 0..next() {
		let sign = if next() == 1 { -1 } else { 1 };
		let (r1, c1) = (next() as usize, next() as usize);
		let (r2, c2) = (next() as usize + 1, next() as usize + 1);
		let amount = sign * next();
		change[r1 * width + c1] += amount;
		change[r1 * width + c2] -= amount;
		change[r2 * width + c1] -= amount;
		change[r2 * width + c2] += amount;
	}
	let mut standing = 0;
	for row in 0..rows {
		let mut run = 0;
		for column in 0..columns {
			let cell = row * width + column;
			run += change[cell];
			change[cell] = run + if row > 0 { change[cell - width] } else { 0 };
			standing += usize::from(board[row * columns + column] + change[cell] > 0);
		}
	}
	line([standing])
}

/// `value` picks a durability or degree up to a maximum; `span` picks a skill's extent on a side.
fn write_large(
	random: &mut Random,
	scale: u64,
	out: &mut dyn Write,
	value: fn(&mut Random, i64) -> i64,
	span: fn(&mut Random, i64) -> (i64, i64),
) -> io::Result<()> {
	// IEEE square roots are exact to the last bit, so every platform gets the same side.
	let side = (1e6 * scale as f64).sqrt() as i64;
	let skills = 250_000 * scale as i64;
	writeln!(out, "{side} {side}")?;
	for _ in 0..side {
		out.write_all(line((0..side).map(|_| value(random, 1000))).as_bytes())?;
	}
	writeln!(out, "{skills}")?;
	let max_degree = 500.min(MAX_DEGREES / skills);
	for _ in 0..skills {
		let (kind, (r1, r2), (c1, c2)) =
			(random.int(1..=2), span(random, side), span(random, side));
		writeln!(out, "{kind} {r1} {c1} {r2} {c2} {}", value(random, max_degree))?;
	}
	Ok(())
}

fn any_value(random: &mut Random, most: i64) -> i64 {
	random.int(1..=most)
}

fn extreme_value(random: &mut Random, most: i64) -> i64 {
	[1, most][random.index(2)]
}

fn any_span(random: &mut Random, side: i64) -> (i64, i64) {
	let (one, other) = (random.int(0..=side - 1), random.int(0..=side - 1));
	(one.min(other), one.max(other))
}

fn whole_span(_: &mut Random, side: i64) -> (i64, i64) {
	(0, side - 1)
}

fn unit_span(random: &mut Random, side: i64) -> (i64, i64) {
	let at = random.int(0..=side - 1);
	(at, at)
}

fn from_page(arguments: &[Value]) -> Result<String, String> {
	let board = arguments[0].list("board", 1..=5000)?;
	let columns = board[0].list("row 1 of the board", 1..=5000)?.len();
	let mut input = line([board.len(), columns]);
	for (number, row) in (1..).zip(board) {
		let cells = row.list(&format!("row {number} of the board"), 0..=usize::MAX)?;
		if cells.len() != columns {
			let found = cells.len();
			return Err(format!(
				"the board is ragged: row 1 has {columns} cells, row {number} has {found}"
			));
		}
		let cells = cells.iter().map(|cell| cell.int("a durability", 0..=100_000_000));
		input += &line(cells.collect::<Result<Vec<i64>, String>>()?);
	}

	let skills = arguments[1].list("skill", 0..=10_000_000)?;
	input += &line([skills.len()]);
	let (last_row, last_column, mut degrees) = (board.len() as i64 - 1, columns as i64 - 1, 0);
	for (number, skill) in (1..).zip(skills) {
		let name = format!("skill {number}");
		let fields = [
			("type", 1..=2),
			("r1", 0..=last_row),
			("c1", 0..=last_column),
			("r2", 0..=last_row),
			("c2", 0..=last_column),
			("degree", 0..=MAX_DEGREES),
		];
		let skill @ [_, r1, c1, r2, c2, degree] = skill.record(&name, fields)?;
		degrees += degree;
		if r1 > r2 || c1 > c2 {
			return Err(format!("{name}: the rectangle is reversed"));
		} else if degrees > MAX_DEGREES {
			return Err(format!("{name}: the degrees add up to more than {MAX_DEGREES}"));
		}
		input += &line(skill);
	}
	Ok(input)
}
