//! The program that the shell asks to run a solution, to compare its output and to show a failure.
//! The tools have the same modules. They start this program where memory counts, as it is small.
//!
//! ```text
//! runner WORK SETTINGS run|pipe INPUT PROGRAM...         VERDICT MICROSECONDS STACK_RISK [PEAK_KB]
//! runner WORK SETTINGS check INPUT ANSWER [SECOND]       VERDICT TRUST
//! runner WORK SETTINGS paste PROBLEM                     VERDICT
//! runner WORK SETTINGS show INPUT ANSWER REPLY brief|usual|ample
//! runner WORK SETTINGS stack INPUT LABEL PROGRAM
//! ```
//!
//! The first three print a reply, which is shown on their right, and the others text for the user.
//! A run fills `stdout` and `stderr` in WORK, and `check` and `show` read them. TRUST comes back
//! for the problem's next case, as a setting. All of this folder builds on rustc 1.56.

mod cases;
mod checker;
mod compare;
mod difference;
mod limits;
mod paste;
mod program;
mod report;
mod settings;
mod stack;
mod system;
mod text;
mod verdict;

use compare::{Answer, Comparison};
use program::{load, Feed, Program};
use settings::Settings;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use verdict::{read_reply, write_reply, Verdict};

fn solution<'a>(words: &[OsString], settings: Settings<'a>) -> Result<Program<'a>, String> {
	Program::new("the program", words.to_vec(), settings)
}

fn run(program: Program, feed: Feed) -> Result<String, String> {
	let (stdout, stderr) = (program.settings.scratch("stdout"), program.settings.scratch("stderr"));
	let outcome = program.run(&[], feed, &stdout, Some(&stderr))?;
	let (time, risk) = (outcome.usage.time, stack::risk(&outcome));
	let peak_kb = outcome.usage.peak_kb.map_or(String::new(), |peak| peak.to_string());
	Ok(write_reply(outcome.fault, &format!("{} {} {}", time.as_micros(), risk, peak_kb)))
}

/// A .out beside the .ans must agree with it, or one of them is not what the user takes it for.
fn check_second(comparison: &mut Comparison, second: &Path, answer: Answer) -> Result<(), String> {
	match comparison.difference(b"", text::without_bom(&load(second)?), Some(answer))? {
		None => Ok(()),
		Some(difference) => Err(format!(
			"{} differs from the answer, {}; delete the wrong one\n{}",
			second.display(),
			answer.title,
			difference
		)),
	}
}

fn check(settings: Settings, input: &Path, answers: &[OsString]) -> Result<String, String> {
	let mut comparison = Comparison::new(settings)?;
	let answer = Answer { text: &load(answers[0].as_ref())?, title: &answers[0].to_string_lossy() };
	if let (Some(second), false) = (answers.get(1), settings.has("checker")) {
		check_second(&mut comparison, second.as_ref(), answer)?;
	}
	let output = load(&settings.scratch("stdout"))?;
	let input = if settings.has("checker") { load(input)? } else { Vec::new() };
	let reason = comparison.difference(&input, &output, Some(answer))?;
	let trust = match comparison {
		Comparison::Checker(checker) => checker.trust.to_setting(),
		_ => String::new(),
	};
	Ok(write_reply(reason.map(|reason| Verdict::WA.because(reason)), &trust))
}

/// After an accepted output there is only stderr to show.
fn show(settings: Settings, input: &Path, answer: &Path, reply: &str, detail: &str) -> String {
	let most = match detail {
		"brief" => report::BRIEF,
		"usual" => report::USUAL,
		_ => report::AMPLE,
	};
	// After a FAIL, any of these files may be missing.
	let read = |path: &Path| load(path).unwrap_or_default();
	let stderr = &read(&settings.scratch("stderr"));
	let fault = match read_reply(reply).0 {
		Some(fault) => fault,
		None => return report::stderr(stderr, most),
	};
	let (answer, output) = (load(answer).ok(), &read(&settings.scratch("stdout")));
	let texts = report::Texts { input: &read(input), answer: answer.as_deref(), output, stderr };
	report::failure(settings, &fault, &texts, most)
}

fn dispatch(arguments: &[OsString]) -> Result<String, String> {
	const MISUSE: &str = "the runner is called by ./run_tests.sh";
	let (work, lines, verb, first, rest) = match arguments {
		[work, lines, verb, first, rest @ ..] => (work, lines, verb, Path::new(first), rest),
		_ => return Err(MISUSE.to_string()),
	};
	let settings = Settings { work: work.as_ref(), lines: &lines.to_string_lossy() };
	match (verb.to_str(), rest) {
		(Some("run"), [_, ..]) => run(solution(rest, settings)?, Feed::File(first)),
		(Some("pipe"), [_, ..]) => run(solution(rest, settings)?, Feed::Pipe(first)),
		(Some("check"), [_, ..]) => check(settings, first, rest),
		(Some("show"), [answer, reply, detail]) => {
			let (reply, detail) = (reply.to_string_lossy(), detail.to_string_lossy());
			Ok(show(settings, first, answer.as_ref(), &reply, &detail))
		}
		(Some("stack"), [label, _]) => {
			stack::note(&solution(&rest[1..], settings)?, first, &label.to_string_lossy())
		}
		(Some("paste"), []) => {
			paste::samples(&first.to_string_lossy()).map(|()| write_reply(None, ""))
		}
		_ => Err(MISUSE.to_string()),
	}
}

fn main() {
	let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
	let fail = |message: String| write_reply(Some(Verdict::FAIL.because(message)), "");
	// The reader may have gone, as `head` does.
	let _ = io::stdout().write_all(dispatch(&arguments).unwrap_or_else(fail).as_bytes());
}
