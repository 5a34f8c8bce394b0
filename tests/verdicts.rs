//! Every verdict, from the real script on a scratch copy.
#![cfg(unix)]
#![allow(clippy::incompatible_msrv)]

mod common;
#[allow(dead_code)] // Named here so that it is linted.
#[path = "fixtures/puppet.rs"]
mod puppet;

use common::project::Project;
use common::{feed, terminal, Run};
use std::os::unix::fs::{symlink, PermissionsExt};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

fn judge(order: &str, options: &[&str]) -> Run {
	let project = Project::with_puppet();
	project.case("puppet/it", format!("{order}\n1\n"), "1\n");
	project.run(options)
}

fn compare(output: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) -> Run {
	let project = Project::with_puppet();
	project.case("puppet/it", [b"echo\n", output.as_ref()].concat(), expected);
	project.run(&[])
}

#[test]
fn accepted_whatever_is_on_stderr() {
	let run = judge("mutter 100000", &[]).exits(0).says("AC puppet/it").says("Slowest: puppet/it");
	assert!(run.stdout.ends_with("\n1 passed, 0 failed\n") && !run.stdout.contains('\x1b'));
}

#[test]
fn the_diff_ignores_only_line_ends() {
	for (output, expected) in [
		("1\n2\n", "1\r\n2\r\n"),
		("1\r\n", "1"),
		("1\n", "\u{feff}1\n"),
		("1  \n2 \n", "1\n2   \r\n"),
		("1\n\n \n", "1"),
		("", "\n"),
	] {
		compare(output, expected).exits(0);
	}
	for (output, expected) in [
		("\n1\n", "1\n"),
		(" 1\n", "1\n"),
		("1  2\n", "1 2\n"),
		("1\n\n2\n", "1\n2\n"),
		("1\t\n", "1\n"),
		("1\r2\n", "12\n"),
		("1.0\n", "1\n"),
		("01\n", "1\n"),
		("1000000000000000001\n", "1000000000000000000\n"),
		("yes\n", "YES\n"),
		("\u{feff}1\n", "1\n"),
		("1\0\n", "1\n"),
		("", "0\n"),
		("0\n", ""),
		("1\n\n\n2\n", "1\n"),
	] {
		compare(output, expected).exits(1).says("WA puppet/it").says("0 passed, 1 failed");
	}
}

#[test]
fn a_wrong_answer_is_shown_in_a_few_lines() {
	let lines = "7\n".repeat(199_999);
	let run = compare(format!("{lines}8\n"), format!("{lines}9\n"));
	assert!(run.says("line 200000, byte 1: expected \"9\" found \"8\"").stdout.len() < 400);
	let half = "가 ".repeat(125_000);
	let run =
		compare(format!("{half}8{half}"), format!("{half}9{half}")).says("line 1, byte 500001");
	assert!(run.stdout.len() < 500 && !run.stdout.contains('\u{fffd}'), "{run:?}");
	run.says("가 9가").says("가 8가");
}

#[test]
fn a_utf16_answer_file_is_named() {
	for expected in [&b"\xff\xfe1\0\n\0"[..], b"\xfe\xff\x001\0\n", b"1\0\n\0"] {
		compare("1\n", expected).exits(1).says("it.out looks like UTF-16");
	}
}

#[test]
fn runtime_error_despite_the_right_answer() {
	judge("exit 3", &[]).exits(1).says("RE puppet/it").says("exit status 3");
	judge("exit 255", &[]).exits(1).says("exit status 255");
	judge("panic on purpose", &[]).exits(1).says("exit status 101").says("on purpose");
	judge("abort", &[]).exits(1).says("RE puppet/it").says("SIGABRT");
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

fn wait_until(what: &str, done: impl Fn() -> bool) {
	let happened = (0..3000).any(|_| {
		thread::sleep(Duration::from_millis(20));
		done()
	});
	assert!(happened, "gave up waiting until {what}");
}

/// The puppet will hang with a child, and list both in the file `pids`.
fn hanging_project() -> Project {
	let project = Project::with_puppet();
	project.case("puppet/hang", format!("hang {}\n1\n", project.path("pids").display()), "1\n");
	project.case("puppet/next", "echo\n1\n", "1\n");
	project
}

fn assert_nothing_is_left(project: &Project) {
	assert!(project.files_in("tmp").is_empty());
	for pid in project.read("pids").split_whitespace() {
		wait_until("the process is gone", || {
			let state = feed(Command::new("ps").args(["-o", "stat=", "-p", pid]), "").stdout;
			state.trim().is_empty() || state.contains('Z')
		});
	}
}

#[test]
fn time_limit_ends_the_whole_process_tree() {
	let project = hanging_project();
	let run = project.run(&["--time-limit", "1.25"]).exits(1).says("TLE puppet/hang");
	run.says("more than 1250 ms").says("AC puppet/next").says("1 passed, 1 failed");
	assert_nothing_is_left(&project);
	project.run(&["puppet/hang"]).exits(1).says("more than 2000 ms");
}

#[test]
fn an_interrupt_leaves_nothing() {
	for (signal, status) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
		let project = hanging_project();
		let mut command = project.command(&["--time-limit", "600"]);
		// A shell cannot catch a signal that was ignored when it started, as under `nohup` or `&`.
		// SAFETY: `signal` is async-signal-safe.
		unsafe {
			std::os::unix::process::CommandExt::pre_exec(&mut command, || {
				extern "C" {
					fn signal(number: i32, handler: usize) -> usize;
				}
				let _defaults = (signal(1, 0), signal(2, 0));
				Ok(())
			});
		}
		let script = command.stdout(Stdio::piped()).spawn().unwrap();
		wait_until("it hangs", || {
			fs::read(project.path("pids")).is_ok_and(|pids| !pids.is_empty())
		});
		feed(Command::new("bash").args(["-c", &format!("kill -{signal} {}", script.id())]), "")
			.exits(0);
		assert!(!Run::from(script.wait_with_output().unwrap())
			.exits(status)
			.stdout
			.contains("passed"));
		assert_nothing_is_left(&project);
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
	const PROGRAMS: &str =
		"bash sh awk cat cksum cmp cp cut dirname find grep head mkdir mktemp mv rm \
		rustc sleep tail tr wc";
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
	run.says("TLE puppet/hang").says("SIGABRT").says("WA puppet/wrong").says("1 passed, 3 failed");
	assert_nothing_is_left(&project);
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
