//! A checker is trusted only once it has been seen to work, in every mode.

use crate::common::Run;
use crate::project::Project;

const STATUSES: &str = "must exit with 0 to accept, and with 1 or 2 to reject";
/// Input, answer, output; the score goes to stdout.
const CMS: &str = "cmp -s \"$2\" \"$3\" && echo 1.0 || echo 0.0";
/// Input, answer, a folder; the output comes on stdin.
const KATTIS: &str = "[ -d \"$3\" ] || exit 9; cmp -s \"$2\" - && exit 42; exit 43";

/// The solution is wrong on the one case, and on every seed, if it has the flaw.
fn project(flaw: &str, checker: &str) -> Project {
	let mut project = Project::with_sums();
	project.set("FLAW", flaw);
	project.case("sums/it", "60\n", "60\n");
	project.script("my files/check", checker);
	project
}

const MODES: [&[&str]; 3] = [
	&["sums"],
	&[
		"--stress",
		"sums",
		"--generator",
		"echo",
		"--reference",
		"cat",
		"--seed",
		"60",
		"--count",
		"3",
	],
	&["--bench", "sums", "../tests/cases/sums/it.in"],
];

fn in_every_mode(project: &Project) -> [Run; 3] {
	MODES.map(|mode| project.run(&[mode, &["--checker", "./check"]].concat()))
}

#[track_caller]
fn assert_blamed(project: &Project, words: &[&str]) {
	let before = project.files_in("tests/cases/sums");
	for run in in_every_mode(project) {
		let run = run.exits(1).says("the checker `./check`").omits("AC ").omits("WA ");
		words.iter().fold(run, |run, word| run.says(word));
	}
	assert!(project.files_in("tests/cases/sums") == before);
}

#[test]
fn a_score_below_1_with_status_0_is_no_pass() {
	for flaw in ["adds one", "none"] {
		assert_blamed(&project(flaw, CMS), &["printed the score 0", STATUSES]);
	}
	let partial = "[ -s \"$2\" ] || exit 1; echo Almost; printf ' 5e-1\\r\\n' >&2";
	assert_blamed(&project("adds one", partial), &["printed the score 0.5"]);
	let honest = "cmp -s \"$2\" \"$3\" && printf '1\\n100\\n0 errors\\n...\\n'";
	project("none", honest).run(&["--checker", "./check"]).exits(0);
}

#[test]
fn a_checker_that_accepts_anything_is_no_pass() {
	let project = project("adds one", "echo wrong answer");
	// This comes first, and cannot show it.
	project.case("sums/blank", "60\n", "\u{feff}\n");
	assert_blamed(&project, &["accepts both an empty output and junk", STATUSES]);
}

#[test]
fn a_checker_is_tried_once_for_each_problem() {
	let project = project("none", "echo >>calls; cmp -s \"$2\" \"$3\"");
	project.case("sums/more", "7\n", "7\n");
	project.run(&["--checker", "./check"]).exits(0);
	assert_eq!(project.read("my files/calls").len(), 2 + 1);

	project.write("src/bin/then.rs", include_str!("fixtures/puppet.rs"));
	project.case("then/it", "echo\n1\n", "2\n");
	project.write("tests/cases/sums/options", "--checker '../../../my files/check'");
	project.write("tests/cases/then/options", "--checker true");
	project.run(&[]).exits(1).says("FAIL then/it").says("2 passed, 1 failed");
}

#[test]
fn a_crash_on_either_trial_is_a_rejection() {
	for checker in ["[ -s \"$2\" ] || kill -SEGV $$", "! grep -q '[a-z]' \"$2\" || exit 3"] {
		project("none", checker).run(&["--checker", "./check"]).exits(0);
	}
}

#[test]
#[ignore = "waits out a helper's 10 s"]
fn a_hang_on_a_trial_is_a_rejection() {
	let project = project("none", "[ -s \"$2\" ] || { sleep 600 & echo $$ $! >>../pids; wait; }");
	in_every_mode(&project).into_iter().for_each(|run| drop(run.exits(0)));
	project.assert_nothing_is_left();
}

#[test]
fn rejecting_the_answer_in_the_same_words_is_the_checkers_fault() {
	for (checker, words) in [
		("echo 'SyntaxError: invalid syntax' >&2; exit 1", "SyntaxError"),
		("echo \"cannot parse $2\"; exit 2", "cannot parse"),
	] {
		assert_blamed(&project("none", checker), &[words, "in the same words"]);
	}
}

#[test]
fn rejecting_the_answer_in_other_words_is_a_wrong_answer_with_a_note() {
	let project = project("adds one", "echo \"Traceback: no path after $(cat \"$2\")\"; exit 1");
	for run in in_every_mode(&project) {
		run.exits(1).says("WA ").says("no path after 61").says("only the optimum");
	}
	assert_eq!(project.read("tests/cases/sums/it.out"), "60\n");
}

#[test]
fn another_status_is_named_with_those_that_are_expected() {
	assert_blamed(&project("none", "exit 42"), &["exit status 42", STATUSES]);
}

#[test]
fn the_manuals_wrappers_serve_cms_and_kattis() {
	let page = include_str!("../../docs/harness.md");
	for (name, file, checker) in [("cms", "checker", CMS), ("kattis", "validator", KATTIS)] {
		let wrapper = page.lines().find(|line| line.starts_with(&format!("--checker {name}()")));
		let project = project("adds one", "");
		project.script(&format!("tests/cases/sums/{file}"), checker);
		project.write("tests/cases/sums/options", wrapper.unwrap());
		project.case("sums/small", "7\n", "7\n");
		project.run(&[]).exits(1).says("WA sums/it").says("AC sums/small").omits("too");
		project.script(&format!("tests/cases/sums/{file}"), "exit 1");
		project.run(&[]).exits(1).says("FAIL sums/it").says("FAIL sums/small");
	}
}

#[test]
fn an_interrupt_ends_the_checker_too() {
	for mode in MODES {
		let project = project("none", "sleep 600 & echo $$ $! >>../pids; wait");
		project.interrupt(&[mode, &["--checker", "./check"]].concat(), "TERM").exits(143);
		project.assert_nothing_is_left();
	}
}
