//! Every verdict, from the real script on a scratch copy.

use crate::common::{feed, Run};
use crate::project::Project;
use crate::terminal;
use std::os::unix::fs::{symlink, PermissionsExt};
use std::{env, fs};

fn judge(order: &str, options: &[&str]) -> Run {
	let project = Project::with_puppet();
	project.case("puppet/it", format!("{order}\n1\n"), "1\n");
	project.run(options)
}

#[test]
fn accepted_whatever_is_on_stderr() {
	let run = judge("mutter 100000", &[]).exits(0).says("AC puppet/it").says("Slowest: puppet/it");
	assert!(run.stdout.ends_with("\n1 passed, 0 failed\n") && !run.stdout.contains('\x1b'));
}

#[test]
fn runtime_error_despite_the_right_answer() {
	judge("exit 3", &[]).exits(1).says("RE puppet/it").says("exit status 3");
	judge("exit 255", &[]).exits(1).says("exit status 255");
	judge("panic on purpose", &[]).exits(1).says("exit status 101").says("on purpose");
	judge("abort", &[]).exits(1).says("RE puppet/it").says("SIGABRT");
}

#[test]
fn a_failure_shows_the_start_of_the_input_and_the_end_of_stderr() {
	let run = judge("ramble the cause", &[]).exits(1).says("input starts: ramble the cause 1");
	run.says("debug 20").says("panicked at src/bin/puppet.rs").omits("debug 1\n");
	let project = Project::with_puppet();
	project.case("puppet/it", "ramble\n1\n", "2\n");
	project.run(&[]).exits(1).says("WA puppet/it").says("input starts: ramble").says("debug 20");
}

#[test]
fn a_deep_recursion_has_a_judges_stack_in_every_mode() {
	let mut project = Project::with_sums();
	project.set("FLAW", "recurses");
	project.case("sums/it", "1 2\n", "3\n");
	project.run(&["--time-limit", "60"]).exits(0);
	let helpers = ["sums", "--generator", "echo", "--reference", "cat"];
	project
		.run(&[&["--stress", "--count", "2", "--time-limit", "60"], &helpers[..]].concat())
		.exits(0);
	// A wrong stored answer ends the benchmark after its first run, which must have got this far.
	project.case("sums/it", "1 2\n", "4\n");
	project.run(&["--bench", "sums", "../tests/cases/sums/it.in"]).exits(1).says("found \"3\"");
}

#[test]
#[ignore = "times a deep recursion for 5 s"]
fn the_benchmarks_timed_runs_have_that_stack_too() {
	let mut project = Project::with_sums();
	project.set("FLAW", "recurses");
	project.case("sums/it", "1 2\n", "3\n");
	project.run(&["--bench", "sums", "../tests/cases/sums/it.in"]).exits(0);
}

#[test]
fn an_input_without_an_answer_fails_but_shows_its_run() {
	let project = Project::with_puppet();
	project.write("tests/cases/puppet/mine.in", "echo\n41 42\n");
	project.write("tests/cases/puppet/worse.in", "panic oh no\n");
	let run = project.run(&[]).exits(1).says("0 passed, 2 failed").says("FAIL puppet/mine");
	assert!(run.stdout.lines().any(|line| line.starts_with("FAIL") && line.contains(" ms")));
	let run = run.says("mine.out is missing or cannot be read output starts: 41 42");
	run.says("the run gave RE: exit status 101").says("oh no");
	assert_eq!(project.files_in("tests/cases/puppet").len(), 2);
}

#[test]
fn output_limit_even_for_blank_lines() {
	judge("flood", &[]).exits(1).says("OLE puppet/it").says("64 MB");
}

#[test]
fn memory_limit() {
	let run = judge("hog 40", &["--memory-limit", "20"]);
	if run.stdout.starts_with("Memory is neither measured") {
		assert!(env::var_os("CI").is_none(), "CI must have a time program");
		run.exits(0);
		return;
	}
	run.exits(1).says("MLE puppet/it");
	judge("hog 40", &[]).exits(0);
	judge("hog 260", &["--time-limit", "60"]).exits(1).says("more than 256 MB");
}

