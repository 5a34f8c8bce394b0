//! `--stress`, beyond the wrong answers of `mistakes.rs`.

mod common;

use common::project::Project;

/// A balloons solution that does `misdeed` when there are three balloons or more.
fn planted(misdeed: &str) -> Project {
	let project = Project::with(&["balloons"]);
	let plant = format!("if count >= 3 {{ {misdeed} }}\nlet mut row =");
	project.replace("src/bin/balloons.rs", "let mut row =", &plant);
	project
}

#[test]
fn the_submissions_agree_with_their_brute_forces() {
	let project = Project::with(&common::PROBLEMS);
	project.write("src/bin/own.rs", "fn main() {}");
	let mut run =
		project.run(&["--stress", "--seed", "7"]).exits(0).says("Skipped: own has no generator");
	for problem in common::PROBLEMS {
		run = run.says(&format!("{problem}: 1000 inputs agree"));
	}
	assert_eq!(run.stderr, "");
	for mode in ["--stress", "--gen", "--bench", "--import"] {
		project
			.run(&[mode, "own"])
			.exits(1)
			.says("Write tests/tools/problems/own.rs")
			.says("`own,`");
	}
}

#[test]
fn a_crash_is_shrunk_saved_and_replayed() {
	let project = planted("panic!(\"planted\")");
	project.write("tests/cases/balloons/stress_1.out", "mine");
	let run = project.run(&["--stress", "balloons"]).exits(1).says("RE on input").says("planted");
	let run = run.says("input: 3 0 1 2 expected: 3 found: (nothing)");
	assert_eq!(project.read("tests/cases/balloons/stress_1.out"), "mine");
	assert_eq!(project.read("tests/cases/balloons/stress_2.in"), "3\n0 1 2\n");
	assert_eq!(project.read("tests/cases/balloons/stress_2.out"), "3\n");

	let replay: Vec<&str> =
		run.stdout.rsplit("./run_tests.sh").next().unwrap().split_whitespace().collect();
	project
		.run(&replay)
		.exits(1)
		.says("RE on input 1 of 1")
		.says("Already saved as tests/cases/balloons/stress_2.in");
}

#[test]
fn a_hang_is_shrunk() {
	let project = planted("loop { std::thread::park() }");
	let run = project.run(&["--stress", "balloons", "--seed", "1", "--time-limit", "1"]);
	run.exits(1).says("TLE on input").says("input: 3 0 1 2 expected");
}

#[test]
fn the_limits_own_values_are_tried() {
	let project = Project::with(&["buildings"]);
	let plant = "assert!(columns < 1000);\nlet mut differences =";
	project.replace("src/bin/buildings.rs", "let mut differences =", plant);
	project.run(&["--stress", "buildings", "--seed", "1"]).exits(1).says("RE on input");
	let smallest = format!("1 1000\n{}\n1\n1 0 0 0 0 1\n", common::spaced([1; 1000]));
	assert_eq!(project.read("tests/cases/buildings/stress_1.in"), smallest);
}

#[test]
fn a_compile_error_is_no_pass() {
	planted("oops").run(&["--stress"]).exits(1).says("CE balloons");
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_progress() {
	let project = Project::with(&["bandage"]);
	let screen = common::terminal::screen(project.command(&["--stress", "--count", "20"]));
	assert!(screen.contains("\rbandage: input 17 of 20"), "{screen:?}");
}
