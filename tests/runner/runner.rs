//! The program through which the shell runs a solution and asks a checker. The tools have the same
//! modules, and start this program where memory counts, because it is small.
//!
//! ```text
//! runner WORK SETTINGS run|pipe INPUT PROGRAM...      prints: VERDICT MICROSECONDS [PEAK_KB]
//! runner WORK SETTINGS check INPUT OUTPUT ANSWER      prints: VERDICT TRUST
//! ```
//!
//! The verdict is OK if nothing is wrong, and else a reason follows on further lines. A run fills
//! `stdout` and `stderr` in WORK. TRUST comes back for the problem's next case, as a setting.
//! All of this folder builds on rustc 1.56, as the submissions do.

mod checker;
mod limits;
mod program;
mod settings;
mod system;
mod verdict;

use checker::{Checker, Trust};
use program::{load, Feed, Program};
use settings::Settings;
use std::ffi::OsString;
use std::path::Path;
use verdict::{Fault, Verdict};

fn print_result(fault: Option<Fault>, details: &str) {
	match fault {
		Some(fault) => println!("{:?} {}\n{}", fault.verdict, details, fault.reason),
		None => println!("OK {}", details),
	}
}

fn run(settings: Settings, feed: Feed, words: &[OsString]) -> Result<(), String> {
	let program = Program::new("the program", words.to_vec(), settings)?;
	let (stdout, stderr) = (settings.scratch("stdout"), settings.scratch("stderr"));
	let outcome = program.run(&[], feed, &stdout, Some(&stderr))?;
	let peak_kb = outcome.usage.peak_kb.map_or(String::new(), |peak| peak.to_string());
	print_result(outcome.fault, &format!("{} {}", outcome.usage.time.as_micros(), peak_kb));
	Ok(())
}

fn check(settings: Settings, input: &Path, output: &Path, answer: &Path) -> Result<(), String> {
	let trust = match settings.text("checker-trust") {
		"" => Trust::Untried,
		text => match text.strip_prefix("approves-with:") {
			Some(word) => Trust::ApprovesWith(word.to_string()),
			None => Trust::Trusted,
		},
	};
	let program = Program::helper("checker", settings)?.ok_or("no checker is set")?;
	let mut checker = Checker { program, trust };
	let fault = checker.judge(&load(input)?, &load(output)?, Some(&load(answer)?))?;
	let trust = match checker.trust {
		Trust::Untried => String::new(),
		Trust::Trusted => "trusted".to_string(),
		Trust::ApprovesWith(word) => format!("approves-with:{}", word),
	};
	print_result(fault, &trust);
	Ok(())
}

fn dispatch(arguments: &[OsString]) -> Result<(), String> {
	const MISUSE: &str = "the runner is called by ./run_tests.sh";
	let (work, lines, verb, input, rest) = match arguments {
		[work, lines, verb, input, rest @ ..] => (work, lines, verb, Path::new(input), rest),
		_ => return Err(MISUSE.to_string()),
	};
	let settings = Settings { work: work.as_ref(), lines: &lines.to_string_lossy() };
	match (verb.to_str(), rest) {
		(Some("run"), [_, ..]) => run(settings, Feed::File(input), rest),
		(Some("pipe"), [_, ..]) => run(settings, Feed::Pipe(input), rest),
		(Some("check"), [output, answer]) => {
			check(settings, input, output.as_ref(), answer.as_ref())
		}
		_ => Err(MISUSE.to_string()),
	}
}

fn main() {
	let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
	if let Err(message) = dispatch(&arguments) {
		print_result(Some(Verdict::FAIL.because(message)), "");
	}
}
