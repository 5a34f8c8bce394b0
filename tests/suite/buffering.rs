//! `print!` and `println!` after `output.buffer_println()`. `order.rs` mixes them with `output`.

use crate::common::{compilers, feed, installed, with_block, Run};
use crate::project::Project;
use std::io::Read;
use std::process::{Command, Stdio};

const CHUNK: usize = 1 << 18;

fn built(compiler: &str, source: &str) -> Project {
	Project::with_program(compiler, &["--edition", "2021"], source)
}

fn source() -> String {
	with_block(include_str!("fixtures/gatherer.rs"))
}

/// With TERM set, since a pipe is no terminal even then.
fn gatherer(project: &Project, way: &str) -> Command {
	let mut command = project.program();
	command.arg(way).env("TERM", "xterm");
	command
}

fn printed(project: &Project, way: &str) -> String {
	feed(&mut gatherer(project, way), "").stdout
}

fn assert_sent_when_outputs_text_is(project: &Project) {
	assert_eq!(printed(project, "abort"), "");
	for way in ["flush", "read", "return", "panic", "exit"] {
		assert_eq!(printed(project, way), "first\n", "{way}");
	}
	assert_eq!(printed(project, "exit elsewhere"), "first\nNO\n");
	assert_eq!(printed(project, "enough").len(), CHUNK);
}

fn assert_stds_before_and_after_run(project: &Project) {
	for (way, expected) in [
		("return", "before first\nafter\n"),
		("panic", "before first\nafter\n"),
		("flush", "before first\n"),
	] {
		assert_eq!(feed(gatherer(project, way).arg("around"), "").stdout, expected, "{way}");
	}
}

fn assert_each_call_stays_whole(project: &Project) {
	assert_eq!(printed(project, "display"), "first\ninner <shown>\nagain <shown>\n");
	let text = printed(project, "threads");
	assert_eq!(text.lines().count(), 1 + 3 * 60);
	for line in text.lines().skip(1) {
		let is_one_letter = line.bytes().all(|byte| byte == line.as_bytes()[0]);
		assert!(is_one_letter && [10, 1000, CHUNK].contains(&line.len()), "{}", line.len());
	}
}

fn assert_memory_stays_bounded(project: &Project) {
	let run = feed(&mut gatherer(project, "long"), "").exits(0);
	assert_eq!(run.stdout.len(), "first\n\n".len() + (64 << 20) + 1000 * (32 << 10));
	assert!(run.stderr.parse::<usize>().unwrap() < 72 << 10, "{} KB", run.stderr);
}

fn assert_a_failed_write_ends_the_program(project: &Project) {
	let mut endless = gatherer(project, "endless");
	let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
	child.stdout.take().unwrap().read_exact(&mut [0; 6]).unwrap();
	let run = Run::from(child.wait_with_output().unwrap()).exits(1);
	assert_eq!(run.stderr, "error: cannot write stdout: Broken pipe (os error 32)\n");
	for way in ["threads", "read"] {
		let full = std::fs::File::create("/dev/full").unwrap();
		let run = Run::from(gatherer(project, way).stdout(full).output().unwrap()).exits(1);
		assert_eq!(
			run.stderr,
			"error: cannot write stdout: No space left on device (os error 28)\n"
		);
	}
}

fn assert_a_terminal_shows_each_call(project: &Project) {
	let screen = |setup: &[&str]| {
		let mut command = Command::new("env");
		command.args(setup).arg(project.path("program")).arg("abort").current_dir(&project.root);
		crate::terminal::screen(command, "").stdout
	};
	assert_eq!(screen(&[]), "first\r\n");
	assert_eq!(screen(&["-u", "TERM"]), "");
}

#[test]
fn the_macros_keep_their_promises() {
	for compiler in compilers() {
		let project = built(&compiler, &source());
		assert_sent_when_outputs_text_is(&project);
		assert_stds_before_and_after_run(&project);
		assert_each_call_stays_whole(&project);
		assert_memory_stays_bounded(&project);
		assert_a_failed_write_ends_the_program(&project);
		assert_a_terminal_shows_each_call(&project);
	}
}

/// Like Windows, glibc runs the destructors of the thread that exits, and of no other.
#[cfg(target_env = "gnu")]
#[test]
#[ignore = "takes up to two builds of the I/O block"]
fn the_code_for_windows_sends_at_an_exit_from_any_thread_that_has_printed() {
	for compiler in compilers() {
		let project = built(&compiler, &source().replace("(unix)", "(any())"));
		assert_sent_when_outputs_text_is(&project);
		assert_stds_before_and_after_run(&project);
	}
}

#[test]
#[ignore = "runs under strace"]
fn dev_null_is_no_terminal_and_without_term_nobody_asks() {
	if !installed("strace") {
		return;
	}
	let project = built("rustc", &source());
	for (term, questions) in [(Some("xterm"), 1), (None, 0)] {
		let mut strace = Command::new("strace");
		strace.arg(project.path("program")).arg("enough").current_dir(&project.root);
		strace.env_remove("TERM").envs(term.map(|term| ("TERM", term)));
		let trace = Run::from(strace.stdout(Stdio::null()).output().unwrap()).stderr;
		let count = |call: &str| trace.lines().filter(|line| line.starts_with(call)).count();
		assert_eq!((count("write(1"), count("ioctl(")), (1, questions), "{trace}");
	}
}
