//! `--stress`, beyond the wrong answers of `mistakes.rs`.

use crate::project::Project;

fn planted(problem: &str, mistake: &str) -> Project {
	let mut project = Project::with_mistaken(problem);
	project.set("MISTAKE", mistake);
	project
}

#[test]
#[ignore = "runs 4,000 small inputs and 28 large ones"]
fn the_submissions_agree_with_their_brute_forces() {
	let project = Project::with(&crate::common::PROBLEMS);
	let mut run = project.run(&["--stress", "--seed", "7", "--time-limit", "20"]).exits(0);
	for problem in crate::common::PROBLEMS {
		run = run.says(&format!("{problem}: 1000 inputs agree"));
	}
	assert_eq!(run.stderr, "");
}

#[test]
fn a_problem_that_is_not_registered_is_skipped_or_told_how() {
	let project = Project::with(&["bandage"]);
	project.write("src/bin/own.rs", "fn main() {}");
	let run = project.run(&["--stress", "--seed", "7", "--count", "100"]).exits(0);
	run.says("bandage: 100 inputs agree").says("Skipped: give own a --generator");
	// None of this waits for a build.
	project.write("tests/tools/tools.rs", "not Rust");
	let run = project.run(&["--gen", "own"]).exits(1);
	run.says("Write tests/tools/problems/own.rs").says("`own,`");
	for (mode, start) in [("--stress", "give own a --generator"), ("--bench", "give input files")] {
		let run = project.run(&[mode, "own"]).exits(1).omits("regist").omits("tests/tools");
		assert!(run.stderr.starts_with(&format!("error: {start}")), "{run:?}");
	}
}

#[test]
fn the_tools_say_what_a_module_lacks() {
	let project = Project::with(&[]);
	for problem in ["template", "unlisted"] {
		project.write(&format!("src/bin/{problem}.rs"), "fn main() {}");
	}
	project.write("tests/tools/problems/unlisted.rs", "");
	for mode in ["--stress", "--gen"] {
		let run = project.run(&[mode, "unlisted"]).exits(1).omits("No answer");
		run.says("error: add the line `unlisted,` to register!");
	}
	let run = project.run(&["--bench", "--scale", "2"]).exits(1).says("no problem can be run");
	run.says("Skipped: template has no larger inputs").says("Skipped: unlisted has no generator");
	project.case("unlisted/it", "", "1");
	project.run(&["--bench", "unlisted"]).exits(1).says("WA on tests/cases/unlisted/it.in");
	project.run(&["--bench", "template", "--scale", "2"]).exits(2).says("at most 1");
}

#[test]
fn a_generator_alone_finds_runs_that_do_not_end_well() {
	let mut project = Project::with_sums();
	let stress = ["--stress", "sums", "--generator", "echo", "--seed", "48", "--count", "4"];
	project.set("FLAW", "adds one");
	let run = project.run(&stress).exits(0).says("4 inputs gave no RE, TLE, MLE or OLE");
	run.says("No answer was checked").omits("agree");
	project.set("FLAW", "aborts");
	for verb in ["Saved", "Already saved"] {
		let run = project.run(&stress).exits(1).says("RE on input 3 of 4").omits("expected");
		run.says(&format!("{verb} as tests/cases/sums/stress_1.in, without an answer"));
	}
	let saved = [("stress_1.in".to_string(), b"50\n".to_vec())];
	assert_eq!(project.files_in("tests/cases/sums"), saved.into());
	project.run(&["sums/stress_1"]).exits(1).says("the run gave RE").omits("kept the limits");
	project.set("FLAW", "mended");
	let run = project.run(&["sums"]).exits(1).says("FAIL sums/stress_1");
	run.says("the run kept the limits, so add the answer or delete the input");
}

#[test]
fn shrinking_keeps_the_verdict() {
	let project = planted("balloons", "crashes alone, and is wrong in company");
	project.run(&["--stress", "balloons", "--seed", "1"]).exits(1).says("WA on input").omits("RE");
	assert_eq!(project.read("tests/cases/balloons/stress_1.in"), "2\n0 1\n");
}

#[test]
fn a_crash_is_shrunk_saved_and_replayed() {
	let project = planted("balloons", "crashes");
	project.write("tests/cases/balloons/stress_1.out", "mine");
	let run = project.run(&["--stress", "balloons"]).exits(1).says("RE on input").says("planted");
	let run = run.says("input: 3 0 1 2 expected: 3 found: (nothing)");
	assert_eq!(project.read("tests/cases/balloons/stress_1.out"), "mine");
	assert_eq!(project.read("tests/cases/balloons/stress_2.in"), "3\n0 1 2\n");
	assert_eq!(project.read("tests/cases/balloons/stress_2.out"), "3\n");

	let seed = run.stdout.split_once("--seed ").unwrap().1.split_once('.').unwrap().0;
	project
		.run(&["--stress", "balloons", "--seed", seed, "--count", "1"])
		.exits(1)
		.says("RE on input 1 of 1")
		.says("Already saved as tests/cases/balloons/stress_2.in");
}

#[test]
#[ignore = "waits out many time limits"]
fn a_hang_is_shrunk() {
	let project = planted("balloons", "hangs");
	let run = project.run(&["--stress", "balloons", "--seed", "1", "--time-limit", "1"]);
	run.exits(1).says("TLE on input").says("input: 3 0 1 2 expected");
}

#[test]
#[ignore = "shrinks a board of 1,000 columns"]
fn the_limits_own_values_are_tried() {
	let project = planted("buildings", "crashes on the widest board");
	project.run(&["--stress", "buildings", "--seed", "1"]).exits(1).says("RE on input");
	let smallest = format!("1 1000\n{}\n1\n1 0 0 0 0 1\n", crate::common::spaced([1; 1000]));
	assert_eq!(project.read("tests/cases/buildings/stress_1.in"), smallest);
}

#[test]
fn a_compile_error_is_no_pass() {
	let project = Project::with(&["balloons"]);
	project.write("src/bin/balloons.rs", "fn main() { oops }");
	project.run(&["--stress"]).exits(1).says("CE balloons");
}

#[test]
fn a_bug_that_needs_a_large_input_is_found_with_the_command_that_makes_it() {
	let project = planted("balloons", "fails past 2048");
	let before = project.files_in("tests/cases/balloons");
	let run = project.run(&["--stress", "balloons", "--seed", "5", "--count", "20"]).exits(1);
	let run = run.says("WA on a large input").says("found \"4003\"").omits("agree");
	run.says("./run_tests.sh --gen balloons max_random --seed 5");
	assert!(project.files_in("tests/cases/balloons") == before);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "writes 1 GB"]
fn a_flood_on_stderr_meets_the_disk_guard() {
	let project = planted("balloons", "floods stderr");
	// An outside generator, since shrinking would flood again and again.
	let arguments = ["--stress", "balloons", "--generator", "echo 1", "--count", "1"];
	let run = project.run(&[&arguments[..], &["--time-limit", "600"]].concat());
	run.exits(1).says("RE on input").says("SIGXFSZ");
}
