//! What the submissions accept and refuse, as whole processes.

use crate::common::{answer, feed_file, refusal, submission, Run};
use std::io::Write;
use std::process::Stdio;

const EXAMPLES: [(&str, &str, &str); 4] = [
	("balloons", "3\n9 -1 -5\n", "3"),
	("bandage", "1 1 1\n5\n2\n1 2\n3 2\n", "3"),
	("buildings", "2 2\n1 1\n1 1\n1\n1 0 0 0 1 1\n", "2"),
	("template", "1\n2 3\n", "5"),
];

#[test]
fn every_spelling_gives_the_same_answer() {
	for (problem, clean, expected) in EXAMPLES {
		let mut spellings = vec![
			clean.trim_end().to_string(),
			format!("\u{feff}{clean}"),
			format!("\n\n \t{clean}\n\n"),
			format!("{clean}\x1a"),
			format!("{}\x1a\r\n", clean.trim_end()),
			format!("+00{}", clean.replace('-', "\u{2212}")),
			format!("{}{clean}", "0".repeat(63)),
		];
		for space in
			[" ", "\t", "\r", "\r\n", "\n\n", "\u{a0}", "\u{3000}", "\u{200b}", " \u{200b}"]
		{
			spellings.push(clean.replace([' ', '\n'], space));
		}
		for spelling in spellings {
			assert_eq!(answer(problem, &spelling), expected, "{spelling:?}");
		}
	}
}

#[test]
fn cut_short_or_left_over() {
	for (problem, clean, _) in EXAMPLES {
		let tokens: Vec<&str> = clean.split_whitespace().collect();
		for kept in 0..tokens.len() {
			assert!(
				refusal(problem, tokens[..kept].join(" ")).ends_with("found the end of the input")
			);
		}
		let line = clean.lines().count() + 1;
		for extra in ["7", "\x1a7", "\x1a 7"] {
			let message = refusal(problem, format!("{clean}{extra}"));
			assert!(
				message.starts_with(&format!("line {line}: expected the end of the input")),
				"{message}"
			);
		}
	}
}

#[test]
fn a_bad_token_is_quoted_with_its_line() {
	for token in ["1.5", "1e3", "12x", "-", "+", "4-2", "1,000", "--1", "+-1", "0x10", "１"] {
		let expected = format!("line 3: expected a balloon number, found \"{token}\"");
		assert_eq!(refusal("balloons", format!("3\n1\n{token} 2\n")), expected);
	}
	assert!(refusal("balloons", format!("1 {}", "0".repeat(65))).contains("of at most 64 bytes"));
	assert!(refusal("balloons", "2 1\x1a2").contains("found \"1\\u{1a}\""));
}

#[test]
fn a_fault_deep_in_a_large_file_names_its_line() {
	for end in ["\n", "\r\n", "\r"] {
		let numbers: String = (0..200_000).map(|number| format!("{number}{end}")).collect();
		for token in ["x", "2147483648"] {
			let message = refusal("balloons", format!("200002{end}{numbers}{token} -1{end}"));
			assert!(message.starts_with("line 200002: "), "{message}");
		}
	}
	let skills = "1 0 0 0 0 1\n".repeat(50_000);
	assert!(refusal("buildings", format!("1 1\n1\n50001\n{skills}1 0 -1 0 0 1"))
		.starts_with("line 50004: "));
	assert!(refusal("buildings", format!("1 1\n1\n50001\n{skills}1 0 0 1 0 1"))
		.starts_with("line 50004: expected r2 from 0 to 0"));
	// More sums than the output buffer holds, and still none is printed.
	assert!(refusal("template", format!("200001\n{}x", "1 2\n".repeat(200_000)))
		.starts_with("line 200002: "));
}

