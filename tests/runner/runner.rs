//! The program that the shell asks to run a solution, to compare its output and to show a failure.
//! The tools have the same modules. They start this program where memory counts, as it is small.
//!
//! ```text
//! runner WORK SETTINGS run|pipe INPUT PROGRAM...      VERDICT MICROSECONDS STACK_RISK WRITES [PEAK_KB]
//! runner WORK SETTINGS check INPUT REPLY DETAIL ANSWER...            VERDICT TRUST, and a report
//! runner WORK SETTINGS import PROBLEM                 VERDICT
//! runner WORK SETTINGS stack INPUT LABEL PROGRAM      a note, or nothing
//! ```
//!
//! What each prints is on its right. A run fills `stdout` and `stderr` in WORK, and `check` takes
//! them with that run's REPLY. WRITES is 0 unless they were many. DETAIL is brief, usual or ample.
//! TRUST comes back for the problem's next case, as a setting.
//! All of this folder builds on rustc 1.56.

mod cases;
mod checker;
mod compare;
mod difference;
mod limits;
mod program;
mod report;
mod samples;
mod settings;
mod stack;
mod system;
mod text;
mod verdict;
mod writes;

use compare::{Answer, Comparison};
use program::{load, Feed, Program};
use report::Texts;
use settings::Settings;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use verdict::{first_word, read_reply, write_reply, Fault, Verdict};

fn solution<'a>(words: &[OsString], settings: Settings<'a>) -> Result<Program<'a>, String> {
	Program::new("the program", words.to_vec(), settings)
}

fn run(program: Program, feed: Feed) -> Result<String, String> {
	let (stdout, stderr) = (program.settings.scratch("stdout"), program.settings.scratch("stderr"));
	let mut outcome = program.run(&[], feed, &stdout, Some(&stderr))?;
	if let (Some(fault), true) = (&mut outcome.fault, outcome.was_killed) {
		fault.reason += "\nnote: a kill loses buffered output, but not what eprintln! has printed";
	}
	let (time, risk) = (outcome.usage.time, stack::risk(&outcome));
	let peak_kb = outcome.usage.peak_kb.map_or(String::new(), |peak| peak.to_string());
	let writes = writes::if_many(program.limits.time);
	Ok(write_reply(outcome.fault, &format!("{} {} {} {}", time.as_micros(), risk, writes, peak_kb)))
}

/// Why the output of a run that ended well is wrong, if it is. It updates the checker's trust.
fn compare(
	settings: Settings,
	texts: &Texts,
	answers: &[OsString],
	trust: &mut String,
) -> Result<Option<Fault>, String> {
	let mut comparison = Comparison::new(settings)?;
	let title = &answers[0].to_string_lossy();
	let answer = Answer { text: texts.answer.unwrap_or_default(), title };
	comparison.check_agreement(answer, &answers[1..])?;
	let reason = comparison.difference(texts.input, texts.output, Some(answer))?;
	if let Comparison::Checker(checker) = comparison {
		*trust = checker.trust.to_setting();
	}
	Ok(reason.map(|reason| Verdict::WA.because(reason)))
}

fn without_answer(answer: &Path, fault: Option<Fault>) -> Fault {
	let run = match fault {
		Some(fault) => format!("the run gave {:?}: {}", fault.verdict, fault.reason),
		None => "the run kept the limits, so add the answer or delete the input".to_string(),
	};
	Verdict::FAIL.because(format!("{} is missing or cannot be read;\n{}", answer.display(), run))
}

fn check(
	settings: Settings,
	input: &Path,
	reply: &str,
	detail: &str,
	answers: &[OsString],
) -> Result<String, String> {
	let answer_file = Path::new(&answers[0]);
	let answer = answer_file.is_file().then(|| load(answer_file).ok()).flatten();
	// A run that could not start has left no files.
	let printed = |stream: &str| load(&settings.scratch(stream)).unwrap_or_default();
	let (output, stderr) = (&printed("stdout"), &printed("stderr"));
	let texts = Texts { input: &load(input)?, answer: answer.as_deref(), output, stderr };
	let mut trust = settings.text("checker-trust").to_string();
	let fault = match read_reply(reply).0 {
		fault if answer.is_none() => Some(without_answer(answer_file, fault)),
		Some(fault) => Some(fault),
		None => compare(settings, &texts, answers, &mut trust)
			.unwrap_or_else(|reason| Some(Verdict::FAIL.because(reason))),
	};
	let most = match detail {
		"ample" => report::AMPLE,
		// Without an answer, the output is what the user came for.
		"brief" if answer.is_some() => report::BRIEF,
		_ => report::USUAL,
	};
	let report = match &fault {
		Some(fault) => report::failure(settings, fault, &texts, most),
		None if most == report::AMPLE => report::stderr(stderr, most),
		None => String::new(),
	};
	let note = fault.as_ref().map(|_| report::backtrace_note(settings, input, stderr));
	Ok(format!("{} {}\n{}{}", first_word(fault.as_ref()), trust, report, note.unwrap_or_default()))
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
		(Some("check"), [reply, detail, _, ..]) => {
			check(settings, first, &reply.to_string_lossy(), &detail.to_string_lossy(), &rest[2..])
		}
		(Some("stack"), [label, _]) => {
			stack::note(&solution(&rest[1..], settings)?, first, &label.to_string_lossy())
		}
		(Some("import"), []) => {
			samples::import(&first.to_string_lossy()).map(|()| write_reply(None, ""))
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
