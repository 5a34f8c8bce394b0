//! `print!`, `println!` and `process::exit` neither overtake nor lose what `output` holds.

use crate::common::{feed, installed, with_block, Run};
use crate::project::Project;
use std::process::Command;

const MIXED: &str = "first\nab\nargument 7 c\nd\nfrom a module\ne\nfrom a thread\nfgh\n";

fn built(compiler: &str, flags: &[&str]) -> Project {
	let project = Project::with(&[]);
	project.write("habits.rs", with_block(include_str!("fixtures/habits.rs")));
	let mut rustc = Command::new(compiler);
	feed(rustc.args(flags).args(["-Dwarnings", "habits.rs"]).current_dir(&project.root), "")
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
		let run =
			|habit: &str| feed(Command::new(project.path("habits")).arg(habit).args(place), "x");
		assert_eq!(run("mix").exits(0).stdout, MIXED);
		assert_eq!(run("print_to").exits(3).stdout, "first\n1 2 3");
		assert_eq!(run("join").exits(0).stdout, "first\n1 2");
		assert!(run("long").exits(0).stdout == numbers());
		assert_eq!(run("panic").exits(101).stdout, "first\n");
		assert_eq!(run("refuse").exits(1).says("found \"x\"").stdout, "");
		assert_whole_among_threads(run("threads"));
	}
}

#[test]
fn output_is_whole_and_in_order_and_a_refusal_prints_nothing() {
	let project = built("rustc", &["--edition", "2021"]);
	assert_all_come_out_right(&project);
	if cfg!(target_os = "linux") {
		let full = std::fs::File::create("/dev/full").unwrap();
		let run = Run::from(
			Command::new(project.path("habits")).arg("join").stdout(full).output().unwrap(),
		);
		assert_ne!(run.says("No space left").status, Some(0));
	}
}

/// `.ci/run` names the oldest compiler in OLD_RUSTC.
#[test]
#[ignore = "takes up to seven optimised builds"]
fn so_it_is_in_every_edition() {
	for edition in ["2015", "2018", "2021", "2024"] {
		let old = std::env::var("OLD_RUSTC").ok().filter(|_| edition != "2024");
		for compiler in old.iter().map(String::as_str).chain(["rustc"]) {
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
	let run = |habit: &str| {
		let mut valgrind = Command::new("valgrind");
		valgrind.args(["-q", "--error-exitcode=1", "--fair-sched=yes"]);
		feed(valgrind.arg(project.path("habits")).arg(habit), "")
	};
	assert_eq!(run("mix").exits(0).stdout, MIXED);
	assert_whole_among_threads(run("threads"));
}
