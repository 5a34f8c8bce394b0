//! Plain Rust inside `solve` does what it does without the block, and `run` is called only once.

use crate::common::{compilers, converse, feed, with_block, Run, KEEPER};
use crate::project::Project;
use std::fs::File;

const FIXTURE: &str = include_str!("fixtures/plain.rs");
const ALONE: &str = "fn main() { play(&mut line_of_stdin) }";
const IN_SOLVE: &str =
	"fn main() { fast_io::run(|input, _| Ok(play(&mut || input.read().unwrap()))) }";

fn assert_is_plain(project: &Project) {
	for (way, status, printed) in [
		("writer", Some(0), "first\nsecond\n"),
		("turns", Some(0), "first\nab\nc\nd\n"),
		("child", Some(0), "first\nchild\n"),
		("abort", None, "first\n"),
		("kill", None, "first\n"),
		("exit beside a lock", Some(4), "first\n"),
		("read and return beside a lock", Some(0), "first\na\n"),
	] {
		let run = feed(project.program().arg(way), "7\n");
		assert_eq!((run.status, &run.stdout[..]), (status, printed), "{way}");
	}
	for (way, question) in [
		("ask", "first\n"),
		("ask and flush", "first\nmore? "),
		("ask from a thread", "first\nmore?\n"),
	] {
		converse(project.program().arg(way), &[(question, "7\n"), ("got 7\n", "")]);
	}
	let mut to_a_full_disk = project.program();
	to_a_full_disk.arg("abort").stdout(File::create("/dev/full").unwrap());
	Run::from(to_a_full_disk.output().unwrap()).exits(101).says("failed printing to stdout");
}

fn in_solve() -> String {
	with_block(&[FIXTURE, KEEPER, IN_SOLVE].concat())
}

#[test]
fn println_gives_what_it_gives_without_the_block() {
	for source in [[FIXTURE, KEEPER, ALONE].concat(), in_solve()] {
		assert_is_plain(&Project::with_program("rustc", &["--edition", "2021"], &source));
	}
}

#[test]
#[ignore = "takes up to four builds of the I/O block"]
fn so_it_does_in_the_first_and_the_last_edition() {
	for compiler in compilers() {
		let last = if compiler == "rustc" { "2024" } else { "2021" };
		for edition in ["2015", last] {
			assert_is_plain(&Project::with_program(
				&compiler,
				&["--edition", edition],
				&in_solve(),
			));
		}
	}
}

#[test]
fn a_second_or_nested_call_is_refused_after_the_output() {
	let main = "fn call(name: &str, inside: impl FnOnce()) {
		if name == \"answer\" {
			return fast_io::answer(|input| input.read::<u8>().map(|n| { println!(\"{}\", n); inside(); 0 }));
		}
		fast_io::run(|input, output| {
			output.buffer_println();
			println!(\"{}\", input.read::<u8>()?);
			output.line(0).map(|()| inside())
		})
	}
	fn main() {
		let names: Vec<String> = std::env::args().collect();
		call(&names[1], || if names[2] == \"around\" { call(&names[3], || ()) });
		call(&names[3], || ());
	}";
	let project = Project::with_program("rustc", &["--edition", "2021"], &with_block(main));
	let refusal =
		"error: fast_io::run or fast_io::answer may be called once; loop inside `solve`\n";
	for first in ["run", "answer"] {
		for place in ["before", "around"] {
			for second in ["run", "answer"] {
				let mut shell = std::process::Command::new("sh");
				shell.args(["-c", "./program \"$@\" 2>&1", "sh", first, place, second]);
				let run = feed(shell.current_dir(&project.root), "1 2").exits(1);
				let printed = if (first, place) == ("answer", "around") { "1\n" } else { "1\n0\n" };
				assert_eq!(run.stdout, [printed, refusal].concat(), "{first} {place} {second}");
			}
		}
	}
}
