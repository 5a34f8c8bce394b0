//! All that was printed is sent, in order: before a waiting read, an error and an exit.

use crate::common::{compilers, feed, feed_file, installed, with_block, Run};
use crate::project::Project;
use crate::reader::BUFFER;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

const MIXED: &str = "first\nab\nargument 7 c\nd\nbare\n-importing\nimporting all\nborrowed\ne\nfrom a thread\nfgh\n";

fn built(compiler: &str, flags: &[&str]) -> Project {
	let project = Project::with(&[]);
	project.write("printer.rs", with_block(include_str!("fixtures/printer.rs")));
	let mut rustc = Command::new(compiler);
	feed(rustc.args(flags).args(["-Dwarnings", "printer.rs"]).current_dir(&project.root), "")
		.exits(0);
	project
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
	for place in [None, Some("on a thread of its own")] {
		let run = |way: &str| feed(Command::new(project.path("printer")).arg(way).args(place), "x");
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
	let mut printer = Command::new("timeout");
	printer.arg("60").arg(project.path("printer")).arg("converse");
	let mut child = printer.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
	let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
	// With its newline, the word fills the reader's buffer, as a file would.
	let (word, length) = ("a".repeat(BUFFER - 1) + "\n", format!("{}?", BUFFER - 1));
	for (question, reply) in [("first\n", &word[..]), (&length, "7\n"), ("7 ?", "bye\n")] {
		let mut asked = vec![0; question.len()];
		stdout.read_exact(&mut asked).unwrap();
		assert_eq!(asked, question.as_bytes());
		stdin.write_all(reply.as_bytes()).unwrap();
	}
	assert!(child.wait().unwrap().success());
}

fn assert_a_failed_write_gives_one_line(project: &Project) {
	for way in ["join", "exit_elsewhere", "long", "echo", "only_print"] {
		let mut printer = Command::new(project.path("printer"));
		printer.arg(way).stdout(std::fs::File::create("/dev/full").unwrap());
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
	strace.arg(project.path("printer")).arg("echo");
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

#[test]
#[ignore = "runs threads under valgrind"]
fn other_threads_touch_only_what_is_theirs() {
	if !installed("valgrind") {
		return;
	}
	let project = built("rustc", &["-O", "--edition", "2021"]);
	let run = |way: &str| {
		let mut valgrind = Command::new("valgrind");
		valgrind.args(["-q", "--error-exitcode=1", "--fair-sched=yes"]);
		feed(valgrind.arg(project.path("printer")).arg(way), "")
	};
	assert_eq!(run("mix").exits(0).stdout, MIXED);
	assert_whole_among_threads(run("threads"));
}
