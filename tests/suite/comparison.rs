//! The comparison of texts: by lines, and with `--tolerance`.

use crate::common::Run;
use crate::project::Project;

fn compare_with(options: &[&str], output: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) -> Run {
	let project = Project::with_puppet();
	project.case("puppet/it", [b"echo\n", output.as_ref()].concat(), expected);
	project.run(options)
}

fn compare(output: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) -> Run {
	compare_with(&[], output, expected)
}

/// One run judges all the pairs of an output and its expected answer.
#[track_caller]
fn assert_all(verdict: &str, options: &[&str], pairs: &[(&str, &str)]) {
	let project = Project::with_puppet();
	for (index, (output, expected)) in pairs.iter().enumerate() {
		project.case(&format!("puppet/{index}"), format!("echo\n{output}"), expected);
	}
	let run = project.run(options).exits(i32::from(verdict != "AC"));
	(0..pairs.len()).fold(run, |run, index| run.says(&format!("{verdict} puppet/{index} ")));
}

#[test]
fn the_diff_ignores_only_line_ends() {
	let same = [
		("1\n2\n", "1\r\n2\r\n"),
		("1\r\n", "1"),
		("1\n", "\u{feff}1\n"),
		("1  \n2 \n", "1\n2   \r\n"),
		("1\n\n \n", "1"),
		("", "\n"),
	];
	assert_all("AC", &[], &same);
	let different = [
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
	];
	assert_all("WA", &[], &different);
}

#[test]
fn a_wrong_answer_is_shown_in_a_few_lines() {
	let lines = "7\n".repeat(199_999);
	let run = compare(format!("{lines}8\n"), format!("{lines}9\n"));
	assert!(
		run.says("line 200000, byte 1: expected \"9\" found \"8\"").stdout.lines().count() < 80
	);
	let half = "가 ".repeat(125_000);
	let run =
		compare(format!("{half}8{half}"), format!("{half}9{half}")).says("line 1, byte 500001");
	assert!(run.stdout.len() < 1500, "{run:?}");
	run.says("가 9가").says("가 8가");
}

#[test]
fn a_utf16_answer_file_is_named() {
	for expected in [&b"\xff\xfe1\0\n\0"[..], b"\xfe\xff\x001\0\n", b"1\0\n\0"] {
		compare("1\n", expected).exits(1).says("it.out looks like UTF-16");
	}
}

#[test]
#[ignore = "compares lines of 4 MB"]
fn long_lines_keep_their_ends() {
	let long = "7 ".repeat(2_000_000);
	compare(format!("{long}\n1\n"), format!("{}\r\n1", long.trim_end())).exits(0);
	let nine = "x".repeat(73_728);
	compare(format!("{nine}x\n"), format!("{nine}\nx\n")).exits(1).says("line 1, byte 73729");
	compare(format!("{nine}\0"), nine).exits(1).says("NUL");
}

#[test]
fn a_tolerance_applies_if_either_token_is_a_decimal() {
	let close = [
		("0.5000009 yes\n", "0.5\tyes"),
		("1\n\n 2\r\n", "\u{feff}1.0 2"),
		("-1000000900", "-1e9"),
		("1e-999 -0.000 0e5", "0.0 0.0 0.0"),
		("3.000000 2e0 -0.0", "3 2 0"),
		("-0 0", "0 -0"),
		("1000000907.0", "1000000007"),
		("1 \n", "\u{feff} 1"),
	];
	assert_all("AC", &["--tolerance", "1e-6"], &close);
	let far = [
		("1e999", "0.0"),
		("0.500002", "0.5"),
		("0.499998", "0.5"),
		("0.4", "0.5"),
		("-0.6", "-0.5"),
		("1000002000", "1e9"),
		("1000000001", "1000000000"),
		("3.00001", "3"),
		("03", "3"),
		("-0", "1"),
		("\u{feff}1", "1"),
		("nan", "0.0"),
		("inf", "1.0"),
		("0x0", "0.0"),
		("0.0x", "0.0"),
		("2e999", "1e999"),
		("1e999", "1.0"),
		("YES", "yes"),
		("0.0 0.0", "0.0"),
		("", "0.0"),
	];
	assert_all("WA", &["--tolerance", "1e-6"], &far);
	assert_all("AC", &["--tolerance", "0.1"], &[("1.1", "1.0")]);
	assert_all("AC", &["--tolerance", "0"], &[(" 1\n2\x0c3", "1 2 3\n")]);
	// The error is relative to the answer.
	assert_all("AC", &["--tolerance", "0.1"], &[("90.5", "100")]);
	assert_all("WA", &["--tolerance", "0.1"], &[("110.5", "100")]);
	assert_all("AC", &["--tolerance", "1"], &[("1.9", "1")]);
	assert_all("WA", &["--tolerance", "0"], &[("3.0", "3"), ("1.00", "1.0"), ("-0", "0")]);
	let run = compare_with(&["--tolerance", "0"], "1\n2 4\n", "1 2 3");
	run.says("line 2, token 3: expected \"3\" found \"4\"");
}
