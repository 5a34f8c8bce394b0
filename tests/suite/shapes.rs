//! `--gen`.

use crate::common::{answer, PROBLEMS};
use crate::project::Project;

fn numbers(text: &str) -> Vec<i64> {
	text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn generate(project: &Project, arguments: &str) -> String {
	project.run(&format!("--gen {arguments}").split(' ').collect::<Vec<_>>()).exits(0).stdout
}

#[test]
#[ignore = "sorts four million numbers in a debug build"]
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
#[ignore = "generates inputs past the official size"]
fn scale_multiplies_the_data_up_to_the_accepted_limits() {
	let project = Project::with(&PROBLEMS);
	let board = generate(&project, "buildings one_cell --scale 2");
	let lines: Vec<&str> = board.lines().take(1416).collect();
	assert_eq!((lines[0], numbers(lines[1414]).len(), lines[1415]), ("1414 1414", 1414, "500000"));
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
	let mut random = crate::random::Random::new(1234567);
	assert_eq!([random.bits(), random.bits()], [6457827717110365317, 3203168211198807973]);
	let project = Project::with(&["bandage"]);
	let first = generate(&project, "bandage max_random");
	assert_eq!(generate(&project, "bandage max_random --seed 1"), first);
	assert_ne!(generate(&project, "bandage max_random --seed 2"), first);
}

#[test]
#[ignore = "generates four million numbers"]
fn the_template_has_mixed_lengths_and_zeros() {
	let project = Project::with(&["template"]);
	assert!(
		generate(&project, "template zeros") == format!("1000000\n{}", "0 0\n".repeat(1_000_000))
	);
	let mut counts = [0; 19];
	generate(&project, "template mixed_lengths")
		.split_whitespace()
		.for_each(|term| counts[term.len()] += 1);
	assert!(counts[1..].iter().all(|&count| count > 50_000), "{counts:?}");
}

/// The sums are those of POSIX `cksum` on what format version 1 printed.
#[test]
#[ignore = "generates five large inputs"]
fn released_seeds_give_the_released_bytes() {
	let project = Project::with(&PROBLEMS);
	for (arguments, sum) in [
		("balloons max_random", "1457977583"),
		("balloons valley --seed 9", "3614709260"),
		("bandage survivor --scale 3", "2228880840"),
		("buildings extreme_values --seed 2", "1827374290"),
		("template max_random", "705788571"),
	] {
		let run = crate::common::feed(
			&mut std::process::Command::new("cksum"),
			generate(&project, arguments),
		);
		assert_eq!(run.stdout.split_whitespace().next(), Some(sum), "{arguments}");
	}
}

#[test]
fn only_a_name_that_a_module_can_have_gets_the_advice_to_register() {
	let project = Project::with(&[]);
	let run = |mode: &str, name: &str| {
		project.write(&format!("src/bin/{name}.rs"), "fn main() {}");
		project.run(&[mode, name]).exits(1)
	};
	for name in ["match", "Self", "std", "계단"] {
		run("--gen", name).says("No Rust module can have that name").omits("register");
	}
	for (name, module) in [("union", "union"), ("1-a", "_1_a"), ("main", "main")] {
		run("--gen", name).says(&format!("add the line `{module},` to register!"));
	}
	project.write("tests/tools/problems/match.rs", "");
	run("--gen", "match").says("No Rust module can have that name").omits("register");
	run("--stress", "match").says("give match a --generator").omits("register");
}
