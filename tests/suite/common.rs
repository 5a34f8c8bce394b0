//! Runs programs, and checks what they did.

use std::io::{Read, Write};
use std::process::{Command, Output, Stdio};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const PROBLEMS: [&str; 4] = ["balloons", "bandage", "buildings", "template"];
pub const TEMPLATE: &str = include_str!("../../src/bin/template.rs");
pub const MARKER: &str = "// ==== I/O block";
pub const MARKER_OF_THE_HALF: &str = "// ==== I/O block, first half";
/// To go after a fixture that uses `crate::keeper`.
pub const KEEPER: &str = concat!("mod keeper {\n", include_str!("fixtures/keeper.rs"), "}\n");

#[derive(Debug)]
pub struct Run {
	pub status: Option<i32>,
	pub stdout: String,
	pub stderr: String,
}

impl From<Output> for Run {
	fn from(output: Output) -> Run {
		let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
		Run {
			status: output.status.code(),
			stdout: text(&output.stdout),
			stderr: text(&output.stderr),
		}
	}
}

impl Run {
	#[track_caller]
	pub fn exits(self, status: i32) -> Run {
		assert_eq!(self.status, Some(status), "\n{}{}", self.stdout, self.stderr);
		self
	}

	#[track_caller]
	pub fn omits(self, text: &str) -> Run {
		let all = format!("{}{}", self.stdout, self.stderr);
		assert!(!all.contains(text), "{text:?} is in:\n{all}");
		self
	}

	/// Looks in both streams, with runs of white space folded into one space.
	#[track_caller]
	pub fn says(self, text: &str) -> Run {
		let all = format!("{}{}", self.stdout, self.stderr);
		let folded = all.split_whitespace().collect::<Vec<_>>().join(" ");
		assert!(folded.contains(text), "{text:?} is not in:\n{all}");
		self
	}
}

/// Cargo's debug build of a submission, in which an overflow panics.
pub fn submission(problem: &str) -> Command {
	Command::new(match problem {
		"balloons" => env!("CARGO_BIN_EXE_balloons"),
		"bandage" => env!("CARGO_BIN_EXE_bandage"),
		"buildings" => env!("CARGO_BIN_EXE_buildings"),
		"template" => env!("CARGO_BIN_EXE_template"),
		_ => panic!("no problem {problem}"),
	})
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
	command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
	let mut child = command.spawn().unwrap();
	let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
	std::thread::scope(|scope| {
		scope.spawn(move || stdin.write_all(input));
		child.wait_with_output().unwrap().into()
	})
}

/// Waits for each question before it gives the reply. The program must then end well.
#[track_caller]
pub fn converse(command: &mut Command, turns: &[(&str, &str)]) {
	let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
	let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
	for (question, reply) in turns {
		let mut asked = vec![0; question.len()];
		stdout.read_exact(&mut asked).expect(question);
		assert_eq!(asked, question.as_bytes());
		stdin.write_all(reply.as_bytes()).unwrap();
	}
	assert!(child.wait().unwrap().success());
}

/// Unlike a pipe, a file can seek and be mapped.
pub fn feed_file(command: &mut Command, file: impl AsRef<std::path::Path>) -> Run {
	command.stdin(std::fs::File::open(file).unwrap()).output().unwrap().into()
}

#[track_caller]
pub fn answer(problem: &str, input: impl AsRef<[u8]>) -> String {
	feed(&mut submission(problem), input).exits(0).stdout.trim_end().to_string()
}

/// The one short line that bad input must get, with status 1 and no answer.
#[track_caller]
pub fn refusal(problem: &str, input: impl AsRef<[u8]>) -> String {
	let run = feed(&mut submission(problem), input).exits(1);
	assert!(
		run.stdout.is_empty() && run.stderr.lines().count() == 1 && run.stderr.len() < 250,
		"{run:?}"
	);
	run.stderr.strip_prefix("error: ").unwrap().trim_end().to_string()
}

/// The template's `print!` and `println!`.
pub fn macros() -> &'static str {
	&TEMPLATE[TEMPLATE.find("/// Like std's").unwrap()..TEMPLATE.find("\nuse fast_io").unwrap()]
}

/// The template's `fast_io`.
pub fn block() -> &'static str {
	TEMPLATE.split_once(MARKER).unwrap().1.split_once('\n').unwrap().1
}

/// The template's `fast_io`, up to the line that ends its first half.
pub fn first_half() -> String {
	block().split_once("\n\t// ==== The first half ends here").unwrap().0.to_string() + "}\n"
}

/// The compiler on the PATH, after the oldest one if `.ci/run` has named that in OLD_RUSTC.
pub fn compilers() -> Vec<String> {
	std::env::var("OLD_RUSTC").into_iter().chain(["rustc".to_string()]).collect()
}

/// The source between the macros and the block, as in a new problem.
pub fn with_block(source: &str) -> String {
	let header = source.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
	let (header, code) = source.split_at(header.map(str::len).sum());
	format!("{header}{}{code}\n{MARKER}\n{}", macros(), block())
}

pub fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
	items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// Says why the present test checks nothing. Libtest would hide an `eprintln!`.
pub fn skip(reason: &str) {
	let line = format!("skipped {}: {reason}\n", std::thread::current().name().unwrap_or("a test"));
	std::io::stderr().write_all(line.as_bytes()).unwrap();
}

pub fn has_avx2() -> bool {
	#[cfg(target_arch = "x86_64")]
	return is_x86_feature_detected!("avx2");
	#[cfg(not(target_arch = "x86_64"))]
	false
}

/// Whether a program that only some tests need is installed. CI must have it.
pub fn installed(program: &str) -> bool {
	let found = Command::new(program).arg("--version").stdin(Stdio::null()).output().is_ok();
	assert!(found || std::env::var_os("CI").is_none(), "CI must have {program}");
	if !found {
		skip(&format!("{program} is not installed"));
	}
	found
}

pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
	let happened = (0..3000).any(|_| {
		std::thread::sleep(std::time::Duration::from_millis(20));
		done()
	});
	assert!(happened, "gave up waiting until {what}");
}

#[cfg(unix)]
#[test]
fn a_skipped_test_says_so() {
	let mut tests = Command::new(std::env::current_exe().unwrap());
	tests.arg("cpp::a_generator_takes_arguments").env("PATH", "/nowhere");
	let run = feed(tests.env_remove("CI").env_remove("RUST_TEST_NOCAPTURE"), "").exits(0);
	run.says("skipped cpp::a_generator_takes_arguments").says("c++ is not installed");
}
