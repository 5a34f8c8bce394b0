//! What a failure shows.

use crate::common::{feed, spaced, Run};
use crate::project::Project;

fn lines(numbers: std::ops::RangeInclusive<u32>) -> String {
	spaced(numbers).replace(' ', "\n") + "\n"
}

fn judge(output: &str, answer: &str) -> Run {
	let project = Project::with_puppet();
	project.case("puppet/it", format!("echo\n{output}"), answer);
	project.run(&[]).exits(1)
}

#[test]
fn a_problems_first_failure_shows_20_lines_of_each_and_later_ones_stay_short() {
	let project = Project::with_puppet();
	for name in ["1", "2"] {
		project.case(
			&format!("puppet/{name}"),
			format!("ramble 30\n{}", lines(1..=25)),
			lines(2..=22),
		);
	}
	let run = project.run(&[]).exits(1);
	let debug =
		|numbers: std::ops::RangeInclusive<u32>| spaced(numbers.map(|n| format!("debug {n}")));
	let first = [
		format!("input: ramble 30 {} ... (6 more lines)", spaced(1..=19)),
		format!("expected: {} ... (1 more line)", spaced(2..=21)),
		format!("found: {} ... (5 more lines)", spaced(1..=20)),
		format!("stderr: ... (10 earlier lines) {} WA puppet/2", debug(11..=30)),
	];
	let later =
		"found \"1\" input: ramble 30 1 2 ... (23 more lines) stderr: ... (22 earlier lines)";
	run.says(&first.join(" ")).says(&format!("{later} {} Slowest", debug(23..=30)));
}

#[test]
fn a_fail_does_not_use_up_the_first_full_report() {
	let project = Project::with_puppet();
	project.write("tests/cases/puppet/1.in", "echo\n");
	project.case("puppet/2", "echo\n7\n", "8\n");
	project.run(&[]).exits(1).says("FAIL puppet/1").says("expected: 8 found: 7");
}

#[cfg(unix)]
#[test]
fn a_panic_gets_a_command_that_shows_its_backtrace() {
	let mut project = Project::with_puppet();
	project.set("RUST_BACKTRACE", "1");
	project.write("Cargo.toml", "[package]\nname = 'own'\nedition = '2021'\n[workspace]");
	project.case("puppet/it's $(one)", "panic on purpose\n", "");
	let stress = ["--stress", "puppet", "--generator", "echo panic", "--count", "1"];
	for mode in [&["puppet"][..], &["--bench", "puppet"], &stress] {
		let run = project.run(mode).exits(1).omits("note: run with").omits("stack backtrace");
		let command = run.stdout.split_once("for a backtrace, run ").unwrap().1.lines().next();
		let mut shell = std::process::Command::new("sh");
		shell.args(["-c", command.unwrap()]).env("RUST_BACKTRACE", "0").current_dir(&project.root);
		feed(shell.env("CARGO_TARGET_DIR", "target"), "").exits(101).says(": puppet::main");
	}
	project.case("puppet/calm", "exit 3\n", "");
	project.run(&["puppet/calm"]).exits(1).omits("backtrace");
}

#[test]
fn a_named_case_shows_200_lines_and_its_stderr_after_an_ac() {
	let project = Project::with_puppet();
	project.case("puppet/right", "ramble 201\n", "");
	project.case("puppet/wrong", format!("echo\n{}", lines(1..=203)), "");
	let run = project.run(&["puppet/right"]).exits(0);
	run.says("stderr: ... (1 earlier line) debug 2 debug 3").says("debug 201");
	let run = project.run(&["puppet/wrong"]).exits(1);
	run.says(&format!("expected: (nothing) found: {} ... (3 more lines)", spaced(1..=200)));
	project.run(&["puppet"]).omits("debug");
}

#[test]
fn a_case_without_an_answer_shows_three_lines_of_input_and_then_its_output() {
	let project = Project::with_puppet();
	project.write("tests/cases/puppet/big.in", format!("echo\n{}", lines(1..=100)));
	let run = project.run(&["puppet/big"]).exits(1).says("FAIL puppet/big");
	run.says(&format!("input: echo 1 2 ... (98 more lines) found: {} Slowest", spaced(1..=100)));
}

#[test]
fn a_long_line_says_how_much_is_missing_and_is_cut_between_characters() {
	let run = judge(&format!("{}\n", "풍".repeat(10_000)), "1\n").omits("\u{fffd}");
	run.says(&format!("found: {} ... (29799 more bytes)", "풍".repeat(67)));
}

