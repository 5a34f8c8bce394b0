//! Proves that the tests can fail: each typical mistake is caught by a case and by `--stress`.

use crate::project::Project;

/// Each row: the mistake, the case that is named for it, and the wrong answer that it gives there.
fn assert_caught(problem: &str, mistakes: &[(&str, &str, i64)]) {
	let project = Project::with_mistaken(problem);
	let run = |mistake: &str, arguments: &[&str]| {
		crate::common::feed(project.command(arguments).env("MISTAKE", mistake), "")
	};
	for (mistake, case, wrong) in mistakes {
		let case = format!("{problem}/{case}");
		run("none", &[&case]).exits(0);
		run(mistake, &[&case])
			.exits(1)
			.says(&format!("WA {case}"))
			.says(&format!("found \"{wrong}\""));

		let search =
			run(mistake, &["--stress", problem, "--seed", "1"]).exits(1).says("WA on input");
		let replay =
			search.stdout.lines().find(|line| line.starts_with("Replay the case")).unwrap();
		let saved = replay.split(' ').next_back().unwrap();
		run("none", &[saved]).exits(0);
		run(mistake, &[saved]).exits(1);
		let size =
			|case| project.read(&format!("tests/cases/{case}.in")).split_whitespace().count();
		assert!(size(saved) <= size(&case), "{mistake} was not shrunk enough:\n{}", search.stdout);
	}
}

#[test]
fn bandage() {
	assert_caught(
		"bandage",
		&[
			("dies only below 0", "dies_at_zero", 0),
			("checks death only at the end", "death_is_final", 1),
			("heals in the second of an attack", "no_healing_during_attack", 1),
			("an attack does not restart the streak", "attack_restarts_streak", 2),
			("the bonus exceeds the maximum", "bonus_is_capped", 1),
			("one bonus per gap", "several_bonuses_in_a_gap", 3),
		],
	);
}

#[test]
fn buildings() {
	assert_caught(
		"buildings",
		&[
			("0 counts as standing", "zero_is_destroyed", 1),
			("clamps durability at 0", "falls_below_zero", 1),
			("destroyed is final", "destroyed_is_restored", 0),
			("omits the fourth corner", "fourth_corner", 3),
			("one prefix pass only", "spans_rows", 1),
		],
	);
}

#[test]
fn balloons() {
	assert_caught(
		"balloons",
		&[
			("always counts both ends", "one_balloon", 2),
			("counts both ends and the local minima", "ascending", 2),
			("compares with neighbours only", "hill_of_four", 3),
			("returns n when n <= 3", "hill_of_three", 3),
			("10^9 as infinity", "official_maximum_first", 1),
		],
	);
}
