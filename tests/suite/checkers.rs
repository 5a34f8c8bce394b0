//! The four rules that guard against a checker of another convention, in every mode.

use crate::common::Run;
use crate::project::Project;

const STATUSES: &str = "must exit with 0 to accept, and with 1 or 2 to reject";
const ORDER: &str = "gets the input, the output and the answer, in that order";
/// A true checker, for which any number from the answer up is right.
const AT_LEAST: &str = "[ \"$(cat \"$2\")\" -ge \"$(cat \"$3\")\" ] 2>/dev/null";

/// With the flaw "adds one", the solution prints 61 for the one case, and is one over on each seed.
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
		let run =
			run.exits(1).says("the checker `./check`").says("FAIL").says(STATUSES).says(ORDER);
		let run = run.omits("AC ").omits("WA sums").omits("WA on");
		words.iter().fold(run, |run, word| run.says(word));
	}
	assert!(project.files_in("tests/cases/sums") == before);
}

fn judge(project: &Project) -> Run {
	project.run(&["sums", "--checker", "./check"])
}

#[test]
fn a_checker_gets_copies_and_can_spoil_nothing() {
	let scribble = "for file; do echo scribble >\"$file\"; done";
	let project = project("adds one", &format!("cmp -s \"$2\" \"$3\"; s=$?; {scribble}; exit $s"));
	for run in in_every_mode(&project) {
		run.exits(1).says("WA ").omits("scribble");
	}
	project.run(&["sums/it", "--checker", "./check | tee log"]).exits(1).says("FAIL sums/it");
	for file in ["it.in", "it.out", "stress_1.in", "stress_1.out"] {
		assert_eq!(project.read(&format!("tests/cases/sums/{file}")), "60\n");
	}
}

#[test]
fn rule_1_a_rejection_is_wa_with_a_note_if_the_answer_is_rejected_too() {
	judge(&project("adds one", "cmp -s \"$2\" \"$3\" || { echo off by one; exit 2; }"))
		.exits(1)
		.says("WA sums/it")
		.says("off by one")
		.omits("note");
	for checker in ["echo no path; exit 1", "exit 1"] {
		let project = project("adds one", checker);
		for run in in_every_mode(&project) {
			let run = run.exits(1).says("WA ").says("rejects the expected answer too");
			run.says("Either it is broken, or the answer is no valid output");
		}
		assert_eq!(project.read("tests/cases/sums/stress_1.in"), "60\n");
	}
}

#[test]
fn rule_1_another_status_or_a_score_is_no_verdict() {
	assert_blamed(&project("none", "exit 42"), &["gave no verdict: exit status 42"]);
	let cms = "cmp -s \"$2\" \"$3\" && echo 1.0 || echo 0.0";
	assert_blamed(&project("adds one", cms), &["printed the score 0,"]);
	let partial = project("none", "echo Almost; printf ' 5e-1\\r\\n' >&2");
	judge(&partial).exits(1).says("printed the score 0.5");
	judge(&project("none", "printf '1\\n100\\n0 errors\\n...\\n'")).exits(0);
}

#[test]
fn rule_2_the_answers_own_tokens_need_one_question_and_cannot_be_wrong() {
	let project = project("none", "echo >>calls");
	project.case("sums/it", "60\n", "\u{feff} 60\r\n\n");
	judge(&project).exits(0);
	assert_eq!(project.read("my files/calls").len(), 1);
	let broken = self::project("none", "echo 'SyntaxError: invalid syntax' >&2; exit 1");
	assert_blamed(
		&broken,
		&["rejects an output that has the expected answer's tokens", "SyntaxError"],
	);
}

#[test]
fn rule_3_status_0_needs_the_word_that_the_answer_gets() {
	let only_words = "cmp -s \"$2\" \"$3\" && echo OK || echo WA";
	assert_blamed(&project("adds one", only_words), &["began with \"WA\", and with \"OK\""]);
	// As testlib ends after quitf(_pc(0), ..).
	let partly = "cmp -s \"$2\" \"$3\" && echo ok >&2 || echo 'partially correct (0)' >&2";
	judge(&project("adds one", partly)).exits(1).says("FAIL sums/it").says("\"partially\"");

	let varying = project("adds one", &format!("cat \"$2\"; {AT_LEAST}"));
	judge(&varying).exits(1).says("FAIL sums/it").says("add >/dev/null 2>&1");
	varying.run(&["--checker", "./check >/dev/null 2>&1"]).exits(0);
	// The answer is no valid output here, so any word will do.
	judge(&project("adds one", "cat \"$2\"; [ \"$(cat \"$2\")\" = 61 ]")).exits(0);
}

#[test]
fn rule_4_a_checker_must_be_able_to_reject() {
	assert_blamed(
		&project("adds one", "echo fine"),
		&["ends in -987654321, and an empty output too"],
	);
	// It takes input, answer, output, and needs some answer.
	let swapped = "[ -s \"$2\" ] && cmp -s \"$1\" \"$3\"";
	assert_blamed(&project("adds one", swapped), &["as if it had the two swapped"]);
	for true_checker in ["[ -s \"$2\" ]", "grep -q '^[0-9]' \"$2\" || kill -SEGV $$"] {
		judge(&project("adds one", true_checker)).exits(0);
	}
}

