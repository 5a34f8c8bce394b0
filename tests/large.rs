//! `--gen` and `--bench`. Nothing here asserts a time.

mod common;

use common::project::Project;
use common::{answer, PROBLEMS};

fn numbers(text: &str) -> Vec<i64> {
	text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn generate(project: &Project, arguments: &str) -> String {
	project.run(&format!("--gen {arguments}").split(' ').collect::<Vec<_>>()).exits(0).stdout
}

#[test]
fn balloon_shapes_are_distinct_and_look_like_their_names() {
	let project = Project::with(&["balloons"]);
	assert_eq!(generate(&project, "balloons"), "max_random\nascending\ndescending\nhill\nvalley\n");
	for (shape, slopes) in [
		("ascending", &[true][..]),
		("descending", &[false]),
		("hill", &[true, false]),
		("valley", &[false, true]),
	] {
		let mut row = numbers(&generate(&project, &format!("balloons {shape}"))).split_off(1);
		let mut rising: Vec<bool> = row.windows(2).map(|pair| pair[0] < pair[1]).collect();
		rising.dedup();
		assert_eq!(rising, slopes);
		row.sort();
		row.dedup();
		assert!(
			row.len() == 1_000_000 && row[0] >= -1_000_000_000 && row[999_999] <= 1_000_000_000
		);
	}
}

#[test]
fn scale_multiplies_the_data_up_to_the_accepted_limits() {
	let project = Project::with(&PROBLEMS);
	let board = numbers(&generate(&project, "buildings one_cell --scale 2"));
	assert_eq!((board[0], board[1], board[2 + 1414 * 1414]), (1414, 1414, 500_000));
	let survivor = generate(&project, "bandage survivor --scale 1000");
	assert_eq!(numbers(&survivor)[4], 100_000);
	assert_ne!(answer("bandage", survivor), "-1");
	for (problem, scale) in [("balloons", "21"), ("buildings", "26"), ("bandage", "100001")] {
		assert_eq!(
			project.run(&["--gen", problem, "max_random", "--scale", scale]).exits(2).stdout,
			""
		);
		project.run(&["--bench", problem, "--scale", scale]).exits(2).says("past what");
	}
}

#[test]
fn the_seed_alone_decides_the_bytes() {
	// The published first outputs of SplitMix64 for this seed.
	let mut random = common::random::Random::new(1234567);
	assert_eq!([random.bits(), random.bits()], [6457827717110365317, 3203168211198807973]);
	let project = Project::with(&["bandage"]);
	let first = generate(&project, "bandage max_random");
	assert_eq!(generate(&project, "bandage max_random --seed 1"), first);
	assert_ne!(generate(&project, "bandage max_random --seed 2"), first);
}

#[test]
fn the_benchmark_checks_and_reports_every_shape() {
	let run = Project::with(&["balloons", "bandage", "buildings"]).run(&["--bench"]).exits(0);
	let (table, targets) = run.stdout.split_once("\n\n").unwrap();
	assert_eq!(table.lines().count(), 1 + 7 + 4 + 6, "{table}");
	assert!(
		table.lines().skip(1).all(|row| row.ends_with('x')) && targets.contains("at least 3.5")
	);
	run.says("balloons max_random, pipe 9.9").says("buildings whole_board");
}

#[test]
fn the_benchmark_fails_on_a_differing_answer() {
	let project = Project::with(&["bandage"]);
	project.replace("src/bin/bandage.rs", "{ health } else", "{ health + 1 } else");
	project.run(&["--bench", "bandage"]).exits(1).says("differs from plain Rust");
}
