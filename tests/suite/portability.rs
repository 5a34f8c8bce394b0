//! Each shipped file can be pasted as it stands. `.ci/run` adds the oldest compiler.

use crate::common::{
	block, feed, feed_file, first_half, has_avx2, installed, macros, skip, spaced,
};
use crate::common::{with_block, MARKER_OF_THE_HALF, PROBLEMS, TEMPLATE};
use crate::project::Project;
use std::process::Command;

/// Judges, and the most bytes of source that each takes.
pub const KILONOVA: (&str, usize) = ("Kilonova", 30_000);
pub const SPOJ: (&str, usize) = ("SPOJ", 50_000);
const CODEFORCES: (&str, usize) = ("Codeforces", 65_535);

#[track_caller]
pub fn assert_fits(what: &str, source: &str, (judge, limit): (&str, usize)) {
	let size = source.len() + source.lines().count();
	assert!(size <= limit, "{what} has {size} bytes with CRLF, but {judge} takes only {limit}");
}

#[test]
fn the_three_solutions_fit_spoj_and_carry_the_first_half_alone() {
	let project = Project::with(&PROBLEMS);
	for problem in ["balloons", "bandage", "buildings"] {
		let source = project.read(&format!("src/bin/{problem}.rs"));
		assert_fits(problem, &source, SPOJ);
		let solution = source.strip_suffix(&first_half()).expect(problem);
		assert!(solution.lines().last().unwrap().starts_with(MARKER_OF_THE_HALF), "{problem}");
		assert!(!solution.contains("unsafe") && !solution.contains("macro_rules"), "{problem}");
	}
}

#[test]
fn a_new_problem_fits_codeforces_and_carries_the_whole_block() {
	let project = Project::with(&["template"]);
	project.run(&["--new", "new"]).exits(0);
	let source = project.read("src/bin/new.rs");
	assert_fits("a new problem", &source, CODEFORCES);
	let solution = source.strip_suffix(block()).unwrap();
	assert!(solution.contains(macros()) && !solution.contains("unsafe"));
	project.run(&["--sync"]).exits(0).says("already matches");
}

/// Each line would let safe code break what the block's `unsafe` rests on.
#[test]
fn the_compiler_guards_the_blocks_parts() {
	let project = Project::with(&[]);
	let outside = "fn main() {
		fast_io::Input::new(Box::new(std::io::empty()), true);
		fast_io::Output::new(Box::new(std::io::sink()));
		fast_io::Input::from_reader(Box::new(|_| Ok(0)));
		fast_io::Output::from_writer(Box::new(|_| Ok(())));
	}";
	let inside = "fn pry(input: &mut Input, output: &mut Output) {
		input.cursor.next = 0;
		input.queue.head = 0;
		output.outlet.0;
	} }";
	let source = with_block(outside);
	project.write("pry.rs", source.trim_end().strip_suffix('}').unwrap().to_string() + inside);
	let run = project.rustc(&["--edition", "2021", "--emit=metadata", "pry.rs"]).exits(1);
	let run = run.says("Input` in the current scope").says("Output` in the current scope");
	let private = ["from_reader", "from_writer", "Cursor", "Queue", "Outlet"];
	private.iter().fold(run, |run, name| run.says(&format!("{name}` is private")));
}

#[test]
fn the_block_does_not_compile_without_the_macros() {
	let project = Project::with(&[]);
	project.write("bare.rs", format!("fn main() {{}}\n{}", block()));
	let run = project.rustc(&["--emit=metadata", "bare.rs"]).exits(1);
	run.says("unresolved imports `crate::print`").says("--sync");
}

/// Three steps of eight digits lie before a token's end, and a load of 16 bytes may start there.
#[test]
fn the_decoder_refuses_a_buffer_that_its_loads_could_leave() {
	if !has_avx2() {
		return skip("the processor has no AVX2");
	}
	let probe = "pub fn probe(before: usize, after: usize) {
		let buffer = vec![b' '; before + 64 + after];
		Queue::new(true).fill_if_empty(&buffer, before..before + 64)
	} }";
	let main = "fn main() { for (before, after) in [(24, 16), (23, 99), (99, 15)] {
		println!(\"{}\", std::panic::catch_unwind(|| fast_io::probe(before, after)).is_ok());
	} }";
	let project = Project::with(&[]);
	project.write(
		"probe.rs",
		with_block(main).trim_end().strip_suffix('}').unwrap().to_string() + probe,
	);
	project.rustc(&["--edition", "2021", "probe.rs"]).exits(0);
	assert_eq!(feed(&mut Command::new(project.path("probe")), "").stdout, "true\nfalse\nfalse\n");
}

#[test]
#[ignore = "takes sixteen builds"]
fn each_file_compiles_alone_without_warnings_in_every_edition() {
	PROBLEMS.into_iter().for_each(assert_compiles_in_every_edition);
}

