//! Calls `tests/judge/for_tools.sh`: texts are compared and failures are shown in one way only.

use crate::runner::program::store;
use crate::runner::settings::Settings;
use crate::runner::verdict::Fault;
use crate::{cases::Case, launch::Run, Failure};
use std::process::Command;

fn script(settings: Settings, verb: &str) -> Command {
	let mut command = Command::new(settings.text("bash"));
	command.arg("tests/judge/for_tools.sh").arg(settings.work).args([settings.lines, verb]);
	command
}

/// Why the output is wrong, or None if it is accepted.
pub fn difference(
	settings: Settings,
	output: &[u8],
	answer: &[u8],
) -> Result<Option<String>, Failure> {
	if output == answer {
		return Ok(None);
	}
	let output = store(settings.scratch("output"), output)?;
	let answer = store(settings.scratch("answer"), answer)?;
	let result = script(settings, "compare").args([output, answer]).output()?;
	let said = String::from_utf8_lossy(&[result.stdout, result.stderr].concat()).trim().to_string();
	match result.status.code() {
		Some(0) => Ok(None),
		Some(1) => Ok(Some(said)),
		_ => Err(format!("the comparison failed: {said}").into()),
	}
}

pub fn show_input(settings: Settings, input: &[u8]) -> Result<(), Failure> {
	script(settings, "show-input").arg(store(settings.scratch("input"), input)?).status()?;
	Ok(())
}

pub fn show_failure(
	settings: Settings,
	fault: &Fault,
	case: &Case,
	run: &Run,
) -> Result<(), Failure> {
	store(settings.scratch("stdout"), &run.output)?;
	store(settings.scratch("stderr"), &run.stderr)?;
	let mut command = script(settings, "show-failure");
	command.arg(format!("{:?}", fault.verdict)).arg(&fault.reason);
	command.arg(store(settings.scratch("input"), &case.input)?);
	command.arg(store(settings.scratch("answer"), &case.answer)?);
	command.status()?;
	Ok(())
}