/// The puppet will hang with a child, and list both in the file `pids`.
fn hanging_project() -> Project {
	let project = Project::with_puppet();
	project.case("puppet/hang", format!("hang {}\n1\n", project.path("pids").display()), "1\n");
	project.case("puppet/next", "echo\n1\n", "1\n");
	project
}

#[test]
fn time_limit_ends_the_whole_process_tree() {
	let project = hanging_project();
	let run = project.run(&["--time-limit", "1.25"]).exits(1).says("TLE puppet/hang");
	run.says("more than 1250 ms").says("AC puppet/next").says("1 passed, 1 failed");
	project.assert_nothing_is_left();
}

#[test]
fn an_interrupt_leaves_nothing() {
	for (signal, status) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
		let project = hanging_project();
		project.interrupt(&["--time-limit", "600"], signal).exits(status).omits("passed");
		project.assert_nothing_is_left();
	}
}

#[test]
fn colour_needs_a_terminal_and_no_objection() {
	let project = Project::with_puppet();
	project.case("puppet/it", "echo\n1\n", "1\n");
	for (no_color, start) in [("", "\x1b[32mAC"), ("1", "AC")] {
		let mut command = project.command(&[]);
		command.env("NO_COLOR", no_color);
		let screen = terminal::screen(command);
		assert!(screen.lines().any(|line| line.starts_with(start)), "{screen:?}");
	}
}

/// Runs with only the programs that every system has, and a stand-in for `time` if one is given.
fn run_bare(project: &Project, time: Option<&str>) -> Run {
	const PROGRAMS: &str = "bash sh awk cat cksum cmp dirname find grep head mkdir mktemp mv rm \
		printenv rustc sed sleep tail tee touch tr wc";
	// Compiling needs a linker, so it is done first.
	project.run(&["--time-limit", "0.001"]);
	fs::create_dir(project.path("bin")).unwrap();
	for name in PROGRAMS.split(' ') {
		let path = env::var_os("PATH").unwrap();
		let program =
			env::split_paths(&path).map(|folder| folder.join(name)).find(|path| path.exists());
		symlink(program.unwrap(), project.path("bin").join(name)).unwrap();
	}
	if let Some(script) = time {
		project.write("bin/time", script);
		fs::set_permissions(project.path("bin/time"), fs::Permissions::from_mode(0o755)).unwrap();
	}
	let mut command = project.command(&[]);
	feed(command.env("PATH", project.path("bin")).env("LC_ALL", "de_DE.UTF-8"), "")
}

#[test]
fn works_without_time_and_timeout_and_with_a_decimal_comma() {
	let project = hanging_project();
	project.case("puppet/crash", "abort\n", "");
	project.case("puppet/wrong", "echo\n1\n", "2\n");
	let run = run_bare(&project, None).exits(1).says("Memory is neither measured nor limited");
	let run = run.says("TLE puppet/hang").says("more than 2000 ms");
	run.says("SIGABRT").says("WA puppet/wrong").says("1 passed, 3 failed");
	project.assert_nothing_is_left();
}

/// A stand-in for macOS's `time -l`, which counts bytes.
const MACOS_TIME: &str = r#"#!/bin/sh
[ "$1" = -l ] || exit 1
shift
"$@"
status=$?
printf '  0.00 real  0.00 user  0.00 sys\n  5767168  maximum resident set size\n  9  page faults\n' >&2
exit $status
"#;

#[test]
fn a_time_that_hides_exit_statuses_is_not_used() {
	let project = Project::with_puppet();
	project.case("puppet/it", "exit 1\n1\n", "1\n");
	run_bare(&project, Some(&MACOS_TIME.replace("exit $status", ""))).exits(1).says("RE puppet/it");
}

#[test]
fn reads_the_bytes_that_macos_time_reports() {
	let project = Project::with_puppet();
	project.case("puppet/it", "echo\n1\n", "1\n");
	run_bare(&project, Some(MACOS_TIME)).exits(0).says("ms 5.5 MB");
}