#[test]
fn characters_that_cannot_be_seen_are_named() {
	let run = judge("4\t2\r7\u{feff}\x1b[2J\u{9b}\x7f\n", "4\u{a0}2\u{200b}\u{3000}é\r\n");
	let (found, expected) =
		("4<TAB>2<CR>7<BOM><U+001B>[2J<U+009B><U+007F>", "4<U+00A0>2<U+200B><U+3000>é");
	let run = run.says(&format!("expected \"{expected}\" found \"{found}\""));
	let run = run.says(&format!("expected: {expected} found: {found}"));
	assert!(!run.stdout.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
}

#[cfg(unix)]
#[test]
fn no_control_character_of_stderr_or_a_helper_reaches_the_terminal() {
	let project = Project::with_puppet();
	project.case("puppet/it", "panic a\x1b[2J\0b\n", "");
	project.case("puppet/more", "echo\n1\n", "2\n");
	project.run(&["puppet/it"]).exits(1).says("stderr:").says("a<U+001B>[2J<NUL>b");
	let noisy = "printf 'c\\033[2J\\000d' >&2; exit 1; :";
	let stress = ["--stress", "puppet", "--generator", noisy, "--reference", "cat"];
	for arguments in [&["--checker", noisy][..], &stress] {
		project.run(arguments).exits(1).says("c<U+001B>[2J<NUL>d").omits("\x1b").omits("\0");
	}
}

#[test]
fn a_note_says_when_a_tolerance_would_accept() {
	const NOTE: &str = "note: --tolerance 1e-6 would accept this";
	judge("0.3333333\n", "0.333333\n").says(NOTE);
	for output in ["   1 2\n", "1\n2\n"] {
		judge(output, "1 2\n").says("only white space differs, so --tolerance 0 would").omits(NOTE);
	}
	judge("0.34\n", "0.333333\n").omits("note");

	let mut project = Project::with_sums();
	project.set("FLAW", "decimals");
	let helpers = ["--generator", "echo", "--reference", "cat", "--seed", "5", "--count", "1"];
	let run = project.run(&[&["--stress", "sums"], &helpers[..]].concat()).exits(1);
	let shown =
		"line 1, byte 2: expected \"5\" found \"5.0000001\" input: 5 expected: 5 found: 5.0000001";
	run.says(&format!("{shown} {NOTE}"));
	project.run(&[]).says(&format!("{shown} {NOTE}"));
}

#[cfg(unix)]
#[test]
fn a_note_gives_the_line_that_ignores_letter_case() {
	judge("Yes\n", "NO\n").omits("note");
	let project = Project::with_puppet();
	project.case("puppet/case", "echo\nYes \nno\n", "\u{feff}YES\r\nNO\r\n\r\n");
	project.case("puppet/joined", "echo\n12\n", "1 2");
	project.case("puppet/unended", "echo\nYes\n", "YES");
	let run = project.run(&[]).exits(1).says("WA puppet/case").says("only letter case differs");
	let line = run.stdout.lines().find(|line| line.trim().starts_with("--checker")).unwrap();
	project.write("tests/cases/puppet/options", line);
	project.run(&[]).says("AC puppet/case").says("WA puppet/joined").says("AC puppet/unended");
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_for_each_line_gets_one_note_whatever_the_source_says() {
	if !std::path::Path::new("/proc/self/io").exists() {
		return crate::common::skip("this Linux counts no writes");
	}
	let solution = "fn main() { fast_io::run(|input, output| {
		let way: String = input.read()?;
		let table = vec![1u8; input.read::<usize>()? << 20];
		std::hint::black_box(&table);
		let lines = 0..input.read::<u64>()?;
		match way.as_str() {
			\"println\" => lines.for_each(|_| println!(\"1\")),
			\"eprintln\" => lines.for_each(|_| eprintln!(\"1\")),
			\"print\" => print!(\"{}\", \"1\\n\".repeat(lines.count())),
			\"line\" => output.join(lines.map(|_| 1), \"\\n\")?,
			_ => { output.buffer_println(); lines.for_each(|_| println!(\"1\")) }
		}
		Ok(())
	}) }";
	let project = Project::with(&["template"]);
	project.write("src/bin/own.rs", crate::common::with_block(solution));
	for way in ["print", "line", "buffered"] {
		project.case(&format!("own/{way}"), format!("{way} 200 500000"), "1\n".repeat(500_000));
	}
	project.case("own/few", "println 0 10000", "1\n".repeat(10_000));
	project.run(&["own", "--time-limit", "60"]).exits(0).omits("note");

	project.case("own/many", "println 0 500000", "1\n".repeat(500_000));
	project.case("own/debug", "eprintln 0 500000", "");
	project.case("own/endless", format!("println 0 {}", u64::MAX), "");
	let run = project.run(&["own/many", "own/debug", "--time-limit", "60"]).exits(0);
	assert_eq!(run.stdout.matches("note").count(), 1, "{run:?}");
	let run = run.says("note own/many lost time to 50000").says("println! and eprintln! write");
	run.says("output.buffer_println()");
	project.run(&["own/debug", "--time-limit", "60"]).exits(0).says("note own/debug lost time");
	project
		.run(&["own/endless"])
		.exits(1)
		.says("TLE own/endless")
		.says("note own/endless lost time");
}
