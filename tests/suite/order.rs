//! All that was printed is sent, in order: before a waiting read, an error and an exit.

use crate::common::{compilers, converse, feed, feed_file, installed, with_block, Run, KEEPER};
use crate::project::Project;
use crate::reader::BUFFER;
use std::process::Command;

const MIXED: &str = "first\nab\nargument 7 c\nd\nbare\n-importing\nimporting all\nborrowed\ne\nfrom a thread\nfgh\n";

fn built(compiler: &str, flags: &[&str]) -> Project {
	let source = [include_str!("fixtures/printer.rs"), KEEPER].concat();
	Project::with_program(compiler, flags, &with_block(&source))
}

/// The printer with std's macros, and with buffered ones.
fn printers(project: &Project, way: &str) -> [Command; 2] {
	[None, Some(("BUFFERED", "yes"))].map(|variable| {
		let mut printer = project.program();
		printer.arg(way).envs(variable);
		printer
	})
}

fn numbers() -> String {
	(0..100_000).fold("first\n".to_string(), |text, number| text + &format!("{number}\n"))
}

#[track_caller]
fn assert_whole_among_threads(run: Run) {
	let printed = run.exits(0).stdout;
	assert!(printed.replace('#', "") == numbers() && printed.matches('#').count() == 4000);
}

fn assert_all_come_out_right(project: &Project) {
	let elsewhere = Some("on a thread of its own");
	for (mode, place) in [(0, None), (0, elsewhere), (1, None), (1, elsewhere)] {
		let run = |way: &str| feed(printers(project, way)[mode].args(place), "x");
		assert_eq!(run("switch").exits(0).stdout, "first\nabcd\n");
		assert_eq!(run("mix").exits(0).stdout, MIXED);
		assert_eq!(run("print_to").exits(3).stdout, "first\n1 2 3");
		assert_eq!(run("join").exits(0).stdout, "first\n1 2");
		assert!(run("long").exits(0).stdout == numbers());
		assert_eq!(run("only_print").exits(0).stdout, "42");
		assert_eq!(run("flush").stdout, "first\nfrom std");
		assert_eq!(run("panic").exits(101).stdout, "first\n");
		assert_eq!(run("refuse").exits(1).says("found \"x\"").stdout, "first\n");
		assert_eq!(run("exit_elsewhere").exits(4).stdout, "first\n");
		assert_eq!(run("exit_beside_a_lock").exits(1).stdout, "first\n");
		assert_whole_among_threads(run("threads"));
	}
}

fn assert_converses_without_flush(project: &Project) {
	// With its newline, the word fills the reader's buffer, as a file would.
	let (word, length) = ("a".repeat(BUFFER - 1) + "\n", format!("{}?", BUFFER - 1));
	for mut printer in printers(project, "converse") {
		converse(&mut printer, &[("first\n", &word), (&length, "7\n"), ("7 ?", "bye\n")]);
	}
}

fn assert_a_failed_write_gives_one_line(project: &Project) {
	let ways = ["join", "exit_elsewhere", "long", "echo", "only_print"];
	for mut printer in ways.iter().flat_map(|way| printers(project, way)) {
		printer.stdout(std::fs::File::create("/dev/full").unwrap());
		let run = Run::from(printer.output().unwrap()).exits(1);
		assert!(run.stderr.starts_with("error: cannot write stdout: No space left"), "{run:?}");
		assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
	}
}

#[test]
fn output_is_whole_and_in_order() {
	let project = built("rustc", &["--edition", "2021"]);
	assert_all_come_out_right(&project);
	if cfg!(target_os = "linux") {
		assert_converses_without_flush(&project);
		assert_a_failed_write_gives_one_line(&project);
	}
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
#[ignore = "takes an optimised build"]
fn so_it_is_in_a_static_binary() {
	let project = built("rustc", &["-O", "-Ctarget-feature=+crt-static", "--edition", "2021"]);
	assert_all_come_out_right(&project);
	assert_a_failed_write_gives_one_line(&project);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "runs under strace"]
fn reading_a_file_does_not_send_before_every_read() {
	if !installed("strace") {
		return;
	}
	let project = built("rustc", &["-O", "--edition", "2021"]);
	let words = "word\n".repeat(1 << 19);
	project.write("input", &words);
	let mut strace = Command::new("strace");
	strace.arg(project.path("program")).arg("echo");
	let run = feed_file(&mut strace, project.path("input")).exits(0);
	assert!(run.stdout == format!("first\n{words}"));
	let count = |call: &str| run.stderr.lines().filter(|line| line.starts_with(call)).count();
	assert!(count("read(0") > 20 && count("write(1") < 14 && count("lseek") == 1, "{}", run.stderr);
}

#[test]
#[ignore = "takes up to seven optimised builds"]
fn so_it_is_in_every_edition() {
	for edition in ["2015", "2018", "2021", "2024"] {
		for compiler in compilers().iter().filter(|name| *name == "rustc" || edition != "2024") {
			assert_all_come_out_right(&built(compiler, &["-O", "--edition", edition]));
		}
	}
}

/// Memcheck sees no races, so this says nothing of the locks.
#[test]
#[ignore = "runs threads under valgrind"]
fn printing_from_threads_touches_no_invalid_memory() {
	if !installed("valgrind") {
		return;
	}
	let project = built("rustc", &["-O", "--edition", "2021"]);
	for variable in [None, Some(("BUFFERED", "yes"))] {
		let run = |way: &str| {
			let mut valgrind = Command::new("valgrind");
			valgrind.args(["-q", "--error-exitcode=1", "--fair-sched=yes"]).envs(variable);
			feed(valgrind.arg(project.path("program")).arg(way), "")
		};
		assert_eq!(run("mix").exits(0).stdout, MIXED);
		assert_whole_among_threads(run("threads"));
	}
}