#[test]
fn a_checker_is_tried_once_for_each_problem() {
	let project = project("adds one", &format!("cat \"$2\" >>shown; {AT_LEAST}"));
	project.case("sums/more", "70\n", "70\n");
	judge(&project).exits(0);
	assert_eq!(project.read("my files/shown"), "61\n60\n-987654321\n71\n");
	project.write("my files/shown", "");
	project.run(&[MODES[1], &["--checker", "./check"]].concat()).exits(0);
	assert_eq!(project.read("my files/shown"), "61\n60\n-987654321\n62\n63\n");

	project.write("src/bin/then.rs", include_str!("fixtures/puppet.rs"));
	project.case("then/it", "echo\n1\n", "2\n");
	project.write("tests/cases/sums/options", "--checker '../../../my files/check'");
	project.write("tests/cases/then/options", "--checker true");
	project.run(&[]).exits(1).says("FAIL then/it").says("2 passed, 1 failed");
}

#[test]
fn only_the_last_token_is_changed_and_a_blank_output_gets_one() {
	for (output, changed) in [("1 2\n3 4 \n\n", "1 2\n3 -987654321 \n\n"), (" \n", "-987654321\n")]
	{
		let project = Project::with_puppet();
		project.case("puppet/it", format!("echo\n{output}"), "other\n");
		project.script("my files/check", "cp \"$2\" last; ! grep -q 987 \"$2\"");
		project.run(&["--checker", "./check"]).exits(0);
		assert_eq!(project.read("my files/last"), changed);
	}
}

#[test]
fn without_a_reference_the_checker_gets_an_empty_answer() {
	let stress =
		["--stress", "sums", "--generator", "echo", "--checker", "./check", "--seed", "48"];
	let stress = [&stress[..], &["--count", "4"]].concat();
	let alone = "[ ! -s \"$3\" ] || exit 3; cmp -s \"$1\" \"$2\"";
	project("none", alone).run(&stress).exits(0).says("4 inputs agree with the checker");

	let wrong = project("adds one", alone);
	let run = wrong.run(&stress).exits(1).says("WA on input 3").omits("expected answer too");
	run.says("the checker gets an empty answer, which may be the cause");
	assert_eq!(wrong.read("tests/cases/sums/stress_1.in"), "50\n");
	assert_eq!(wrong.read("tests/cases/sums/stress_1.out"), "");

	let needy = project("none", "[ -s \"$3\" ] || exit 3");
	needy.run(&stress).exits(1).says("FAIL").says("empty answer, which may be the cause");
	project("none", "cmp -s \"$2\" \"$3\"").run(&stress).exits(1).says("WA on input");
}

/// With the wrapper as the manual prints it. The solution is one over on sums/it.
fn wrapped(name: &str, file: &str, checker: &str) -> Project {
	let page = include_str!("../../docs/harness.md");
	let wrapper = page.lines().find(|line| line.starts_with(&format!("--checker {name}()")));
	let project = project("adds one", "");
	project.script(&format!("tests/cases/sums/{file}"), checker);
	project.write("tests/cases/sums/options", wrapper.unwrap());
	project.case("sums/small", "7\n", "7\n");
	project
}

#[test]
fn the_manuals_cms_wrapper_reads_the_first_line_as_a_score() {
	let judge = |checker: &str| wrapped("cms", "checker", checker).run(&[]);
	let run =
		judge("cmp -s \"$1\" \"$3\" && echo 1.0 || printf '0.0\\n1\\n'; echo translate:x >&2");
	run.exits(1).says("WA sums/it").says("AC sums/small").omits("too");
	judge("[ \"$(cat \"$3\")\" -ge \"$(cat \"$2\")\" ] && echo 1 || echo 0.5").exits(0);
	for broken in ["exit 1", "echo oops; echo 1"] {
		judge(broken).exits(1).says("FAIL sums/it").says("FAIL sums/small").says("exit status 3");
	}
}

#[test]
fn the_manuals_kattis_wrapper_shows_this_cases_message() {
	let message = "echo \"about $(cat \"$1\")\" >>\"$3/judgemessage.txt\"";
	let validator = format!("cmp -s \"$2\" - && exit 42; grep -q 60 \"$1\" && {message}; exit 43");
	let project = wrapped("kattis", "validator", &validator);
	project.case("sums/later", "70\n", "70\n");
	let run =
		project.run(&[]).exits(1).says("WA sums/it").says("WA sums/later").says("AC sums/small");
	assert_eq!(run.omits("too").stdout.matches("about 60").count(), 1);
	wrapped("kattis", "validator", "exit 1").run(&[]).exits(1).says("FAIL sums/it");

	// What it says of a right output may vary.
	let chatty =
		"n=$(cat); echo $n >\"$3/judgemessage.txt\"; [ $n -ge $(cat \"$2\") ] && exit 42; exit 43";
	wrapped("kattis", "validator", chatty).run(&[]).exits(0);
}

#[test]
#[ignore = "waits out a helper's 10 s"]
fn a_hang_on_a_changed_output_is_no_approval() {
	let project = project(
		"adds one",
		"[ $(cat \"$2\") -gt 0 ] || { sleep 600 & echo $$ $! >>../pids; wait; }",
	);
	in_every_mode(&project).into_iter().for_each(|run| drop(run.exits(0)));
	project.assert_nothing_is_left();
}

#[test]
#[ignore = "waits for three process groups to end"]
fn an_interrupt_ends_the_checker_too() {
	for mode in MODES {
		let project = project("none", "sleep 600 & echo $$ $! >>../pids; wait");
		project.interrupt(&[mode, &["--checker", "./check"]].concat(), "TERM").exits(143);
		project.assert_nothing_is_left();
	}
}
