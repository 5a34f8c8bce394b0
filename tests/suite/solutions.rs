//! Right answers: on the stored cases, and on inputs too large to store.

use crate::common::{answer, feed, refusal, spaced, submission, PROBLEMS, ROOT};
use crate::project::Project;
use crate::random::Random;
use std::fs;

#[test]
fn the_stored_cases_pass() {
	// A user's own problems are not ours to pass.
	Project::with(&PROBLEMS).run(&[]).exits(0).says(", 0 failed");
}

#[test]
fn no_stored_case_overflows_in_a_debug_build() {
	for problem in PROBLEMS {
		for entry in fs::read_dir(format!("{ROOT}/tests/cases/{problem}")).unwrap() {
			let path = entry.unwrap().path();
			if path.extension().is_some_and(|extension| extension == "in") {
				feed(&mut submission(problem), fs::read(path).unwrap()).exits(0);
			}
		}
	}
}

/// By the definition: each balloon against the smallest on either side. None for a tie.
fn survivors(row: &[i64]) -> Option<usize> {
	let smallest_before = |smallest: &mut i64, &balloon: &i64| {
		Some(std::mem::replace(smallest, balloon.min(*smallest)))
	};
	let left: Vec<i64> = row.iter().scan(i64::MAX, smallest_before).collect();
	let right: Vec<i64> = row.iter().rev().scan(i64::MAX, smallest_before).collect();
	let sides = row.iter().zip(left.iter().zip(right.iter().rev()));
	let tied = sides.clone().any(|(balloon, (left, right))| balloon == left || balloon == right);
	(!tied)
		.then(|| sides.filter(|(balloon, (left, right))| balloon < left || balloon < right).count())
}

#[test]
fn balloon_ties_come_out_the_same_however_far_apart() {
	let mut outcomes = [0; 2];
	for seed in 0..150 {
		let mut random = Random::new(seed);
		let length = [5, 2048, 2049, 7000, 13_000][random.index(5)];
		let mut row = random.spread(length, 100..=1 << 30);
		match random.index(3) {
			0 => random.shuffle(&mut row),
			1 => row.reverse(),
			_ => {}
		}
		for _ in 0..random.index(6) {
			let place = [random.index(row.len()), 0, 4095, 4096, 2047, 2048, row.len() - 1]
				[random.index(7)];
			row[place % length as usize] = random.int(1..=4);
		}
		let input = format!("{length}\n{}\n", spaced(&row));
		match survivors(&row) {
			Some(count) => assert_eq!(answer("balloons", input), count.to_string(), "seed {seed}"),
			None => assert!(refusal("balloons", input).ends_with("repeated"), "seed {seed}"),
		}
		outcomes[usize::from(survivors(&row).is_some())] += 1;
	}
	assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

#[test]
fn buildings_on_a_large_board() {
	assert_buildings(300);
}

#[test]
#[ignore = "takes 4 million cells through a debug build"]
fn buildings_on_a_board_past_the_official_size() {
	assert_buildings(2100);
}

fn assert_buildings(side: usize) {
	let mut random = Random::new(side as u64);
	let mut board: Vec<Vec<i64>> =
		(0..side).map(|_| (0..side).map(|_| random.int(0..=3)).collect()).collect();
	let rows: Vec<String> = board.iter().map(spaced).collect();
	let mut input = format!("{side} {side}\n{}\n30000\n", rows.join("\n"));
	for skill in 0..30_000 {
		let top = random.index(side);
		let (left, reach) = (random.index(side), if skill % 3000 == 1 { side } else { 6 });
		let [bottom, right] = [top, left].map(|start| (start + random.index(reach)).min(side - 1));
		let (kind, degree) = (random.int(1..=2), random.int(0..=3));
		for cell in board[top..=bottom].iter_mut().flat_map(|row| &mut row[left..=right]) {
			*cell += if kind == 1 { -degree } else { degree };
		}
		input += &format!("{kind} {top} {left} {bottom} {right} {degree}\n");
	}
	let standing = board.iter().flatten().filter(|&&cell| cell > 0).count();
	assert_eq!(answer("buildings", input), standing.to_string());
}

#[test]
fn output_longer_than_the_buffer_arrives_whole() {
	let pairs: String = (0..90_000).map(|term| format!("{term} {term}\n")).collect();
	let sums = spaced((0..180_000).step_by(2)).replace(' ', "\n");
	assert!(answer("template", format!("90000\n{pairs}")) == sums);
}

#[test]
fn a_batch_of_balloons_is_kept_for_a_tie_on_either_side() {
	for (smallest_of_each, expected) in
		[([1, 5, 5, 9], None), ([5, 5, 1, 9], None), ([1, 5, 5, 2], Some(4))]
	{
		let mut row: Vec<i64> = (100..100 + 4 * 2048).collect();
		for (batch, smallest) in smallest_of_each.into_iter().enumerate() {
			row[batch * 2048 + if batch == 3 { 2046 } else { 1 }] = smallest;
		}
		let input = format!("{} {}", row.len(), spaced(&row));
		match expected {
			Some(count) => assert_eq!(answer("balloons", input), count.to_string()),
			None => assert!(refusal("balloons", input).ends_with("found 5 repeated")),
		}
	}
}
