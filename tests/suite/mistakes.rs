//! Proves that the tests can fail: each typical mistake is caught by a case and by `--stress`.

use crate::common::{feed, Run};
use crate::project::Project;

/// The mistake, the case that is named for it, and the wrong answer that it gives there.
type Mistake = (&'static str, &'static str, i64);

const BANDAGE: &[Mistake] = &[
	("dies only below 0", "dies_at_zero", 0),
	("checks death only at the end", "death_is_final", 1),
	("heals in the second of an attack", "no_healing_during_attack", 1),
	("an attack does not restart the streak", "attack_restarts_streak", 2),
	("the bonus exceeds the maximum", "bonus_is_capped", 1),
	("one bonus per gap", "several_bonuses_in_a_gap", 3),
];
const BUILDINGS: &[Mistake] = &[
	("0 counts as standing", "zero_is_destroyed", 1),
	("clamps durability at 0", "falls_below_zero", 1),
	("destroyed is final", "destroyed_is_restored", 0),
	("omits the fourth corner", "fourth_corner", 3),
	("one prefix pass only", "spans_rows", 1),
];
const BALLOONS: &[Mistake] = &[
	("always counts both ends", "one_balloon", 2),
	("counts both ends and the local minima", "ascending", 2),
	("compares with neighbours only", "hill_of_four", 3),
	("returns n when n <= 3", "hill_of_three", 3),
	("10^9 as infinity", "official_maximum_first", 1),
];
const ALL: [(&str, &[Mistake]); 3] =
	[("bandage", BANDAGE), ("buildings", BUILDINGS), ("balloons", BALLOONS)];

fn run(project: &Project, mistake: &str, arguments: &[&str]) -> Run {
	feed(project.command(arguments).env("MISTAKE", mistake), "")
}

#[test]
#[ignore = "builds three programs, and runs the script twenty times"]
fn a_case_catches_each() {
	for (problem, mistakes) in ALL {
		let project = Project::with_mistaken(problem);
		let cases: Vec<String> =
			mistakes.iter().map(|row| format!("{problem}/{}", row.1)).collect();
		run(&project, "none", &cases.iter().map(String::as_str).collect::<Vec<_>>()).exits(0);
		for ((mistake, _, wrong), case) in mistakes.iter().zip(&cases) {
			let judged = run(&project, mistake, &[case]).exits(1);
			judged.says(&format!("WA {case}")).says(&format!("found \"{wrong}\""));
		}
	}
}

#[test]
#[ignore = "shrinks sixteen inputs"]
fn stress_finds_each_on_an_input_no_larger_than_its_case() {
	for (problem, mistakes) in ALL {
		let project = Project::with_mistaken(problem);
		let size =
			|case: &str| project.read(&format!("tests/cases/{case}.in")).split_whitespace().count();
		for (mistake, case, _) in mistakes {
			let search = run(&project, mistake, &["--stress", problem, "--seed", "1"]);
			let shown = search.exits(1).says("WA on input").stdout;
			let replay = shown.lines().find(|line| line.starts_with("Replay the case")).unwrap();
			let saved = replay.split(' ').next_back().unwrap();
			run(&project, "none", &[saved]).exits(0);
			run(&project, mistake, &[saved]).exits(1);
			assert!(size(saved) <= size(&format!("{problem}/{case}")), "{mistake}:\n{shown}");
		}
	}
}