#[test]
fn limits_and_rules() {
	for (problem, input, start) in [
		(
			"balloons",
			"0",
			"line 1: expected the number of balloons from 1 to 20000000, found \"0\"",
		),
		("balloons", "20000001", "line 1: expected the number of balloons from"),
		("balloons", "1 -2147483649", "line 1: expected a balloon number from"),
		("balloons", "1 18446744073709551617", "line 1: expected a balloon number from"),
		(
			"balloons",
			"1 340282366920938463463374607431768211457",
			"line 1: expected a balloon number from",
		),
		("balloons", "3 1 5 5", "expected distinct balloon numbers, found 5 repeated"),
		("balloons", "3 5 5 1", "expected distinct balloon numbers, found 5 repeated"),
		("balloons", "2 2147483647 2147483647", "expected distinct"),
		("bandage", "0 1 1 1 0", "line 1: expected t from 1 to 1000000000"),
		("bandage", "1 -1 1 1 0", "line 1: expected x from 0"),
		("bandage", "1 1 1000000001 1 0", "line 1: expected y from 0"),
		("bandage", "1 1 1 0 0", "line 1: expected the health from 1"),
		(
			"bandage",
			"1 1 1 1 10000001",
			"line 1: expected the number of attacks from 0 to 10000000",
		),
		("bandage", "1 1 1 1 1 0 1", "line 1: expected an attack time from 1"),
		(
			"bandage",
			"1 1 1 9 2 5 1 5 1",
			"line 1: expected an attack time from 6 to 1000000000, found \"5\"",
		),
		("bandage", "1 1 1 1 3 1 9 5 1 4 1", "line 1: expected an attack time from 6"),
		("bandage", "1 1 1 1 2 1 9 2 -1", "line 1: expected an attack's damage from 0"),
		("buildings", "5001 1", "line 1: expected N from 1 to 5000"),
		("buildings", "1 0", "line 1: expected M from 1 to 5000"),
		("buildings", "1 1 100000001", "line 1: expected a durability from 0 to 100000000"),
		("buildings", "1 1 1 10000001", "line 1: expected K from 0 to 10000000"),
		(
			"buildings",
			"1 1 1 1 3 0 0 0 0 1",
			"line 1: expected a skill's type from 1 to 2, found \"3\"",
		),
		("buildings", "1 1 1 1 0 0 0 0 0 1", "line 1: expected a skill's type"),
		("buildings", "2 1 1 1 1 1 1 0 0 0 1", "line 1: expected r2 from 1 to 1"),
		("buildings", "1 2 1 1 1 1 0 1 0 0 1", "line 1: expected c2 from 1 to 1"),
		("buildings", "1 2 1 1 1 1 0 0 1 0 1", "line 1: expected r2 from 0 to 0"),
		("buildings", "2 1 1 1 1 1 0 0 0 1 1", "line 1: expected c2 from 0 to 0"),
		(
			"buildings",
			"1 1 1 2 1 0 0 0 0 2000000000 2 0 0 0 0 1",
			"line 1: expected a degree (2e9 in all) from 0 to 0",
		),
		(
			"buildings",
			"1 1 1 2 1 0 0 0 0 2000000000 2 0 0 0 0 2000000000",
			"line 1: expected a degree",
		),
		("template", "1000001", "line 1: expected T from 0 to 1000000"),
		("template", "1 1 1000000000000000001", "line 1: expected B from 0"),
	] {
		let message = refusal(problem, input);
		assert!(message.starts_with(start), "{input}: {message}");
	}
}

#[test]
fn page_notation_and_utf16_are_named() {
	for (problem, clean, _) in EXAMPLES {
		for notation in ["[9,-1,-5]", "[2, 1, 3]", "[[1,2],[3,4]]", "{1, 2}"] {
			assert!(refusal(problem, notation).contains("give plain numbers separated by spaces"));
		}
		for mark in ["\u{feff}", "", "\r\n"] {
			for encode in [u16::to_le_bytes, u16::to_be_bytes] {
				let bytes: Vec<u8> =
					format!("{mark}{clean}").encode_utf16().flat_map(encode).collect();
				assert!(refusal(problem, bytes).contains("UTF-16"));
			}
		}
	}
}

#[test]
fn endless_input_is_refused() {
	for unit in ["9", "0", "x", "\0", "y\n", "1 "] {
		let mut command = submission("balloons");
		let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
		let mut stdin = child.stdin.take().unwrap();
		let stopped = (0..1000).any(|_| stdin.write_all(unit.repeat(4096).as_bytes()).is_err());
		assert!(stopped, "still reading {unit:?}");
		Run::from(child.wait_with_output().unwrap()).exits(1).says("error: line 1: expected");
	}
}

#[cfg(target_os = "linux")]
#[test]
fn failed_reads_and_writes_are_errors() {
	use std::fs::File;
	for (problem, input, _) in EXAMPLES {
		feed_file(&mut submission(problem), "/").exits(1).says("error: cannot read stdin");

		// Shutting down closes it for good, even if another test's child has just inherited it.
		let (closed, _other_end) = std::os::unix::net::UnixStream::pair().unwrap();
		closed.shutdown(std::net::Shutdown::Write).unwrap();
		let full = File::options().write(true).open("/dev/full").unwrap();
		for sink in [Stdio::from(full), std::os::fd::OwnedFd::from(closed).into()] {
			let mut command = submission(problem);
			let mut child =
				command.stdin(Stdio::piped()).stdout(sink).stderr(Stdio::piped()).spawn().unwrap();
			child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
			Run::from(child.wait_with_output().unwrap())
				.exits(1)
				.says("error: cannot write stdout");
		}
	}
}

#[cfg(unix)]
#[test]
fn a_terminal_needs_no_ctrl_d() {
	for (problem, input, expected) in EXAMPLES {
		let (mut user, program) = crate::terminal::open();
		// Had it waited for another line, the program would refuse this one.
		write!(user, "{input}unread\n\x04").unwrap();
		let run =
			Run::from(submission(problem).env("TERM", "xterm").stdin(program).output().unwrap())
				.exits(0);
		assert_eq!(run.stdout.trim_end(), expected);
	}
}
