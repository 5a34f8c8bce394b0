//! The two ways in which the tools run a program: from here, or from the runner's small process.

use crate::runner::program::{last_words, load, Feed, Program};
use crate::runner::settings::Settings;
use crate::runner::verdict::{read_reply, Fault, Verdict};
use crate::Failure;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub struct Run {
	pub output: Vec<u8>,
	pub stderr: Vec<u8>,
	pub time: Duration,
	pub stack_risk: u64,
	pub peak_kb: Option<u64>,
}

pub fn solution<'a>(name: &str, settings: Settings<'a>) -> Result<Program<'a>, Failure> {
	Ok(Program::new(name, vec![settings.text("solution").into()], settings)?)
}

/// These tools themselves.
pub fn own_program<'a>(
	title: &str,
	arguments: &[&str],
	settings: Settings<'a>,
) -> Result<Program<'a>, Failure> {
	let mut words: Vec<OsString> = vec![std::env::current_exe()?.into()];
	words.extend(arguments.iter().map(OsString::from));
	Ok(Program::new(title, words, settings)?)
}

/// For a run whose time or memory counts. A child of this process would report at least its peak,
/// and would take longer to start.
pub fn measure(
	program: &Program,
	input: &Path,
	piped: bool,
) -> Result<(Run, Option<Fault>), Failure> {
	let (settings, limits) = (program.settings, program.limits);
	let lines: [String; 5] = [
		settings.lines.to_string(),
		format!("folder {}", program.folder.display()),
		format!("time-limit {}", limits.time.as_secs_f64()),
		format!("memory-limit {}", limits.memory_mb.map_or(String::new(), |mb| mb.to_string())),
		format!("stack-mb {}", limits.stack_mb),
	];
	let verb = if piped { "pipe" } else { "run" };
	let mut runner = Command::new(settings.text("runner"));
	runner.arg(settings.work).arg(lines.join("\n")).arg(verb).arg(input).args(&program.words);
	let reply = String::from_utf8_lossy(&runner.output()?.stdout).into_owned();
	let (fault, figures) = read_reply(&reply);
	if let Some(Fault { verdict: Verdict::FAIL, reason }) = fault {
		return Err(format!("{}: FAIL: {reason}", program.title).into());
	}
	let mut numbers = figures.split(' ').filter_map(|figure| figure.parse::<u64>().ok());
	let run = Run {
		output: load(&settings.scratch("stdout"))?,
		stderr: load(&settings.scratch("stderr"))?,
		time: Duration::from_micros(numbers.next().unwrap_or(0)),
		stack_risk: numbers.next().unwrap_or(0),
		peak_kb: numbers.nth(1), // Only judging looks at the writes.
	};
	Ok((run, fault))
}

/// An error in the name of a program that had to end well.
pub fn blame(program: &Program, fault: Fault, occasion: &str, stderr: &[u8]) -> Failure {
	let Fault { verdict, reason } = fault;
	let message =
		format!("{}: {verdict:?} on {occasion}: {reason}\n{}", program.title, last_words(stderr));
	message.trim_end().to_string().into()
}

pub fn helper_output(
	helper: &Program,
	arguments: &[OsString],
	feed: Feed,
	occasion: &str,
) -> Result<Vec<u8>, Failure> {
	let (stdout, stderr) = (helper.settings.scratch("stdout"), helper.settings.scratch("stderr"));
	match helper.run(arguments, feed, &stdout, Some(&stderr))?.fault {
		None => Ok(load(&stdout)?),
		Some(fault) => Err(blame(helper, fault, occasion, &load(&stderr)?)),
	}
}

pub fn generate(generator: &Program, seed: u64) -> Result<Vec<u8>, Failure> {
	let arguments: [OsString; 1] = [seed.to_string().into()];
	let input = helper_output(generator, &arguments, Feed::Nothing, &format!("seed {seed}"))?;
	if input.is_empty() {
		return Err(format!("{} printed nothing for seed {seed}", generator.title).into());
	}
	Ok(input)
}