fn assert_compiles_in_every_edition(problem: &str) {
	let project = Project::with(&[problem]);
	for edition in ["2015", "2018", "2021", "2024"] {
		let source = format!("src/bin/{problem}.rs");
		project.rustc(&["-Dwarnings", "--emit=metadata", "--edition", edition, &source]).exits(0);
	}
}

#[test]
fn a_new_problem_may_deny_unused_code() {
	let project = Project::with(&["template"]);
	project.run(&["--new", "new"]).exits(0);
	project.write("strict.rs", format!("#![deny(unused)]\n{}", project.read("src/bin/new.rs")));
	for edition in ["2015", "2021", "2024"] {
		let run = project.rustc(&["--emit=metadata", "--edition", edition, "strict.rs"]);
		run.exits(0).omits("warning");
	}
}

#[test]
fn the_template_survives_a_legacy_code_page() {
	assert!(TEMPLATE.is_ascii());
}

/// Builds a file as a judge does.
fn build(project: &Project, problem: &str, portable: bool) -> std::path::PathBuf {
	let binary = project.path(&format!("{problem}-{portable}"));
	let mut rustc = Command::new("rustc");
	rustc.arg("-O").arg(project.path(&format!("src/bin/{problem}.rs"))).arg("-o").arg(&binary);
	rustc.env_remove("PORTABLE_IO").envs(portable.then_some(("PORTABLE_IO", "1")));
	feed(&mut rustc, "").exits(0);
	binary
}

fn long_input(problem: &str) -> String {
	let numbers = spaced((0..200_000).map(|index| 100_000 + index * 7 % 200_003));
	match problem {
		"balloons" => format!("200000 {numbers}\n"),
		"bandage" => format!("1 1 1 9 100000 {}\n", spaced(100_000..300_000)),
		"buildings" => {
			format!("400 500 {numbers} 30000 {}", "1 100 100 200 200 300\n".repeat(30_000))
		}
		_ => format!("100000 {numbers}\n"),
	}
}

/// On the file `input`. No load on the machine changes this count.
#[cfg(target_os = "linux")]
fn instructions(project: &Project, binary: &std::path::Path) -> u64 {
	let mut valgrind = Command::new("valgrind");
	valgrind.args(["--tool=callgrind", "--callgrind-out-file=/dev/null"]).arg(binary);
	let report = feed_file(&mut valgrind, project.path("input")).exits(0).stderr;
	report.split("Collected :").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "runs under valgrind"]
fn a_long_word_does_not_make_later_refusals_dearer() {
	if !installed("valgrind") {
		return;
	}
	let project = Project::with(&[]);
	let main = "fn main() { fast_io::run(|input, _| {
		input.str()?;
		while !input.at_end()? { input.read::<u8>().unwrap_err(); }
		Ok(())
	}) }";
	project.write("src/bin/lenient.rs", with_block(main));
	let binary = build(&project, "lenient", false);
	let [short, long] = [1, 2 << 20].map(|length| {
		project.write("input", "a".repeat(length) + &" x".repeat(50_000));
		instructions(&project, &binary)
	});
	assert!(long < short + short / 4, "{long} instructions against {short}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "runs eight optimised builds under valgrind"]
fn every_submission_uses_the_fast_path() {
	if !has_avx2() {
		return skip("the processor has no AVX2");
	} else if !installed("valgrind") {
		return;
	}
	let project = Project::with(&PROBLEMS);
	for problem in PROBLEMS {
		project.write("input", long_input(problem));
		let [fast, portable] = [false, true]
			.map(|portable| instructions(&project, &build(&project, problem, portable)));
		assert!(2 * fast < portable, "{problem}: {fast} instructions against {portable}");
	}
}

/// A judge's sandbox kills a program for a call that it does not expect.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes five optimised builds"]
fn only_a_large_input_adds_madvise_and_lseek_to_the_system_calls_of_plain_rust() {
	if !installed("strace") {
		return;
	}
	let project = Project::with(&PROBLEMS);
	project.write("src/bin/plain.rs", include_str!("fixtures/sums.rs"));
	let calls = |binary: &std::path::Path, input: String| {
		project.write("input", input);
		let mut strace = Command::new("env");
		strace.args(["-i", "strace"]).arg(binary);
		let trace = feed_file(&mut strace, project.path("input")).exits(0).stderr;
		let names = trace.lines().filter_map(|line| Some(line.split_once('(')?.0.to_string()));
		names.collect::<std::collections::BTreeSet<String>>()
	};
	let plain = calls(&build(&project, "plain", false), "0 ".repeat(1_000_000));
	assert!(plain.contains("read"));
	for (problem, small) in PROBLEMS.iter().zip(["1 5", "1 1 1 1 0", "1 1 5 0", "1 2 3"]) {
		let binary = build(&project, problem, false);
		let added = |input: String| &calls(&binary, input) - &plain;
		assert_eq!(added(small.to_string()), [].into(), "{problem}");
		let added = added(long_input(problem));
		assert!(added.iter().all(|call| call == "madvise" || call == "lseek"), "{added:?}");
	}
}
