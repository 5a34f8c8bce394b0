//! How a failure looks, in judging and in `--stress` alike.

use super::difference::{by_lines, by_tokens};
use super::settings::Settings;
use super::text::{is_backtrace_advice, lines, next_boundary, visible, without_cr};
use super::verdict::{Fault, Verdict};
use std::path::Path;

/// How many lines of each file a report shows.
pub const BRIEF: usize = 3;
pub const USUAL: usize = 20;
pub const AMPLE: usize = 200;
const BRIEF_STDERR: usize = 8;
/// How many bytes of each line.
const WIDTH: usize = 200;

/// The texts of one run.
pub struct Texts<'a> {
	pub input: &'a [u8],
	pub answer: Option<&'a [u8]>,
	pub output: &'a [u8],
	pub stderr: &'a [u8],
}

/// A BRIEF report leaves out the output and the answer.
pub fn failure(settings: Settings, fault: &Fault, texts: &Texts, most: usize) -> String {
	// Whoever runs a case that has no answer has come for its output.
	let only_ran = fault.verdict == Verdict::FAIL && texts.answer.is_none();
	let input = head("input", texts.input, if only_ran { BRIEF } else { most });
	let report = indent(&fault.reason) + &input;
	if most == BRIEF {
		return report + &stderr(texts.stderr, BRIEF_STDERR);
	}
	let (expected, note) = match texts.answer {
		Some(answer) if fault.verdict == Verdict::WA && !settings.has("checker") => {
			(head("expected", answer, most), note_on_comparison(texts.output, answer))
		}
		Some(answer) => (head("expected", answer, most), ""),
		None => (String::new(), ""),
	};
	let found = head("found", texts.output, most);
	report + &expected + &found + &stderr(texts.stderr, most) + &indent(note)
}

fn note_on_comparison(output: &[u8], answer: &[u8]) -> &'static str {
	if by_tokens(output, answer, 0.0).is_none() {
		"note: only white space differs, so --tolerance 0 would accept this, as most judges do"
	} else if by_tokens(output, answer, 1e-6).is_none() {
		"note: --tolerance 1e-6 would accept this"
	} else if by_lines(&output.to_ascii_lowercase(), &answer.to_ascii_lowercase()).is_none() {
		"note: only letter case differs. If the judge ignores it, put this line in the problem's options:\n\
		 --checker caseless() { diff -ibB \"$2\" \"$3\"; }; caseless"
	} else {
		""
	}
}

/// The first lines of a text, and how many are missing.
pub fn head(title: &str, text: &[u8], most: usize) -> String {
	if text.is_empty() {
		return indent(&format!("{}: (nothing)", title));
	}
	let shown: String = lines(text).take(most).map(excerpt).collect();
	indent(&format!("{}:\n{}{}", title, shown, missing(lines(text).skip(most).count(), "more")))
}

/// The last lines of stderr, if it has any.
pub fn stderr(text: &[u8], most: usize) -> String {
	if text.is_empty() {
		return String::new();
	}
	let said = || lines(text).filter(|line| !is_backtrace_advice(line));
	let earlier = said().count().saturating_sub(most);
	let shown: String = said().skip(earlier).map(excerpt).collect();
	indent(&format!("stderr:\n{}{}", missing(earlier, "earlier"), shown))
}

/// In place of std's advice after a panic, a command that does show the backtrace.
pub fn backtrace_note(settings: Settings, input: &Path, stderr: &[u8]) -> String {
	if !lines(stderr).any(is_backtrace_advice) {
		return String::new();
	}
	let (problem, input) = (quoted(settings.text("problem")), quoted(&input.to_string_lossy()));
	let command = format!("RUST_BACKTRACE=1 cargo run --bin {} < {}", problem, input);
	format!("     note: for a backtrace, run {}\n", command)
}

/// As one word of a shell command.
fn quoted(text: &str) -> String {
	let is_plain = text.chars().all(|symbol| symbol.is_alphanumeric() || "_./-".contains(symbol));
	if is_plain {
		text.to_string()
	} else {
		format!("'{}'", text.replace('\'', r"'\''"))
	}
}

fn missing(count: usize, which: &str) -> String {
	match count {
		0 => String::new(),
		1 => format!("  ... (1 {} line)\n", which),
		_ => format!("  ... ({} {} lines)\n", count, which),
	}
}

fn excerpt(line: &[u8]) -> String {
	let line = without_cr(line);
	match line.split_at(next_boundary(line, WIDTH)) {
		(whole, []) => format!("  {}\n", visible(whole)),
		(start, rest) => format!("  {} ... ({} more bytes)\n", visible(start), rest.len()),
	}
}

/// So that it stands below a verdict's name.
fn indent(text: &str) -> String {
	text.lines().map(|line| ["     ", line, "\n"].concat()).collect()
}
